//! What changes around the page: its size, the system's preferences, the address, other tabs, and leaving.

use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{Event, ResizeObserver};

use super::on;
use crate::app::{Action, View};
use crate::web::runner::{self, dispatch, read};
use crate::web::{address, dom};

pub fn listen() {
    let (window, viewport) = (dom::window(), dom::id("viewport"));
    let measure = || {
        let size = dom::id("viewport").0.get_bounding_client_rect();
        dispatch(Action::View(View::Resize((size.width(), size.height()))));
    };
    measure();
    let callback = Closure::<dyn Fn()>::new(measure).into_js_value();
    ResizeObserver::new(callback.unchecked_ref()).iter().for_each(|observer| observer.observe(&viewport.0));
    // Moving to a screen of another pixel ratio changes no size in CSS pixels.
    on(&window, "resize", move |_: &Event| measure());

    watch("(prefers-color-scheme: dark)", |_| runner::follow_theme());
    watch("(prefers-reduced-motion: reduce)", |is_wanted| dispatch(Action::View(View::Stillness(is_wanted))));

    on(&window, "hashchange", |_: &Event| address::follow(address::link()));
    on(&window, "storage", |_: &Event| dispatch(Action::Browse));
    on(&window, "pagehide", |_: &Event| runner::save());
    on(&dom::document(), "visibilitychange", |_: &Event| runner::save());
    on(&window, "beforeunload", |event: &Event| {
        // A title that is still being typed counts once its field is left.
        _ = dom::id("title").0.blur();
        runner::save();
        if read(|app| app.has_work_at_risk()) == Some(true) {
            event.prevent_default();
        }
    });
}

/// Calls `react` now, and whenever the query's answer changes.
fn watch(query: &str, react: fn(bool)) {
    let Ok(Some(list)) = dom::window().match_media(query) else { return };
    react(list.matches());
    on(&list.clone(), "change", move |_: &Event| react(list.matches()));
}
