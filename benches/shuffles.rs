//! Whole-deck shuffles in the lanes, beside dealing one deck at a time. One thread.
//!
//! A carried deck is the baseline: it makes the same draws and swaps, and cannot use the lanes.

use std::time::{Duration, Instant};

use harness::Race;
use pokerodds::simulation::Session;
use pokerodds::{DeckMode, Experiment, ExperimentBuilder, Kernel};

/// A shuffle, a generator, a game and its players.
const CASES: [(&str, &str, &str, usize); 15] = [
    ("naive", "xoshiro", "five-card", 5),
    ("naive", "glibc-rand", "five-card", 5),
    ("naive", "xoshiro", "holdem", 9),
    ("naive", "xoshiro", "stud", 7),
    ("allinplay", "glibc-rand", "five-card", 5),
    ("allinplay", "msvc-rand", "five-card", 5),
    ("allinplay", "xoshiro", "five-card", 5),
    ("allinplay", "mt19937", "five-card", 5),
    ("allinplay", "chacha", "five-card", 5),
    ("allinplay", "xoshiro", "stud", 7),
    ("sattolo", "xoshiro", "five-card", 5),
    ("fisher-yates", "glibc-rand", "five-card", 5),
    ("fisher-yates", "msvc-rand", "five-card", 5),
    ("riffle:7", "xoshiro", "five-card", 5),
    ("riffle:7", "xoshiro", "stud", 7),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    let kernel = Kernel::available().next().unwrap();
    let mut race = Race::new(format!("Shuffles on {}", kernel.name()), "hands");
    for (shuffle, generator, game, players) in CASES {
        let settings = Experiment::builder()
            .shuffle(shuffle.parse()?)
            .generator(generator.parse()?)
            .game(game.parse()?)
            .players(players)
            .seed(1);
        let name = format!("`{shuffle}`, `{generator}`, {game} for {players}");
        race = race
            .with_new_baseline()
            .self_timed(format!("{name}: carried"), turns(settings.deck_mode(DeckMode::Carried)))
            .self_timed(format!("{name}: fresh"), turns(settings));
    }
    race.in_long_turns().run();
    Ok(())
}

/// Turns of one long run, each of which gives its hands a second.
fn turns(settings: ExperimentBuilder) -> impl FnMut(Duration) -> f64 {
    let mut session = Session::new(settings.build().unwrap(), 1_000_000_000_000).unwrap();
    move |length| {
        let (started, before) = (Instant::now(), session.progress().done);
        session.advance(length);
        (session.progress().done - before) as f64 / started.elapsed().as_secs_f64()
    }
}
