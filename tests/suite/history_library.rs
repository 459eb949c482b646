//! False alarms and power of `history`.
