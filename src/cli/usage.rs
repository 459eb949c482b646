//! A mistake on the command line, told in one line like every other error.

use std::error::Error as _;

use clap::error::ContextKind;

use crate::error::Error;
use crate::text::phrase::printable;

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
        .find_map(|paragraph| Some(paragraph.strip_prefix("tip: ")?.replace(" tip:", ",")));
    Error::setting(
        printable(cause.trim_start_matches("error: ")),
        printable(tip.as_deref().unwrap_or("see --help for what is allowed")),
    )
}
