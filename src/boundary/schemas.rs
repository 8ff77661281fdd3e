//! Every JSON Schema that is generated from the Rust types. `npm run dist` turns them into
//! `schemas/` and the TypeScript declarations.

use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::{Map, Value, json};

use crate::{
    base::error::Error,
    commands::Task,
    contract,
    domain::{
        answer::{FixAnswer, JudgeAnswer, ReplyAnswer, ReviewAnswer, VerifyAnswer},
        settings,
    },
    host::{Step, effect::Replies},
    review::gate::Event,
};

/// `files` are the files of `schemas/`. `module` and `host` are the definitions from which the
/// files of `js/types/` are made.
pub fn schemas() -> Value {
    json!({
        "files": {
            "review": review_answer(),
            "verify": for_model::<VerifyAnswer>(),
            "reply": for_model::<ReplyAnswer>(),
            "fix": for_model::<FixAnswer>(),
            "judge": for_model::<JudgeAnswer>(),
            "pavo": settings::file_schema(),
        },
        "module": module_types(),
        "host": host_types(),
    })
}

/// The definitions of these types, and of all that they refer to.
macro_rules! definitions {
    ($settings:expr, $($type:ty),+ $(,)?) => {{
        let mut generator = $settings.into_generator();
        $(generator.subschema_for::<$type>();)+
        generator.take_definitions(true)
    }};
}

fn module_types() -> Map<String, Value> {
    let mut types = definitions!(
        as_written(),
        contract::Preparation,
        contract::Conclusion,
        contract::FileDiff,
        contract::Settings,
        contract::Triaged,
        contract::Screened,
        contract::Anchored,
        contract::CheckedSuggestion,
        Error,
    );
    // What goes both ways is declared as it is read, with its defaults optional.
    types.extend(definitions!(
        as_read(),
        contract::Snapshot,
        contract::Markers,
        Event,
        ReviewAnswer,
        VerifyAnswer,
        ReplyAnswer,
    ));
    types
}

fn host_types() -> Map<String, Value> {
    let mut types = definitions!(as_written(), Step, Replies);
    types.extend(definitions!(as_read(), Task));
    types
}

fn as_written() -> SchemaSettings {
    SchemaSettings::draft07().for_serialize()
}

fn as_read() -> SchemaSettings {
    SchemaSettings::draft07().for_deserialize()
}

/// The model is held to more than Pavo needs when it reads an answer.
fn review_answer() -> Value {
    let mut schema = for_model::<ReviewAnswer>();
    schema["properties"]["comments"]["items"]["required"]
        .as_array_mut()
        .expect("a claim has required fields")
        .extend(["quote", "category"].map(Value::from));
    schema
}

/// Claude Code wants draft 7, and a model does better without nulls and references.
/// <https://code.claude.com/docs/en/agent-sdk/structured-outputs>
fn for_model<T: JsonSchema>() -> Value {
    let mut settings = SchemaSettings::draft07().with_transform(RecursiveTransform(simplify));
    settings.inline_subschemas = true;
    settings
        .into_generator()
        .into_root_schema_for::<T>()
        .to_value()
}

/// Removes what lets a value be null. An optional field is simply left out.
fn simplify(schema: &mut Schema) {
    schema.remove("format");
    let ways_to_say_null = [json!("null"), Value::Null, json!({ "type": "null" })];
    for keyword in ["type", "enum", "anyOf"] {
        if let Some(Value::Array(options)) = schema.get_mut(keyword) {
            options.retain(|option| !ways_to_say_null.contains(option));
        }
    }

    // A choice of one is no choice.
    if let Some(only) = only_option(schema, "type") {
        schema.insert("type".to_owned(), only);
    }
    if let Some(Value::Object(only)) = only_option(schema, "anyOf") {
        schema.remove("anyOf");
        schema.ensure_object().extend(only);
    }
}

fn only_option(schema: &Schema, keyword: &str) -> Option<Value> {
    match schema.get(keyword)?.as_array()?.as_slice() {
        [only] => Some(only.clone()),
        _ => None,
    }
}
