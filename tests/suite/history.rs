//! `pokerodds history`.
