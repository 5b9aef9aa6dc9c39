//! The `Runner` for Python. It is www/runner/python.js, which is loaded when it is first wanted.

use std::cell::OnceCell;
use std::rc::Rc;

use futures_util::future::LocalBoxFuture;
use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Event;

use super::dom;
use crate::program::{Launch, Runner};

const NOT_LOADED: &str = "A file that runs Python did not arrive. Check the connection, then reload.";

#[wasm_bindgen]
extern "C" {
    /// In www/boot.js.
    #[wasm_bindgen(catch, js_name = importRunner)]
    fn import_runner(name: &str) -> Result<Promise, JsValue>;

    #[derive(Clone)]
    type Script;
    #[wasm_bindgen(method)]
    fn prepare(this: &Script);
    #[wasm_bindgen(method)]
    fn run(this: &Script, launch: &JsValue, maze: &Uint8Array) -> Promise;
    #[wasm_bindgen(method)]
    fn stop(this: &Script) -> bool;
}

#[derive(Default)]
pub struct Python {
    script: Rc<OnceCell<Script>>,
}

async fn load(slot: Rc<OnceCell<Script>>) -> Result<Script, String> {
    let import = async { JsFuture::from(import_runner("python")?).await };
    let script: Script = import.await.or(Err(NOT_LOADED))?.unchecked_into();
    Ok(slot.get_or_init(|| script).clone())
}

/// As the script does.
fn report(readiness: &str) {
    if let Ok(event) = Event::new("readiness") {
        _ = Reflect::set(&event, &"detail".into(), &readiness.into());
        _ = dom::window().dispatch_event(&event);
    }
}

impl Runner for Python {
    fn prepare(&self) {
        let loading = load(Rc::clone(&self.script));
        spawn_local(async {
            match loading.await {
                Ok(script) => script.prepare(),
                Err(why) => report(&serde_json::json!({ "unavailable": why }).to_string()),
            }
        });
    }

    fn run(&self, launch: &Launch) -> LocalBoxFuture<'static, Result<Vec<String>, String>> {
        let loading = load(Rc::clone(&self.script));
        let settings = JsValue::from(serde_json::to_string(launch).expect("plain data"));
        let maze = Uint8Array::from(launch.maze);
        Box::pin(async move {
            let cause = |error| Reflect::get(&error, &"message".into()).ok()?.as_string();
            let batches = JsFuture::from(loading.await?.run(&settings, &maze)).await;
            let batches: Array = batches.map_err(|error| cause(error).unwrap_or_default())?.unchecked_into();
            Ok(batches.iter().filter_map(|batch| batch.as_string()).collect())
        })
    }

    fn stop(&self) -> bool {
        self.script.get().is_some_and(Script::stop)
    }
}
