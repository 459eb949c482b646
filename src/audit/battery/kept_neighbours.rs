//! Cards that still follow the card they followed. Cuts and overhand shuffles leave many.

use super::measure::Measure;
use super::{Method, NullDistribution, Requirement, TestKind, TestSpec};
use crate::audit::Shape;
use crate::audit::evidence::Order;
use crate::stats::arrangement;

pub(super) const TEST: TestSpec = TestSpec {
    kind: TestKind::KeptNeighbours,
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

fn law(shape: Shape) -> Result<NullDistribution, Requirement> {
    Requirement::CardsDealt(2).unless(shape.dealt >= 2)?;
    // Any j given pairs are all kept with chance (n − j)!/n!, just as j given cards stay in place.
    Ok(NullDistribution::Exact(arrangement::matches(shape.dealt - 1, shape.cards)))
}
