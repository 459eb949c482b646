//! A program written against 1.0.0, which uses every public item of that release. It is never rewritten.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use pokerodds::{
    Alpha, Audit, Card, CardSet, Category, Cause, Deck, DeckMode, Error, Estimate, Experiment,
    ExperimentBuilder, Game, Generator, Passes, Random, Rank, Shuffle, Strength, Suit, Tally,
    TestResult, Verdict,
};

fn shared<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>(
    value: T,
) -> T {
    value
}

/// How many of the values differ.
fn keys<T: Copy + Debug + Eq + Hash + Send + Sync>(values: &[T]) -> usize {
    HashSet::<&T>::from_iter(values).len()
}

fn assert_round_trip<T: Debug + Display + FromStr<Err = Error> + PartialEq>(value: T, text: &str) {
    assert_eq!(value.to_string(), text);
    assert_eq!(text.parse(), Ok(value));
}

#[test]
fn cards() -> Result<(), Error> {
    use {Rank::*, Suit::*};
    const CARD: Card = Card::new(Ten, Diamonds);
    const PARTS: (Rank, Suit, usize) = (CARD.rank(), CARD.suit(), CARD.index());
    assert_eq!(PARTS, (Ten, Diamonds, 33));
    let ranks = [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace];
    assert_eq!((Rank::ALL, Suit::ALL), (ranks, [Clubs, Diamonds, Hearts, Spades]));
    assert_eq!(
        (keys(&Rank::ALL), keys(&Suit::ALL), Two.max(Ace), Clubs.max(Spades)),
        (13, 4, Ace, Spades)
    );
    assert_round_trip(CARD, "Td");
    let cards: Vec<Card> = Card::parse_many("Td As")?;
    assert_eq!((keys(&cards), cards[0].max(cards[1])), (2, Card::new(Ace, Spades)));

    let decks = [Deck::by_rank(), Deck::by_suit(), Deck::kings_first()];
    let top_first: &[Card; 52] = decks[1].cards();
    assert_eq!((keys(&decks), Deck::try_from(&top_first[..])?), (3, decks[1]));
    assert_round_trip(decks[2], &decks[2].to_string());
    Ok(())
}

#[test]
fn hands() -> Result<(), Error> {
    let ace: Card = "Ah".parse()?;
    let mut hand: CardSet = Card::parse_many("Kh Kd 5s")?.into_iter().collect();
    hand |= ace;
    hand |= "5c".parse::<CardSet>()?;
    assert_eq!((hand.len(), hand.contains(ace), hand.iter().last()), (5, true, Some(ace)));
    assert!((!hand & hand).is_empty() && (CardSet::default() | ace) == CardSet::from(ace));
    assert_eq!(keys(&[hand, hand | hand]), 1);
    assert_round_trip(hand, "5c 5s Kd Kh Ah");
    let (strength, best): (Strength, [Card; 5]) = hand.strength().zip(hand.best_five()).unwrap();
    assert_eq!((strength.get(), strength.category(), best[4]), (4786u16, Category::TwoPair, ace));
    assert_eq!(strength.max(strength).to_string(), "two pair, kings and fives, ace kicker");
    assert_eq!(keys(&[strength]), 1);

    use Category::*;
    let all = [
        RoyalFlush,
        StraightFlush,
        FourOfAKind,
        FullHouse,
        Flush,
        Straight,
        ThreeOfAKind,
        TwoPair,
        OnePair,
        HighCard,
    ];
    assert_eq!((Category::ALL, keys(&all), Flush.max(Straight)), (all, 10, Flush));
    assert_round_trip(TwoPair, "two pair");
    assert_eq!(Game::Stud.combinations(RoyalFlush), 4_324u64);
    assert_eq!(Game::Holdem.probability(RoyalFlush), 1.0 / 30_940.0);
    Ok(())
}

#[test]
fn settings() -> Result<(), Error> {
    use Generator::*;
    let passes = Passes::new(7)?;
    assert_eq!((passes.max(passes).get(), keys(&[passes])), (7u32, 1));
    let shuffles = [Shuffle::FisherYates, Shuffle::Naive(passes), Shuffle::Sattolo];
    assert_eq!(keys(&[&shuffles[..], &[Shuffle::default()]].concat()), 3);
    assert_eq!(keys(&[Xoshiro, Mt19937, ChaCha, GlibcRand, MsvcRand, Generator::default()]), 5);
    assert_eq!(keys(&[Game::FiveCard, Game::Holdem, Game::Stud, Game::default()]), 3);
    assert_eq!(keys(&[DeckMode::Fresh, DeckMode::Carried, DeckMode::default()]), 2);
    assert_round_trip(Shuffle::Riffle(passes), "riffle:7");
    assert_round_trip(GlibcRand, "glibc-rand");
    assert_round_trip(Game::FiveCard, "five-card");
    assert_round_trip(DeckMode::Carried, "carried");
    assert_round_trip(Alpha::default(), "0.01");
    let alpha = shared(Alpha::new(0.05)?);
    assert!(alpha > Alpha::default() && alpha.get() == 0.05);

    let error: Error = shared(Passes::new(0).unwrap_err());
    assert_ne!(error, Passes::new(101).unwrap_err());
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(boxed.to_string().contains("0 passes"));
    Ok(())
}

#[test]
fn shuffles() -> Result<(), Error> {
    struct Highest;
    impl Random for Highest {
        fn below(&mut self, bound: u32) -> u32 {
            bound - 1
        }
    }
    let (mut own, mut by_closure) = (['A', 'B', 'C'], ['A', 'B', 'C']);
    Shuffle::Sattolo.apply(&mut own, &mut Highest);
    Shuffle::Sattolo.apply(&mut by_closure, &mut || u32::MAX);
    assert_eq!([own, by_closure], [['C', 'A', 'B']; 2]);
    let mut random = Generator::MsvcRand.seeded(1)?;
    assert_eq!(std::thread::spawn(move || random.below(52)).join().unwrap(), 41);
    Ok(())
}

#[test]
fn experiments() -> Result<(), Error> {
    let builder: ExperimentBuilder = shared(Experiment::builder())
        .game(Game::FiveCard)
        .players(5)
        .shuffle(Shuffle::FisherYates)
        .generator(Generator::Xoshiro)
        .deck_mode(DeckMode::Fresh)
        .deck_order(Deck::by_rank())
        .seed(1);
    let experiment: Experiment = shared(builder.build()?);
    assert_eq!((experiment, experiment.seed()), (builder.build()?, 1));

    let tally: Tally = shared(experiment.simulate(500_000)?);
    let flushes: Estimate = shared(tally.estimate(Category::Flush));
    let interval: RangeInclusive<f64> = flushes.interval(Alpha::default());
    assert_eq!(
        (tally.hands(), flushes.observed(), flushes.expected().round()),
        (500_000, 979, 983.0)
    );
    assert!(interval.contains(&flushes.probability()) && flushes.frequency() == Some(0.001_958));
    assert_eq!(format!("{:.2} {:.2}", tally.p_value(), flushes.p_value()), "0.65 0.92");

    let mut decks = experiment.decks();
    let first: Deck = std::thread::spawn(move || decks.next()).join().unwrap().unwrap();
    let own =
        experiment.simulate_with(5, |deck: &mut [Card]| deck.copy_from_slice(first.cards()))?;
    assert_eq!(own, experiment.simulate(5)?);
    Ok(())
}

#[test]
fn audits() -> Result<(), Error> {
    let mut audit: Audit = Audit::standard().alpha(Alpha::default()).starting_order(0..52)?;
    audit.add(0..52)?;
    assert!(format!("{audit:?}").contains("Audit"));
    assert_eq!(std::thread::spawn(move || audit.finish()).join().unwrap()?.decks(), 1u64);

    let mut random = Generator::Xoshiro.seeded(1)?;
    let mut audited = |shuffle: &str| -> Result<Verdict, Error> {
        let shuffle: Shuffle = shuffle.parse()?;
        Audit::new(52)?.run(500, |deck: &mut [usize]| shuffle.apply(deck, &mut random))
    };
    let verdict: Verdict = shared(audited("naive")?);
    assert!(verdict.is_biased() && verdict.p_value() < 0.01);
    assert!(verdict.to_string().contains("naive swap"));
    let tests: &[TestResult] = verdict.tests();
    let parity = shared(tests.iter().find(|test| test.name() == "parity").unwrap().clone());
    assert!(parity.p_value().is_some_and(|p_value: f64| p_value <= 1.0));

    let describe = |cause: Option<Cause>| match shared(cause) {
        Some(cause @ (Cause::NaiveSwap | Cause::Sattolo)) => cause.to_string(),
        Some(Cause::TooFewRiffles { riffles, .. }) => u32::to_string(&riffles),
        Some(Cause::SmallSeedSpace { seeds, .. }) => u64::to_string(&seeds),
        _ => String::new(),
    };
    assert_eq!(describe(audited("sattolo")?.likely_cause()), "Sattolo");
    assert_eq!(describe(audited("riffle:4")?.likely_cause()), "4");
    let fix: &'static str = Cause::NaiveSwap.fix();
    assert!(fix.contains("Fisher-Yates") && verdict.likely_cause() == Some(Cause::NaiveSwap));
    Ok(())
}
