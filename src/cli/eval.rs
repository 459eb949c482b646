//! `pokerodds eval`: names and ranks hands, and says which wins.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::output::{self, Outputs, ViewSpec};
use super::{Exit, Failure, note};
use crate::cards::Card;
use crate::cards::read::each_card;
use crate::document::Document;
use crate::error::{Error, Result};
use crate::input::Input;
use crate::poker::{RankedHand, Showdown};
use crate::report::results::showdown::{HANDS, KIND};
use crate::report::rows::{Field, RowLayout};
use crate::report::{Format, Report};
use crate::text::phrase::quoted;

const EXAMPLES: &str = "\
Cards may be written As, AS, as, 10h, Th, H10 or A♠, run together or apart. Strength runs from 1 to
7462, and the higher wins.

Examples:
  pokerodds eval \"Kh Kd 5s 5c Ah\"
  pokerodds eval \"As Qc Ah Kd 7c 7s 2h\" \"Ks Kc Ah Kd 7c 7s 2h\"
  pokerodds eval --format csv < hands.txt";

/// Name and rank hands of five to seven cards, and say which wins
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A hand to each argument [default: a hand a line from standard input]
    #[arg(value_name = "HAND")]
    hands: Vec<String>,

    #[command(flatten)]
    output: output::Args,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    if args.hands.is_empty() || args.hands == ["-"] {
        stream(args.output.prepare_rows()?)?;
    } else {
        let showdown = Showdown::new(hands_in(&args.hands)?);
        args.output.prepare(&[ViewSpec::records(HANDS)])?.write(&Report::from(&showdown))?;
    }
    Ok(Exit::Done)
}

fn hands_in(arguments: &[String]) -> Result<Vec<RankedHand>> {
    // A hand left without quotes can mean nothing else.
    if let Ok(cards) = arguments.iter().map(|argument| argument.parse()).collect() {
        return Ok(vec![RankedHand::new(cards)?]);
    }
    let hand = |(argument, number): (&String, usize)| {
        Card::parse_many(argument).and_then(RankedHand::new).map_err(|error| {
            if Path::new(argument).is_file() {
                let cause = format!("{} is a file, not a hand", quoted(argument));
                Error::input(cause, "send it to standard input with <")
            } else if arguments.len() > 1 {
                error.at(format_args!("hand {number}"))
            } else {
                error
            }
        })
    };
    arguments.iter().zip(1..).map(hand).collect()
}

/// `None` for a line with no cards, such as a comment.
fn hand_on(line: &[u8]) -> Result<Option<RankedHand>> {
    let mut cards = Vec::new();
    each_card(line, |card| cards.push(card))?;
    (!cards.is_empty()).then(|| RankedHand::new(cards)).transpose()
}

/// Someone who is typing gets each answer at once, and another try after a slip.
fn stream(outputs: Outputs) -> Result<(), Failure> {
    outputs.refuse_overwrite("-".as_ref(), "the hands")?;
    let typed = io::stdin().is_terminal();
    if typed {
        note("type a hand a line, such as Kh Kd 5s 5c Ah, and end with Ctrl-D or Ctrl-C");
    }
    let layout = row_layout(&outputs);
    let mut lines = Input::stdin().lines()?;
    // Nothing is printed before there is a hand, so that input of the wrong kind gets an error alone.
    let mut rows = None;
    while let Some(line) = lines.next_line()? {
        match hand_on(line.bytes) {
            Ok(None) => {}
            Ok(Some(hand)) => match &mut rows {
                Some(rows) => rows,
                None => rows.insert(outputs.clone().stream(&layout)?),
            }
            .row(&layout.values_of(&hand))?,
            Err(error) if typed => note(error),
            Err(error) => return Err(error.at(format_args!("line {}", line.number)).into()),
        }
        if let Some(rows) = rows.as_mut().filter(|_| !lines.has_line_ready()) {
            rows.flush()?;
        }
    }
    rows.map_or_else(|| outputs.stream(&layout), Ok)?.finish()
}

fn row_layout(outputs: &Outputs) -> RowLayout {
    let mut fields = vec![
        Field::left("hand", "As ".len() * 7 - 1),
        Field::right("strength", 0),
        Field::left("best_five", "As ".len() * 5 - 1),
        Field::left("description", 0),
    ];
    // A description begins with the category, and a terminal has no room to say it twice.
    if outputs.formats().any(|format| format != Format::Table) {
        fields.insert(1, Field::left("category", "three of a kind".len()));
    }
    RowLayout { head: Document::new(KIND, &()), key: HANDS, fields, bare: None }
}
