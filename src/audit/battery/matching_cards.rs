//! How often two places hold one rank or one suit. A seat that is dealt pairs or suited cards shows
//! here, whatever the game and the number of players.

use super::{
    Finding, Method, Requirement, StreamingTest, TestKind, TestOutcome, TestSpec, TestStatistics,
};
use crate::audit::evidence::{Basis, CountTable, Evidence, Grouping, TableCell};

pub(super) const TEST: TestSpec = TestSpec {
    kind: TestKind::MatchingCards,
    name: "matching cards",
    looks_for: "two places that share a rank or a suit",
    method: Method::Streaming(start),
};

/// The places compared, from the top: the hole cards of up to twelve hold'em players.
const PLACES: usize = 24;

/// Rows are padded to whole vectors.
const COLUMNS: usize = 32;

/// Ranks, and then suits.
struct MatchingCards([Matches; 2]);

struct Matches {
    noun: &'static str,
    groups: Grouping,
    /// A row and a column for each place. Only columns left of the diagonal count.
    counts: CountTable,
}

fn start(evidence: &Evidence) -> Result<Box<dyn StreamingTest>, Requirement> {
    let list = &evidence.list;
    Requirement::PlayingCards.unless(list.has_playing_cards())?;
    Requirement::cards_dealt(2, evidence)?;
    let counts = || CountTable::new(evidence.shape.dealt.min(PLACES), COLUMNS);
    let both = [("rank", Grouping::ranks(list)), ("suit", Grouping::suits(list))];
    Ok(Box::new(MatchingCards(both.map(|(noun, groups)| Matches {
        noun,
        groups,
        counts: counts(),
    }))))
}

/// Inlined, it would lose the compiler's knowledge that the two arguments do not overlap.
#[inline(never)]
fn count_matches(counts: &mut [u8], groups: &[u8; COLUMNS]) {
    for (row, &group) in counts.as_chunks_mut::<COLUMNS>().0.iter_mut().zip(groups) {
        row.iter_mut().zip(groups).for_each(|(count, &other)| *count += u8::from(other == group));
    }
}

impl StreamingTest for MatchingCards {
    fn observe(&mut self, evidence: &Evidence, _: Basis) {
        for Matches { groups, counts, .. } in &mut self.0 {
            let mut dealt = [0; COLUMNS];
            for (group, &card) in dealt[..PLACES].iter_mut().zip(&evidence.cards) {
                *group = groups.of(card) as u8;
            }
            count_matches(counts.next_deck(), &dealt);
        }
    }

    fn judge(self: Box<Self>, _: &Evidence, _: Basis, _: &mut TestStatistics) -> TestOutcome {
        let worst = |Matches { noun, groups, counts }: &Matches| {
            let pairs = counts.cells().filter(|cell| cell.column < cell.row);
            let event = |TableCell { row, column, .. }| {
                format!("the cards in places {} and {} share a {noun}", column + 1, row + 1)
            };
            let chance = groups.match_chance();
            (0.0 < chance && chance < 1.0)
                .then(|| Finding::worst_cell(pairs, counts.decks(), chance, event))
        };
        let parts = Vec::from_iter(self.0.iter().filter_map(worst));
        Requirement::OnePack.unless(!parts.is_empty())?;
        Ok(Finding::strongest(parts))
    }
}
