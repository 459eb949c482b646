//! The fuzzers' properties, on seeded input and on what the fuzzers have found.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::audit::log::properties::{damage_is_never_silent, holds_for_any_log};

const PIECES: &[&str] = &[
    "0 1 2",
    "2,1,3",
    "3, 1, 2, 0, 17, 416",
    "\"1\",\"2\",\"0\",\"3\",\"4\"",
    "As Kd 10h 2c 3c 4c",
    "'As', 'Kd', 'Qh', '2c'",
    "As",
    "7",
    "10 of hearts",
    "\n",
    "\n",
    "\n",
    " ",
    ",",
    "[",
    "]",
    "\"",
    "'",
    ":",
    "-",
    ".",
    "#",
    "deck",
    "x",
    "♠",
];

fn text(most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 0..most).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_gives_sound_decks_or_one_line_of_error(text in text(24), choices: u8) {
        holds_for_any_log(text.as_bytes(), choices);
    }

    #[test]
    fn no_damage_to_a_line_is_silent(style: u8, place: u8, length: u8, damage in text(3)) {
        damage_is_never_silent(style, place, length, damage.as_bytes());
    }
}

#[test]
fn a_list_left_open_does_not_hide_in_the_next_line() {
    damage_is_never_silent(5, 0, 79, b"[");
}
