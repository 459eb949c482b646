//! Decks that the logging may have made: a line sent twice, a header that comes again, a starting order,
//! a file given twice. Each looks just like a real flaw, so it is an error unless the user has chosen.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::SuspectLines;
use super::boundary::RowPlace;
use super::ledger::Aside;
use super::options::SUSPECT_LINES;
use super::pack::Pack;
use super::record::{LineNumbers, Notation};
use super::row_finder::CardRow;
use crate::error::{Error, Result};
use crate::input::Input;

/// About how many deals back a doubled line is noticed.
const REMEMBERED: usize = 1 << 16;
/// With this many deals possible, none comes again by chance.
const NEVER_BY_CHANCE: f64 = 1e12;
/// With fewer deals possible than this, one in the starting order is no surprise.
pub(super) const FEW_ORDERS: f64 = 1e6;

/// A deal of the sample: where it begins, and its cards as they are written.
pub(super) type SampleDeal<'a> = (RowPlace, &'a [u16]);

pub(super) struct Suspects {
    choice: Option<SuspectLines>,
    kind: Notation,
    headers_stand_out: bool,
    /// No deck of the sample is in order, unless it is the first of an input.
    order_stands_out: bool,
    /// Which of a line's numbers tells one deal from another, as a count or a time does.
    running_number: Option<usize>,
    /// Hashes of recent deals, each with its number.
    recent: Vec<u64>,
}

impl Suspects {
    pub(super) fn new(
        sample: &[SampleDeal<'_>],
        pack: &Pack,
        dealt: usize,
        choice: Option<SuspectLines>,
    ) -> Self {
        let orders = pack.orders(dealt);
        let later =
            || sample.windows(2).filter(|pair| pair[0].0.line.input == pair[1].0.line.input);
        let numbers = (0..LineNumbers::KEPT).filter(|&nth| tells_deals_apart(sample, nth, orders));
        let changes = |&nth: &usize| {
            later().filter(|pair| pair[0].0.numbers.0[nth] != pair[1].0.numbers.0[nth]).count()
        };
        Self {
            choice,
            kind: pack.kind,
            headers_stand_out: orders >= FEW_ORDERS,
            order_stands_out: later().count() > 1
                && !later().any(|pair| is_in_order(pair[1].1, pack.kind)),
            running_number: numbers.max_by_key(changes),
            recent: vec![0; if orders < NEVER_BY_CHANCE { 1 } else { REMEMBERED }],
        }
    }

    /// Why the deal that begins with `row` is set aside, if it is. `is_first` of its input.
    pub(super) fn judge(
        &mut self,
        cards: &[u16],
        row: &CardRow,
        is_first: bool,
    ) -> Result<Option<Aside>> {
        let number = self.running_number.and_then(|nth| row.place.numbers.0[nth]);
        let (why, cause, flaw) = if row.repeats_header && self.headers_stand_out {
            (
                Aside::Header,
                "this line repeats the header, as when files are joined",
                "left a deck unshuffled",
            )
        } else if is_first
            && self.order_stands_out
            && number.unwrap_or(0) == 0
            && is_in_order(cards, self.kind)
        {
            (
                Aside::StartingOrder,
                "the first deck alone is in order, as a starting order is",
                "dealt it",
            )
        } else if number.is_some_and(|number| self.comes_again(number, cards)) {
            let cause = "this deck was logged before with the same number or time, as when a line is sent twice";
            (Aside::Doubled, cause, "dealt it twice, as a fixed or clock seed would")
        } else {
            return Ok(None);
        };
        match self.choice {
            Some(choice) => Ok((choice == SuspectLines::Skip).then_some(why)),
            None => Err(Error::input(
                cause,
                format_args!(
                    "give {SUSPECT_LINES} skip to set it aside, or {SUSPECT_LINES} keep if the game {flaw}"
                ),
            )),
        }
    }

    fn comes_again(&mut self, number: u64, cards: &[u16]) -> bool {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((number, cards)) | 1 << 63;
        let slot = hash as usize % self.recent.len();
        std::mem::replace(&mut self.recent[slot], hash) == hash
    }
}

/// Whether this one of the lines' numbers runs upward, and a deal that came again under it would stand out.
fn tells_deals_apart(sample: &[SampleDeal<'_>], nth: usize, orders: f64) -> bool {
    let number = |deal: &SampleDeal<'_>| deal.0.numbers.0[nth].filter(|_| deal.0.opens_line);
    let steps = || {
        sample.windows(2).map(|pair| (number(&pair[0]), number(&pair[1]), pair[0].1 == pair[1].1))
    };
    let rises = steps().filter(|(from, to, _)| from < to).count();
    let falls = steps().filter(|(from, to, _)| from > to || to.is_none()).count();
    if rises < 3 || falls * 10 > rises {
        return false;
    }
    if orders < NEVER_BY_CHANCE {
        return steps().all(|(from, to, same_cards)| from != to || same_cards);
    }
    // Where decks come again under other numbers too, the shuffle is to blame.
    let mut numbers = HashMap::new();
    sample.iter().all(|deal| *numbers.entry(deal.1).or_insert(number(deal)) == number(deal))
}

/// Whether most cards follow their neighbours, by number, rank or suit.
pub(super) fn is_in_order(cards: &[u16], kind: Notation) -> bool {
    let follows = |pair: &&[u16]| match (kind, pair[0].abs_diff(pair[1])) {
        (_, 0 | 1) | (Notation::Cards, 4) => true,
        _ => kind == Notation::Cards && pair[0] / 4 == pair[1] / 4,
    };
    // Among fewer kinds of card, chance could do it.
    let fewest = if kind == Notation::Cards { 20 } else { 10 };
    cards.windows(2).filter(follows).count() * 4 >= cards.len() * 3
        && BTreeSet::from_iter(cards).len() >= fewest
}

/// The inputs, less any file that is an earlier one again.
pub(super) fn distinct_files(
    inputs: Vec<Input>,
    choice: Option<SuspectLines>,
) -> Result<Vec<Input>> {
    const START: u64 = 1 << 12;
    if inputs.len() < 2 || choice == Some(SuspectLines::Keep) {
        return Ok(inputs);
    }
    let (mut kept, mut by_start) = (Vec::<Input>::new(), HashMap::new());
    for input in inputs {
        let earlier = input.digest(START).map(|start| *by_start.entry(start).or_insert(kept.len()));
        let is_same = |earlier: &&Input| earlier.digest(u64::MAX) == input.digest(u64::MAX);
        match earlier.and_then(|index| kept.get(index)).filter(is_same) {
            None => kept.push(input),
            Some(_) if choice.is_some() => {}
            Some(earlier) => {
                return Err(Error::input(
                    format_args!(
                        "{} is the same as {}, so its decks would count twice",
                        input.name(),
                        earlier.name()
                    ),
                    format_args!(
                        "leave one out, or give {SUSPECT_LINES} keep if the game dealt both, as a fixed seed would"
                    ),
                ));
            }
        }
    }
    Ok(kept)
}
