//! Audits a log held in memory, from its bytes to the verdict, beside reading it alone.

use std::time::Instant;

use pokerodds::internals::stream_log;
use pokerodds::{Deck, Experiment};

const DECKS: usize = 50_000;
const TURNS: usize = 15;

fn main() {
    let cards = log(Deck::to_string);
    let numbers = log(|deck| format!("{:?}", deck.cards().map(|card| card.index())));
    let jobs = [
        ("read cards", cards, false),
        ("read and audit cards", cards, true),
        ("read and audit lists of numbers", numbers, true),
    ];
    println!("| Whole decks of 52 | Decks a second, median | Best |\n|---|--:|--:|");
    for (name, text, tested) in jobs {
        let mut rates: [f64; TURNS] = std::array::from_fn(|_| {
            let start = Instant::now();
            stream_log(text, tested) as f64 / start.elapsed().as_secs_f64()
        });
        rates.sort_by(f64::total_cmp);
        println!("| {name} | {:.0} | {:.0} |", rates[TURNS / 2], rates[TURNS - 1]);
    }
}

fn log(line: fn(&Deck) -> String) -> &'static [u8] {
    let decks = Experiment::builder().seed(1).build().expect("the defaults").decks();
    decks.take(DECKS).map(|deck| line(&deck) + "\n").collect::<String>().leak().as_bytes()
}
