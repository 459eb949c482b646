//! A mistake on the command line, told in one line like every other error.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};

use crate::error::Error;
use crate::text::phrase::printable;

/// Options that people guess, and what to write instead.
const GUESSES: [(&[&str], &str); 5] = [
    (
        &["--flop", "--turn", "--river"],
        "equity and eval take the whole board, as in --board Jh7h2c",
    ),
    (&["--board"], "equity and eval take a board; odds takes it with your cards, as --known"),
    (&["--hero"], "history takes your screen name as --player"),
    (&["--decks"], "audit takes the packs in a shoe as --packs, and the decks to test as --rounds"),
    (&["--runs"], "compare makes a run for each seed, as in --seed 1..10"),
];

pub(super) fn one_line(error: &clap::Error) -> Error {
    let own = error.source().and_then(|source| source.downcast_ref::<Error>());
    if let (Some(own), Some(option)) = (own, error.get(ContextKind::InvalidArg)) {
        // The option comes with its placeholder: "--hands <N>".
        return own.clone().at(option.to_string().split(' ').next().unwrap_or_default());
    }
    let text = error.render().to_string();
    let mut paragraphs =
        text.split("\n\n").map(|lines| lines.split_whitespace().collect::<Vec<_>>().join(" "));
    let cause = paragraphs.next().unwrap_or_default();
    let tip = paragraphs
        .find_map(|paragraph| Some(paragraph.strip_prefix("tip: ")?.replace(" tip:", ",")))
        .filter(|tip| !tip.starts_with("to pass '--"));
    let unknown =
        error.get(ContextKind::InvalidArg).filter(|_| error.kind() == ErrorKind::UnknownArgument);
    let guess = unknown
        .and_then(|option| GUESSES.iter().find(|guess| guess.0.contains(&&*option.to_string())));
    let remedy = guess.map(|guess| guess.1).or(tip.as_deref());
    Error::setting(
        printable(cause.trim_start_matches("error: ")),
        printable(remedy.unwrap_or("see --help for what is allowed")),
    )
}
