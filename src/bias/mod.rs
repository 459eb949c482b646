//! A shuffle's exact bias, given a perfect generator: derived, never sampled.

mod distance;
mod exact;
mod fraction;
pub(crate) mod orders;

pub use exact::{Distance, ExactBias, FirstCards, Move, Permutation};
