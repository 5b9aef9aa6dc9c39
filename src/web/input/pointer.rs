//! Mouse, pen and touch on the board: taps, drags, swipes, pinches and the wheel.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::{Event, EventTarget, MouseEvent, PointerEvent, WheelEvent};

use crate::app::camera::Point;
use crate::app::{Action, Drag, View, make, play};
use crate::web::dom;
use crate::web::runner::Page;

/// A press that moves less than this, in pixels, is a tap.
const SLOP: f64 = 8.0;
const SWIPE: f64 = 22.0;
const MAIN_BUTTON: i16 = 0;
const MIDDLE_BUTTON: i16 = 1;

struct Gesture {
    page: Page,
    /// Each pointer that is down, and where it was last.
    pointers: Vec<(i32, Point)>,
    from: Point,
    /// The buttons that began the gesture, as in `MouseEvent.buttons`. A finger has none.
    buttons: u16,
    /// What a drag would do; `None` once the gesture is spent.
    drag: Option<Drag>,
    is_dragging: bool,
}

type Handler = fn(&mut Gesture, &PointerEvent);

pub fn listen(page: &Page) {
    let board = dom::id("board");
    let window = dom::window();
    let gesture = Rc::new(RefCell::new(Gesture::new(page.clone())));
    let handlers: [(&EventTarget, _, Handler); 7] = [
        (&board.0, "pointerdown", Gesture::press),
        (&board.0, "pointermove", Gesture::move_to),
        (&board.0, "pointerup", Gesture::release),
        (&board.0, "pointercancel", Gesture::forget),
        (&board.0, "lostpointercapture", Gesture::forget),
        (&board.0, "contextmenu", |gesture, _| gesture.yield_to_menu()),
        (&window, "blur", |gesture, _| gesture.abandon()),
    ];
    for (target, name, handle) in handlers {
        let gesture = Rc::clone(&gesture);
        // A handler can itself move the focus, and so set off another.
        page.on(target, name, move |_, event| {
            _ = gesture.try_borrow_mut().map(|mut gesture| handle(&mut gesture, event))
        });
    }
    // On Linux the middle button pastes the selection, which the page would open as a maze. Chromium pastes
    // at the first of these events and Firefox at the second.
    for name in ["mouseup", "auxclick"] {
        page.on(&window, name, |_, event: &MouseEvent| {
            let has_own_use = dom::closest(event, "a, textarea, [type=text], [type=number]").is_some();
            if event.button() == MIDDLE_BUTTON && !has_own_use {
                event.prevent_default();
            }
        });
    }
    // Despite `touch-action`, Chromium takes a swipe for a fling, and spends the next tap on stopping it.
    page.on(&board.0, "touchmove", |_, event: &Event| event.prevent_default());
    page.on(&board.0, "pointerleave", |page, _: &Event| page.dispatch(Action::View(View::Hover(None))));
    page.on(&board.0, "wheel", |page, event: &WheelEvent| {
        // A framed board must let the reader scroll past it.
        if page.read(|app| app.services.is_embedded) == Some(true) && !event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let pixels =
            event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        // A pinch on a touchpad arrives as small turns with Ctrl held.
        let turn = (pixels * if event.ctrl_key() { 0.01 } else { 0.003 }).clamp(-0.6, 0.6);
        page.dispatch(Action::View(View::Zoom((-turn).exp2(), Some(point(event)))));
    });
}

fn point(event: &MouseEvent) -> Point {
    let board = dom::id("board").0.get_bounding_client_rect();
    (f64::from(event.client_x()) - board.left(), f64::from(event.client_y()) - board.top())
}

fn between(from: Point, to: Point) -> Point {
    (to.0 - from.0, to.1 - from.1)
}

fn length((x, y): Point) -> f64 {
    (x * x + y * y).sqrt()
}

impl Gesture {
    fn new(page: Page) -> Self {
        Self { page, pointers: Vec::new(), from: (0.0, 0.0), buttons: 0, drag: None, is_dragging: false }
    }

    fn press(&mut self, event: &PointerEvent) {
        // The right button belongs to the browser's menu, which swallows the release.
        if event.button() > MIDDLE_BUTTON {
            return;
        }
        _ = dom::id("board").0.set_pointer_capture(event.pointer_id());
        self.end();
        if event.is_primary() {
            let is_touch = event.pointer_type() == "touch";
            let is_main = event.button() == MAIN_BUTTON;
            *self = Self {
                page: self.page.clone(),
                pointers: Vec::new(),
                from: point(event),
                buttons: if is_touch { 0 } else { event.buttons() },
                drag: if is_main {
                    self.page.read(|app| app.drag(point(event), is_touch))
                } else {
                    Some(Drag::Pan)
                },
                is_dragging: !is_main,
            };
            // A finger may yet be joined by another, and on macOS Ctrl+click opens the menu, so these paint
            // only once they move or lift.
            if !is_touch && !event.ctrl_key() && self.drag == Some(Drag::Paint) {
                self.paint(self.from);
            }
        }
        self.pointers.push((event.pointer_id(), point(event)));
    }

    fn move_to(&mut self, event: &PointerEvent) {
        // A release is not always reported, but each move tells which buttons are still down.
        if self.buttons != 0 && self.buttons & event.buttons() == 0 {
            self.forget(event);
        }
        self.drag(event);
    }

    fn drag(&mut self, event: &PointerEvent) {
        let to = point(event);
        let Some(index) = self.index_of(event) else {
            return self.page.dispatch(Action::View(View::Hover(Some(to))));
        };
        let last = std::mem::replace(&mut self.pointers[index].1, to);
        if let Some(&(_, other)) = self.pointers.get(usize::from(index == 0)) {
            return pinch(&self.page, other, last, to);
        }
        let (x, y) = between(self.from, to);
        match self.drag {
            _ if !self.is_dragging && length((x, y)) < SLOP => {}
            Some(Drag::Paint) => self.paint(to),
            Some(Drag::Pan) => {
                let from = if std::mem::replace(&mut self.is_dragging, true) { last } else { self.from };
                self.page.dispatch(Action::View(View::Pan(between(from, to))));
            }
            Some(Drag::Swipe) if length((x, y)) >= SWIPE => {
                self.drag = None;
                if let Some(direction) = self.page.read(|app| app.swiped((x, y))) {
                    self.page.dispatch(Action::Play(play::Action::Move(direction)));
                }
            }
            Some(Drag::End(from)) => {
                self.is_dragging = true;
                self.page.dispatch(Action::View(View::Hover(None)));
                if let Some(cell) = self.page.read(|app| app.cell_nearest(to)) {
                    self.page.dispatch(Action::DragEnd(from, cell));
                }
            }
            _ => {}
        }
    }

    fn paint(&mut self, to: Point) {
        let cells = self.page.read(|app| (app.cell_at(self.from), app.cell_nearest(to)));
        let Some((Some(from), cell)) = cells else { return self.drag = Some(Drag::Pan) };
        if !std::mem::replace(&mut self.is_dragging, true) {
            self.page.dispatch(Action::Make(make::Action::Press(from)));
        }
        self.page.dispatch(Action::View(View::Hover(Some(to))));
        self.page.dispatch(Action::Make(make::Action::Drag(cell)));
    }

    fn release(&mut self, event: &PointerEvent) {
        // A quick flick can end before any of its moves is reported.
        self.drag(event);
        let is_tap = self.index_of(event).is_some() && self.drag.is_some() && !self.is_dragging;
        if is_tap && let Some(action) = self.page.read(|app| app.tapped(self.from)).flatten() {
            self.page.dispatch(action);
        }
        self.forget(event);
    }

    fn index_of(&self, event: &PointerEvent) -> Option<usize> {
        self.pointers.iter().position(|&(id, _)| id == event.pointer_id())
    }

    fn forget(&mut self, event: &PointerEvent) {
        if let Some(index) = self.index_of(event) {
            self.pointers.remove(index);
            self.end();
        }
    }

    /// The menu swallows a button's release. A resting finger asks for the menu too, but gets none.
    fn yield_to_menu(&mut self) {
        if self.buttons != 0 {
            self.abandon();
        }
    }

    fn abandon(&mut self) {
        self.pointers.clear();
        self.end();
    }

    fn end(&mut self) {
        match self.drag.take().filter(|_| self.is_dragging) {
            Some(Drag::Paint) => self.page.dispatch(Action::Make(make::Action::Release)),
            Some(Drag::End(_)) => self.page.dispatch(Action::DropEnd),
            _ => {}
        }
    }
}

/// One finger has moved while the `other` stays.
fn pinch(page: &Page, other: Point, from: Point, to: Point) {
    let (x, y) = between(from, to);
    let middle = (other.0.midpoint(to.0), other.1.midpoint(to.1));
    let factor = length(between(other, to)).max(1.0) / length(between(other, from)).max(1.0);
    page.dispatch(Action::View(View::Pan((x / 2.0, y / 2.0))));
    page.dispatch(Action::View(View::Zoom(factor, Some(middle))));
}
