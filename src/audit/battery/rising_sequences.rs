//! How many passes through the deck it takes to pick the cards out in their old order. A riffle at
//! most doubles the number, and it holds all that riffles leave behind (Bayer and Diaconis, 1992).

use super::measure::{Law, Measure};
use super::{Kind, Method, Need};
use crate::audit::Shape;
use crate::audit::evidence::{Order, Slots};
use crate::stats::arrangement;

pub(crate) const NOUN: &str = "rising sequences";

pub(super) const TEST: Kind = Kind {
    name: "rising sequences",
    looks_for: "the traces that riffles leave",
    method: Method::Measure(&Measure { noun: NOUN, count, law, every_reference: true }),
};

fn count(order: &Order) -> u32 {
    if order.is_whole() {
        return 1 + order.places().descents();
    }
    let (mut sequences, mut last) = (1, 0);
    for &place in order.places().iter() {
        sequences += u32::from(place < last);
        last = if place == Slots::EMPTY { last } else { place };
    }
    sequences
}

fn law(shape: Shape) -> Result<Law, Need> {
    Need::CardsDealt(2).unless(shape.dealt >= 2)?;
    Ok(Law::Exact([vec![0.0], arrangement::descents(shape.dealt)].concat()))
}
