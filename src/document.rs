//! A result as scripts read it.

use serde::Serialize;
use serde_json::{Map, Value};

/// The version of every JSON document that this release writes.
pub(crate) const FORMAT_VERSION: u32 = 1;

/// A JSON object that opens with `format_version` and `kind`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Document(pub(crate) Map<String, Value>);

impl Document {
    /// The fields of `body` follow those two keys, in their own order.
    pub(crate) fn new(kind: &str, body: &impl Serialize) -> Self {
        let mut keys = Map::new();
        keys.insert("format_version".into(), FORMAT_VERSION.into());
        keys.insert("kind".into(), kind.into());
        keys.extend(fields_of(body));
        Self(keys)
    }

    /// As every file holds it: indented, with a final line break.
    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.0).expect("the keys are text") + "\n"
    }
}

/// The fields of a struct, in their order.
pub(crate) fn fields_of(result: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(result) {
        Ok(Value::Object(fields)) => fields,
        Ok(Value::Null) => Map::new(),
        other => unreachable!("a result is a struct, not {other:?}"),
    }
}
