//! `pokerodds equity`.
