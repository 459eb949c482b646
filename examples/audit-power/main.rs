//! Measures how often the audit catches each flaw, and how often it blames a fair shuffle.
//!
//! `audit-power power|false-alarms [EFFORT]` prints CSV. EFFORT multiplies the number of runs.
//! scripts/audit-power.py runs it, and adds shufflers from other languages.

mod flaws;
mod rigging;
mod shufflers;
mod trial;

use std::process::ExitCode;

use pokerodds::{Game, Verdict};
use rayon::prelude::*;
use shufflers::Shuffler;
use trial::Cards::{self, Lettered, Numbered, Packs, WithJokers};
use trial::{LIBRARY, Start, Trial};

const fn fair(dealt: usize, cards: Cards) -> Trial {
    Trial::new(Shuffler::Fair, Start::Ascending, 0).dealing(dealt, cards)
}

/// Fair deals of each kind, with the numbers of decks to try.
const FAIR: &[(&str, Trial, &[u64])] = &[
    ("2", fair(2, Numbered(2)), &[10, 30, 1000]),
    ("3", fair(3, Numbered(3)), &[10, 16, 50, 1000, 100_000]),
    ("1 of 3", fair(1, Numbered(3)), &[10, 30, 1000]),
    ("5", fair(5, Numbered(5)), &[10, 20, 200, 10_000]),
    ("3 of 10", fair(3, Numbered(10)), &[10, 30, 1000]),
    ("1 of 52", fair(1, Packs(1)), &[10, 110, 10_000]),
    ("2 of 52", fair(2, Packs(1)), &[10, 100, 1000]),
    ("5 of 52", fair(5, Packs(1)), &[10, 50, 1000, 100_000]),
    ("25 of 52", fair(25, Packs(1)), &[10, 1000]),
    ("52", fair(52, Packs(1)), &[1, 10, 16, 50, 1000, 30_000]),
    ("hold'em for 2", fair(52, Packs(1)).holdem(2), &[30, 2000]),
    ("hold'em for 9", fair(52, Packs(1)).holdem(9), &[30, 2000]),
    ("stud for 4", Trial { table: Some((Game::Stud, 4)), ..fair(28, Packs(1)) }, &[30, 2000]),
    ("10 of 416", fair(10, Numbered(416)), &[10, 1000]),
    ("416", fair(416, Numbered(416)), &[10, 100]),
    ("10 of 1,000", fair(10, Numbered(1000)), &[1000]),
    ("1,000", fair(1000, Numbered(1000)), &[30]),
    ("A A B", fair(3, Lettered(&[2, 1])), &[10, 100, 3000]),
    ("2 of A A A B B C", fair(2, Lettered(&[3, 2, 1])), &[10, 100, 3000]),
    ("a pack with jokers", fair(54, WithJokers), &[10, 500]),
    ("300 of 8 packs", fair(300, Packs(8)), &[100]),
    ("6 packs", fair(312, Packs(6)), &[10, 200]),
    ("5 of 2 packs", fair(5, Packs(2)), &[30, 3000]),
    ("60 trading cards", fair(60, LIBRARY), &[10, 500]),
    ("7 of 60 trading cards", fair(7, LIBRARY), &[10, 100, 5000]),
    ("7 of 60 trading cards, sorted", fair(7, LIBRARY).in_sets_of(7), &[10, 100, 5000]),
    ("sorted hole cards", fair(2, Packs(1)).in_sets_of(2), &[30, 3000]),
    ("sorted bridge hands", fair(52, Packs(1)).in_sets_of(13), &[10, 500]),
    ("6 of 49, sorted", fair(6, Numbered(49)).in_sets_of(6), &[30, 3000]),
];

/// What `read` makes of each of so many audits.
fn audits<T: Send>(trial: Trial, runs: f64, read: impl Fn(Verdict) -> T + Sync) -> Vec<T> {
    (0..runs.ceil() as u64).into_par_iter().map(|run| read(trial.audit(run))).collect()
}

/// Long logs and large decks get fewer runs.
fn is_costly(trial: Trial) -> bool {
    trial.decks >= 30_000 || trial.cards.list().cards() > 128
}

fn power(effort: f64) {
    println!("flaw,decks,runs,caught,cause,cause_named,wrong_cause");
    for flaws::Flaw { name, trial, cause } in flaws::FLAWS {
        let read = |verdict: Verdict| (verdict.is_biased(), verdict.likely_cause());
        let runs = audits(*trial, effort * if is_costly(*trial) { 50.0 } else { 200.0 }, read);
        let caught = runs.iter().filter(|(biased, _)| *biased).count();
        let named = runs.iter().filter_map(|(_, named)| named.map(|named| named.to_string()));
        let (right, wrong): (Vec<_>, Vec<_>) = named.partition(|named| named == cause);
        let (decks, runs, right, wrong) = (trial.decks, runs.len(), right.len(), wrong.len());
        println!("\"{name}\",{decks},{runs},{caught},{cause},{right},{wrong}");
    }
}

fn false_alarms(effort: f64) {
    println!(
        "shuffler,cards,dealt,decks,runs,alarms_at_0.01,alarms_at_0.001,alarms_at_0.0001,deal"
    );
    for &(name, trial, sizes) in FAIR {
        let (cards, dealt) = (trial.cards.list().cards(), trial.dealt);
        for &decks in sizes {
            let trial = Trial { decks, ..trial };
            let runs = match cards {
                _ if is_costly(trial) => 50.0,
                ..=10 if decks <= 200 => 3000.0,
                _ if decks <= 200 => 500.0,
                _ => 200.0,
            };
            let p_values = audits(trial, effort * runs, |verdict| verdict.p_value());
            let alarms = |alpha| p_values.iter().filter(|&&p_value| p_value <= alpha).count();
            let ([a, b, c], runs) = ([1e-2, 1e-3, 1e-4].map(alarms), p_values.len());
            println!("Fisher-Yates,{cards},{dealt},{decks},{runs},{a},{b},{c},\"{name}\"");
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
