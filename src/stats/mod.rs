//! Tails, intervals and goodness of fit. Knows nothing of cards.

mod alpha;

pub use alpha::Alpha;
