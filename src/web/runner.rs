//! The one owner of the state, and of the pending frame, slice of background work and save.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use futures_util::FutureExt;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};
use web_time::Instant;

use super::canvas::Board;
use super::sound::Speaker;
use super::{dom, text_storage, theme, view, waiting};
use crate::app::status::Tone;
use crate::app::{Action, App, Command, Done, NOTICEABLE, View};
use crate::document::Id;
use crate::storage::tab;

/// Most jobs end within the first slice, and so never show as pending.
const FIRST_SLICE: Duration = Duration::from_millis(10);
const SLICE: Duration = Duration::from_millis(16);
const SLICE_BETWEEN_FRAMES: Duration = Duration::from_millis(5);
/// Text that changes faster than this cannot be read.
const TEXT_INTERVAL: Duration = Duration::from_millis(100);
/// A hidden tab gets no frames, and must not catch up all at once.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// From a change to its save. Later changes do not put that off, so steady play is saved too.
const SAVE_DELAY: Duration = Duration::from_millis(250);

/// The handle that listeners and commands hold.
#[derive(Clone)]
pub struct Page(Rc<RefCell<Runner>>);

struct Runner {
    this: Weak<RefCell<Runner>>,
    app: App,
    board: Board,
    speaker: Speaker,
    frame: Option<AnimationFrame>,
    slice: Option<Timeout>,
    save: Option<Timeout>,
    /// Shows the progress bar if a command takes long, and keeps it moving.
    reminder: Option<Timeout>,
    /// While it runs the markup is left as it is.
    hold: Option<Timeout>,
    /// When the last frame of a running animation began.
    last_frame: Option<Instant>,
    last_render: Instant,
    /// Whether the markup may lag behind the state.
    is_stale: bool,
    /// The document that the tab's note names.
    noted: Option<Id>,
    has_asked_to_persist: bool,
}

impl Page {
    pub fn new(app: App) -> Self {
        // The board reads its colours when it is made, so the theme must be set first.
        view::set_theme(&app);
        let page = Self(Rc::new_cyclic(|this| {
            RefCell::new(Runner {
                this: this.clone(),
                app,
                board: Board::new(),
                speaker: Speaker::default(),
                frame: None,
                slice: None,
                save: None,
                reminder: None,
                hold: None,
                last_frame: None,
                last_render: Instant::now(),
                is_stale: true,
                noted: None,
                has_asked_to_persist: false,
            })
        }));
        page.change(|_| ());
        page
    }

    /// Does nothing if the page is busy: after a panic, or in an event that rendering itself set off.
    fn with<T>(&self, act: impl FnOnce(&mut Runner) -> T) -> Option<T> {
        let mut runner = self.0.try_borrow_mut().ok()?;
        let result = act(&mut runner);
        // A frame has no button to mute it.
        if let Some(cue) = runner.app.stage.effects.sound.take().filter(|_| !runner.app.services.is_embedded)
        {
            runner.speaker.play(cue);
        }
        let commands = runner.app.commands.take_new();
        drop(runner);
        commands.into_iter().for_each(|command| self.run(command));
        Some(result)
    }

    /// A command that need not wait ends here and now, so the next input already meets its result.
    fn run(&self, command: Command) {
        let page = self.clone();
        let mut running = Box::pin(async move {
            match waiting::finish(command).await {
                Some(action) => page.dispatch(action),
                None => page.refresh(),
            }
        });
        if running.as_mut().now_or_never().is_none() {
            wasm_bindgen_futures::spawn_local(running);
        }
    }

    /// Listens for as long as the page lives. The handler may cancel the event.
    pub fn on<E: JsCast>(
        &self,
        target: &EventTarget,
        name: &'static str,
        mut handle: impl FnMut(&Self, &E) + 'static,
    ) {
        let page = self.clone();
        let handle: Box<dyn FnMut(&Event)> = Box::new(move |event| handle(&page, event.unchecked_ref()));
        EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), handle)
            .forget();
    }

    pub fn read<T>(&self, look: impl FnOnce(&App) -> T) -> Option<T> {
        self.0.try_borrow().ok().map(|runner| look(&runner.app))
    }

    pub fn dispatch(&self, action: Action) {
        self.with(|runner| match action {
            Action::View(view) => runner.look(view),
            _ => runner.update(action),
        });
    }

    pub fn complain(&self, cause: impl ToString) {
        self.dispatch(Action::Tell(Tone::Bad, cause.to_string()));
    }

    /// For the shell's own commands, which begin from the state but are no action on it.
    pub fn change<T>(&self, change: impl FnOnce(&mut App) -> T) -> Option<T> {
        self.with(|runner| {
            let result = change(&mut runner.app);
            runner.settle();
            runner.request_save();
            result
        })
    }

    /// For a change in what there is room to show, which is no change of state.
    pub fn refresh(&self) {
        self.with(Runner::render);
    }

    /// Leaves the markup as it is for so long.
    pub fn hold(&self, time: Duration) {
        self.with(|runner| runner.hold = Some(runner.after(time, Runner::end_hold)));
    }

    pub fn shorten_hold(&self, time: Duration) {
        self.with(|runner| match runner.hold {
            Some(_) if time.is_zero() => {
                // Not yet a render, which could give the control that is being clicked another meaning.
                runner.hold = None;
                runner.request_frame();
            }
            Some(_) => runner.hold = Some(runner.after(time, Runner::end_hold)),
            None => {}
        });
    }

    pub fn save(&self) {
        self.with(Runner::save);
    }

    /// The page is closing, or going to sleep.
    pub fn leave(&self) {
        self.with(|runner| {
            if !runner.app.services.is_embedded {
                runner.save();
                text_storage::set_tab_note(&runner.app.closing_note());
            }
        });
    }

    /// The page is back from its sleep, so the note that it left will soon be out of date.
    pub fn wake(&self) {
        self.with(|runner| {
            runner.app.wake();
            runner.noted = None;
            runner.save();
        });
    }

    /// At once, because no frame comes before the page is printed.
    pub fn draw_for_paper(&self) {
        self.with(|runner| {
            runner.board.use_palette(theme::light_palette());
            while !runner.board.draw(&mut runner.app) {}
        });
    }

    pub fn follow_theme(&self) {
        self.with(|runner| {
            runner.board.use_palette(theme::palette());
            runner.request_frame();
        });
    }
}

impl Runner {
    fn callback(&self, act: fn(&mut Self)) -> impl FnOnce() + use<> {
        let this = self.this.clone();
        move || _ = this.upgrade().map(|runner| Page(runner).with(act))
    }

    fn after(&self, time: Duration, act: fn(&mut Self)) -> Timeout {
        Timeout::new(time.as_millis() as u32, self.callback(act))
    }

    fn update(&mut self, action: Action) {
        // A write that failed is tried again at the user's next move, and not over and over.
        let is_failure = matches!(action, Action::Done(Done::Flushed(_, Some(_))));
        let (is_opening, is_offering) = match &action {
            Action::Done(Done::Opened(_) | Done::Corrected(_)) => (true, false),
            Action::Done(Done::Received(files)) => (files.opened.is_some(), files.offer.is_some()),
            _ => (false, false),
        };
        let theme = self.app.stage.settings.theme;
        self.app.update(action);
        // The next keys are for the maze, and not for the button that opened the dialog.
        if (is_opening || is_offering) && dom::all("dialog[open]").next().is_some() {
            dom::close_dialogs();
            dom::focus_board();
        }
        if is_opening {
            self.save();
        } else if !is_failure {
            self.request_save();
        }
        if self.app.stage.settings.theme != theme {
            view::set_theme(&self.app);
            self.board.use_palette(theme::palette());
        }
        self.settle();
        if is_offering {
            _ = dom::id("check-offer").0.focus();
        }
    }

    /// Brings the page up to date with the state, and sets going what is left to do.
    fn settle(&mut self) {
        self.app.work(FIRST_SLICE);
        self.render();
        self.request_frame();
        self.request_slice();
        self.remind();
    }

    fn remind(&mut self) {
        let again = |runner: &mut Self| {
            runner.render();
            runner.remind();
        };
        self.reminder =
            self.app.commands.is_waiting().then(|| self.after(NOTICEABLE + TEXT_INTERVAL / 4, again));
    }

    /// These come many times a frame, and mostly change only the canvas.
    fn look(&mut self, view: View) {
        let shown =
            |app: &App| (app.stage.pointed, app.stage.camera.is_following, app.stage.camera.is_fitted());
        let before = shown(&self.app);
        self.app.update(Action::View(view));
        self.is_stale |= shown(&self.app) != before || matches!(view, View::Cursor(_));
        if self.is_stale || !matches!(view, View::Hover(_)) {
            self.request_frame();
        }
    }

    fn render(&mut self) {
        self.is_stale = true;
        if self.hold.is_some() {
            return;
        }
        self.is_stale = !view::render(&self.app);
        self.last_render = Instant::now();
        if self.is_stale {
            self.request_frame();
        }
    }

    fn end_hold(&mut self) {
        self.hold = None;
        self.render();
    }

    fn save(&mut self) {
        self.save = None;
        if self.app.services.is_embedded {
            return;
        }
        self.app.save();
        let open = self.app.document().id;
        if self.noted.replace(open) != Some(open) {
            text_storage::set_tab_note(&tab::note(open));
        }
        // Not before there is something to keep, because Firefox asks the user.
        if !self.has_asked_to_persist && self.app.has_own_maze_open() {
            self.has_asked_to_persist = true;
            text_storage::ask_to_persist();
        }
    }

    fn request_save(&mut self) {
        if self.save.is_none() {
            self.save = Some(self.after(SAVE_DELAY, Self::save));
        }
    }

    fn request_frame(&mut self) {
        if self.frame.is_none() {
            let draw = self.callback(Self::on_frame);
            self.frame = Some(request_animation_frame(|_| draw()));
        }
    }

    fn request_slice(&mut self) {
        if self.slice.is_none() && self.app.has_work() {
            self.slice = Some(self.after(Duration::ZERO, Self::on_slice));
        }
    }

    fn on_frame(&mut self) {
        self.frame = None;
        let now = Instant::now();
        let was_moving = self.app.is_moving();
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
        if was_moving {
            self.request_save();
        }
        self.request_slice();
    }

    fn on_slice(&mut self) {
        self.slice = None;
        self.is_stale = true;
        self.app.work(if self.last_frame.is_some() { SLICE_BETWEEN_FRAMES } else { SLICE });
        if !self.app.has_work() {
            self.render();
        }
        if !self.app.has_work() || self.app.is_moving() || self.last_render.elapsed() >= TEXT_INTERVAL {
            self.request_frame();
        }
        self.request_save();
        self.request_slice();
    }
}
