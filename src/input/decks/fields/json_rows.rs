//! The records of JSON, each value under the keys that lead to it. Lists add nothing to a path.

use std::fmt;
use std::io::{BufReader, Read};

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Deserializer, Value};

use super::{Cell, Counter, Row, Sink, Syntax};
use crate::error::{Error, Result};

/// None if the text does not begin as JSON does.
pub(super) fn syntax(head: &str) -> Option<Syntax> {
    let mut values = Deserializer::from_str(head).into_iter::<IgnoredAny>();
    let is_series = values.next()?.is_ok() && values.next().is_some();
    let syntax = if is_series { Syntax::JsonValues } else { Syntax::JsonDocument };
    head.trim_start().starts_with(['{', '[']).then_some(syntax)
}

pub(super) fn read_values(text: &mut dyn Read, line: &Counter<u64>, sink: Sink<'_>) -> Result<()> {
    for value in Deserializer::from_reader(BufReader::new(text)).into_iter() {
        if !sink(row("", &value.map_err(not_json)?, line.get())) {
            break;
        }
    }
    Ok(())
}

/// Holds one record at a time, however long the document is.
pub(super) fn read_document(
    text: &mut dyn Read,
    line: &Counter<u64>,
    sink: Sink<'_>,
) -> Result<()> {
    let mut parser = Deserializer::from_reader(BufReader::new(text));
    let walk = Walk { path: String::new(), line, sink };
    walk.deserialize(&mut parser).and_then(|()| parser.end()).map_err(not_json)
}

fn not_json(cause: serde_json::Error) -> Error {
    Error::input(format_args!("this is not JSON ({cause})"), "mend it, or remove what was cut off")
}

fn row(within: &str, value: &Value, line: u64) -> Row {
    let mut row = Row { line, within: within.to_owned(), ..Row::default() };
    flatten(within, value, false, &mut row.cells);
    row
}

fn flatten(path: &str, value: &Value, in_list: bool, cells: &mut Vec<Cell>) {
    let mut push = |text| cells.push(Cell { path: path.to_owned(), text, opens_list: false });
    match value {
        Value::Array(items) => {
            let start = cells.len();
            items.iter().for_each(|item| flatten(path, item, true, cells));
            // Each path's first value in this list.
            let first_item = items.first().map_or(0, leaves);
            cells[start..].iter_mut().take(first_item).for_each(|cell| cell.opens_list = true);
        }
        Value::Object(entries) => {
            if is_card(value) {
                push(value.to_string());
            }
            entries
                .iter()
                .for_each(|(key, value)| flatten(&joined(path, key), value, false, cells));
        }
        Value::String(text) => push(text.clone()),
        // Under a key it says that the card was not dealt. In a list, that it was lost.
        Value::Null if !in_list => push(String::new()),
        other => push(other.to_string()),
    }
}

fn is_card(value: &Value) -> bool {
    value
        .as_object()
        .is_some_and(|entries| entries.keys().any(|key| key.eq_ignore_ascii_case("suit")))
}

/// How many cells a value makes.
fn leaves(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(leaves).sum(),
        Value::Object(entries) => {
            usize::from(is_card(value)) + entries.values().map(leaves).sum::<usize>()
        }
        _ => 1,
    }
}

fn joined(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }
}

/// Goes down through objects. Each item of a list that it meets is a record, and so is any other value.
struct Walk<'a> {
    path: String,
    line: &'a Counter<u64>,
    sink: Sink<'a>,
}

impl Walk<'_> {
    fn emit<E: de::Error>(&mut self, value: impl Into<Value>) -> Result<(), E> {
        let is_wanted = (self.sink)(row(&self.path, &value.into(), self.line.get()));
        if is_wanted { Ok(()) } else { Err(E::custom("no more is wanted")) }
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(key) = entries.next_key::<String>()? {
            let path = joined(&self.path, &key);
            entries.next_value_seed(Walk { path, line: self.line, sink: self.sink })?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<Value>()? {
            self.emit(item)?;
        }
        Ok(())
    }

    fn visit_str<E: de::Error>(mut self, text: &str) -> Result<(), E> {
        self.emit(text)
    }

    fn visit_u64<E: de::Error>(mut self, number: u64) -> Result<(), E> {
        self.emit(number)
    }

    fn visit_i64<E: de::Error>(mut self, number: i64) -> Result<(), E> {
        self.emit(number)
    }

    fn visit_f64<E: de::Error>(mut self, number: f64) -> Result<(), E> {
        self.emit(number)
    }

    fn visit_bool<E: de::Error>(mut self, flag: bool) -> Result<(), E> {
        self.emit(flag)
    }

    fn visit_unit<E: de::Error>(mut self) -> Result<(), E> {
        self.emit(Value::Null)
    }
}
