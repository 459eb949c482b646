//! Joins shards into the run that they were cut from.

use std::collections::BTreeMap;

use super::{Coverage, Outcome, Span};
use crate::error::{Error, Result};
use crate::text::phrase::grouped;

/// Shards joined so far. Each comes with a name, for messages.
pub(crate) struct Merger {
    first_name: String,
    sum: Outcome,
    /// By their first shard.
    spans: BTreeMap<u64, (Span, String)>,
}

impl Merger {
    pub(crate) fn new(name: String, first: Outcome) -> Self {
        let spans =
            first.coverage.spans().iter().map(|&span| (span.first, (span, name.clone()))).collect();
        Self { first_name: name, sum: first, spans }
    }

    /// Refuses a part of another run, and one that would count a hand twice.
    pub(crate) fn add(&mut self, name: String, part: &Outcome) -> Result<()> {
        self.check_same_run(&name, part)?;
        for &span in part.coverage.spans() {
            if let Some((_, (earlier, other))) = self.spans.range(..=span.last).next_back()
                && earlier.last >= span.first
            {
                let shard = format!("{}/{}", earlier.first.max(span.first), part.coverage.shards());
                return Err(Error::new(
                    format_args!("{other} and {name} overlap: both hold shard {shard}"),
                    "leave one out, or its hands would count twice",
                ));
            }
            self.spans.insert(span.first, (span, name.clone()));
        }
        self.sum.tally.add(&part.tally);
        Ok(())
    }

    pub(crate) fn finish(self) -> Outcome {
        let spans = self.spans.into_values().map(|(span, _)| span);
        let coverage =
            Coverage::new(self.sum.coverage.shards(), spans).expect("`add` refuses overlaps");
        Outcome { coverage, ..self.sum }
    }

    fn check_same_run(&self, name: &str, part: &Outcome) -> Result<()> {
        let both = format_args!("{} and {name}", self.first_name);
        if let Some((option, first, other)) = self.sum.experiment.difference(&part.experiment) {
            return Err(Error::new(
                format_args!(
                    "{both} hold different experiments, with --{option} {first} and {other}"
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
            return Err(Error::new(cause, "merge shards that were cut alike, each once"));
        }
        if self.sum.target != part.target {
            let [first, other] = [&self.sum, part].map(|outcome| grouped(outcome.target_hands()));
            return Err(Error::new(
                format_args!(
                    "{both} are from runs of different lengths, {first} and {other} hands"
                ),
                "extend the shorter one's shards with the larger --hands",
            ));
        }
        Ok(())
    }
}
