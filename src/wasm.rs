//! The boundary: decode, call, encode.

use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::{Code, Error, api, host, json};

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        let message = format!(
            "Pavo has a bug: it {panic}\nPlease report it at {}/issues.",
            env!("CARGO_PKG_REPOSITORY")
        );
        wasm_bindgen::throw_val(throwable(
            Code::Internal.error(crate::text::printable(&message)),
        ));
    }));
}

#[wasm_bindgen]
pub fn call(call: JsValue) -> Result<JsValue, JsValue> {
    decode(call)
        .and_then(api::call)
        .map(encode)
        .map_err(throwable)
}

#[wasm_bindgen]
pub struct Session(host::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(task: JsValue, secrets: Vec<String>) -> Result<Self, JsValue> {
        decode(task)
            .and_then(|task| host::Session::new(task, &secrets))
            .map(Self)
            .map_err(throwable)
    }

    pub fn step(&mut self, now: f64) -> JsValue {
        encode(json::encode(&self.0.step(now as u64)))
    }

    pub fn succeed(&mut self, id: u32, value: JsValue) {
        self.0.answer(id, decode(value));
    }

    /// A `code` that is not one of Pavo's, such as `ENOENT`, counts as a failure of the host.
    pub fn fail(&mut self, id: u32, code: String, message: String) {
        self.0.answer(
            id,
            Err(api::decode(code.into())
                .unwrap_or(Code::Host)
                .error(message)),
        );
    }
}

fn decode(value: JsValue) -> Result<Value, Error> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| Code::Usage.error(format!("An argument is not plain data: {error}")))
}

fn encode(value: Value) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .expect("JSON is valid JavaScript")
}

fn throwable(error: Error) -> JsValue {
    let thrown = js_sys::Error::new(&error.message);
    js_sys::Reflect::set(&thrown, &"code".into(), &encode(json::encode(&error.code)))
        .expect("a new Error is not frozen");
    thrown.into()
}
