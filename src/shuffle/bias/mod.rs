//! A shuffle's exact bias, given a perfect generator: derived, never sampled.

#[cfg(feature = "cli")]
mod distance;
#[cfg(feature = "cli")]
mod fraction;
mod matrix;
#[cfg(feature = "cli")]
mod orders;

pub(crate) use matrix::PlaceMatrix;
#[cfg(feature = "cli")]
pub(crate) use {distance::total_variation, fraction::Fraction, orders::Orders};
