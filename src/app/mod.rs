//! The state machine. [`App::update`] takes an event and the time, and returns effects for the
//! runtime to carry out. It touches no clock, disk or terminal, so a test can drive it directly.

mod context;
mod drawing;
mod environment;
mod event;
mod launch;
mod motion;
mod narration;
mod notices;
mod screen;
pub mod screens;
mod speed;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Size;

pub use context::{Context, Start};
pub use environment::{Environment, Graphics};
pub use event::{Answer, CoachJob, Effect, Event, Input, Now};
pub use launch::Launch;
pub use narration::{Command, Narrator};
pub use screen::{HelpPage, Outcome, Screen};

use crate::controls::{Action, Binding, Key};
use crate::game::Direction;
use crate::notation::{Found, half_width};
use crate::rounds::RoundKind;
use crate::store::{Reply, Request};
use crate::widgets::{BoardPage, Page};
use context::{PendingRequest, tutor};
use notices::Notice;
use screens::{GameOver, Help, Menu, Play, Sprint};

pub struct App {
    pub cx: Context,
    pub screen: Box<dyn Screen>,
    /// The screens that Esc returns to, most recent last. If empty, Esc returns to the menu.
    back_stack: Vec<Box<dyn Screen>>,
    /// The id of the play session in which the screens on the back stack were opened.
    session: u64,
    /// The pending answer from another thread. Until it arrives, input queues in `typed_ahead`.
    awaited: Option<PendingRequest>,
    typed_ahead: VecDeque<Input>,
}

impl App {
    pub fn new(launch: Launch, start: Start, window: Size, now: Now) -> (Self, Vec<Effect>) {
        let cx = Context::new(start, window, now);
        let mut app = Self {
            session: cx.current.session_id(),
            cx,
            screen: Box::new(Menu::default()),
            back_stack: Vec::new(),
            awaited: None,
            typed_ahead: VecDeque::new(),
        };
        app.cx.send_store_request(Request::List);
        let outcome = launch.begin(&mut app.cx);
        app.apply_outcome(outcome);
        let effects = std::mem::take(&mut app.cx.effects);
        (app, effects)
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.cx.now = now;
        let outcome = match event {
            Event::Input(input) if self.should_force_quit(&input) => Outcome::Quit,
            Event::Input(input) => {
                self.typed_ahead.push_back(input);
                Outcome::Stay
            }
            Event::Resize(window) => self.on_resize(window),
            Event::Stop => Outcome::Quit,
            Event::Launch(launch) => launch.begin(&mut self.cx),
            Event::Background { is_light } => {
                self.cx.environment.is_light = is_light;
                self.cx.rebuild_palette();
                Outcome::Stay
            }
            Event::WideBlocks => {
                self.cx.environment.ascii = true;
                self.cx.rebuild_palette();
                Outcome::Stay
            }
            Event::Graphics(graphics) => {
                self.cx.on_graphics(graphics);
                Outcome::Stay
            }
            Event::Tick => {
                self.cx.notices.advance_if_due(now.uptime);
                self.screen.tick(&mut self.cx)
            }
            Event::Store(reply) => self.on_store_reply(reply),
            Event::Coach(Answer::Check(check)) => {
                tutor::handle_coach_check(*check, &mut self.cx);
                Outcome::Stay
            }
            Event::Coach(Answer::Read(found)) => self.on_paste_read(found),
            Event::Coach(answer) => {
                self.awaited.take_if(|awaited| {
                    matches!((awaited, &answer), (PendingRequest::Feedback, Answer::Feedback(_)))
                });
                self.screen.on_answer(answer, &mut self.cx)
            }
        };
        self.apply_outcome(outcome);
        while self.has_no_pending_request()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            let outcome = self.on_input(&input);
            self.apply_outcome(outcome);
        }
        if self.screen.board(&self.cx).is_none() {
            self.cx.lay_out_for_pictures();
        }
        std::mem::take(&mut self.cx.effects)
    }

    /// Returns the uptime at which the next [`Event::Tick`] is due, or `None` if the app is idle.
    pub fn deadline(&self) -> Option<Duration> {
        let nudge = self.cx.blocked.and_then(|blocked| blocked.next_frame(self.cx.now.uptime));
        [self.screen.deadline(&self.cx), self.cx.notices.deadline(), nudge]
            .into_iter()
            .flatten()
            .min()
    }

    /// Returns whether the next screen is waiting for a file from the store or for a short paste to
    /// be parsed.
    pub fn is_waiting(&self) -> bool {
        matches!(
            self.awaited,
            Some(
                PendingRequest::Round(_)
                    | PendingRequest::Learning(_)
                    | PendingRequest::Paste { is_long: false, .. }
            )
        )
    }

    /// Returns whether no answer from another thread is pending, so input is handled immediately.
    pub fn has_no_pending_request(&self) -> bool {
        self.awaited.is_none()
    }

    /// Returns whether the current screen accepts moves from the arrow keys.
    pub fn accepts_moves(&self) -> bool {
        self.has_binding_for(Action::Move(Direction::Up))
    }

    /// Returns the minimum window size if the window is too small for the current screen.
    fn required_window_size(&self) -> Option<Size> {
        let board = self.screen.board(&self.cx).map(|board| board.size());
        let (needed, window) =
            (board.map_or(Page::SMALLEST_WINDOW, BoardPage::smallest_window), self.cx.window);
        (window.width < needed.width || window.height < needed.height).then_some(needed)
    }

    /// Returns the screen's key bindings, followed by the global ones. A global binding that
    /// duplicates one of the screen's is left out of the footer.
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.screen.bindings(&self.cx);
        if self.required_window_size().is_some() {
            // While the window is too small to show the screen, only Back and Quit work.
            bindings.retain(|own| matches!(own.sole_action(), Some(Action::Back | Action::Quit)));
        }
        // A screen that binds Cancel has a text field, where `Q` and `?` are ordinary characters.
        let is_typing = bindings.iter().any(|own| own.sole_action() == Some(Action::Cancel));
        for mut global in self.cx.global_bindings() {
            let first_key = global.keys.first().map(|bound| bound.0);
            let repeats = |own: &Binding| {
                own.label == global.label || own.keys.iter().any(|bound| Some(bound.0) == first_key)
            };
            global.in_footer &= !is_typing && !bindings.iter().any(repeats);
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
                    // If a key is bound twice, prefer the screen's own action to moving the
                    // selection.
                    actions.min_by_key(|action| matches!(action, Action::Select(_)))
                };
                bound(key.normalize_case_and_width()).or_else(|| bound(key.qwerty_equivalent()?))
            }
            Input::Action(action) => Some(action),
            Input::Paste(_) => None,
        }
    }

    /// Returns whether `input` should quit without waiting for a pending answer, so that a stalled
    /// disk cannot trap the player. If other keys are queued, Quit must be pressed twice.
    fn should_force_quit(&self, input: &Input) -> bool {
        let quits = |input| self.action_for(input) == Some(Action::Quit);
        !self.has_no_pending_request() && quits(input) && self.typed_ahead.back().is_none_or(quits)
    }

    fn on_resize(&mut self, window: Size) -> Outcome {
        let did_fit = self.required_window_size().is_none();
        self.cx.window = window;
        self.cx.lay_out_for_pictures();
        match (did_fit, self.required_window_size().is_none()) {
            (true, false) => self.screen.on_hide(&mut self.cx),
            (false, true) => self.screen.on_show(&mut self.cx),
            _ => {}
        }
        Outcome::Stay
    }

    fn on_input(&mut self, input: &Input) -> Outcome {
        self.cx.notices.dismiss_on_input(self.cx.now.uptime);
        self.cx.blocked = None;
        let fits = self.required_window_size().is_none();
        if fits && let Some(outcome) = self.screen.intercept(input, &mut self.cx) {
            return outcome;
        }
        match self.action_for(input) {
            Some(Action::Quit) => return Outcome::Quit,
            Some(Action::Back) => return Outcome::Back,
            Some(Action::Suspend) => self.cx.effects.push(Effect::Suspend),
            Some(Action::Redraw) => self.cx.effects.push(Effect::Redraw),
            _ if !fits => {}
            Some(Action::Help) => return Outcome::open(Help::about(self.screen.help(&self.cx))),
            Some(action) => return self.screen.update(action, &mut self.cx),
            None if let &Input::Key(key @ Key::Char(c)) = input
                && c.is_alphabetic()
                && !half_width(c).is_ascii()
                && key.qwerty_equivalent().is_none() =>
            {
                self.cx.notices.add(Notice::UnknownKey(c), self.cx.now.uptime);
            }
            None => {}
        }
        Outcome::Stay
    }

    fn apply_outcome(&mut self, outcome: Outcome) {
        let session = self.cx.current.session_id();
        if std::mem::replace(&mut self.session, session) != session {
            self.back_stack.retain(|screen| !screen.shows_current_round());
        }
        match outcome {
            Outcome::Stay => {}
            Outcome::Quit => {
                self.screen.on_hide(&mut self.cx);
                self.cx.effects.push(Effect::Quit);
            }
            Outcome::Await(awaited) => self.awaited = Some(awaited),
            Outcome::Back => {
                let previous = self.back_stack.pop().unwrap_or_else(|| Box::new(Menu::default()));
                self.switch_to(previous);
            }
            Outcome::Open(screen) => {
                let covered = self.switch_to(screen);
                self.back_stack.push(covered);
            }

            Outcome::Replace(screen) => _ = self.switch_to(screen),
            Outcome::ShowRound => {
                self.back_stack.clear();
                let round = self.cx.current.round();
                self.switch_to(match round.kind() {
                    _ if round.is_finished() => Box::new(GameOver),
                    RoundKind::Sprint => Box::new(Sprint::default()),
                    _ => Box::new(Play::default()),
                });
            }
        }
    }

    /// Makes `screen` the current screen and returns the previous one.
    fn switch_to(&mut self, screen: Box<dyn Screen>) -> Box<dyn Screen> {
        self.screen.on_hide(&mut self.cx);
        let hidden = std::mem::replace(&mut self.screen, screen);
        self.cx.update_scores();
        self.screen.on_show(&mut self.cx);
        hidden
    }

    fn on_paste_read(&mut self, found: Result<Box<Found>, String>) -> Outcome {
        match (
            self.awaited.take_if(|awaited| matches!(awaited, PendingRequest::Paste { .. })),
            found,
        ) {
            (Some(PendingRequest::Paste { then, .. }), Ok(found)) => return then(*found),
            (_, Err(cause)) => self.cx.notices.add(Notice::BadPaste(cause), self.cx.now.uptime),
            _ => {}
        }
        Outcome::Stay
    }

    fn on_store_reply(&mut self, reply: Reply) -> Outcome {
        let cx = &mut self.cx;
        match (reply, self.awaited.take()) {
            (Reply::Round(round), Some(PendingRequest::Round(then))) => {
                then(round.map(|round| *round), cx)
            }
            (Reply::Scores(scores), Some(PendingRequest::Scores(then))) => {
                cx.on_scores(scores);
                then(cx)
            }
            (Reply::Learning(updates), Some(PendingRequest::Learning(then))) => {
                cx.on_learning_loaded(updates);
                then(cx)
            }
            (reply, still_awaited) => {
                self.awaited = still_awaited;
                cx.handle_reply(reply);
                Outcome::Stay
            }
        }
    }
}
