//! The flaws that the audit is measured on, each with a number of decks that should expose it.

use super::shufflers::Shuffler::*;
use super::shufflers::Start::*;
use super::shufflers::{Shuffler, Start, Trial};

pub struct Flaw {
    pub name: &'static str,
    pub trial: Trial,
    /// The right `likely_cause`, or nothing.
    pub cause: &'static str,
}

const fn flaw(
    name: &'static str,
    how: Shuffler,
    start: Start,
    decks: u64,
    cause: &'static str,
) -> Flaw {
    Flaw { name, trial: Trial::new(how, start, decks), cause }
}

impl Flaw {
    const fn dealing(self, dealt: usize, cards: usize) -> Self {
        Self { trial: self.trial.dealing(dealt, cards), ..self }
    }
}

const NAIVE: &str = "naive swap";
const RIFFLES: &str = "too few riffles";
const SEEDS: &str = "small seed space";

#[rustfmt::skip]
pub const FLAWS: &[Flaw] = &[
    flaw("Sattolo, from `by-rank`", BuiltIn("sattolo"), Ascending, 30, "Sattolo"),
    flaw("Sattolo, from an unknown order", BuiltIn("sattolo"), Unknown, 30, "Sattolo"),
    flaw("Sattolo, on a carried deck", BuiltIn("sattolo"), Carried, 30, "Sattolo"),
    flaw("Sattolo, first 5 cards", BuiltIn("sattolo"), Ascending, 200, "Sattolo").dealing(5, 52),
    flaw("naive swap, from `by-rank`", BuiltIn("naive"), Ascending, 100, NAIVE),
    flaw("naive swap, from the order given", BuiltIn("naive"), Given, 100, NAIVE),
    flaw("naive swap, from `by-suit`, not told", BuiltIn("naive"), BySuit, 150, NAIVE),
    flaw("naive swap, from `kings-first`, not told", BuiltIn("naive"), KingsFirst, 150, NAIVE),
    flaw("naive swap, on a carried deck", BuiltIn("naive"), Carried, 200, NAIVE),
    flaw("naive swap, from an unknown order", BuiltIn("naive"), Unknown, 1000, NAIVE),
    flaw("naive swap, from the bottom up", NaiveFromBottom, Ascending, 100, NAIVE),
    flaw("naive swap, first 10 cards", BuiltIn("naive"), Ascending, 500, NAIVE).dealing(10, 52),
    flaw("naive swap, 3 cards", BuiltIn("naive"), Ascending, 3000, NAIVE).dealing(3, 3),
    flaw("naive swap, 416 cards", BuiltIn("naive"), Ascending, 100, NAIVE).dealing(416, 416),
    flaw("3 riffles", BuiltIn("riffle:3"), Ascending, 10, RIFFLES),
    flaw("7 riffles", BuiltIn("riffle:7"), BySuit, 100, RIFFLES),
    flaw("7 riffles, on a carried deck", BuiltIn("riffle:7"), Carried, 100, RIFFLES),
    flaw("7 riffles, from an unknown order", BuiltIn("riffle:7"), Unknown, 1000, ""),
    flaw("7 riffles, first 10 cards", BuiltIn("riffle:7"), Ascending, 5000, RIFFLES).dealing(10, 52),
    flaw("10 riffles", BuiltIn("riffle:10"), Ascending, 5000, RIFFLES),
    flaw("a 16-bit seed for each deck", SeedBits(16), Ascending, 1000, SEEDS),
    flaw("a 32-bit seed for each deck", SeedBits(32), Ascending, 300_000, SEEDS),
    flaw("Fisher-Yates with `random_byte % n`", Modulo(8), Ascending, 10_000, ""),
    flaw("the same, from an unknown order", Modulo(8), Unknown, 10_000, ""),
    flaw("the same, on a carried deck", Modulo(8), Carried, 10_000, ""),
    flaw("Fisher-Yates that stops a swap early", LastSwapMissed, Ascending, 1000, ""),
    flaw("the bottom card never moves", BottomCardStays, Unknown, 10, ""),
    flaw("100 swaps of two random places", RandomSwaps(100), Ascending, 100, ""),
    flaw("a stable sort by keys under 1,000", SortByKey(1000), Ascending, 4000, ""),
    flaw("an insertion sort that compares at random", RandomComparator, Unknown, 1000, ""),
    flaw("the same, first 5 cards, from `by-rank`", RandomComparator, Ascending, 300, "").dealing(5, 52),
    flaw("20 overhand shuffles", Overhand(20), Carried, 30, ""),
    flaw("a cut and nothing else", CutOnly, Unknown, 100, ""),
    flaw("a seed from a clock that ticks every other deck", Clock(2), Ascending, 10, ""),
    flaw("MSVC's `rand()`, seeded with the deck's number", Counter, Ascending, 30, ""),
    flaw("a cycle of 500 decks", Cycle(500), Ascending, 510, ""),
    flaw("one deck in 200 is the same stacked one", Stacked(200), Ascending, 1500, ""),
    flaw("one deck in 200 is not shuffled", Unshuffled(200), Ascending, 1000, ""),
    flaw("one time in 4, the higher of two cards goes on top", HighCardOnTop(4), Ascending, 2000, ""),
    flaw("one time in 20, a seat gets a pocket pair", PocketPair(20), Ascending, 2000, ""),
    flaw("one time in 100, a seat gets a flush", Flush(100), Ascending, 4000, ""),
    flaw("each card visits each place equally often", Level, Ascending, 104, ""),
];
