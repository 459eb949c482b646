//! Over many seeds, a fair deal raises false alarms at most alpha of the time.
//!
//! A row's interval misses the exact odds just when its p-value is under alpha, which `stats::count`
//! tests, so the rows' false alarms are also their intervals' misses.

use std::fmt::Write;

use rayon::prelude::*;

use super::Experiment;
use crate::poker::{Category, Comparison, Game};
use crate::stats::Count;
use crate::text::phrase::grouped;

/// The p-values of one run: the verdict, the seats' verdict, and then the ten rows.
type PValues = [f64; 12];

fn fair_runs(game: Game, players: usize, hands: u64, seeds: u64) -> Vec<PValues> {
    let run = |seed| {
        let experiment =
            Experiment::builder().game(game).players(players).seed(seed).build().unwrap();
        let tally = experiment.simulate(hands).unwrap();
        let comparison = Comparison::new(&tally);
        std::array::from_fn(|test| match test {
            0 => comparison.p_value(),
            1 => comparison.worst_seat().1,
            row => comparison.pooled(Category::ALL[row - 2]).p_value(),
        })
    };
    (0..seeds).into_par_iter().map(run).collect()
}

/// Each test's share of false alarms. Fails if any has more than an honest test would once in 10^5 tries.
fn false_alarms(runs: &[PValues], alpha: f64) -> PValues {
    std::array::from_fn(|test| {
        let alarms = runs.iter().filter(|run| run[test] <= alpha).count() as u64;
        let chance = Count::binomial(runs.len() as u64, alpha).at_least(alarms);
        assert!(chance > 1e-5, "test {test}: {alarms} alarms in {} runs at {alpha}", runs.len());
        alarms as f64 / runs.len() as f64
    })
}

#[test]
fn false_alarms_are_at_most_alpha_and_near_it_in_larger_runs() {
    false_alarms(&fair_runs(Game::FiveCard, 10, 1_000, 500), 0.01);
    false_alarms(&fair_runs(Game::Holdem, 23, 1_000, 300), 0.01);
    // A test that took the hands to be independent would raise an alarm in most of these runs.
    let [verdict, ..] = false_alarms(&fair_runs(Game::Holdem, 9, 200_000, 500), 0.1);
    assert!(verdict > 0.04, "{verdict}");
}

#[test]
#[ignore = "a quarter of an hour; scripts/reproduce.sh --all runs it"]
fn the_published_false_alarm_rates_are_the_measured_ones() {
    let mut text = String::from(
        "# False alarms on fair deals\n\n\
         The share of runs, with seeds from 0 up, in which a p-value was at or under alpha: first at alpha\n\
         1%, then at 0.1%. A row's false alarms are also the runs in which its interval missed.\n\n\
         | Game | Players | Hands | Runs | Verdict | By seat | Royal flush | Worst row |\n\
         |---|--:|--:|--:|--:|--:|--:|--:|\n",
    );
    for (game, players, sizes) in [
        (Game::FiveCard, 5, &[1_000, 500_000][..]),
        (Game::FiveCard, 10, &[1_000, 2_000_000]),
        (Game::Stud, 7, &[100_000]),
        (Game::Holdem, 2, &[1_000, 100_000]),
        (Game::Holdem, 9, &[1_000, 100_000, 2_000_000]),
        (Game::Holdem, 23, &[1_000, 100_000, 2_000_000]),
    ] {
        for &hands in sizes {
            let seeds = if hands > 500_000 { 10_000 } else { 20_000 };
            let runs = fair_runs(game, players, hands, seeds);
            let [loose, strict] = [0.01, 0.001].map(|alpha| {
                let [verdict, seats, rows @ ..] = false_alarms(&runs, alpha);
                [verdict, seats, rows[0], rows.into_iter().fold(0.0, f64::max)]
                    .map(|share| 100.0 * share)
            });
            write!(text, "| {game} | {players} | {} | {} |", grouped(hands), grouped(seeds))
                .unwrap();
            for (loose, strict) in loose.into_iter().zip(strict) {
                write!(text, " {loose:.2}%, {strict:.2}% |").unwrap();
            }
            text.push('\n');
        }
    }
    snapbox::assert_data_eq!(text, snapbox::file!["../../results/false-alarms.md"].raw());
}
