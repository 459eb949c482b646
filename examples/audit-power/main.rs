//! Measures how often the audit catches each flaw, and how often it blames a fair shuffle.
//!
//! `audit-power power|false-alarms [EFFORT]` prints CSV. EFFORT multiplies the number of runs.
//! scripts/audit-power.py runs it, and adds shufflers from other languages.

mod flaws;
mod shufflers;

use std::process::ExitCode;

use pokerodds::Verdict;
use rayon::prelude::*;
use shufflers::{Shuffler, Start, Trial};

/// Cards dealt and cards in the deck, with the numbers of decks to try.
const FAIR: &[(usize, usize, &[u64])] = &[
    (3, 3, &[10, 16, 50, 1000, 1_000_000]),
    (1, 3, &[10, 30, 1000]),
    (5, 5, &[10, 20, 200, 10_000]),
    (3, 10, &[10, 30, 1000]),
    (1, 52, &[10, 110, 10_000]),
    (2, 52, &[10, 100, 1000]),
    (5, 52, &[10, 50, 1000, 300_000]),
    (25, 52, &[10, 1000]),
    (52, 52, &[1, 10, 16, 50, 1000, 30_000, 1_000_000]),
    (10, 416, &[10, 1000]),
    (416, 416, &[10, 100, 3000]),
];

/// What `read` makes of each of as many audits as fit in about `seconds` of one core, within `limits`.
fn audits<T: Send>(
    trial: Trial,
    seconds: f64,
    limits: [u64; 2],
    read: impl Fn(Verdict) -> T + Sync,
) -> Vec<T> {
    let each_deck = 0.4 + 0.06 * trial.dealt as f64 + 0.002 * trial.cards as f64;
    let microseconds =
        1000.0 + 1.5 * (trial.cards * trial.cards) as f64 + trial.decks as f64 * each_deck;
    let runs = ((seconds * 1e6 / microseconds) as u64).clamp(limits[0], limits[1]);
    let power_of_ten = 10u64.pow(runs.ilog10());
    (0..runs / power_of_ten * power_of_ten)
        .into_par_iter()
        .map(|run| read(trial.audit(run)))
        .collect()
}

fn scaled(runs: u32, effort: f64) -> u64 {
    (f64::from(runs) * effort).max(1.0) as u64
}

fn power(effort: f64) {
    println!("flaw,decks,runs,caught,cause,cause_named,wrong_cause");
    for flaws::Flaw { name, trial, cause } in flaws::FLAWS {
        let read = |verdict: Verdict| (verdict.is_biased(), verdict.likely_cause());
        let runs = audits(*trial, 10.0 * effort, [100, 200].map(|runs| scaled(runs, effort)), read);
        let caught = runs.iter().filter(|(biased, _)| *biased).count();
        let named = runs.iter().filter_map(|(_, named)| named.map(|named| named.to_string()));
        let (right, wrong): (Vec<_>, Vec<_>) = named.partition(|named| named == cause);
        let (decks, runs, right, wrong) = (trial.decks, runs.len(), right.len(), wrong.len());
        println!("\"{name}\",{decks},{runs},{caught},{cause},{right},{wrong}");
    }
}

fn false_alarms(effort: f64) {
    println!("shuffler,cards,dealt,decks,runs,alarms_at_0.01,alarms_at_0.001,alarms_at_0.0001");
    for &(dealt, cards, sizes) in FAIR {
        for &decks in sizes {
            let trial = Trial::new(Shuffler::Fair, Start::Ascending, decks).dealing(dealt, cards);
            let limits = [scaled(if decks < 1_000_000 { 300 } else { 100 }, effort), u64::MAX];
            let p_values = audits(trial, 10.0 * effort, limits, |verdict| verdict.p_value());
            let alarms = |alpha| p_values.iter().filter(|&&p_value| p_value <= alpha).count();
            let ([a, b, c], runs) = ([1e-2, 1e-3, 1e-4].map(alarms), p_values.len());
            println!("Fisher-Yates,{cards},{dealt},{decks},{runs},{a},{b},{c}");
        }
    }
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    match (arguments.next().as_deref(), arguments.next().map_or(Ok(1.0), |effort| effort.parse())) {
        (Some("power"), Ok(effort)) => power(effort),
        (Some("false-alarms"), Ok(effort)) => false_alarms(effort),
        _ => {
            eprintln!("usage: audit-power power|false-alarms [EFFORT]");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
