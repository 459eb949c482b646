//! `pokerodds.Result`: any of the library's results, seen through its report.

use std::path::{self, PathBuf};
use std::sync::Arc;

use pokerodds::cli::embed;
use pokerodds::report::{Format, Report, Style};
use pyo3::exceptions::{PyAttributeError, PyImportError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict};

use crate::error::refusal;

/// A result of the library's. A report borrows its result, and so is made afresh for each use.
pub trait Reportable: Send + Sync {
    fn report(&self) -> Report<'_>;

    /// The same result with the views that take longer to work out, if it lacks any.
    fn with_every_view(&self, _: Python<'_>) -> PyResult<Option<Arc<dyn Reportable>>> {
        Ok(None)
    }
}

/// A result whose report takes no options.
pub struct Plain<T>(pub T);

impl<T: Send + Sync> Reportable for Plain<T>
where
    for<'a> Report<'a>: From<&'a T>,
{
    fn report(&self) -> Report<'_> {
        Report::from(&self.0)
    }
}

/// What every function returns. Its attributes are the keys of the command's JSON, and it prints as the
/// command's report.
#[pyclass(name = "Result", module = "pokerodds", subclass, frozen)]
pub struct ResultObject {
    result: Arc<dyn Reportable>,
    /// The files that it was read from, which `save` will not replace.
    inputs: Vec<PathBuf>,
    attributes: PyOnceLock<Py<PyDict>>,
}

impl ResultObject {
    pub fn of(result: impl Reportable + 'static) -> Self {
        Self { result: Arc::new(result), inputs: Vec::new(), attributes: PyOnceLock::new() }
    }

    pub fn read_from(self, inputs: &[PathBuf]) -> Self {
        Self { inputs: inputs.iter().flat_map(path::absolute).collect(), ..self }
    }

    /// The JSON document, with each object as a `Record`.
    pub fn attributes<'py>(&self, py: Python<'py>) -> PyResult<&Bound<'py, PyDict>> {
        let parse = || {
            let record = py.import("pokerodds._record")?.getattr("Record")?;
            let hook = [("object_hook", record)].into_py_dict(py)?;
            let json = self.render(py, Format::Json, None)?;
            let document = py.import("json")?.call_method("loads", (json,), Some(&hook))?;
            PyResult::Ok(document.cast_into::<PyDict>()?.unbind())
        };
        Ok(self.attributes.get_or_try_init(py, parse)?.bind(py))
    }

    fn render(&self, py: Python<'_>, format: Format, view: Option<&str>) -> PyResult<String> {
        let mut style = Style::default();
        style.view = view;
        let bytes = py.detach(|| self.result.report().render(format, style)).map_err(refusal)?;
        Ok(String::from_utf8(bytes)?)
    }

    fn views(&self, py: Python<'_>, format: Format) -> Vec<&'static str> {
        py.detach(|| self.result.report().views(format))
    }

    /// The result as it is, unless it lacks the `view` or `every_view` is wanted.
    fn showing(
        &self,
        py: Python<'_>,
        view: Option<&str>,
        every_view: bool,
    ) -> PyResult<Arc<dyn Reportable>> {
        let is_lacking = view.is_some_and(|view| !self.views(py, Format::Csv).contains(&view));
        let fuller = if is_lacking || every_view { self.result.with_every_view(py)? } else { None };
        Ok(fuller.unwrap_or_else(|| self.result.clone()))
    }
}

#[pymethods]
impl ResultObject {
    /// This is how each function gives its result a class of its own.
    #[new]
    #[pyo3(signature = (result, /))]
    fn new(result: &Self) -> Self {
        let (result, inputs) = (result.result.clone(), result.inputs.clone());
        Self { result, inputs, attributes: PyOnceLock::new() }
    }

    /// The command's JSON, as plain dictionaries and lists.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (self.render(py, Format::Json, None)?,))
    }

    /// A view's table, or the first view's, with the columns of the command's CSV.
    #[pyo3(signature = (view = None))]
    fn to_pandas<'py>(&self, py: Python<'py>, view: Option<&str>) -> PyResult<Bound<'py, PyAny>> {
        let pandas = py.import("pandas").map_err(|cause| {
            let error = PyImportError::new_err("to_pandas needs pandas; pip install pandas");
            error.set_cause(py, Some(cause));
            error
        })?;
        let result = self.showing(py, view, false)?;
        let json = py.detach(|| embed::records_json(&result.report(), view)).map_err(refusal)?;
        let table = py.import("json")?.call_method1("loads", (json,))?;
        let columns = [("columns", table.get_item(0)?)].into_py_dict(py)?;
        pandas.call_method("DataFrame", (table.get_item(1)?,), Some(&columns))
    }

    /// Writes a file in the format of its ending: .csv, .xlsx, .json, .md, .svg, .png or .html.
    ///
    /// `view` chooses the table of a CSV and the plot of a picture.
    #[pyo3(signature = (path, view = None, *, decimal_comma = false))]
    fn save(
        &self,
        py: Python<'_>,
        path: PathBuf,
        view: Option<&str>,
        decimal_comma: bool,
    ) -> PyResult<()> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let result = self.showing(py, view, ending == "html" || ending == "xlsx")?;
        py.detach(|| embed::save(&result.report(), path, view, decimal_comma, &self.inputs))
            .map_err(refusal)
    }

    fn __getattr__<'py>(this: &Bound<'py, Self>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        // Notebooks and libraries probe for many private names, and no key is one.
        let value = match name.starts_with('_') {
            true => None,
            false => this.get().attributes(this.py())?.get_item(name)?,
        };
        let class = this.get_type().name()?;
        value.ok_or_else(|| {
            PyAttributeError::new_err(format!("'{class}' object has no attribute '{name}'"))
        })
    }

    fn __dir__(this: &Bound<'_, Self>) -> PyResult<Vec<String>> {
        let mut names: Vec<String> = this.get_type().dir()?.extract()?;
        names.extend(this.get().attributes(this.py())?.keys().extract::<Vec<String>>()?);
        Ok(names)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.render(py, Format::Table, None)?.trim_end().to_owned())
    }

    /// The report and its plots, for Jupyter. The HTML page would not do, as its style would spread to
    /// the whole notebook.
    fn _repr_html_(&self, py: Python<'_>) -> PyResult<String> {
        let text = py.import("html")?.call_method1("escape", (self.__repr__(py)?,))?;
        let mut html = format!("<pre>{text}</pre>\n");
        for view in self.views(py, Format::Html) {
            html += &format!("<div>{}</div>\n", self.render(py, Format::Svg, Some(view))?);
        }
        Ok(html)
    }
}
