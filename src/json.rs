//! JSON in and out. Everything passes through `Value`, so that the wasm holds one codec per type.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub fn encode(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("Pavo's types have only string keys")
}

pub fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_value(serde_json::from_str(crate::text::without_bom(text))?)
}

/// Reads JSON whose every field may be null or missing.
pub trait Loose {
    /// The string, or an empty one.
    fn text(&self) -> &str;
    /// The array's items that are not null, or none.
    fn items(&self) -> impl DoubleEndedIterator<Item = &Value>;
    /// A whole number, given as a number or as a string.
    fn whole(&self) -> Option<u64>;
    /// An id, given as a number or as a string. GitHub's do not fit in a wasm `usize`.
    fn id(&self) -> Option<String>;
    fn is_true(&self) -> bool;
}

impl Loose for Value {
    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn items(&self) -> impl DoubleEndedIterator<Item = &Value> {
        self.as_array()
            .into_iter()
            .flatten()
            .filter(|item| !item.is_null())
    }

    fn whole(&self) -> Option<u64> {
        self.as_u64().or_else(|| self.text().trim().parse().ok())
    }

    fn id(&self) -> Option<String> {
        let id = self
            .as_u64()
            .map_or_else(|| self.text().trim().to_owned(), |id| id.to_string());
        (!id.is_empty()).then_some(id)
    }

    fn is_true(&self) -> bool {
        self.as_bool() == Some(true)
    }
}

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
