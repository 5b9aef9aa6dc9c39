//! Small helpers over the elements of `index.html`. Each writes only what differs, so that rendering the
//! whole page again is cheap and disturbs neither focus nor a screen reader.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Document, Element, HtmlElement, HtmlInputElement, HtmlTemplateElement, ScrollIntoViewOptions,
    ScrollLogicalPosition, Window,
};

use crate::app::markup::{Control, name};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// Without the fragment.
pub fn address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

pub fn close_dialogs() {
    all("dialog[open]").for_each(|dialog| dialog.cast::<web_sys::HtmlDialogElement>().close());
}

pub fn focus_board() {
    _ = id("board").0.focus();
    show_answer();
}

/// Scrolls to the board and the verdict, or to the verdict if both do not fit.
pub fn show_answer() {
    all("#side, #panel").for_each(|scroller| scroller.0.set_scroll_top(0));
    scroll_to_top();
    id("verdict").reveal();
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// An element that the markup is known to have.
pub fn id(id: &str) -> Node {
    Node::from(document().get_element_by_id(id).unwrap_or_else(|| panic!("the page has no #{id}")))
}

pub fn all(selector: &str) -> impl Iterator<Item = Node> + use<> {
    let found = document().query_selector_all(selector).expect("the selector is valid");
    (0..found.length()).filter_map(move |index| found.get(index)).map(|node| Node(node.unchecked_into()))
}

/// The nearest element at or above the event's target that matches.
pub fn closest(event: &web_sys::Event, selector: &str) -> Option<Node> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?.map(Node::from)
}

/// Presses the one button of an action that has this value.
pub fn press_one(control: Control, value: &str) {
    for button in all(&format!("button[data-action={}]", name(control))) {
        button.press(button.value() == value);
    }
}

#[derive(Clone, PartialEq)]
pub struct Node(pub HtmlElement);

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self(element.unchecked_into())
    }
}

impl Node {
    pub fn cast<T: JsCast>(&self) -> &T {
        self.0.unchecked_ref()
    }

    pub fn child(&self, index: u32) -> Self {
        Self::from(self.0.children().item(index).expect("the template has this child"))
    }

    /// Always as text, never as markup.
    pub fn text(&self, text: &str) -> &Self {
        if self.0.text_content().as_deref() != Some(text) {
            self.0.set_text_content(Some(text));
        }
        self
    }

    pub fn get(&self, attribute: &str) -> Option<String> {
        self.0.get_attribute(attribute)
    }

    pub fn set(&self, attribute: &str, value: &str) -> &Self {
        if self.get(attribute).as_deref() != Some(value) {
            _ = self.0.set_attribute(attribute, value);
        }
        self
    }

    /// An attribute that is there or not.
    pub fn flag(&self, attribute: &str, is_set: bool) -> &Self {
        _ = self.0.toggle_attribute_with_force(attribute, is_set);
        self
    }

    /// An attribute that is "true" or "false".
    pub fn state(&self, attribute: &str, is_true: bool) -> &Self {
        self.set(attribute, if is_true { "true" } else { "false" })
    }

    pub fn show(&self, is_shown: bool) -> &Self {
        self.flag("hidden", !is_shown)
    }

    pub fn press(&self, is_pressed: bool) -> &Self {
        self.state("aria-pressed", is_pressed)
    }

    /// Not `disabled`, which would drop the keyboard's focus.
    pub fn enable(&self, is_enabled: bool) -> &Self {
        self.state("aria-disabled", !is_enabled)
    }

    pub fn style(&self, property: &str, value: &str) -> &Self {
        _ = self.0.style().set_property(property, value);
        self
    }

    /// Scrolls no more than it takes to see it.
    pub fn reveal(&self) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        self.0.scroll_into_view_with_scroll_into_view_options(&options);
    }

    pub fn is_open(&self) -> bool {
        self.0.has_attribute("open")
    }

    pub fn has_focus(&self) -> bool {
        document().active_element().is_some_and(|active| active == *self.0)
    }

    /// Of any control: the property is read by name, whatever the element's class.
    pub fn value(&self) -> String {
        js_sys::Reflect::get(&self.0, &"value".into())
            .ok()
            .and_then(|value| value.as_string())
            .unwrap_or_default()
    }

    pub fn set_value(&self, value: &str) -> &Self {
        if self.value() != value {
            _ = js_sys::Reflect::set(&self.0, &"value".into(), &JsValue::from(value));
        }
        self
    }

    /// Fills a field when `value` changes, and otherwise leaves what the user has typed there.
    pub fn suggest(&self, value: &str) -> &Self {
        if self.is_outdated(value) {
            self.set_value(value);
        }
        self
    }

    /// Whether `key` differs from the last call's, for content that is too slow to make on every render.
    pub fn is_outdated(&self, key: &str) -> bool {
        let is_outdated = self.get("data-shown").as_deref() != Some(key);
        self.set("data-shown", key);
        is_outdated
    }

    pub fn is_ticked(&self) -> bool {
        self.cast::<HtmlInputElement>().checked()
    }

    pub fn tick(&self, is_ticked: bool) {
        self.cast::<HtmlInputElement>().set_checked(is_ticked);
    }

    /// Makes the children `count` copies of a template, keeping those that are there, and lets `fill` set each.
    pub fn list(&self, template: &str, count: usize, fill: &mut dyn FnMut(usize, Self)) -> &Self {
        while let Some(last) =
            self.0.last_element_child().filter(|_| self.0.child_element_count() as usize > count)
        {
            last.remove();
        }
        for _ in self.0.child_element_count() as usize..count {
            let model = id(template).cast::<HtmlTemplateElement>().content().first_element_child();
            let copy = model.and_then(|model| model.clone_node_with_deep(true).ok());
            _ = self.0.append_child(&copy.expect("a template holds an element"));
        }
        let children = std::iter::successors(self.0.first_element_child(), Element::next_element_sibling);
        children.enumerate().for_each(|(index, child)| fill(index, child.into()));
        self
    }

    /// The options of a `select`, as values and labels.
    pub fn options(&self, options: &[(String, String)]) -> &Self {
        self.list("option-template", options.len(), &mut |index, option| {
            option.set("value", &options[index].0).text(&options[index].1);
        })
    }

    /// Puts the picture of a cell, as `art::icon` names it, first in the element.
    pub fn tile(&self, name: &str) -> &Self {
        let drawn = self.0.first_element_child().filter(|child| child.tag_name() == "svg");
        if drawn.is_none() || self.get("data-tile").as_deref() != Some(name) {
            drawn.iter().for_each(Element::remove);
            _ = self.set("data-tile", name).0.insert_adjacent_html("afterbegin", &crate::art::icon(name));
            self.child(0).set("aria-hidden", "true");
        }
        self
    }
}
