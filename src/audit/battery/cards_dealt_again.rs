//! Cards that two partial deals in a row share. A game that does not put them back has too few.

use super::measure::{Law, Measure};
use super::{Kind, Method, Need};
use crate::audit::Shape;
use crate::audit::evidence::Order;
use crate::stats::arrangement;

pub(super) const TEST: Kind = Kind {
    name: "cards dealt again",
    looks_for: "cards that return too often or too seldom",
    method: Method::Measure(&Measure {
        noun: "of the same cards",
        count,
        law,
        every_reference: false,
    }),
};

fn count(order: &Order) -> u32 {
    let origins = order.origins();
    origins.iter().filter(|&&origin| usize::from(origin) < origins.len()).count() as u32
}

fn law(shape: Shape) -> Result<Law, Need> {
    Need::PartialDeals.unless(!shape.is_whole())?;
    Ok(Law::Exact(arrangement::overlap(shape.dealt, shape.cards)))
}
