//! `simulate`, `compare` and `fit`: counts of hands beside the exact odds.

use pokerodds::cli::embed;
use pokerodds::compare::{Plan, Runs};
use pokerodds::fit::{CountTable, Options};
use pokerodds::input::{self, Input};
use pokerodds::report::Report;
use pokerodds::simulation::{Session, Simulation};
use pokerodds::{Category, Deck, Experiment, ExperimentBuilder};
use pyo3::prelude::*;

use crate::error::refusal;
use crate::keywords::{Keywords, path, text};
use crate::result::{Plain, Reportable, ResultObject};
use crate::worker::Threads;

#[pyfunction]
pub fn simulate(mut keywords: Keywords) -> PyResult<ResultObject> {
    let hands = keywords.amount("hands")?.unwrap_or_else(embed::default_hands);
    let (shard, seed) = (keywords.parse("shard")?, keywords.read("seed", embed::seed)?);
    if shard.is_some() && seed.is_none() {
        let cause = "a shard needs the same seed as the other shards";
        return Err(refusal(format!("{cause}; give them all one with `seed`")));
    }
    let builder = shuffling(&mut keywords)?.game(keywords.parse("game")?.unwrap_or_default());
    let players = keywords.read("players", embed::players)?;
    let builder = players.into_iter().fold(builder, ExperimentBuilder::players);
    let experiment =
        seed.into_iter().fold(builder, ExperimentBuilder::seed).build().map_err(refusal)?;

    // The convergence view, which `category` narrows, follows a whole run from its first hand.
    let (session, category) = match shard {
        None => (
            Session::new(experiment, hands).map(Session::keep_convergence),
            keywords.parse("category")?,
        ),
        Some(shard) => (Session::of_shard(experiment, hands, shard), None),
    };
    let session = session.map_err(refusal)?.alpha(keywords.parse("alpha")?.unwrap_or_default());
    let session = keywords.parse("kernel")?.into_iter().fold(session, Session::kernel);
    let (by_seat, threads) = (keywords.flag("by_seat")?, Threads::read(&mut keywords)?);
    let py = keywords.finish("a shard")?;
    let simulation = threads.run(py, |monitor| Ok(session.finish(monitor)))?;
    Ok(ResultObject::of(ShownSimulation { simulation, by_seat, category }))
}

/// The default experiment with the keywords that say how it shuffles, but for the seed.
pub fn shuffling(keywords: &mut Keywords) -> PyResult<ExperimentBuilder> {
    let order = keywords.read_joined("deck_order", input::deck_order)?;
    Ok(Experiment::builder()
        .shuffle(keywords.parse("shuffle")?.unwrap_or_default())
        .generator(keywords.parse("rng")?.unwrap_or_default())
        .deck_mode(keywords.parse("deck")?.unwrap_or_default())
        .deck_order(order.unwrap_or_else(Deck::by_rank)))
}

struct ShownSimulation {
    simulation: Simulation,
    by_seat: bool,
    category: Option<Category>,
}

impl Reportable for ShownSimulation {
    fn report(&self) -> Report<'_> {
        embed::simulation_report(&self.simulation, self.by_seat, self.category)
    }
}

#[pyfunction]
pub fn compare(mut keywords: Keywords) -> PyResult<ResultObject> {
    let mut plan = Plan::default();
    plan.hands = keywords.read_each("hands", |text| embed::amount(text, "hands"))?;
    plan.game = keywords.read_list("game", str::parse)?;
    plan.players = keywords.read_list("players", embed::players)?;
    plan.shuffle = keywords.read_list("shuffle", str::parse)?;
    plan.rng = keywords.read_list("rng", str::parse)?;
    plan.seed = keywords.read_list("seed", embed::seeds)?.into_iter().flatten().collect();
    plan.deck = keywords.read_list("deck", str::parse)?;
    plan.deck_order = keywords.read_each("deck_order", input::deck_order)?;
    plan.alpha = keywords.read_list("alpha", str::parse)?;
    plan.kernel = keywords.parse("kernel")?;
    let (by_seat, threads) = (keywords.flag("by_seat")?, Threads::read(&mut keywords)?);
    let runs = threads.run(keywords.finish("a comparison")?, move |monitor| plan.run(monitor))?;
    Ok(ResultObject::of(ShownRuns { runs, by_seat }))
}

struct ShownRuns {
    runs: Runs,
    by_seat: bool,
}

impl Reportable for ShownRuns {
    fn report(&self) -> Report<'_> {
        embed::comparison_report(&self.runs, self.by_seat)
    }
}

#[pyfunction]
pub fn fit(table: &Bound<'_, PyAny>, mut keywords: Keywords) -> PyResult<ResultObject> {
    let mut options = Options::default();
    options.game = keywords.parse("game")?;
    options.players = keywords.read("players", embed::players)?;
    options.hands = keywords.amount("hands")?;
    options.alpha = keywords.parse("alpha")?.unwrap_or_default();
    if table.hasattr("items")? {
        let (table, py) = (count_table(table)?, keywords.finish("counts by name")?);
        let fit = Threads::default().run(py, move |_| table.fit(&options))?;
        return Ok(ResultObject::of(Plain(fit)));
    }
    let (path, column) = (path(table)?, keywords.text("column")?);
    let input = Input::from_argument(&path);
    let fit = Threads::default().run(keywords.finish("a file")?, move |_| {
        CountTable::read(input, column.as_deref())?.fit(&options)
    })?;
    Ok(ResultObject::of(Plain(fit)).read_from(&[path]))
}

/// Reads a dictionary, a `Counter` or a pandas `Series`.
fn count_table(counts: &Bound<'_, PyAny>) -> PyResult<CountTable> {
    let mut rows = Vec::new();
    for item in counts.call_method0("items")?.try_iter()? {
        let (name, count): (Bound<PyAny>, Bound<PyAny>) = item?.extract()?;
        let name = text(&name)?;
        let count = text(&count)?.parse().map_err(|_| {
            refusal(format!("{name:?} has no whole number; give one count for each hand's name"))
        })?;
        rows.push((name, count));
    }
    CountTable::new(rows.iter().map(|(name, count)| (name.as_str(), *count))).map_err(refusal)
}
