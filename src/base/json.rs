//! Reading and writing JSON.

use std::{borrow::Cow, sync::LazyLock};

use regex::{Captures, Regex};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    error::{Code, Result},
    text::without_bom,
};

pub fn encode(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("Pavo's types have only string keys")
}

/// Reads an argument that a caller passed.
pub fn decode<T: DeserializeOwned>(argument: Value) -> Result<T> {
    serde_json::from_value(argument).map_err(|error| {
        Code::Usage.error(format!("An argument is not as its type declares: {error}."))
    })
}

/// Reads a file's text.
pub fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_str(&without_half_surrogates(without_bom(text)))
}

/// JSON may spell half of a surrogate pair, as where an emoji was cut in two, but no Rust string
/// can hold one. It is read as U+FFFD, which is what JavaScript passes on for it too.
fn without_half_surrogates(json: &str) -> Cow<'_, str> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        let pair = r"ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}";
        Regex::new(&format!(r"(?i-u)\\(?:\\|{pair}|(ud[89a-f][0-9a-f]{{2}}))"))
            .expect("the pattern is valid")
    });
    // Every marker is read here, and few are worth compiling the pattern for.
    if !json.contains(r"\ud") && !json.contains(r"\uD") {
        return Cow::Borrowed(json);
    }
    ESCAPE.replace_all(json, |escape: &Captures| match escape.get(1) {
        Some(_half) => r"\ufffd".to_owned(),
        None => escape[0].to_owned(),
    })
}

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads JSON that others wrote, in which any field may be null, missing or of another type.
///
/// A derived reader would give up the whole document for one such field. GitHub answers with a
/// null wherever it failed to load something, and a model's answer is worth keeping in part.
/// <https://github.com/boostsecurityio/poutine/pull/415>
pub trait Loose {
    /// The string, or an empty one.
    fn text(&self) -> &str;
    /// The array's items that are not null, or none.
    fn items(&self) -> impl DoubleEndedIterator<Item = &Value>;
    /// A whole number, given as a number or as a string.
    fn whole(&self) -> Option<u64>;
    /// A line's or a pull request's number.
    fn number(&self) -> Option<u32>;
    /// An id, given as a number or as a string. GitHub's do not fit in a wasm `usize`.
    fn id(&self) -> Option<String>;
    fn is_true(&self) -> bool;
}

impl Loose for Value {
    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn items(&self) -> impl DoubleEndedIterator<Item = &Value> {
        let items = self.as_array().into_iter().flatten();
        items.filter(|item| !item.is_null())
    }

    fn whole(&self) -> Option<u64> {
        self.as_u64().or_else(|| self.text().trim().parse().ok())
    }

    fn number(&self) -> Option<u32> {
        self.whole()?.try_into().ok()
    }

    fn id(&self) -> Option<String> {
        let id = match self.as_u64() {
            Some(number) => number.to_string(),
            None => self.text().trim().to_owned(),
        };
        (!id.is_empty()).then_some(id)
    }

    fn is_true(&self) -> bool {
        self.as_bool() == Some(true)
    }
}
