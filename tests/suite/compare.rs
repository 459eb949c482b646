//! `pokerodds compare`: many runs, each equal to its own `simulate`.

use crate::common::{column, run};

const RUNS: &str = "compare --shuffle fisher-yates,riffle:3 --seed 1..2 --seed 7,1 --hands 5,000";

#[test]
fn each_run_is_its_own_simulation() {
    let (mut rows, mut documents) = (String::new(), Vec::new());
    for shuffle in ["fisher-yates", "riffle:3"] {
        for seed in [1, 2, 7] {
            let alone = format!("--shuffle {shuffle} --seed {seed} --hands 5k");
            rows += run(&format!("{alone} --format csv")).ok().split_once('\n').unwrap().1;
            documents.push(run(&format!("{alone} --format json")).json());
        }
    }
    assert_eq!(run(&format!("{RUNS} --format csv")).ok().split_once('\n').unwrap().1, rows);
    let together = run(&format!("{RUNS} --format json")).json();
    assert_eq!(
        (&together["kind"], together["runs"].as_array().unwrap().len()),
        (&"comparison".into(), 6)
    );
    for (at, alone) in documents.iter().enumerate() {
        for key in ["experiment", "hands", "categories", "fit"] {
            assert_eq!(together["runs"][at][key], alone[key], "{key} of run {at}");
        }
    }
}

#[test]
fn the_views_name_runs_by_what_sets_them_apart() {
    let view = |name| run(&format!("{RUNS} --format csv --view {name}")).ok();
    let settings = view("settings");
    assert_eq!(column(&settings, "setting"), ["fisher-yates", "riffle:3"]);
    assert_eq!([column(&settings, "runs"), column(&settings, "biased")], [["3", "3"], ["0", "3"]]);
    assert!(view("runs").lines().nth(6).unwrap().starts_with("\"riffle:3, seed 7\",biased,"));
    let counts =
        run("compare --hands 10 --hands 20 --players 2,5 --seed 1 --view counts --format csv").ok();
    assert!(
        counts.starts_with(
            "category,\"2 players, 10 hands\",\"2 players, 20 hands\",\"5 players, 10"
        )
    );
    assert_eq!(counts.lines().count(), 11);
    let rounded =
        run("compare --hands 1 --hands 5 --players 5,1 --seed 1 --view counts --format csv");
    assert!(rounded.ok().contains("\"1 player, 1 hand\",\"1 player, 5 hands\""));
}

#[test]
fn hands_that_come_to_the_same_rounds_make_one_run() {
    let document = run("compare --hands 1 --hands 2 --hands 6 --seed 1..2 --format json").json();
    let hands = document["runs"].as_array().unwrap().iter().map(|run| run["hands"].clone());
    assert_eq!(Vec::from_iter(hands), [5, 5, 10, 10]);
}

#[test]
fn without_a_seed_every_run_shares_one_that_suits_each_generator() {
    let csv = run("compare --rng xoshiro,msvc-rand --hands 5 --view runs --format csv").ok();
    assert_eq!(column(&csv, "seed")[0], column(&csv, "seed")[1]);
}

#[test]
fn a_bad_combination_is_refused_before_any_is_dealt() {
    run("compare --hands 1e14 --players 5,11").refused(&["11 players need 55 cards"]);
    run("compare --seed 1..1e14").refused(&["more than 10,000 runs"]);
    run("compare --seed 1..6000 --deck fresh,carried").refused(&["more than 10,000 runs"]);
    run("compare --seed 9..1").refused(&["runs backwards"]);
    run("compare --seed 1,000").refused(&["no commas"]);
}
