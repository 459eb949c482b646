//! Cards that still follow the card they followed. Cuts and overhand shuffles leave many.

use super::measure::{Law, Measure};
use super::{Kind, Method, Need};
use crate::audit::Shape;
use crate::audit::evidence::Order;
use crate::stats::arrangement;

pub(super) const TEST: Kind = Kind {
    name: "kept neighbours",
    looks_for: "cards that stay together",
    method: Method::Measure(&Measure {
        noun: "unbroken pairs of neighbours",
        count,
        law,
        every_reference: true,
    }),
};

fn count(order: &Order) -> u32 {
    order.origins().successions()
}

fn law(shape: Shape) -> Result<Law, Need> {
    Need::CardsDealt(2).unless(shape.dealt >= 2)?;
    // Any j given pairs are all kept with chance (n − j)!/n!, just as j given cards stay in place.
    Ok(Law::Exact(arrangement::matches(shape.dealt - 1, shape.cards)))
}
