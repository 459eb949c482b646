//! What a report says to spreadsheets.

use serde::Serialize;
pub(crate) use serde_json::Value;

use crate::document::fields_of;

/// A header, and rows of that one shape. A cell is text, a number, a flag or null.
#[derive(Clone, Debug, Default)]
pub(crate) struct Records {
    pub(super) header: Vec<String>,
    pub(super) rows: Vec<Vec<Value>>,
}

impl Records {
    /// A column for each field of the rows, so that the CSV and the JSON have one definition.
    pub(crate) fn of(rows: impl IntoIterator<Item = impl Serialize>) -> Self {
        let mut records = Self::default();
        for fields in rows.into_iter().map(|row| fields_of(&row)) {
            if records.rows.is_empty() {
                records.header = fields.keys().cloned().collect();
            }
            debug_assert!(fields.keys().eq(&records.header));
            records.rows.push(fields.into_values().collect());
        }
        records
    }

    /// The same, for rows of which there may be none. The header is then that of `example`.
    pub(crate) fn like<T: Serialize>(example: &T, rows: impl IntoIterator<Item = T>) -> Self {
        Self { header: Self::of([example]).header, ..Self::of(rows) }
    }

    /// Ends every row with the fields of `shared`, so that the rows of several results can be stacked.
    pub(crate) fn ending_with(mut self, shared: &impl Serialize) -> Self {
        let fields = fields_of(shared);
        self.header.extend(fields.keys().cloned());
        self.rows.iter_mut().for_each(|row| row.extend(fields.values().cloned()));
        self
    }
}
