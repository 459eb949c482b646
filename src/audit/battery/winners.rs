//! Which seat wins the showdown. Moving whole hands between seats changes few categories, and many pots.

use super::{
    Finding, Method, Requirement, StreamingTest, TestKind, TestOutcome, TestSpec, TestStatistics,
};
use crate::audit::evidence::{Basis, Evidence, Hands, TableCell};
use crate::poker::Seat;

pub(super) const TEST: TestSpec = TestSpec {
    kind: TestKind::Winners,
    name: "winners",
    looks_for: "a seat that wins too often or too seldom",
    method: Method::Streaming(start),
};

/// How many pots each seat won outright. By symmetry, every seat is as likely to win one.
struct Winners(Vec<u64>);

/// The hands, if there are two or more.
pub(super) fn rival_hands(evidence: &Evidence) -> Result<&Hands, Requirement> {
    Requirement::OnePack.unless(evidence.list.is_standard())?;
    let hands = evidence.hands.as_ref().filter(|hands| hands.layout.seating.players() > 1);
    hands.ok_or(Requirement::TwoPlayers)
}

fn start(evidence: &Evidence) -> Result<Box<dyn StreamingTest>, Requirement> {
    Ok(Box::new(Winners(vec![0; rival_hands(evidence)?.layout.seating.players()])))
}

impl StreamingTest for Winners {
    fn observe(&mut self, evidence: &Evidence, _: Basis) {
        let Some(hands) = &evidence.hands else { return };
        let all = hands.layout.seating.game().hand_size();
        if let Some(Seat(winner)) = hands.leader(&hands.round, all) {
            self.0[winner] += 1;
        }
    }

    fn judge(self: Box<Self>, _: &Evidence, _: Basis, _: &mut TestStatistics) -> TestOutcome {
        let (pots, chance) = (self.0.iter().sum(), 1.0 / self.0.len() as f64);
        let cells =
            self.0.iter().enumerate().map(|(row, &count)| TableCell { row, column: 0, count });
        Ok(Finding::worst_cell(cells, pots, chance, |cell| format!("seat {} wins", Seat(cell.row))))
    }
}
