//! `pokerodds deal`: the very hands that `simulate` counts.

use serde::Serialize;

use super::settings::{SeatingArgs, ShufflingArgs, note_rounding};
use super::{Exit, Failure, note, output};
use crate::cards::{Card, DECK_SIZE, spaced};
use crate::document::Document;
use crate::poker::classify;
use crate::report::rows::{Field, RowLayout};
use crate::simulation::{Experiment, Hands, Rounds};
use crate::text::Named;

const EXAMPLES: &str = "\
Examples:
  pokerodds deal --seed 42 --rounds 3
  pokerodds deal --seed 42 --hands 500k -o hands.csv
  pokerodds deal --shuffle naive --rounds 1000 --whole-deck | pokerodds audit -";

/// Print the hands that simulate counts with the same settings
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// How many rounds
    #[arg(long, value_name = "N", default_value = "1")]
    rounds: Rounds,

    /// As many rounds as simulate deals for this many hands
    #[arg(long, value_name = "N", conflicts_with = "rounds")]
    hands: Option<Hands>,

    /// Print each round's whole deck on one line, top card first
    #[arg(long)]
    whole_deck: bool,

    #[command(flatten)]
    seating: SeatingArgs,

    #[command(flatten)]
    shuffling: ShufflingArgs,

    #[command(flatten)]
    output: output::Args,
}

/// What the JSON holds before its rows.
#[derive(Serialize)]
struct Head {
    experiment: Experiment,
    rounds: Rounds,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let outputs = args.output.prepare_rows()?;
    let experiment = args.seating.apply(args.shuffling.builder(&outputs)?).build()?;
    let seating = experiment.seating();
    let rounds =
        args.hands.map_or(args.rounds, |hands| note_rounding(hands, seating).in_rounds(seating));
    outputs.check_rows(if args.whole_deck { rounds.0 } else { rounds.hands(seating) })?;
    if args.shuffling.seed.is_none() {
        note(format_args!("to deal these cards again, add --seed {}", experiment.seed()));
    }
    experiment.period_used_up(rounds, DECK_SIZE).into_iter().for_each(note);

    let head = |kind| Document::new(kind, &Head { experiment, rounds });
    let round = Field::right("round", rounds.0.to_string().len());
    let cards = Field::left("cards", 3 * seating.game().hand_size() - 1);
    let mut rows = outputs.stream(&if args.whole_deck {
        RowLayout {
            head: head("decks"),
            key: "decks",
            fields: vec![round, cards],
            bare: Some("cards"),
        }
    } else {
        let fields = vec![round, Field::right("seat", 0), cards, Field::left("category", 0)];
        RowLayout { head: head("deal"), key: "hands", fields, bare: None }
    })?;
    for (round, deck) in (1..=rounds.0).zip(experiment.decks()) {
        if args.whole_deck {
            rows.row(&[round.into(), spaced(deck.cards()).into()])?;
            continue;
        }
        for seat in seating.seats() {
            let hand: Vec<Card> = seating.hand(seat, deck.cards()).collect();
            let category = classify(hand.iter().copied()).name();
            rows.row(&[round.into(), seat.number().into(), spaced(&hand).into(), category.into()])?;
        }
    }
    rows.finish()?;
    Ok(Exit::Done)
}
