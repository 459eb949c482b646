//! Tails, intervals and goodness of fit. Knows nothing of cards.
//!
//! `exp` and `ln` come from libm, whose last bit, unlike the system's, is the same on every CPU.

mod alpha;
pub(crate) mod arrangement;
mod conclusion;
mod count;
mod dispersion;
mod distribution;
mod fit;
mod inversion;
mod martingale;
mod poisson_binomial;
mod rare;
mod solve;
mod tails;

pub use alpha::Alpha;
pub use conclusion::Conclusion;
pub(crate) use count::Count;
pub(crate) use dispersion::{CellModel, Dispersion, skewed_tail};
pub(crate) use distribution::Distribution;
pub(crate) use fit::{ObservedCount, detectable_shift, goodness_of_fit, sidak};
pub(crate) use martingale::{SequentialTrials, log_mean_exp, mixture_p_value};
pub(crate) use poisson_binomial::poisson_binomial_two_sided;
pub(crate) use rare::poisson_tail;
pub(crate) use tails::{chi_square_tail, normal_quantile, normal_tail};
