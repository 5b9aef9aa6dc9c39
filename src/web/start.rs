//! Putting the page together.

use std::rc::Rc;

use futures_util::FutureExt;

use super::database::IndexedDb;
use super::programs::Python;
use super::runner::Page;
use super::{address, crash, input, text_storage, view, waiting, worker};
use crate::app::{Action, App, Mazes, Services};
use crate::job::{Budget, Job, Meter};
use crate::storage::link::Link;
use crate::storage::{Preferences, Store};

/// Brings the markup of `index.html` to life. In the page's worker, it takes a task instead.
pub fn mount() {
    if web_sys::window().is_none() {
        return worker::serve();
    }
    crash::report_panics();
    wasm_bindgen_futures::spawn_local(waiting::finish(Job::new(Budget::UNLIMITED, start)));
}

async fn start(meter: Meter) {
    let link = Link::from_fragment(&address::fragment(), &meter).await;
    let is_embedded = matches!(&link, Ok(Some(link)) if link.embed);
    let database = IndexedDb::new(!is_embedded);
    let news = database.news();
    let services = Services {
        store: Rc::new(Store::new(Box::new(database), js_sys::Math::random().to_bits())),
        preferences: if is_embedded {
            Preferences::default()
        } else {
            Preferences::new(text_storage::local())
        },
        read: |file, meter| worker::read(file, meter).boxed_local(),
        runner: Rc::new(Python::default()),
        is_embedded,
    };
    let note = if is_embedded { None } else { text_storage::tab_note() };
    let app = App::start(services, note, !address::take_example_request(), &meter).await;

    view::prepare();
    let page = Page::new(app);
    input::listen(&page);
    if let Some(news) = news {
        page.on(&news, "message", |page, event: &web_sys::MessageEvent| {
            page.dispatch(Action::Mazes(Mazes::Heard(event.data().as_string().unwrap_or_default())));
        });
    }
    address::follow(&page, link);
}
