//! Both ends of the line to `www/worker.js`. Each task gets a worker of its own, whose memory goes with it.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, ErrorEvent, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::tasks::{Answer, ReadHeader, Request, perform};
use crate::document::{Bytes, Refusal};
use crate::web::bytes;
use crate::web::waiting::called_back;

const FAILED: &str = "The browser could not finish the work. It may be short of memory.";

/// Stops the worker when the task is done or dropped.
struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// `None` if no worker could be started.
pub async fn ask_worker(task: &Request, bytes: &[u8]) -> Option<Answer> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let Running(worker) = &Running(Worker::new_with_options("worker.js", &options).ok()?);
    let reply = called_back(&mut |succeed, fail| {
        worker.set_onmessage(Some(succeed));
        worker.set_onerror(Some(fail));
    });
    let (message, moved) = encode(task, bytes).await;
    message.push(&wasm_bindgen::module());
    worker.post_message_with_transfer(&message, &moved).ok()?;
    let reply = match reply.await {
        Ok(event) => Some(event.unchecked_into::<MessageEvent>().data()).filter(JsValue::is_array)?,
        // A script that does not load gives a bare event.
        Err(event) => return event.has_type::<ErrorEvent>().then(|| Err(FAILED.into())),
    };
    Some(match decode::<Result<Option<ReadHeader>, Refusal>>(reply).await {
        Some((found, bytes)) => found.map(|found| (found, bytes)),
        None => Err(FAILED.into()),
    })
}

/// The worker's end.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let answer = |scope: DedicatedWorkerGlobalScope, message: JsValue| async move {
        let (task, bytes) = decode(message).await.expect("the page sends a task");
        let (reply, moved) = match perform(task, bytes).await {
            Ok((found, bytes)) => encode(&Ok::<_, Refusal>(found), &bytes).await,
            Err(cause) => encode(&Err::<Option<ReadHeader>, _>(cause), &[]).await,
        };
        _ = scope.post_message_with_transfer(&reply, &moved);
    };
    EventListener::once(&scope.clone(), "task", move |event| {
        wasm_bindgen_futures::spawn_local(answer(scope, event.unchecked_ref::<MessageEvent>().data()));
    })
    .forget();
}

/// The message, and what of it is to be moved instead of copied.
async fn encode(header: &impl serde::Serialize, bytes: &[u8]) -> (Array, Array) {
    let json = serde_json::to_string(header).expect("plain data");
    let array = bytes::to_array(bytes).await;
    (Array::of2(&json.into(), &array), Array::of1(&array.buffer()))
}

async fn decode<T: serde::de::DeserializeOwned>(message: JsValue) -> Option<(T, Bytes)> {
    let parts: Array = message.unchecked_into();
    let header = serde_json::from_slice(parts.get(0).as_string()?.as_bytes()).ok()?;
    Some((header, bytes::from_array(parts.get(1).unchecked_ref::<Uint8Array>()).await.into()))
}
