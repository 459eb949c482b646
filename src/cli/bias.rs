//! `pokerodds bias`: a shuffle's exact bias.

use super::output::{self, ViewSpec};
use super::settings::{deck_order, within};
use super::{Exit, Failure, help};
use crate::bias::ExactBias;
use crate::bias::orders::Orders;
use crate::cards::{DECK_SIZE, LARGEST_SHOE};
use crate::error::Error;
use crate::report::results::bias::{DISTANCE, FIRST_CARDS, PERMUTATIONS, POSITION, report};
use crate::shuffle::Shuffle;

const VIEWS: &[ViewSpec] = &[
    ViewSpec::both(POSITION),
    ViewSpec::both(PERMUTATIONS),
    ViewSpec::records(FIRST_CARDS),
    ViewSpec::both(DISTANCE),
];

const AFTER_HELP: &str = "\
Views:
  position      the chance that each card ends in each place, and its heat map (the default)
  permutations  the chance of every order, and its bars, for up to 8 cards (7 with more than 10 passes)
  first-cards   the share of ten-valued cards and of aces among the first cards, for whole decks
  distance      for riffles, the distance from fair after each, and its curve

Examples:
  pokerodds bias --shuffle naive --cards 3
  pokerodds bias --shuffle naive --deck-order kings-first -o naive.png
  pokerodds bias --shuffle riffle:7 --view distance -o riffles.png";

/// Work out a shuffle's exact bias, with no sampling
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Args {
    #[arg(long, default_value_t, help = Shuffle::CHOICES)]
    shuffle: Shuffle,

    /// How many cards are shuffled, from 2 to 416
    #[arg(long, value_name = "N", default_value_t = DECK_SIZE, value_parser = within(2..=LARGEST_SHOE))]
    cards: usize,

    #[arg(long, value_name = "ORDER", help = help::deck_order("The order of each deck in the shoe"))]
    deck_order: Option<String>,

    #[command(flatten)]
    output: output::Args,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let outputs = args.output.prepare(VIEWS)?;
    if outputs.wants(PERMUTATIONS) {
        Orders::check(args.shuffle, args.cards)?;
    }
    if outputs.wants(DISTANCE) && !matches!(args.shuffle, Shuffle::Riffle(_)) {
        let cause = format_args!("the distance view counts riffles, and {} has none", args.shuffle);
        return Err(Error::setting(cause, "give --shuffle riffle:7, say").into());
    }
    let whole_decks = args.cards.is_multiple_of(DECK_SIZE);
    if !whole_decks && (args.deck_order.is_some() || outputs.wants(FIRST_CARDS)) {
        return Err(Failure::Error(Error::setting(
            format_args!("{} cards are not whole decks, so they have no tens or aces", args.cards),
            "give --cards a multiple of 52, or leave out --deck-order and --view first-cards",
        )));
    }
    let deck = deck_order(args.deck_order.as_deref(), &outputs)?;
    let bias = ExactBias::new(args.shuffle, args.cards, deck)?;
    outputs.write(&report(&bias, outputs.wants(PERMUTATIONS)))?;
    Ok(Exit::Done)
}
