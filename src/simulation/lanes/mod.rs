//! The vector kernel: Fisher-Yates and the classifier on 64 rounds side by side, one byte a card.
//!
//! ```text
//! for each batch of 64 lanes:
//!     supply   make random 16-bit words
//!     draw     turn each word into two swaps; a lane with a surplus word sits this batch out
//!     deal     trace each dealt place back through the swaps to the card that ends there
//!     five or seven   classify each seat's hand into byte counters
//! ```
//!
//! It is written once, over [`Vector`](crate::simd::Vector). A CPU with narrower vectors
//! takes a batch in parts, so every kernel deals the same rounds. `plain` deals them one at a time.
//! The other shuffles, and the C generators, come to the same classifier by way of `shuffles`.

mod block;
mod bulk;
mod counters;
mod deal;
mod draw;
mod five;
mod plain;
mod seven;
mod shuffles;
#[cfg(feature = "internals")]
pub(crate) mod stages;
mod supply;
#[cfg(test)]
mod tests;
mod twister;

pub(crate) use block::{BlockRange, Dealer};
pub(crate) use plain::PlainDealer;
pub(crate) use shuffles::count_whole_shuffles;
