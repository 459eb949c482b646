//! Tells a damaged or edited document from the one that was written.

use serde_json::Value;
use sha2::{Digest, Sha256};

/// SHA-256 of the values alone, so that layout, key order and the spelling of numbers do not count.
pub(super) fn checksum(document: &Value) -> String {
    fn text(text: &str, bytes: &mut Vec<u8>) {
        bytes.extend([b"\"", text.as_bytes(), b"\0"].into_iter().flatten());
    }
    fn write(value: &Value, bytes: &mut Vec<u8>) {
        match value {
            Value::Null => bytes.push(b'n'),
            Value::Bool(flag) => bytes.push(if *flag { b't' } else { b'f' }),
            Value::Number(number) => {
                bytes.push(b'#');
                bytes.extend(number.as_f64().unwrap_or(f64::NAN).to_be_bytes());
            }
            Value::String(string) => text(string, bytes),
            Value::Array(items) => {
                bytes.push(b'[');
                items.iter().for_each(|item| write(item, bytes));
                bytes.push(b']');
            }
            Value::Object(entries) => {
                let mut entries: Vec<_> = entries.iter().collect();
                entries.sort_unstable_by_key(|&(key, _)| key);
                bytes.push(b'{');
                for (key, value) in entries {
                    text(key, bytes);
                    write(value, bytes);
                }
                bytes.push(b'}');
            }
        }
    }
    let mut bytes = Vec::new();
    write(document, &mut bytes);
    format!("{:x}", Sha256::digest(bytes))
}
