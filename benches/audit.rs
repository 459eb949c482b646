//! Audits logs held in memory, from their bytes to the verdict. One thread.

use std::time::Instant;

use harness::Race;
use pokerodds::input::Input;
use pokerodds::input::decks::Log;
use pokerodds::{Card, Experiment, unmonitored};

/// Enough to find a 32-bit seed, and so the longest log that most users need.
const DECKS: usize = 300_000;

fn main() {
    let plain = log(Card::to_string, "@", " ");
    let number = |card: &Card| card.index().to_string();
    let symbol = |card: &Card| {
        format!("{}{}", &card.to_string()[..1], ['♣', '♦', '♥', '♠'][card.suit() as usize])
    };
    let in_words = |card: &Card| format!("{:?} of {:?}", card.rank(), card.suit());
    let object =
        |card: &Card| format!(r#"{{"rank":"{:?}","suit":"{:?}"}}"#, card.rank(), card.suit());
    let layouts = [
        ("`As Kd …`", plain),
        ("`A♠ K♦ …`", log(symbol, "@", " ")),
        ("CSV with a round number", log(Card::to_string, "#,@", ",")),
        ("JSON Lines", log(Card::to_string, r#"{"round":#,"deck":["@"]}"#, r#"",""#)),
        ("Python lists of numbers", log(number, "[@]", ", ")),
        ("a number a line", log(number, "@\n", "\n")),
        ("`Ace of Spades, …`", log(in_words, "@", ", ")),
        ("JSON objects for cards", log(object, "[@]", ",")),
    ];

    let mut race = Race::new("Whole decks of 52", "decks");
    for (name, text) in layouts {
        race = race.self_timed(name, move |_| rate(text));
    }
    race.in_rounds(3).run();
}

fn rate(text: &'static [u8]) -> f64 {
    let start = Instant::now();
    let log = Log::open(vec![Input::stream("the log", text)], &Default::default()).unwrap();
    assert_eq!(log.audit(&Default::default(), unmonitored).unwrap().decks, DECKS as u64);
    DECKS as f64 / start.elapsed().as_secs_f64()
}

/// A line for each deck, by a pattern in which `#` is its number and `@` its cards, joined by `gap`.
fn log(spell: fn(&Card) -> String, pattern: &str, gap: &str) -> &'static [u8] {
    let decks = Experiment::builder().seed(1).build().expect("the defaults").decks();
    let lines = decks.zip(1..=DECKS).map(|(deck, number)| {
        let cards = deck.cards().each_ref().map(spell).join(gap);
        pattern.replace('#', &number.to_string()).replace('@', &cards) + "\n"
    });
    lines.collect::<String>().leak().as_bytes()
}
