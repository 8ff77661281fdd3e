//! The only file that knows wasm-bindgen: decode, call, encode.

use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::api;
use crate::{
    base::{
        error::{Code, Error},
        json,
        text::printable,
    },
    host,
};

/// Without this, a panic would reach JavaScript as "unreachable" and nothing more.
#[wasm_bindgen(start)]
fn throw_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        let repository = env!("CARGO_PKG_REPOSITORY");
        let message =
            format!("Pavo has a bug: it {panic}\nPlease report it at {repository}/issues.");
        wasm_bindgen::throw_val(throwable(Code::Internal.error(printable(&message))));
    }));
}

#[wasm_bindgen]
pub fn call(call: JsValue) -> Result<JsValue, JsValue> {
    let result = decode(call).and_then(api::call).map_err(throwable)?;
    Ok(encode(&result))
}

#[wasm_bindgen]
pub struct Session(host::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(task: JsValue, secrets: Vec<String>) -> Result<Self, JsValue> {
        let session = decode(task).and_then(|task| super::start(task, &secrets));
        session.map(Self).map_err(throwable)
    }

    pub fn step(&mut self, now: f64) -> JsValue {
        encode(&self.0.step(now as u64))
    }

    pub fn succeed(&mut self, id: u32, value: JsValue) {
        self.0.reply(id, decode(value));
    }

    /// A `code` that is not one of Pavo's, such as `ENOENT`, counts as a failure of the host.
    pub fn fail(&mut self, id: u32, code: String, message: String) {
        let code = json::decode(code.into()).unwrap_or(Code::Host);
        self.0.reply(id, Err(code.error(message)));
    }
}

fn decode(value: JsValue) -> Result<Value, Error> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| Code::Usage.error(format!("An argument is not plain data: {error}")))
}

fn encode(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value
        .serialize(&serializer)
        .expect("Pavo's types are plain data")
}

/// A real `Error`, with Pavo's code as its `code`.
fn throwable(error: Error) -> JsValue {
    let thrown = js_sys::Error::new(&error.message);
    js_sys::Reflect::set(&thrown, &"code".into(), &encode(&error.code))
        .expect("a new Error is not frozen");
    thrown.into()
}
