//! The tests, by type.

/// Which test a result is of. docs/audit-tests.md says what each catches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named as reports name it")]
pub enum TestKind {
    AveragePlace,
    CardByPlace,
    CardsDealtAgain,
    Descents,
    Evenness,
    FixedPoints,
    Inversions,
    KeptNeighbours,
    MatchingCards,
    NaiveSwapPattern,
    Neighbours,
    PairOrder,
    Parity,
    PokerHands,
    PokerHandsBySeat,
    RanksAndSuits,
    RepeatedDecks,
    RisingSequences,
    Steps,
    WorstCardAndPlace,
}
