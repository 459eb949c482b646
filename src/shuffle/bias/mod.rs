//! A shuffle's exact bias, given a perfect generator: derived, never sampled.

mod matrix;

pub(crate) use matrix::PlaceMatrix;
