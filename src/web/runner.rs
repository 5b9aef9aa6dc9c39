//! The one owner of the state, the pending frame and the pending slice of background work.

use std::cell::RefCell;
use std::time::Duration;

use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use web_time::Instant;

use super::canvas::Board;
use super::{view, worksheet};
use crate::app::{Action, App, View};

/// Most jobs end within the first slice, and so never show as pending.
const FIRST_SLICE: Duration = Duration::from_millis(10);
const SLICE: Duration = Duration::from_millis(16);
const SLICE_BETWEEN_FRAMES: Duration = Duration::from_millis(5);
/// Text that changes faster than this cannot be read.
const TEXT_INTERVAL: Duration = Duration::from_millis(100);
/// A hidden tab gets no frames, and must not catch up all at once.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const SAVE_DELAY_MS: u32 = 400;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

struct Page {
    app: App,
    board: Board,
    frame: Option<AnimationFrame>,
    slice: Option<Timeout>,
    save: Option<Timeout>,
    /// When the last frame of a running animation began.
    last_frame: Option<Instant>,
    last_render: Instant,
    /// Whether the markup may lag behind the state.
    is_stale: bool,
}

pub fn start(app: App) {
    let (board, last_render) = (Board::new(), Instant::now());
    PAGE.set(Some(Page {
        app,
        board,
        frame: None,
        slice: None,
        save: None,
        last_frame: None,
        last_render,
        is_stale: true,
    }));
    with_page(Page::settle);
}

/// Does nothing if the page is busy: after a panic, or in an event that rendering itself set off.
fn with_page<T>(act: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| page.try_borrow_mut().ok()?.as_mut().map(act))
}

pub fn read<T>(look: impl FnOnce(&App) -> T) -> Option<T> {
    with_page(|page| look(&page.app))
}

pub fn dispatch(action: Action) {
    with_page(|page| {
        if let Action::View(view) = action {
            return page.look(view);
        }
        let theme = page.app.stage.settings.theme;
        page.app.update(action);
        page.save = Some(Timeout::new(SAVE_DELAY_MS, save));
        page.settle();
        if page.app.stage.settings.theme != theme {
            page.board.follow_theme();
        }
    });
}

/// For a change in what there is room to show, which is no change of state.
pub fn refresh() {
    with_page(Page::render);
}

pub fn save() {
    with_page(|page| {
        page.save = None;
        page.app.save();
        page.render();
    });
}

pub fn follow_theme() {
    with_page(|page| {
        page.board.follow_theme();
        page.request_frame();
    });
}

impl Page {
    /// Brings the page up to date with the state, and sets going what is left to do.
    fn settle(&mut self) {
        self.app.work(FIRST_SLICE);
        self.render();
        self.request_frame();
        self.request_slice();
    }

    /// These come many times a frame, and mostly change only the canvas.
    fn look(&mut self, view: View) {
        let shown = |app: &App| (app.pointed, app.stage.camera.is_following);
        let before = shown(&self.app);
        self.app.update(Action::View(view));
        self.is_stale |= shown(&self.app) != before || matches!(view, View::Cursor(_));
        if self.is_stale || !matches!(view, View::Hover(_)) {
            self.request_frame();
        }
    }

    fn render(&mut self) {
        view::render(&self.app);
        if let Some(answer) = self.app.worksheet.take() {
            worksheet::print(&self.app, answer);
        }
        (self.last_render, self.is_stale) = (Instant::now(), false);
    }

    fn request_frame(&mut self) {
        self.frame.get_or_insert_with(|| request_animation_frame(|_| _ = with_page(Self::on_frame)));
    }

    fn request_slice(&mut self) {
        if self.slice.is_none() && self.app.has_work() {
            self.slice = Some(Timeout::new(0, || _ = with_page(Self::on_slice)));
        }
    }

    fn on_frame(&mut self) {
        self.frame = None;
        let (now, was_moving) = (Instant::now(), self.app.is_moving());
        self.app.advance(self.last_frame.map_or(Duration::ZERO, |last| (now - last).min(LONGEST_FRAME)));
        let is_complete = self.board.draw(&mut self.app);
        let is_moving = self.app.is_moving();
        self.last_frame = is_moving.then_some(now);
        self.is_stale |= was_moving;
        if self.is_stale && (!is_moving || self.last_render.elapsed() >= TEXT_INTERVAL) {
            self.render();
        }
        if is_moving || !is_complete {
            self.request_frame();
        }
        if was_moving && !is_moving {
            self.save.get_or_insert_with(|| Timeout::new(SAVE_DELAY_MS, save));
        }
        self.request_slice();
    }

    fn on_slice(&mut self) {
        (self.slice, self.is_stale) = (None, true);
        self.app.work(if self.last_frame.is_some() { SLICE_BETWEEN_FRAMES } else { SLICE });
        if !self.app.has_work() {
            self.render();
            self.save.get_or_insert_with(|| Timeout::new(SAVE_DELAY_MS, save));
        }
        if !self.app.has_work() || self.app.is_moving() || self.last_render.elapsed() >= TEXT_INTERVAL {
            self.request_frame();
        }
        self.request_slice();
    }
}
