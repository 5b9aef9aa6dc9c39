//! What the page shows after a panic.

use super::dom;

pub fn report_panics() {
    let earlier_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        earlier_hook(panic);
        // A second panic here would hide the first, so nothing may be assumed of the page.
        let document = dom::document();
        if let Some((crash, cause)) =
            document.get_element_by_id("crash").zip(document.get_element_by_id("crash-cause"))
        {
            dom::all("dialog[open]").for_each(|dialog| dialog.0.remove());
            cause.set_text_content(Some(&panic.to_string()));
            _ = crash.remove_attribute("hidden");
        }
    }));
}
