//! The options that several commands share.

use std::ops::RangeInclusive;
use std::path::Path;

use super::note;
use super::output::{Outputs, shown};
use crate::cards::{Card, Deck, NamedOrder};
use crate::engine::{DeckMode, Experiment, ExperimentBuilder, Hands, Rounds};
use crate::error::{Error, Result};
use crate::poker::{Game, Seating};
use crate::random::{Generator, Seed};
use crate::shuffle::Shuffle;
use crate::text::phrase::{grouped, listed, quoted};
use crate::text::{Named, parse_count, read_small_file};

// Who is dealt what. Doc comments on these groups would replace the commands' own in `--help`.
#[derive(clap::Args)]
pub(super) struct SeatingArgs {
    /// five-card, holdem or stud
    #[arg(long, default_value_t)]
    game: Game,

    /// From 1 up to what the deck allows: 10 for five-card, 23 for holdem, 7 for stud
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = players)]
    players: usize,
}

impl SeatingArgs {
    pub(super) fn apply(&self, builder: ExperimentBuilder) -> ExperimentBuilder {
        builder.game(self.game).players(self.players)
    }
}

// How the decks are shuffled.
#[derive(clap::Args)]
#[command(next_help_heading = "Shuffling")]
pub(super) struct ShufflingArgs {
    /// fisher-yates, naive, naive:K (K passes), allinplay, sattolo or riffle:K [default: fisher-yates]
    #[arg(long)]
    pub(super) shuffle: Option<Shuffle>,

    /// The generator: xoshiro, mt19937, chacha, glibc-rand or msvc-rand [default: xoshiro]
    #[arg(long)]
    pub(super) rng: Option<Generator>,

    /// Under 10^15, or 2^32 for the C generators [default: drawn from the system, and reported]
    #[arg(long)]
    pub(super) seed: Option<Seed>,

    /// fresh (back in starting order each round) or carried (as the last round left it) [default: fresh]
    #[arg(long, value_name = "MODE")]
    pub(super) deck: Option<DeckMode>,

    /// The starting order: by-rank, by-suit, kings-first or a file of 52 cards [default: by-rank]
    #[arg(long, value_name = "ORDER")]
    pub(super) deck_order: Option<String>,
}

impl ShufflingArgs {
    /// The default experiment with these settings. Refuses `outputs` that would replace the deck order.
    pub(super) fn builder(&self, outputs: &Outputs) -> Result<ExperimentBuilder> {
        let builder = Experiment::builder()
            .shuffle(self.shuffle.unwrap_or_default())
            .generator(self.rng.unwrap_or_default())
            .deck_mode(self.deck.unwrap_or_default())
            .deck_order(deck_order(self.deck_order.as_deref(), outputs)?);
        Ok(self.seed.map_or(builder, |seed| builder.seed(seed.get())))
    }
}

pub(super) const LARGEST_ORDER_FILE: u64 = 1 << 16;

/// The order that `--deck-order` gives: a name, a file, or the 52 cards themselves, as reports spell it.
pub(super) fn deck_order(option: Option<&str>, outputs: &Outputs) -> Result<Deck> {
    let Some(text) = option else { return Ok(Deck::by_rank()) };
    let path = Path::new(text);
    if let Ok(order) = NamedOrder::from_name(text) {
        Ok(order.deck())
    } else if path.exists() {
        outputs.spare(path, "the deck order")?;
        read_small_file(path, LARGEST_ORDER_FILE)?
            .parse()
            .map_err(|error: Error| error.at(shown(path)))
    } else if Card::parse_many(text).is_ok_and(|cards| cards.len() > 1) || text.len() > 100 {
        text.parse().map_err(|error: Error| error.at("--deck-order"))
    } else {
        let names = listed(NamedOrder::VALUES.iter().map(|order| order.name()), "or");
        Err(Error::new(
            format_args!("there is no deck order or file called {}", shown(path)),
            format_args!("choose {names}, or name a file of 52 cards"),
        ))
    }
}

/// Enough whole rounds to deal these hands, with a note if that is more of them.
pub(super) fn whole_rounds(hands: Hands, seating: Seating) -> Rounds {
    let rounds = hands.in_rounds(seating);
    if rounds.hands(seating) != hands.get() {
        note(format_args!(
            "rounded up to {} hands, to deal whole rounds",
            grouped(rounds.hands(seating))
        ));
    }
    rounds
}

pub(super) fn players(text: &str) -> Result<usize> {
    parse_count(text)
        .and_then(|players| u32::try_from(players).ok())
        .map(|players| players as usize)
        .ok_or_else(|| {
            Error::new(
                format_args!("{} is not a number of players", quoted(text)),
                "give one such as 5",
            )
        })
}

// How many cores do the work.
#[derive(clap::Args)]
pub(super) struct ThreadArgs {
    /// From 1 to 1024. It never changes a result [default: all cores]
    #[arg(long, value_name = "N", value_parser = within(1..=1024))]
    threads: Option<usize>,
}

impl ThreadArgs {
    pub(super) fn pool(&self) -> Result<rayon::ThreadPool> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0));
        builder.build().map_err(|cause| {
            Error::new(
                format_args!("cannot start the threads ({cause})"),
                "ask for fewer with --threads",
            )
        })
    }
}

/// A value parser for a count that must lie in `range`.
pub(super) fn within(range: RangeInclusive<usize>) -> impl Fn(&str) -> Result<usize> + Clone {
    move |text| {
        let number = parse_count(text).and_then(|number| usize::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            Error::new(
                format_args!("it cannot be {}", quoted(text)),
                format_args!("give a whole number from {} to {}", range.start(), range.end()),
            )
        })
    }
}
