//! `history`: were my cards fair, and how lucky was I?

use pokerodds::input::histories::{Histories, Options};
use pyo3::prelude::*;

use crate::keywords::{self, Keywords};
use crate::result::{Plain, ResultObject};
use crate::worker::Threads;

#[pyfunction]
pub fn history(paths: &Bound<'_, PyAny>, mut keywords: Keywords) -> PyResult<ResultObject> {
    let mut options = Options::default();
    options.players = keywords.texts("player")?;
    options.alpha = keywords.parse("alpha")?.unwrap_or_default();
    let paths = keywords::paths(paths)?;
    let inputs = paths.clone();
    let summary = Threads::default().run(keywords.finish("hand histories")?, move |monitor| {
        Histories::open(&inputs)?.test(&options, monitor)
    })?;
    Ok(ResultObject::of(Plain(summary)).read_from(&paths))
}
