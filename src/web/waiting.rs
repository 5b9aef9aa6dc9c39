//! The browser's callbacks as futures.

use std::time::Duration;

use js_sys::{Function, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use crate::job::Job;

const SLICE: Duration = Duration::from_millis(16);

/// `listen` gets one function to call on success and one on failure. They outlive a future that is dropped.
pub fn called_back(listen: &mut dyn FnMut(&Function, &Function)) -> JsFuture {
    Promise::new(&mut |succeed, fail| listen(&succeed, &fail)).into()
}

/// Lets the browser handle input and draw. A timer would take a second in a tab that is hidden.
pub async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    let arrival = called_back(&mut |arrive, _| channel.port1().set_onmessage(Some(arrive)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = arrival.await;
    channel.port1().close();
}

pub async fn finish<T>(job: Job<T>) -> T {
    job.finish_in_slices(SLICE, next_task).await
}
