//! What changes around the page: its size, the system's preferences, the address, other tabs, and leaving.

use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{Event, ResizeObserver};

use crate::app::{Action, App, Done, Mazes, View, Work};
use crate::storage::link::Link;
use crate::web::runner::Page;
use crate::web::{address, dom};

pub fn listen(page: &Page) {
    let window = dom::window();
    measure(page);
    let resized = page.clone();
    let callback = Closure::<dyn Fn()>::new(move || measure(&resized)).into_js_value();
    if let Ok(observer) = ResizeObserver::new(callback.unchecked_ref()) {
        observer.observe(&dom::id("viewport").0);
    }
    // Moving to a screen of another pixel ratio changes no size in CSS pixels.
    page.on(&window, "resize", |page, _: &Event| measure(page));

    watch(page, "(prefers-color-scheme: dark)", |page, _| page.follow_theme());
    watch(page, "(prefers-reduced-motion: reduce)", |page, is_wanted| {
        page.dispatch(Action::View(View::Stillness(is_wanted)));
    });

    page.on(&window, "beforeprint", |page, _: &Event| page.draw_for_paper());
    page.on(&window, "afterprint", |page, _: &Event| page.follow_theme());

    page.on(&window, "hashchange", |page, _: &Event| follow_address(page));
    page.on(&window, "storage", |page, event: &Event| {
        // It has no key when all is cleared.
        let key = js_sys::Reflect::get(event, &"key".into()).ok().and_then(|key| key.as_string());
        if key.is_none_or(|key| key.contains(":solved:")) {
            page.dispatch(Action::Mazes(Mazes::SolvedElsewhere));
        }
    });
    page.on(&window, "pagehide", |page, _: &Event| page.leave());
    page.on(&window, "pageshow", |page, _: &Event| page.wake());
    page.on(&dom::document(), "visibilitychange", |page, _: &Event| page.save());
    page.on(&window, "beforeunload", |page, event: &Event| {
        page.save();
        if page.read(App::has_work_at_risk) == Some(true) {
            event.prevent_default();
        }
    });
}

fn measure(page: &Page) {
    let style = dom::window().get_computed_style(&dom::id("room").0).ok().flatten();
    let rem = style
        .and_then(|style| style.get_property_value("padding-top").ok()?.strip_suffix("px")?.parse().ok());
    page.dispatch(Action::View(View::TextScale(rem.unwrap_or(16.0) / 16.0)));
    let size = dom::id("viewport").0.get_bounding_client_rect();
    page.dispatch(Action::View(View::Resize((size.width(), size.height()))));
    // The call tree has other room too.
    page.refresh();
}

fn follow_address(page: &Page) {
    let own_page = page.clone();
    page.change(|app| {
        app.commands.wait_for(Work::Opening, async move |meter| {
            address::follow(&own_page, Link::from_fragment(&address::fragment(), &meter).await);
            Action::Done(Done::Quietly)
        });
    });
}

/// Calls `react` now, and whenever the query's answer changes.
fn watch(page: &Page, query: &str, react: fn(&Page, bool)) {
    let Ok(Some(list)) = dom::window().match_media(query) else { return };
    react(page, list.matches());
    page.on(&list.clone(), "change", move |page, _: &Event| react(page, list.matches()));
}
