//! Cards that are where they were. Sattolo's loop leaves none, and a partial shuffle too many.

use super::measure::{Law, Measure};
use super::{Kind, Method, Need};
use crate::audit::Shape;
use crate::audit::evidence::Order;
use crate::stats::arrangement;

pub(crate) const NOUN: &str = "cards in the same place";

pub(super) const TEST: Kind = Kind {
    name: "fixed points",
    looks_for: "cards that stay where they were",
    method: Method::Measure(&Measure { noun: NOUN, count, law, every_reference: true }),
};

fn count(order: &Order) -> u32 {
    order.origins().fixed_points()
}

fn law(shape: Shape) -> Result<Law, Need> {
    Ok(Law::Exact(arrangement::matches(shape.dealt, shape.cards)))
}
