//! The hook for benches/audit.rs. It is no part of the API.

use super::log::{LayoutOptions, Log};
use super::{Audit, Faces};
use crate::text::Input;

/// Reads a log as `pokerodds audit` does, with or without testing it. Returns how many decks it held.
pub fn stream_log(text: &'static [u8], tested: bool) -> u64 {
    let mut log =
        Log::open(vec![Input::stream("the log", text)], &LayoutOptions::default()).unwrap();
    let (mut audit, mut decks) = (Audit::of(Faces::of(log.layout())), 0);
    while let Some(deck) = log.next_deck().unwrap() {
        decks += 1;
        if tested {
            audit.add_checked(deck);
        }
    }
    std::hint::black_box(tested.then(|| audit.finish()));
    decks
}
