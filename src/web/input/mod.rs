//! Events become actions.

mod controls;
mod environment;
mod files;
mod forms;
mod keys;
mod pointer;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

pub fn listen() {
    controls::listen();
    environment::listen();
    files::listen();
    forms::listen();
    keys::listen();
    pointer::listen();
}

/// Listens for as long as the page lives. The handler may cancel the event.
fn on<E: JsCast>(target: &EventTarget, name: &'static str, mut handle: impl FnMut(&E) + 'static) {
    let handle: Box<dyn FnMut(&Event)> = Box::new(move |event| handle(event.unchecked_ref()));
    EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), handle)
        .forget();
}
