//! What a report says to scripts.

use serde::Serialize;
use serde_json::{Map, Value};

/// The version of every JSON document that this release writes.
pub(crate) const FORMAT_VERSION: u32 = 1;

/// A JSON object that opens with `format_version` and `kind`.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Document(Map<String, Value>);

impl Document {
    /// `body` is a struct or a `json!` object. Its keys follow those two, in their own order.
    pub(crate) fn new(kind: &str, body: impl Serialize) -> Self {
        let Ok(Value::Object(body)) = serde_json::to_value(body) else {
            unreachable!("the body of a {kind} document is an object");
        };
        let mut keys = Map::new();
        keys.insert("format_version".into(), FORMAT_VERSION.into());
        keys.insert("kind".into(), kind.into());
        keys.extend(body);
        Self(keys)
    }
}

/// JSON as every file holds it: indented, with a final line break.
pub(crate) fn json_bytes(document: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(document).expect("documents have text for keys");
    bytes.push(b'\n');
    bytes
}
