//! Mouse, pen and touch on the board: taps, drags, swipes, pinches and the wheel.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

use super::on;
use crate::app::camera::Point;
use crate::app::{Action, Drag, View, make, play};
use crate::maze::Direction;
use crate::web::dom;
use crate::web::runner::{dispatch, read};

/// A press that moves less than this, in pixels, is a tap.
const SLOP: f64 = 8.0;
const SWIPE: f64 = 22.0;

#[derive(Default)]
struct Gesture {
    /// Each pointer that is down, and where it was last.
    pointers: Vec<(i32, Point)>,
    from: Point,
    /// What a drag would do; `None` once the gesture is spent.
    drag: Option<Drag>,
    is_dragging: bool,
}

type Handler = fn(&mut Gesture, &PointerEvent);

pub fn listen() {
    let (board, gesture) = (dom::id("board"), Rc::new(RefCell::new(Gesture::default())));
    let handlers: [(_, Handler); 4] = [
        ("pointerdown", Gesture::press),
        ("pointermove", Gesture::drag),
        ("pointerup", Gesture::release),
        ("pointercancel", Gesture::release),
    ];
    for (name, handle) in handlers {
        let gesture = Rc::clone(&gesture);
        on(&board.0, name, move |event| handle(&mut gesture.borrow_mut(), event));
    }
    // Despite `touch-action`, Chromium takes a swipe for a fling, and spends the next tap on stopping it.
    on(&board.0, "touchmove", Event::prevent_default);
    on(&board.0, "pointerleave", |_: &Event| dispatch(Action::View(View::Hover(None))));
    on(&board.0, "wheel", |event: &WheelEvent| {
        // A framed board must let the reader scroll past it.
        if read(|app| app.is_embedded) == Some(true) && !event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let pixels =
            event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        // A pinch on a touchpad arrives as small turns with Ctrl held.
        let turn = (pixels * if event.ctrl_key() { 0.01 } else { 0.003 }).clamp(-0.6, 0.6);
        dispatch(Action::View(View::Zoom((-turn).exp2(), Some(point(event)))));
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
    fn press(&mut self, event: &PointerEvent) {
        // The right button belongs to the browser's menu, which swallows the release.
        if event.button() > 1 {
            return;
        }
        _ = dom::id("board").0.set_pointer_capture(event.pointer_id());
        if event.is_primary() {
            let is_touch = event.pointer_type() == "touch";
            let drag = if event.button() == 0 { read(|app| app.drag(is_touch)) } else { Some(Drag::Pan) };
            *self = Self { from: point(event), drag, is_dragging: event.button() != 0, ..Self::default() };
            // A finger may yet be joined by another, so it paints only once it moves or lifts.
            if !is_touch && drag == Some(Drag::Paint) {
                self.paint(self.from);
            }
        } else {
            self.end();
        }
        self.pointers.push((event.pointer_id(), point(event)));
    }

    fn drag(&mut self, event: &PointerEvent) {
        let to = point(event);
        let Some(index) = self.pointers.iter().position(|&(id, _)| id == event.pointer_id()) else {
            return dispatch(Action::View(View::Hover(Some(to))));
        };
        let last = std::mem::replace(&mut self.pointers[index].1, to);
        if let Some(&(_, other)) = self.pointers.get(usize::from(index == 0)) {
            return pinch(other, last, to);
        }
        let (x, y) = between(self.from, to);
        match self.drag {
            _ if !self.is_dragging && length((x, y)) < SLOP => {}
            Some(Drag::Paint) => self.paint(to),
            Some(Drag::Pan) => {
                let from = if std::mem::replace(&mut self.is_dragging, true) { last } else { self.from };
                dispatch(Action::View(View::Pan(between(from, to))));
            }
            Some(Drag::Swipe) if length((x, y)) >= SWIPE => {
                let is_across = x.abs() > y.abs();
                let is_onward = if is_across { x > 0.0 } else { y > 0.0 };
                self.drag = None;
                let direction = Direction::ALL[2 * usize::from(is_across) + usize::from(is_onward)];
                dispatch(Action::Play(play::Action::Move(direction)));
            }
            _ => {}
        }
    }

    fn paint(&mut self, to: Point) {
        let cells = read(|app| (app.stage.camera.cell_at(self.from), app.stage.camera.cell_nearest(to)));
        let Some((Some(from), cell)) = cells else { return self.drag = Some(Drag::Pan) };
        if !std::mem::replace(&mut self.is_dragging, true) {
            dispatch(Action::Make(make::Action::Press(from)));
        }
        dispatch(Action::View(View::Hover(Some(to))));
        dispatch(Action::Make(make::Action::Drag(cell)));
    }

    fn release(&mut self, event: &PointerEvent) {
        // A quick flick can end before any of its moves is reported.
        if event.type_() == "pointerup" {
            self.drag(event);
        }
        let Some(index) = self.pointers.iter().position(|&(id, _)| id == event.pointer_id()) else { return };
        self.pointers.remove(index);
        if self.drag.is_some() && !self.is_dragging && event.type_() == "pointerup" {
            read(|app| app.stage.camera.cell_at(self.from))
                .flatten()
                .map(Action::Choose)
                .into_iter()
                .for_each(dispatch);
        }
        self.end();
    }

    fn end(&mut self) {
        if self.drag.take() == Some(Drag::Paint) && self.is_dragging {
            dispatch(Action::Make(make::Action::Release));
        }
    }
}

/// One finger has moved while the `other` stays.
fn pinch(other: Point, from: Point, to: Point) {
    let (x, y) = between(from, to);
    let middle = (other.0.midpoint(to.0), other.1.midpoint(to.1));
    let factor = length(between(other, to)).max(1.0) / length(between(other, from)).max(1.0);
    dispatch(Action::View(View::Pan((x / 2.0, y / 2.0))));
    dispatch(Action::View(View::Zoom(factor, Some(middle))));
}
