//! `pokerodds eval`: names and ranks hands, and says which wins.

use std::io::{self, IsTerminal};
use std::path::Path;

use serde_json::json;

use super::output::{self, Offer, Outputs};
use super::{Exit, Failure, note};
use crate::cards::{Card, each_card, repeated, spaced};
use crate::error::Error;
use crate::poker::{CardSet, Strength};
use crate::report::{
    Column, Document, Field, Format, Records, Report, RowLayout, Table, Tone, Value, View,
};
use crate::text::phrase::{counted, listed, quoted};
use crate::text::{Input, Named};

const HANDS: &str = "hands";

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
        let hands = hands_in(&args.hands)?;
        args.output.prepare(&[Offer::records(HANDS)])?.write(&report(&hands))?;
    }
    Ok(Exit::Done)
}

/// Five to seven different cards, and what they make.
struct Hand {
    /// In the order given.
    cards: Vec<Card>,
    best_five: [Card; 5],
    strength: Strength,
}

impl Hand {
    const FIELDS: [&str; 5] = ["hand", "category", "strength", "best_five", "description"];

    fn new(cards: Vec<Card>) -> Result<Self, Error> {
        let set = cards.iter().try_fold(CardSet::default(), |set, &card| {
            if set.contains(card) { Err(repeated(card)) } else { Ok(set | card) }
        })?;
        let (best_five, strength) = set.best_five().zip(set.strength()).ok_or_else(|| {
            let count = counted(cards.len() as u64, "card");
            let cause = format!("{} has {count}", quoted(&spaced(&cards)));
            Error::new(cause, "give five, six or seven to a hand")
        })?;
        Ok(Self { cards, best_five, strength })
    }

    /// `None` for a line with no cards, such as a comment.
    fn on_line(line: &[u8]) -> Result<Option<Self>, Error> {
        let mut cards = Vec::new();
        each_card(line, |card| cards.push(card))?;
        (!cards.is_empty()).then(|| Self::new(cards)).transpose()
    }

    /// One for each of [`Hand::FIELDS`].
    fn values(&self) -> [Value<'static>; 5] {
        [
            spaced(&self.cards).into(),
            self.strength.category().name().into(),
            self.strength.get().into(),
            spaced(&self.best_five).into(),
            self.strength.to_string().into(),
        ]
    }
}

fn hands_in(arguments: &[String]) -> Result<Vec<Hand>, Error> {
    // A hand left without quotes can mean nothing else.
    if let Ok(cards) = arguments.iter().map(|argument| argument.parse()).collect() {
        return Ok(vec![Hand::new(cards)?]);
    }
    let hand = |(argument, number): (&String, usize)| {
        Card::parse_many(argument).and_then(Hand::new).map_err(|error| {
            if Path::new(argument).is_file() {
                let cause = format!("{} is a file, not a hand", quoted(argument));
                Error::new(cause, "send it to standard input with <")
            } else if arguments.len() > 1 {
                error.at(format_args!("hand {number}"))
            } else {
                error
            }
        })
    };
    arguments.iter().zip(1..).map(hand).collect()
}

fn report(hands: &[Hand]) -> Report {
    let best = hands.iter().map(|hand| hand.strength).max();
    let winners: Vec<usize> = (1..)
        .zip(hands)
        .filter(|(_, hand)| Some(hand.strength) == best)
        .map(|(at, _)| at)
        .collect();
    let mut records = Records::new(Hand::FIELDS.into_iter().chain(["result"]));
    let mut table = Table::new([
        Column::left("Hand"),
        Column::right("Strength"),
        Column::left("Best five"),
        Column::left("Makes"),
    ]);
    for (hand, number) in hands.iter().zip(1..) {
        let result = match (hands.len(), winners.contains(&number), winners.len()) {
            (1, ..) => None,
            (_, false, _) => Some("loses"),
            (_, true, 1) => Some("wins"),
            (_, true, _) => Some("ties"),
        };
        records.row(hand.values().into_iter().chain([result.into()]));
        let number = if hands.len() > 1 { format!("{number}: ") } else { String::new() };
        let strength = hand.strength;
        let cards = number + &spaced(&hand.cards);
        table.row([
            cards,
            strength.get().to_string(),
            spaced(&hand.best_five),
            strength.to_string(),
        ]);
    }

    let document = Document::new("eval", json!({HANDS: records.to_json(), "winners": winners}));
    let title = format!("{}, ranked from 1 to 7462", counted(hands.len() as u64, "hand"));
    let mut report = Report::new(title, document);
    report.table(table).view(View::new(HANDS).with_records(records));
    if let Some(best) = best.filter(|_| hands.len() > 1) {
        let who = match winners[..] {
            [winner] => format!("Hand {winner} wins"),
            _ => format!("Hands {} tie", listed(&winners, "and")),
        };
        report.verdict(Tone::Good, format_args!("{who} with {best}."));
    }
    report
}

/// Someone who is typing gets each answer at once, and another try after a slip.
fn stream(outputs: Outputs) -> Result<(), Failure> {
    outputs.spare("-".as_ref(), "the hands")?;
    let typed = io::stdin().is_terminal();
    if typed {
        note("type a hand a line, such as Kh Kd 5s 5c Ah, and end with Ctrl-D or Ctrl-C");
    }
    // A description begins with the category, and a terminal has no room to say it twice.
    let with_category = outputs.formats().any(|format| format != Format::Table);
    let layout = row_layout(with_category);
    let mut lines = Input::stdin().lines()?;
    // Nothing is printed before there is a hand, so that input of the wrong kind gets an error alone.
    let mut rows = None;
    while let Some(line) = lines.next_line()? {
        match Hand::on_line(line.bytes) {
            Ok(None) => {}
            Ok(Some(hand)) => {
                let rows = match &mut rows {
                    Some(rows) => rows,
                    None => rows.insert(outputs.clone().stream(&layout)?),
                };
                match hand.values() {
                    all if with_category => rows.row(&all)?,
                    [cards, _, strength, best, words] => {
                        rows.row(&[cards, strength, best, words])?
                    }
                }
            }
            Err(error) if typed => note(error),
            Err(error) => return Err(error.at(format_args!("line {}", line.number)).into()),
        }
        if let Some(rows) = rows.as_mut().filter(|_| !lines.has_line_ready()) {
            rows.flush()?;
        }
    }
    rows.map_or_else(|| outputs.stream(&layout), Ok)?.finish()
}

fn row_layout(with_category: bool) -> RowLayout {
    let [hand, category, strength, best_five, description] = Hand::FIELDS;
    let mut fields = vec![
        Field::left(hand, "As ".len() * 7 - 1),
        Field::right(strength, 0),
        Field::left(best_five, "As ".len() * 5 - 1),
        Field::left(description, 0),
    ];
    if with_category {
        fields.insert(1, Field::left(category, "three of a kind".len()));
    }
    RowLayout { head: Document::new("eval", json!({})), key: HANDS, fields, bare: None }
}
