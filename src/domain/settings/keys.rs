//! Turns a list of definitions into a struct, its defaults, its reader and its JSON Schema.

use serde_json::{Map, Value as Json, json};

use super::value::Value;
use crate::base::error::Result;

/// One key of a JSON object that is read into a `T`.
pub struct Key<T> {
    pub name: &'static str,
    /// The lines of its doc comment.
    pub about: &'static [&'static str],
    pub schema: fn() -> Json,
    /// Reads a value, and folds it into what `T` holds so far.
    pub apply: fn(&mut T, Value) -> Result<()>,
    /// Gives it its default again.
    pub reset: fn(&mut T),
}

/// A struct that [`define_keys!`] made.
pub trait Keyed: Default + 'static {
    /// In the order of their definitions.
    const KEYS: &[Key<Self>];

    fn key_names() -> Vec<&'static str> {
        Self::KEYS.iter().map(|key| key.name).collect()
    }

    /// `name` must be one of [`Self::key_names`].
    fn key(name: &str) -> &'static Key<Self> {
        let key = Self::KEYS.iter().find(|key| key.name == name);
        key.expect("other names are refused on reading")
    }

    /// The JSON Schema of an object with these keys and no others.
    fn object_schema(about: &str) -> Json {
        let mut properties = Map::new();
        for key in Self::KEYS {
            let mut schema = (key.schema)();
            schema["description"] = key.about.concat().trim().into();
            properties.insert(key.name.to_owned(), schema);
        }
        json!({
            "type": "object",
            "description": about,
            "properties": properties,
            "additionalProperties": false,
        })
    }
}

/// Defines a struct whose every field is a key. Each field has:
///
/// - a doc comment, which is also its description in the JSON Schema;
/// - `form`: how its value is written, one of [`forms`](super::forms);
/// - `default`: its value when nothing sets it;
/// - `fold`: what a later layer's value does to an earlier one's, such as [`replace`].
macro_rules! define_keys {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident {$(
            $(#[doc = $about:literal])+
            $(#[schemars($($declared:tt)+)])?
            $key:ident: $type:ty {
                form: $form:expr,
                default: $default:expr,
                fold: $fold:expr $(,)?
            }
        )+}
    ) => {
        $(#[$attribute])*
        pub struct $name {$(
            $(#[doc = $about])+
            $(#[schemars($($declared)+)])?
            pub $key: $type,
        )+}

        impl Default for $name {
            fn default() -> Self {
                Self { $($key: $default,)+ }
            }
        }

        impl Keyed for $name {
            const KEYS: &[Key<Self>] = &[$(
                Key {
                    name: stringify!($key),
                    about: &[$($about),+],
                    schema: || $form.schema(),
                    apply: |target, value| $fold(&mut target.$key, $form.read(value)?),
                    reset: |target| target.$key = $default,
                },
            )+];
        }
    };
}
pub(super) use define_keys;

/// The usual fold: the later layer wins.
pub fn replace<T>(current: &mut T, given: impl Into<T>) -> Result<()> {
    *current = given.into();
    Ok(())
}

/// The layers add up.
pub fn append<T>(current: &mut Vec<T>, given: Vec<T>) -> Result<()> {
    current.extend(given);
    Ok(())
}

/// The layers add up, and each entry counts once.
pub fn unite(current: &mut Vec<String>, given: Vec<String>) -> Result<()> {
    for entry in given {
        if !current.contains(&entry) {
            current.push(entry);
        }
    }
    Ok(())
}
