//! One neutral report, and the formats that render it.
