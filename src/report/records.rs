//! What a report says to spreadsheets.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

/// One cell, typed so that each format can spell it in its own way. Make one with `.into()`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value<'a> {
    Text(Cow<'a, str>),
    Integer(u64),
    /// One that is not finite is written as missing.
    Number(f64),
    Flag(bool),
    Missing,
}

macro_rules! value_from {
    ($($type:ty => $variant:ident),*) => {$(
        impl<'a> From<$type> for Value<'a> {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
value_from!(&'a str => Text, String => Text, f64 => Number, bool => Flag);
value_from!(u64 => Integer, u32 => Integer, u16 => Integer, u8 => Integer);

impl From<usize> for Value<'_> {
    fn from(value: usize) -> Self {
        Self::Integer(value as u64)
    }
}

impl<T: Into<Self>> From<Option<T>> for Value<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Missing, Into::into)
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => serializer.serialize_str(text),
            Self::Integer(integer) => serializer.serialize_u64(*integer),
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Missing => serializer.serialize_none(),
        }
    }
}

/// A header, and rows of that one shape.
#[derive(Clone, Debug)]
pub(crate) struct Records {
    pub(super) header: Vec<&'static str>,
    pub(super) rows: Vec<Vec<Value<'static>>>,
}

impl Records {
    pub(crate) fn new(header: impl IntoIterator<Item = &'static str>) -> Self {
        Self { header: header.into_iter().collect(), rows: Vec::new() }
    }

    pub(crate) fn row(&mut self, values: impl IntoIterator<Item = Value<'static>>) {
        let values: Vec<Value> = values.into_iter().collect();
        debug_assert_eq!(values.len(), self.header.len());
        self.rows.push(values);
    }

    /// An array with an object a row, so that a document's keys stay in step with the CSV's columns.
    pub(crate) fn to_json(&self) -> serde_json::Value {
        let object = |row: &Vec<Value>| -> serde_json::Value {
            self.header
                .iter()
                .copied()
                .zip(row.iter().map(|cell| serde_json::json!(cell)))
                .collect()
        };
        self.rows.iter().map(object).collect()
    }
}
