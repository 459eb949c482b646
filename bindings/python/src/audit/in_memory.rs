//! Audits of decks that Python holds or makes. A card may be any object, and is known by how it prints.

use std::iter::{self, repeat_n};

use pokerodds::audit::{DeckList, Decks, Options};
use pokerodds::{input, unmonitored};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFrozenSet, PyIterator, PyList, PySet, PyString};

use super::{MOST_CARDS, deck, options};
use crate::error::refusal;
use crate::keywords::{Keywords, is_collection, items, texts};
use crate::result::{Plain, ResultObject};

/// How many times a function is called, if the user does not say.
const DEFAULT_DECKS: u64 = 10_000;
/// How many decks are taken from Python for each time that the GIL is.
const BATCH: usize = 256;

type Cards<'py> = Vec<Bound<'py, PyAny>>;

/// `shuffled` makes an endless iterator of decks from the list of the cards in their starting order.
#[pyfunction]
pub fn audit_function<'py>(
    shuffled: &Bound<'py, PyAny>,
    mut keywords: Keywords<'py>,
) -> PyResult<ResultObject> {
    let (py, mut options) = (shuffled.py(), options(&mut keywords)?);
    options.rounds.get_or_insert(DEFAULT_DECKS.max(options.min_decks.unwrap_or(0)));
    let (cards, task) = match starting_order(py, &mut keywords)? {
        Some(cards) => (cards, "a function and a `deck_order`"),
        None => match listed_cards(py, &mut keywords)? {
            Some(cards) => (cards, "a function and this deck"),
            None => (cards_of(py, &DeckList::standard())?, "a function"),
        },
    };
    keywords.finish(task)?;
    let start = texts(&cards)?;
    audit(&shuffled.call1((cards,))?, &options, None, Some(start))?.map_err(refusal)
}

#[pyfunction]
pub fn audit_decks<'py>(
    decks: &Bound<'py, PyAny>,
    mut keywords: Keywords<'py>,
) -> PyResult<ResultObject> {
    let (py, options) = (decks.py(), options(&mut keywords)?);
    let is_numbered = keywords.get("cards").is_some();
    let start = starting_order(py, &mut keywords)?.as_deref().map(texts).transpose()?;
    let listed = listed_cards(py, &mut keywords)?.as_deref().map(texts).transpose()?;
    let list = listed.map(|names| DeckList::new(names.into_iter().map(|name| (name, 1))));
    keywords.finish("these decks")?;
    audit(decks, &options, list.transpose().map_err(refusal)?, start)?.map_err(|error| {
        let numbers = "`cards` means numbers from 0 or `numbered_from`, and `packs` playing cards";
        match is_numbered && error.place().is_some() {
            true => refusal(format!("{error} ({numbers})")),
            false => refusal(error),
        }
    })
}

/// The work stays on the caller's thread, since a generator may hold what only that thread can use.
/// The outer error is an exception that was raised while the decks were taken.
fn audit(
    decks: &Bound<'_, PyAny>,
    options: &Options,
    list: Option<DeckList>,
    start: Option<Vec<String>>,
) -> PyResult<Result<ResultObject, pokerodds::Error>> {
    let mut source = Source { decks: decks.try_iter()?.unbind(), options, taken: 0, raised: None };
    let summary = decks.py().detach(|| {
        let decks = Decks::new(iter::from_fn(|| source.next_batch()).flatten());
        let decks = list.into_iter().fold(decks, Decks::deck_list);
        start.into_iter().fold(decks, Decks::starting_order).audit(options, unmonitored)
    });
    match source.raised {
        Some(exception) => Err(exception),
        None => Ok(summary.map(Plain).map(ResultObject::of)),
    }
}

struct Source<'a> {
    decks: Py<PyIterator>,
    options: &'a Options,
    taken: u64,
    /// What ended the decks early: Ctrl-C, or a fault in the user's code.
    raised: Option<PyErr>,
}

impl Source<'_> {
    /// It takes no deck beyond those that are wanted.
    fn next_batch(&mut self) -> Option<Vec<Vec<String>>> {
        let numbers = (self.taken + 1..=self.options.rounds.unwrap_or(u64::MAX)).take(BATCH);
        let batch: PyResult<Vec<_>> = Python::attach(|py| {
            py.check_signals()?;
            let decks = numbers.zip(self.decks.bind(py).clone());
            decks.map(|(number, deck)| self.names_in(&deck?, number)).collect()
        });
        let batch = batch.map_err(|exception| self.raised = Some(exception)).ok()?;
        self.taken += batch.len() as u64;
        (!batch.is_empty()).then_some(batch)
    }

    /// Refuses what Python could iterate over, but only to get a fair shuffle called biased.
    fn names_in(&self, deck: &Bound<'_, PyAny>, number: u64) -> PyResult<Vec<String>> {
        if let Ok(line) = deck.cast::<PyString>() {
            let line = line.to_string_lossy().replace(',', " ");
            return Ok(line.split_whitespace().map(str::to_owned).collect());
        }
        let is_set = deck.is_instance_of::<PySet>() || deck.is_instance_of::<PyFrozenSet>();
        let remedy = if is_set && self.options.unordered != Some(deck.len()?) {
            "give a list of cards, or the size of the set as `unordered`"
        } else if deck.is_instance_of::<PyDict>() || !is_collection(deck) {
            "give a list of cards for each deck"
        } else {
            return texts(&items(deck)?);
        };
        let kind = deck.get_type().name()?;
        Err(refusal(format!("deck {number}: its type, {kind}, has no order of cards; {remedy}")))
    }
}

/// The cards of `deck_order`: the user's own, or those of a named order or a file.
fn starting_order<'py>(
    py: Python<'py>,
    keywords: &mut Keywords<'py>,
) -> PyResult<Option<Cards<'py>>> {
    if keywords.get("deck_order").is_some_and(is_collection) {
        return keywords.take("deck_order").as_ref().map(items).transpose();
    }
    let order = keywords.read("deck_order", input::deck_order)?;
    order.map(|order| objects(py, order.cards().map(|card| card.to_string()))).transpose()
}

/// The whole deck, if a keyword says what it holds. A card's copies from several packs lie side by side.
fn listed_cards<'py>(
    py: Python<'py>,
    keywords: &mut Keywords<'py>,
) -> PyResult<Option<Cards<'py>>> {
    let pack = if keywords.get("deck_list").is_some_and(is_collection) {
        keywords.take("deck_list").as_ref().map(items).transpose()?.unwrap_or_default()
    } else if let Some(count) = keywords.within("cards", 2..=MOST_CARDS)? {
        let first = keywords.within("numbered_from", 0..=1)?.unwrap_or(0);
        objects(py, first..first + count)?
    } else if keywords.get("deck_list").or(keywords.get("packs")).is_some() {
        return cards_of(py, &deck(keywords)?.built_in_deck().map_err(refusal)?).map(Some);
    } else {
        return Ok(None);
    };
    let packs = keywords.within("packs", 1..=MOST_CARDS / 2)?.unwrap_or(1);
    // One card too many is enough for the library to refuse the deck.
    Ok(Some(pack.into_iter().flat_map(|card| repeat_n(card, packs)).take(MOST_CARDS + 1).collect()))
}

fn cards_of<'py>(py: Python<'py>, list: &DeckList) -> PyResult<Cards<'py>> {
    objects(py, (0..list.kinds()).flat_map(|index| repeat_n(list.name(index), list.copies(index))))
}

fn objects<'py>(
    py: Python<'py>,
    cards: impl IntoIterator<Item: IntoPyObject<'py>>,
) -> PyResult<Cards<'py>> {
    Ok(PyList::new(py, Vec::from_iter(cards))?.iter().collect())
}
