//! Joins shards into the run that they were cut from.

use std::collections::BTreeMap;

use super::{Coverage, RunCounts, Simulation, Span, Timing};
use crate::error::{Error, Result, Setting};
use crate::text::phrase::grouped;

impl Simulation {
    /// Joins the shards of one run, in any order, at the smallest of their alphas. Each comes with a name
    /// for messages. Refuses parts of different runs, and parts that overlap.
    pub fn merge(parts: impl IntoIterator<Item = (String, Self)>) -> Result<Self> {
        let mut parts = parts.into_iter();
        let nothing = || Error::input("there is nothing to merge", "give at least one part");
        let (name, Self { counts, mut alpha, mut timing, mut is_extended, .. }) =
            parts.next().ok_or_else(nothing)?;
        let mut merger = Merger::new(name, counts);
        for (name, part) in parts {
            merger.add(name, &part.counts)?;
            is_extended |= part.is_extended;
            alpha = if part.alpha < alpha { part.alpha } else { alpha };
            timing = Timing { seconds: timing.seconds + part.timing.seconds, ..Timing::default() };
        }
        Ok(Self { is_extended, ..Self::new(merger.finish(), alpha, timing) })
    }

    /// What keeps it from being complete, such as `of 8 shards, shards 2 and 5-7 are missing`.
    pub fn missing_shards(&self) -> Option<String> {
        let RunCounts { coverage, target, .. } = &self.counts;
        let missing = || format!("of {} shards, {}", coverage.shards(), coverage.missing(*target));
        (!self.is_complete()).then(missing)
    }
}

/// Shards joined so far. Each comes with a name, for messages.
pub(crate) struct Merger {
    first_name: String,
    sum: RunCounts,
    /// By their first shard.
    spans: BTreeMap<u64, (Span, String)>,
}

impl Merger {
    pub(crate) fn new(name: String, first: RunCounts) -> Self {
        let spans =
            first.coverage.spans().iter().map(|&span| (span.first, (span, name.clone()))).collect();
        Self { first_name: name, sum: first, spans }
    }

    /// Refuses a part of another run, and one that would count a hand twice.
    pub(crate) fn add(&mut self, name: String, part: &RunCounts) -> Result<()> {
        self.check_same_run(&name, part)?;
        for &span in part.coverage.spans() {
            if let Some((_, (earlier, other))) = self.spans.range(..=span.last).next_back()
                && earlier.last >= span.first
            {
                let shard = format!("{}/{}", earlier.first.max(span.first), part.coverage.shards());
                return Err(Error::input(
                    format_args!("{other} and {name} overlap: both hold shard {shard}"),
                    "leave one out, or its hands would count twice",
                ));
            }
            self.spans.insert(span.first, (span, name.clone()));
        }
        self.sum.tally.add(&part.tally);
        Ok(())
    }

    pub(crate) fn finish(self) -> RunCounts {
        let spans = self.spans.into_values().map(|(span, _)| span);
        let coverage =
            Coverage::new(self.sum.coverage.shards(), spans).expect("`add` refuses overlaps");
        RunCounts { coverage, ..self.sum }
    }

    fn check_same_run(&self, name: &str, part: &RunCounts) -> Result<()> {
        let both = format_args!("{} and {name}", self.first_name);
        if let Some((option, first, other)) = self.sum.experiment.difference(&part.experiment) {
            return Err(Error::input(
                format_args!(
                    "{both} hold different experiments, with {option} {first} and {other}"
                ),
                "merge the shards of one experiment at a time",
            ));
        }
        let (first, other) = (self.sum.coverage.shards(), part.coverage.shards());
        if first != other {
            let cause = if first.min(other) == 1 {
                format!("{both} overlap: one is the whole run and the other is a part of it")
            } else {
                format!(
                    "{both} may overlap: one run was cut into {first} shards and the other into {other}"
                )
            };
            return Err(Error::input(cause, "merge shards that were cut alike, each once"));
        }
        if self.sum.target != part.target {
            let [first, other] = [&self.sum, part].map(|counts| grouped(counts.target_hands()));
            return Err(Error::input(
                format_args!(
                    "{both} are from runs of different lengths, {first} and {other} hands"
                ),
                format_args!(
                    "extend the shorter one's shards with the larger {}",
                    Setting("hands")
                ),
            ));
        }
        Ok(())
    }
}
