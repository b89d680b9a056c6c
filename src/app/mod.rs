//! The state machine. [`App::update`] takes an event and the time, and returns effects for the
//! runtime to carry out. It touches no clock, disk or terminal, so a test can drive it directly.

mod context;
mod drawing;
mod event;
mod launch;
mod line_mode;
mod motion;
mod opening_key;
mod screen;
pub mod screens;
mod speed;
mod starting;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod waiting;

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Size;

pub use context::{Context, Environment, PictureSupport, Preferences, StartupData};
pub use event::{CoachAnswer, CoachJob, CurrentTime, Effect, Event, Input};
pub use launch::Launch;
pub use line_mode::{LineModeCommand, LineModeNarrator};
pub use screen::{HelpPage, Outcome, Screen};

use crate::controls::{Action, Binding, Key};
use crate::game::Direction;
use crate::notation::to_half_width;
use crate::rounds::RoundKind;
use crate::store::Request;
use crate::widgets::{BoardPageLayout, PageLayout};
use context::Notice;
use opening_key::OpeningKey;
use screens::{GameOver, Help, Menu, PlayScreen, SprintScreen};
use waiting::PendingRequest;

pub struct App {
    pub cx: Context,
    pub screen: Box<dyn Screen>,
    /// The screens that Esc returns to, most recent last. If empty, Esc returns to the menu.
    back_stack: Vec<Box<dyn Screen>>,
    /// The session id of the round that was current when `back_stack` was last checked. When the id
    /// changes, screens that showed the previous round are removed from the stack.
    back_stack_session_id: u64,
    /// The request awaiting a reply from another thread. Meanwhile, input waits in `queued_input`.
    pending_request: Option<PendingRequest>,
    queued_input: VecDeque<Input>,
    /// The key being handled, which becomes `opening_key` if it leads to another screen.
    active_key: Option<Key>,
    opening_key: Option<OpeningKey>,
}

impl App {
    pub fn new(
        launch: Launch,
        startup: StartupData,
        window: Size,
        now: CurrentTime,
    ) -> (Self, Vec<Effect>) {
        let cx = Context::new(startup, window, now);
        let mut app = Self {
            back_stack_session_id: cx.current.session_id(),
            cx,
            screen: Box::new(Menu::default()),
            back_stack: Vec::new(),
            pending_request: None,
            queued_input: VecDeque::new(),
            active_key: None,
            opening_key: None,
        };
        app.cx.outbox.ask_store(Request::ListRounds);
        let outcome = launch.prepare_screen(&mut app.cx);
        app.apply_outcome(outcome);
        let effects = app.cx.outbox.take_effects();
        (app, effects)
    }

    pub fn update(&mut self, event: Event, now: CurrentTime) -> Vec<Effect> {
        self.cx.clock.set(now);
        let outcome = match event {
            Event::Input(input) if self.should_force_quit(&input) => Outcome::Quit,
            Event::Input(input) => {
                self.queued_input.push_back(input);
                Outcome::Stay
            }
            Event::Resize(window) => self.on_resize(window),
            Event::Stop => Outcome::Quit,
            Event::Launch(launch) => launch.prepare_screen(&mut self.cx),
            Event::BackgroundDetected { is_light } => {
                self.cx.prefs.update_environment(|found| found.has_light_background = is_light);
                Outcome::Stay
            }
            Event::WideBlocksDetected => {
                self.cx.prefs.update_environment(|found| found.is_ascii_only = true);
                Outcome::Stay
            }
            Event::PictureSupportDetected(graphics) => {
                self.cx.prefs.set_picture_support(graphics);
                Outcome::Stay
            }
            Event::Tick => {
                self.cx.outbox.notices_mut().advance_if_due(now.uptime);
                if self.waiting_press_time().is_some_and(|due| due <= now.uptime) {
                    self.release_opening_key();
                }
                self.screen.on_tick(&mut self.cx)
            }
            Event::Copied(text) => {
                self.screen.on_copied(&text, &self.cx);
                Outcome::Stay
            }
            Event::Store(reply) => self.on_store_reply(reply),
            Event::Coach(CoachAnswer::ParsedPaste(parsed)) => self.on_paste_parsed(parsed),
            Event::Coach(answer) => {
                self.pending_request.take_if(|awaited| matches!(awaited, PendingRequest::Coach));
                self.screen.on_coach_answer(answer, &mut self.cx)
            }
        };
        self.apply_outcome(outcome);
        while self.has_no_pending_request()
            && let Some(input) = self.next_input()
        {
            // Esc stays instant, and only ever leads back to the menu.
            self.active_key = match input {
                Input::Key(key) if key != Key::Esc => Some(key),
                _ => None,
            };
            let outcome = self.on_input(&input);
            self.apply_outcome(outcome);
        }
        if self.has_no_pending_request() {
            self.active_key = None;
        }
        if self.screen.displayed_board(&self.cx).is_none() {
            self.cx.prefs.switch_to_picture_layout();
        }
        self.cx.outbox.take_effects()
    }

    /// Takes the next queued input that is not a repeat of the key that opened this screen.
    fn next_input(&mut self) -> Option<Input> {
        while let Some(input @ &Input::Key(key)) = self.queued_input.front() {
            let moves_tiles = self.opening_key.is_some()
                && matches!(self.action_for(input), Some(Action::Move(_)));
            let now = self.cx.clock.uptime();
            if !self
                .opening_key
                .as_mut()
                .is_some_and(|opening| opening.absorbs(key, moves_tiles, now))
            {
                break;
            }
            self.queued_input.pop_front();
        }
        self.queued_input.front()?;
        self.release_opening_key();
        self.queued_input.pop_front()
    }

    /// Stops watching the opening key, and puts a press of it that was waiting first in the queue.
    fn release_opening_key(&mut self) {
        if let Some(opening) = self.opening_key.take()
            && opening.waiting_press_time().is_some()
        {
            self.queued_input.push_front(Input::Key(opening.key));
        }
    }

    fn waiting_press_time(&self) -> Option<Duration> {
        self.opening_key.as_ref()?.waiting_press_time()
    }

    /// Returns the uptime at which the next [`Event::Tick`] is due, or `None` if the app is idle.
    pub fn next_tick_time(&self) -> Option<Duration> {
        let notice = self.cx.outbox.next_tick_time(self.cx.clock.uptime());
        self.screen
            .next_tick_time(&self.cx)
            .into_iter()
            .chain(notice)
            .chain(self.waiting_press_time())
            .min()
    }

    /// Returns whether the next screen is briefly waiting for a file to load or a short paste to be
    /// parsed. Nothing is drawn meanwhile, to avoid flicker.
    pub fn is_loading_next_screen(&self) -> bool {
        self.pending_request.as_ref().is_some_and(PendingRequest::is_brief)
    }

    /// Returns whether no answer from another thread is pending, so input is handled immediately.
    pub fn has_no_pending_request(&self) -> bool {
        self.pending_request.is_none()
    }

    /// Returns whether the current screen accepts moves from the arrow keys.
    pub fn accepts_moves(&self) -> bool {
        self.has_binding_for(Action::Move(Direction::Up))
    }

    /// Returns the minimum window size if the window is too small for the current screen.
    fn required_size_if_too_small(&self) -> Option<Size> {
        let board = self.screen.displayed_board(&self.cx).map(|board| board.size());
        let (needed, window) = (
            board.map_or(PageLayout::SMALLEST_WINDOW, BoardPageLayout::smallest_window),
            self.cx.window_size,
        );
        (window.width < needed.width || window.height < needed.height).then_some(needed)
    }

    /// Returns the screen's key bindings, followed by the global ones. A global binding that
    /// duplicates one of the screen's is left out of the footer.
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.screen.bindings(&self.cx);
        if self.required_size_if_too_small().is_some() {
            // While the window is too small to show the screen, only Back and Quit work.
            bindings.retain(|own| matches!(own.sole_action(), Some(Action::Back | Action::Quit)));
        }
        // A screen that binds Cancel has a text field, where `Q` and `?` are ordinary characters.
        let is_typing = bindings.iter().any(|own| own.sole_action() == Some(Action::Cancel));
        for mut global in self.cx.prefs.global_bindings() {
            let first_key = global.keys.first().map(|bound| bound.0);
            let is_duplicate = |own: &Binding| {
                own.label == global.label || own.keys.iter().any(|bound| Some(bound.0) == first_key)
            };
            global.in_footer &= !is_typing && !bindings.iter().any(is_duplicate);
            bindings.push(global);
        }
        bindings.retain(|binding| !binding.keys.is_empty());
        bindings
    }

    fn has_binding_for(&self, action: Action) -> bool {
        self.bindings().iter().flat_map(|binding| &binding.keys).any(|bound| bound.1 == action)
    }

    fn action_for(&self, input: &Input) -> Option<Action> {
        match *input {
            Input::Key(key) => {
                let keys: Vec<_> =
                    self.bindings().into_iter().flat_map(|binding| binding.keys).collect();
                let bound = |key| {
                    let actions = keys.iter().filter(|bound| bound.0 == key).map(|bound| bound.1);
                    // If a key both moves the list selection and has another action on this screen,
                    // prefer the other action.
                    actions.min_by_key(|action| matches!(action, Action::Select(_)))
                };
                bound(key.normalize_case_and_width()).or_else(|| bound(key.qwerty_equivalent()?))
            }
            Input::Action(action) => Some(action),
            Input::Paste(_) => None,
        }
    }

    fn quits(&self, input: &Input) -> bool {
        self.action_for(input) == Some(Action::Quit)
    }

    /// Returns whether `input` should quit at once, although a request to another thread is
    /// pending. This lets the player leave if the disk stalls. If that would discard other keys, or
    /// a move that waits for the coach, it takes two presses of Quit in a row.
    fn should_force_quit(&self, input: &Input) -> bool {
        let Some(pending) = &self.pending_request else { return false };
        let loses_nothing = !matches!(pending, PendingRequest::Coach);
        self.quits(input) && self.queued_input.back().map_or(loses_nothing, |last| self.quits(last))
    }

    fn on_resize(&mut self, window: Size) -> Outcome {
        let did_fit = self.required_size_if_too_small().is_none();
        self.cx.window_size = window;
        self.cx.prefs.switch_to_picture_layout();
        match (did_fit, self.required_size_if_too_small().is_none()) {
            (true, false) => self.screen.on_hide(&mut self.cx),
            (false, true) => self.screen.on_show(&mut self.cx),
            _ => {}
        }
        Outcome::Stay
    }

    fn on_input(&mut self, input: &Input) -> Outcome {
        self.cx.outbox.on_input(self.cx.clock.uptime());
        let fits = self.required_size_if_too_small().is_none();
        if fits && let Some(outcome) = self.screen.intercept_input(input, &mut self.cx) {
            return outcome;
        }
        match self.action_for(input) {
            Some(Action::Quit) => return Outcome::Quit,
            Some(Action::Back) => return Outcome::Back,
            Some(Action::Suspend) => self.cx.outbox.push(Effect::Suspend),
            Some(Action::Redraw) => self.cx.outbox.push(Effect::Redraw),
            _ if !fits => {}
            Some(Action::Help) => {
                return Outcome::open(Help::for_page(self.screen.help_page(&self.cx)));
            }
            Some(action) => return self.screen.update(action, &mut self.cx),
            None if let &Input::Key(key @ Key::Char(c)) = input
                && c.is_alphabetic()
                && !to_half_width(c).is_ascii()
                && key.qwerty_equivalent().is_none() =>
            {
                self.cx.outbox.notify(Notice::UnknownKey(c), self.cx.clock.uptime());
            }
            None => {}
        }
        Outcome::Stay
    }

    fn apply_outcome(&mut self, outcome: Outcome) {
        let session = self.cx.current.session_id();
        let is_another_round =
            std::mem::replace(&mut self.back_stack_session_id, session) != session;
        if is_another_round {
            self.back_stack.retain(|screen| !screen.shows_current_round());
        }
        match outcome {
            Outcome::Stay => {}
            Outcome::DropTypedAhead => {
                let typed_ahead = std::mem::take(&mut self.queued_input);
                self.queued_input =
                    typed_ahead.into_iter().filter(|input| self.quits(input)).collect();
                self.cx.outbox.push(Effect::DropTypedAhead);
            }
            Outcome::Quit => {
                self.screen.on_hide(&mut self.cx);
                self.cx.outbox.push(Effect::Quit);
            }
            Outcome::Await(pending) => match self.start_waiting(pending) {
                Outcome::Stay => {}
                next => self.apply_outcome(next),
            },
            Outcome::Back => {
                let previous = self.back_stack.pop().unwrap_or_else(|| Box::new(Menu::default()));
                self.switch_to(previous);
            }
            Outcome::Open(screen) => {
                let covered = self.switch_to(screen);
                self.back_stack.push(covered);
            }

            Outcome::Replace(screen) => _ = self.switch_to(screen),
            Outcome::ShowCurrentRound => {
                let round = self.cx.current.round();
                let covered = self.switch_to(match round.kind() {
                    _ if round.is_finished() => Box::new(GameOver),
                    RoundKind::Sprint => Box::new(SprintScreen::default()),
                    _ => Box::new(PlayScreen::default()),
                });
                match self.cx.current.has_way_back() {
                    true => self.back_stack.extend(is_another_round.then_some(covered)),
                    false => self.back_stack.clear(),
                }
            }
        }
    }

    /// Makes `screen` the current screen and returns the previous one.
    fn switch_to(&mut self, screen: Box<dyn Screen>) -> Box<dyn Screen> {
        self.screen.on_hide(&mut self.cx);
        self.opening_key = self.active_key.map(|key| OpeningKey::new(key, self.cx.clock.uptime()));
        let hidden = std::mem::replace(&mut self.screen, screen);
        self.cx.play().update_score_entry();
        self.screen.on_show(&mut self.cx);
        hidden
    }
}
