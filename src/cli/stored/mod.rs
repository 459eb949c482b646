//! The stored format: a simulation's JSON document, which is also its checkpoint and its shard file.
//!
//! docs/stored-format.md describes it. Every later release must open what this one writes.

mod checksum;

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::checksum::checksum;
use super::output::shown;
use crate::cards::NamedOrder;
use crate::engine::{Coverage, DeckMode, Experiment, Hands, Outcome, Rounds, Span};
use crate::error::{Error, Result};
use crate::poker::{Seat, Tally};
use crate::report::{Document, FORMAT_VERSION};
use crate::stats::Alpha;
use crate::text::read_small_file;

const KIND: &str = "simulation";
const CHECKSUM: &str = "checksum";
/// Room for a merge of a million shards with a gap after each.
const LARGEST_FILE: u64 = 1 << 27;

/// All that a document holds and that cannot be worked out again.
pub(super) struct Simulation {
    pub(super) outcome: Outcome,
    pub(super) alpha: Alpha,
    pub(super) timing: Timing,
}

/// How long the dealing took, added up over all sittings and shards, and what the last sitting ran on.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(super) struct Timing {
    pub(super) seconds: f64,
    pub(super) threads: Option<usize>,
    /// `None` too when the experiment does not run on the vector kernel.
    pub(super) kernel: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct Head {
    experiment: Settings,
    target_hands: u64,
    hands: u64,
    complete: bool,
    done: Done,
    carried_deck: Option<String>,
    alpha: f64,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Settings {
    pub(super) game: String,
    pub(super) players: usize,
    pub(super) shuffle: String,
    pub(super) rng: String,
    pub(super) deck: String,
    pub(super) deck_order: String,
    pub(super) seed: u64,
}

#[derive(Deserialize, Serialize)]
struct Done {
    shards: u64,
    spans: Vec<StoredSpan>,
}

#[derive(Deserialize, Serialize)]
struct StoredSpan {
    first_shard: u64,
    last_shard: u64,
    before_round: u64,
}

#[derive(Deserialize)]
struct Counts {
    seats: Vec<SeatCount>,
    timing: Timing,
}

#[derive(Deserialize)]
struct SeatCount {
    seat: usize,
    category: String,
    observed: u64,
}

impl Settings {
    pub(super) fn of(experiment: &Experiment) -> Self {
        Self {
            game: experiment.seating().game().to_string(),
            players: experiment.seating().players(),
            shuffle: experiment.shuffle().to_string(),
            rng: experiment.generator().to_string(),
            deck: experiment.deck_mode().to_string(),
            deck_order: experiment.deck_order().spelled(),
            seed: experiment.seed(),
        }
    }

    fn experiment(&self) -> Result<Experiment> {
        let order =
            self.deck_order.parse().map(NamedOrder::deck).or_else(|_| self.deck_order.parse())?;
        Experiment::builder()
            .game(self.game.parse()?)
            .players(self.players)
            .shuffle(self.shuffle.parse()?)
            .generator(self.rng.parse()?)
            .deck_mode(self.deck.parse()?)
            .deck_order(order)
            .seed(self.seed)
            .build()
    }
}

impl Simulation {
    pub(super) fn hands_per_second(&self) -> Option<f64> {
        Some(self.outcome.tally.hands() as f64 / self.timing.seconds)
            .filter(|rate| rate.is_normal())
    }

    /// The document, with the keys of `results` among its own. They must include `seats`.
    pub(super) fn document(
        &self,
        results: impl IntoIterator<Item = (&'static str, Value)>,
    ) -> Document {
        let Outcome { experiment, coverage, tally, carried, .. } = &self.outcome;
        let span = |span: &Span| StoredSpan {
            first_shard: span.first,
            last_shard: span.last,
            before_round: span.before.0,
        };
        let mut body = json!(Head {
            experiment: Settings::of(experiment),
            target_hands: self.outcome.target_hands(),
            hands: tally.hands(),
            complete: self.outcome.is_complete(),
            done: Done {
                shards: coverage.shards(),
                spans: coverage.spans().iter().map(span).collect()
            },
            carried_deck: carried.map(|deck| deck.to_string()),
            alpha: self.alpha.get(),
        });
        results.into_iter().for_each(|(key, value)| body[key] = value);
        body["timing"] = json!(self.timing);
        body["timing"]["hands_per_second"] = json!(self.hands_per_second());
        body[CHECKSUM] = checksum(&json!(Document::new(KIND, &body))).into();
        Document::new(KIND, body)
    }

    /// Refuses any file but a simulation's document as it was written. Every error names the file.
    pub(super) fn read(path: &Path) -> Result<Self> {
        Self::parse(&read_small_file(path, LARGEST_FILE)?).map_err(|error| error.at(shown(path)))
    }

    fn parse(text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Err(Error::new(
                "it is empty",
                "restore it from a copy, or delete it and deal it again",
            ));
        }
        let foreign = || {
            Error::new("it is not a simulation's document", "name a JSON file that simulate wrote")
        };
        if !text.trim_start().starts_with('{') {
            return Err(foreign());
        }
        let mut document: Value = serde_json::from_str(text).map_err(damaged)?;
        match (document["kind"].as_str(), document["format_version"].as_u64()) {
            (Some(KIND), Some(version)) if version > FORMAT_VERSION.into() => {
                return Err(Error::new(
                    format_args!(
                        "it is in format version {version}, newer than this release's {FORMAT_VERSION}"
                    ),
                    "upgrade pokerodds to open it",
                ));
            }
            (Some(KIND), _) => {}
            _ => return Err(foreign()),
        }
        let stored = document.as_object_mut().and_then(|keys| keys.remove(CHECKSUM));
        if stored != Some(checksum(&document).into()) {
            return Err(damaged("its checksum does not match"));
        }
        let head = Head::deserialize(&document).map_err(damaged)?;
        let counts = Counts::deserialize(&document).map_err(damaged)?;
        let experiment = head.experiment.experiment().map_err(|_| {
            Error::new(
                "its experiment has a setting that this release lacks",
                "upgrade pokerodds to open it",
            )
        })?;
        let outcome = outcome(experiment, &head, &counts.seats)
            .ok_or_else(|| damaged("its counts do not add up"))?;
        Ok(Self { outcome, alpha: Alpha::new(head.alpha)?, timing: counts.timing })
    }
}

/// `None` unless every seat has one hand for each round that is said to be done.
fn outcome(experiment: Experiment, head: &Head, counts: &[SeatCount]) -> Option<Outcome> {
    let seating = experiment.seating();
    // The hands that were asked for may be up to a round short of the target.
    let asked = Hands::new(head.target_hands.checked_sub(seating.players() as u64 - 1)?).ok()?;
    let target = asked.in_rounds(seating);
    let spans = head.done.spans.iter().map(|span| {
        let before = Rounds(span.before_round);
        (before <= target).then_some(Span {
            first: span.first_shard,
            last: span.last_shard,
            before,
        })
    });
    let coverage = Coverage::new(head.done.shards, spans.collect::<Option<Vec<_>>>()?)?;

    let mut tally = Tally::new(seating);
    for count in counts {
        let seat = Seat(count.seat.checked_sub(1).filter(|&seat| seat < seating.players())?);
        tally[seat][count.category.parse().ok()?] =
            Some(count.observed).filter(|&hands| hands <= target.0)?;
    }
    let carried = match experiment.deck_mode() {
        DeckMode::Fresh => None,
        DeckMode::Carried => Some(head.carried_deck.as_ref()?.parse().ok()?),
    };
    let adds_up = seating.seats().all(|seat| tally[seat].total() == coverage.rounds().0);
    (adds_up && tally.hands() == head.hands).then_some(Outcome {
        experiment,
        target,
        coverage,
        tally,
        carried,
    })
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(
        format_args!("it has been damaged or edited ({cause})"),
        "restore it from a copy, or deal it again into another file",
    )
}
