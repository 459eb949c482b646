//! Audits a log held in memory, from its bytes to the verdict, beside reading it alone.

use harness::Race;
use pokerodds::internals::stream_log;
use pokerodds::{Deck, Experiment};

const DECKS: usize = 100_000;

fn main() {
    let cards = log(Deck::to_string);
    let numbers = log(|deck| format!("{:?}", deck.cards().map(|card| card.index())));
    Race::new("Whole decks of 52", "decks")
        .entry("read cards", || stream_log(cards, false))
        .entry("read and audit cards", || stream_log(cards, true))
        .entry("read and audit lists of numbers", || stream_log(numbers, true))
        .run();
}

fn log(line: fn(&Deck) -> String) -> &'static [u8] {
    let decks = Experiment::builder().seed(1).build().expect("the defaults").decks();
    decks.take(DECKS).map(|deck| line(&deck) + "\n").collect::<String>().leak().as_bytes()
}
