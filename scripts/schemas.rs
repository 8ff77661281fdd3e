//! Prints every JSON Schema that is generated from the Rust types, as one object. `bundle.js` files them.

use pavo::{answer, api, config, diff, gate, history, host, prompt, publish, run, snapshot};
use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::{Value, json};

/// A schema that stands alone. Claude Code wants draft 7, and a model does better without nulls and references.
fn standalone<T: JsonSchema>() -> Schema {
    let mut settings = SchemaSettings::draft07().with_transform(RecursiveTransform(simplify));
    settings.inline_subschemas = true;
    settings.into_generator().into_root_schema_for::<T>()
}

fn simplify(schema: &mut Schema) {
    schema.remove("format");
    for key in ["type", "enum", "anyOf"] {
        let Some(Value::Array(options)) = schema.get_mut(key) else {
            continue;
        };
        options.retain(|option| {
            ![json!("null"), Value::Null, json!({ "type": "null" })].contains(option)
        });
        match (key, options.clone().as_slice()) {
            ("type", [only]) => drop(schema.insert(key.to_owned(), only.clone())),
            ("anyOf", [Value::Object(only)]) => {
                schema.remove(key);
                only.iter()
                    .for_each(|(key, value)| drop(schema.insert(key.clone(), value.clone())));
            }
            _ => {}
        }
    }
}

/// The model is held to more than Pavo needs when it reads an answer.
fn review() -> Value {
    let mut schema = standalone::<answer::ReviewAnswer>().to_value();
    let required = schema["properties"]["comments"]["items"]["required"]
        .as_array_mut()
        .expect("a claim has required fields");
    required.extend(["quote", "category"].map(Value::from));
    schema
}

macro_rules! definitions {
    ($settings:expr, $($type:ty),* $(,)?) => {{
        let mut generator = $settings.into_generator();
        $(generator.subschema_for::<$type>();)*
        generator.take_definitions(true)
    }};
}

fn main() {
    let (read, written) = (
        SchemaSettings::draft07().for_deserialize(),
        SchemaSettings::draft07().for_serialize(),
    );
    let mut module = definitions!(
        written.clone(),
        prompt::Preparation,
        publish::Conclusion,
        diff::File,
        config::Settings,
        api::Triaged,
        api::Screened,
        api::Anchored,
        api::CheckedSuggestion,
        pavo::Error,
    );
    // What goes both ways is declared as it is read, with its defaults optional.
    module.extend(definitions!(
        read.clone(),
        snapshot::Snapshot,
        gate::Event,
        history::Pull,
        api::Markers,
        answer::ReviewAnswer,
        answer::VerifyAnswer,
        answer::ReplyAnswer,
    ));
    let mut host = definitions!(written, host::Step);
    host.extend(definitions!(read, run::Task));
    let files = json!({
        "review": review(),
        "verify": standalone::<answer::VerifyAnswer>(),
        "reply": standalone::<answer::ReplyAnswer>(),
        "pavo": standalone::<config::Layer>(),
    });
    println!(
        "{}",
        json!({ "files": files, "module": module, "host": host })
    );
}
