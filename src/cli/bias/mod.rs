//! `pokerodds bias`: a shuffle's exact bias.

mod data;
mod study;
mod words;

use super::output::{self, Offer};
use super::settings::{deck_order, within};
use super::{Exit, Failure};
use crate::cards::{DECK_SIZE, LARGEST_SHOE};
use crate::error::Error;
use crate::report::Report;
use crate::shuffle::Shuffle;
use crate::shuffle::bias::Orders;
use study::Study;

const POSITION: &str = "position";
const PERMUTATIONS: &str = "permutations";
const FIRST_CARDS: &str = "first-cards";

const AFTER_HELP: &str = "\
Views:
  position      the chance that each card ends in each place, and its heat map (the default)
  permutations  the chance of every order, for up to 8 cards (7 with more than 10 passes)
  first-cards   the share of ten-valued cards and of aces among the first cards, for whole decks

Examples:
  pokerodds bias --shuffle naive --cards 3
  pokerodds bias --shuffle naive --deck-order kings-first -o naive.png
  pokerodds bias --shuffle riffle:7 --format json";

/// Work out a shuffle's exact bias, with no sampling
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Args {
    /// fisher-yates, naive, naive:K (K passes), allinplay, sattolo or riffle:K
    #[arg(long, default_value_t)]
    shuffle: Shuffle,

    /// How many cards are shuffled, from 2 to 416
    #[arg(long, value_name = "N", default_value_t = DECK_SIZE, value_parser = within(2..=LARGEST_SHOE))]
    cards: usize,

    /// The order before the shuffle, of each deck in a shoe: by-rank, by-suit, kings-first or a file
    /// of 52 cards [default: by-rank]
    #[arg(long, value_name = "ORDER")]
    deck_order: Option<String>,

    #[command(flatten)]
    output: output::Args,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let offers = [Offer::both(POSITION), Offer::records(PERMUTATIONS), Offer::records(FIRST_CARDS)];
    let outputs = args.output.prepare(&offers)?;
    if outputs.wants(PERMUTATIONS) {
        Orders::check(args.shuffle, args.cards)?;
    }
    let whole_decks = args.cards.is_multiple_of(DECK_SIZE);
    if !whole_decks && (args.deck_order.is_some() || outputs.wants(FIRST_CARDS)) {
        return Err(Failure::Error(Error::new(
            format_args!("{} cards are not whole decks, so they have no tens or aces", args.cards),
            "give --cards a multiple of 52, or leave out --deck-order and --view first-cards",
        )));
    }
    let deck = deck_order(args.deck_order.as_deref(), &outputs)?;
    let study = Study::new(args.shuffle, args.cards, whole_decks.then_some(deck));

    let title = format!("Exact bias of the {} shuffle, for {} cards", args.shuffle, args.cards);
    let mut report = Report::new(title, data::document(&study));
    words::describe(&study, outputs.wants(PERMUTATIONS), &mut report);
    data::add_views(&study, &mut report);
    outputs.write(&report)?;
    Ok(Exit::Done)
}
