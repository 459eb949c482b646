//! Equity as the peers work it out: `equity-peers NAME PLAYER... SECONDS` works that long, before the flop,
//! and prints its showdowns a second.
//!
//! It is a program of its own so that it can be built with `target-cpu=native`, as pokerodds is not.

mod omaha;
mod sweep;

use std::hint::black_box;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use harness::rate;
use pokers::{HandRange, approx_equity, exact_equity};

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, players @ .., seconds] = &arguments[..] else {
        panic!("usage: equity-peers NAME PLAYER... SECONDS")
    };
    let length = Duration::from_secs_f64(seconds.parse().expect("a number of seconds"));
    let ranges = || HandRange::from_strings(players.to_vec());
    let rate = match name.as_str() {
        "pokers-exact" => pokers_exact(&ranges(), length),
        "pokers-sampled" => pokers_sampled(&ranges(), length),
        "sweep" => rate(length, &mut || black_box(sweep::count(&ranges())).showdowns),
        "openpql-exact" => omaha::exact(players, length),
        "openpql-sampled" => omaha::sampled(&players[0], length),
        _ => panic!("no peer is called {name}"),
    };
    println!("{rate}");
}

/// For known hands.
fn pokers_exact(hands: &[HandRange], length: Duration) -> f64 {
    let left = 52 - 2 * hands.len() as u64;
    let boards = (0..5).fold(1, |ways, taken| ways * (left - taken) / (taken + 1));
    rate(length, &mut || {
        black_box(exact_equity(hands, 0, 0, 1, Arc::default(), |_| {}).unwrap());
        boards
    })
}

/// The clock starts after the first batch, since the ranges take long to prepare.
fn pokers_sampled(ranges: &[HandRange], length: Duration) -> f64 {
    const BATCH: u64 = 4_096;
    let (stop, start) = (Arc::<AtomicBool>::default(), OnceLock::new());
    let after_a_batch =
        |_| stop.store(start.get_or_init(Instant::now).elapsed() >= length, Relaxed);
    let result = approx_equity(ranges, 0, 0, 1, 0.0, stop.clone(), after_a_batch).unwrap();
    (result.eval_count - BATCH) as f64 / start.wait().elapsed().as_secs_f64()
}
