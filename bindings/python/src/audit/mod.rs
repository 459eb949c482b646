//! `audit`, with a function for each source of decks. The Python package chooses among them.

mod in_memory;

use pokerodds::ExperimentBuilder;
use pokerodds::audit::Options;
use pokerodds::cli::embed;
use pokerodds::input::Input;
use pokerodds::input::decks::{LayoutOptions, Log};
use pyo3::prelude::*;

use crate::error::refusal;
use crate::hand_tables::shuffling;
use crate::keywords::{self, Keywords};
use crate::result::{Plain, ResultObject};
use crate::worker::Threads;
pub use in_memory::{audit_decks, audit_function};

/// The most cards in a deck.
const MOST_CARDS: usize = 1000;

#[pyfunction]
pub fn audit_built_in(mut keywords: Keywords) -> PyResult<ResultObject> {
    let options = options(&mut keywords)?;
    let list = deck(&mut keywords)?.built_in_deck().map_err(refusal)?;
    let builder = shuffling(&mut keywords)?.game(options.game.unwrap_or_default());
    let builder = options.players.into_iter().fold(builder, ExperimentBuilder::players);
    let builder =
        keywords.read("seed", embed::seed)?.into_iter().fold(builder, ExperimentBuilder::seed);
    let py = keywords.finish("a built-in shuffle")?;
    let summary = Threads::default()
        .run(py, move |monitor| builder.build()?.audit(&list, &options, monitor))?;
    Ok(ResultObject::of(Plain(summary)))
}

#[pyfunction]
pub fn audit_files(paths: &Bound<'_, PyAny>, mut keywords: Keywords) -> PyResult<ResultObject> {
    let (options, layout) = (options(&mut keywords)?, layout(&mut keywords)?);
    let (paths, order) = (keywords::paths(paths)?, keywords.text("deck_order")?);
    let inputs = paths.iter().map(|path| Input::from_argument(path)).collect();
    let summary = Threads::default().run(keywords.finish("a log")?, move |monitor| {
        let log = Log::open(inputs, &layout)?;
        order.iter().try_fold(log, |log, order| log.starting_order(order))?.audit(&options, monitor)
    })?;
    Ok(ResultObject::of(Plain(summary)).read_from(&paths))
}

/// The keywords that say how a log is read.
fn layout(keywords: &mut Keywords) -> PyResult<LayoutOptions> {
    let mut layout = deck(keywords)?;
    layout.numbered_from = keywords.within("numbered_from", 0..=1)?.map(|first| first as u16);
    layout.field = keywords.texts("field")?;
    layout.label = keywords.read_list("label", |label| Ok(label.to_owned()))?;
    layout.first = keywords.within("first", 1..=MOST_CARDS)?;
    layout.skip_columns = keywords.within("skip_columns", 0..=MOST_CARDS)?;
    layout.layout = keywords.parse("layout")?;
    layout.suspect_lines = keywords.parse("suspect_lines")?;
    Ok(layout)
}

/// The keywords that say which cards the deck has.
fn deck(keywords: &mut Keywords) -> PyResult<LayoutOptions> {
    let mut layout = LayoutOptions::default();
    layout.cards = keywords.within("cards", 2..=MOST_CARDS)?;
    layout.packs = keywords.within("packs", 1..=MOST_CARDS / 2)?;
    layout.deck_list = keywords.take("deck_list").as_ref().map(keywords::path).transpose()?;
    Ok(layout)
}

/// The keywords that every audit takes.
fn options(keywords: &mut Keywords) -> PyResult<Options> {
    let mut options = Options::default();
    options.rounds = match (keywords.amount("decks")?, keywords.amount("rounds")?) {
        (Some(_), Some(_)) => {
            return Err(refusal("`rounds` is another name for `decks`; give one"));
        }
        (decks, rounds) => decks.or(rounds),
    };
    options.alpha = keywords.parse("alpha")?.unwrap_or_default();
    options.game = keywords.parse("game")?;
    options.players = keywords.read("players", embed::players)?;
    options.unordered = keywords.within("unordered", 2..=MOST_CARDS)?;
    options.min_decks = keywords.read("min_decks", |text| embed::amount(text, "decks"))?;
    Ok(options)
}
