//! Deals that come up more than once. Two fair decks of 52 never match, so one repeat shows that the
//! shuffle has few seeds. Where there are few possible deals, all must be equally common.

use super::{Clues, Finding, Method, Requirement, StreamingTest, TestKind, TestOutcome, TestSpec};
use crate::audit::evidence::{Basis, Evidence};
use crate::audit::fingerprint::fingerprint;
use crate::stats::{Count, Marking, Scatter, poisson_tail};
use crate::text::phrase::{counted, figure, grouped};

pub(super) const TEST: TestSpec = TestSpec {
    kind: TestKind::RepeatedDecks,
    name: "repeated decks",
    looks_for: "too few seeds, or a stacked deck",
    method: Method::Streaming(start),
};

/// Decks are compared within each stretch of this many, which bounds the memory at 32 MiB.
pub(crate) const WINDOW: usize = 1 << 21;

/// The chance that two different deals get the same 96-bit fingerprint.
const CLASH: f64 = 1.0 / (1u128 << 96) as f64;

/// What was found, over all windows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Repeats {
    /// Decks that match an earlier one.
    pub(crate) repeats: u64,
    /// Different deals that came up more than once.
    pub(crate) repeated_deals: u64,
    pub(crate) matching_pairs: f64,
    pub(crate) windows: u64,
    /// How many decks on a repeat comes, if most come after the same number.
    pub(crate) period: Option<u32>,
    /// How many times the commonest deal came up in its window.
    pub(crate) most_copies: u64,
    /// The numbers of the first two decks with that deal.
    example: [u64; 2],
}

struct RepeatedDecks {
    /// Each deal's fingerprint, above its 32-bit position in the window.
    window: Vec<u128>,
    /// How many decks came before the window.
    passed: u64,
    /// How many deals the fingerprints tell apart.
    deals: f64,
    found: Repeats,
    scatter: Scatter,
    /// The mean of a Poisson variable that bounds the number of repeats.
    bound: f64,
}

fn start(evidence: &Evidence) -> Result<Box<dyn StreamingTest>, Requirement> {
    let deals = 1.0 / (1.0 / evidence.shape.deals() + CLASH);
    let (found, scatter) = Default::default();
    Ok(Box::new(RepeatedDecks { window: Vec::new(), passed: 0, deals, found, scatter, bound: 0.0 }))
}

impl RepeatedDecks {
    fn close_window(&mut self) {
        self.window.sort_unstable();
        let decks = self.window.len() as u64;
        let deals = || self.window.chunk_by(|a, b| a >> 32 == b >> 32);
        let found = &mut self.found;
        for copies in deals().filter(|copies| copies.len() > 1) {
            let count = copies.len() as u64;
            found.repeats += count - 1;
            found.repeated_deals += 1;
            found.matching_pairs += (count * (count - 1) / 2) as f64;
            if count > found.most_copies {
                found.most_copies = count;
                found.example = [0, 1].map(|at| self.passed + u64::from(copies[at] as u32) + 1);
            }
        }
        let gaps = deals().flat_map(|copies| copies.windows(2).map(|two| (two[1] - two[0]) as u32));
        found.period = found.period.or(majority(gaps));
        found.windows += 1;

        let counts = deals().map(|copies| copies.len() as u64);
        self.scatter += Scatter::new(&Marking::one_of(self.deals), decks, counts);
        // Deck t + 1 repeats with chance at most t/deals. This bounds Σ −ln(1 − t/deals).
        let pairs = decks as f64 * (decks as f64 - 1.0) / 2.0;
        self.bound += pairs / (self.deals - decks as f64 / 2.0);
        self.passed += decks;
        self.window.clear();
    }

    fn effect(&self) -> String {
        let Repeats { repeats, most_copies, period, example: [first, second], .. } = self.found;
        let (first, second) = (grouped(first), grouped(second));
        let repeated = format!(
            "{} of {} repeat an earlier one",
            grouped(repeats),
            counted(self.passed, "deck")
        );
        match (repeats, period) {
            (0, _) => "no deck repeats an earlier one".into(),
            (1, _) => format!("deck {second} is the same as deck {first}"),
            (_, Some(1)) => format!("{repeated}, mostly the deck just before"),
            (_, Some(period)) => {
                format!("{repeated}, mostly {} decks later", grouped(period.into()))
            }
            _ => format!(
                "{repeated}; the commonest comes up {}, first as decks {first} and {second}",
                counted(most_copies, "time")
            ),
        }
    }

    /// For so few possible deals that chance repeats many.
    fn judge_counts(&self) -> Finding {
        let share = figure(100.0 * self.scatter.ratio());
        let spread =
            format!("the possible deals come up with {share}% of the unevenness that chance gives");
        let copies = Count::binomial(self.passed.min(WINDOW as u64), 1.0 / self.deals);
        let Repeats { most_copies, windows, example: [first, _], .. } = self.found;
        let commonest = format!(
            "the deal of deck {} comes up {} (chance gives {})",
            grouped(first),
            counted(most_copies, "time"),
            figure(copies.mean())
        );
        Finding::strongest([
            Finding::new(copies.at_least(most_copies) * self.deals * windows as f64, commonest),
            Finding::new(self.scatter.upper_tail(), spread.clone()),
            Finding::new(self.scatter.lower_tail(), spread),
        ])
    }
}

/// The value that more than half of `values` have, by the vote of Boyer and Moore (1991).
fn majority(values: impl Iterator<Item = u32> + Clone) -> Option<u32> {
    let (leader, _) = values.clone().fold((0, 0), |(leader, lead), value| match lead {
        0 => (value, 1),
        _ => (leader, if value == leader { lead + 1 } else { lead - 1 }),
    });
    let margin: i64 = values.map(|value| if value == leader { 1 } else { -1 }).sum();
    (margin > 0).then_some(leader)
}

impl StreamingTest for RepeatedDecks {
    fn observe(&mut self, evidence: &Evidence, _: Basis) {
        if self.window.len() == WINDOW {
            self.close_window();
        }
        self.window.push(fingerprint(&evidence.cards) | self.window.len() as u128);
    }

    fn judge(mut self: Box<Self>, _: &Evidence, _: Basis, clues: &mut Clues) -> TestOutcome {
        self.close_window();
        clues.repeats = self.found;
        if self.scatter.is_trusted() {
            return Ok(self.judge_counts());
        }
        Requirement::Decks(2).unless(self.passed >= 2)?;
        let needed = Marking::one_of(self.deals).trials_needed();
        Requirement::Decks(needed).unless(self.passed as f64 <= self.deals)?;
        Ok(Finding::new(poisson_tail(self.found.repeats, self.bound), self.effect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_needs_more_than_half_of_the_gaps() {
        assert_eq!(majority([7, 2, 7, 3, 7].into_iter()), Some(7));
        assert_eq!(majority([7, 2, 7, 3].into_iter()), None);
        assert_eq!(majority([].into_iter()), None);
    }
}
