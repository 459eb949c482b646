//! A seed deals the same cards in every release. If this fails, mend the code and not `seeds.txt`.

use std::fmt::Write;

use crate::common::{column, run};

/// The last deck and the counts of a run that reaches into its second block.
fn pinned(settings: &str) -> String {
    let decks = run(&format!("deal --whole-deck --rounds 8200 --seed 2026 {settings}")).ok();
    let players: u64 = settings.rsplit(' ').next().unwrap().parse().unwrap();
    let table =
        run(&format!("--hands {} --seed 2026 --format csv {settings}", 8200 * players)).ok();
    format!(
        "{settings}\n{}\n{}\n",
        decks.lines().last().unwrap(),
        column(&table, "observed").join(" ")
    )
}

#[test]
fn seeded_results_never_change() {
    let mut text = String::new();
    let mut pin = |settings: String| writeln!(text, "{}", pinned(&settings)).unwrap();
    for (game, most) in [("five-card", 10), ("holdem", 23), ("stud", 7)] {
        (1..=most).for_each(|players| pin(format!("--game {game} --players {players}")));
    }
    for generator in ["xoshiro", "mt19937", "chacha", "glibc-rand", "msvc-rand"] {
        pin(format!("--rng {generator} --deck-order by-suit --players 5"));
        for shuffle in ["fisher-yates", "naive:2", "sattolo", "riffle:2"] {
            pin(format!("--rng {generator} --shuffle {shuffle} --deck carried --players 5"));
        }
    }
    snapbox::assert_data_eq!(text, snapbox::file!["../seeds.txt"].raw());
}
