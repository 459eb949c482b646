//! Tails, intervals and goodness of fit. Knows nothing of cards.
//!
//! `exp` and `ln` come from libm, whose last bit, unlike the system's, is the same on every CPU.

mod alpha;
mod count;
mod distribution;
mod fit;
mod inversion;
mod solve;
mod tails;

pub use alpha::Alpha;
pub(crate) use count::Count;
pub(crate) use distribution::Distribution;
pub(crate) use fit::{Cell, detectable_shift, goodness_of_fit};
pub(crate) use tails::{chi_square_tail, normal_quantile, normal_tail};
