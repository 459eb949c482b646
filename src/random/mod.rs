//! Generators, how they are seeded, and exactly uniform draws from them.
//!
//! docs/seeds.md writes the seeded streams down. They are kept across releases.

mod generator;
mod glibc;
mod msvc;
mod numbers;
mod seed;
mod source;
mod uniform;
mod xoshiro;

pub use generator::Generator;
pub(crate) use glibc::{GlibcJump, GlibcRand};
pub(crate) use msvc::MsvcRand;
pub use numbers::Numbers;
pub(crate) use seed::{Block, Key, Seed};
pub(crate) use source::{Source, with_random};
pub use uniform::Random;
pub(crate) use uniform::Words;
pub(crate) use xoshiro::XoshiroJumps;
