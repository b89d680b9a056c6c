//! The state machine. [`App::update`] takes an event and the time, and returns effects for the
//! runtime to carry out. It touches no clock, disk or terminal, so a test can drive it directly.

mod assist;
mod event;
mod help;
mod keymap;
mod lists;
mod look;
mod menu;
mod motion;
mod new_game;
mod notices;
mod play;
mod replay;
mod review;
mod rounds;
mod screen;
mod settings;
mod speed;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use assist::Play;
pub use event::{Effect, Event, Input, Job, Now};
pub use help::HelpRow;
pub use keymap::{Action, Binding};
pub use lists::{History, ScoreTable, selected_row};
pub use look::{Look, System};
pub use menu::{Menu, MenuItem};
pub use motion::{Motion, Phase};
pub use new_game::NewGame;
pub use replay::Viewer;
pub use review::Reviewing;
pub use screen::{Question, Screen, Window};
pub use settings::{SettingsForm, SettingsRow};
pub use speed::Speed;

use crate::game::{Game, Setup};
use crate::player::{Ledger, Notice};
use notices::Notices;
use rounds::{Awaited, Session};

/// Where the command line asks the app to begin.
pub enum Launch {
    Menu,
    Continue,
    Daily,
    New(Setup),
    Replay { game: Box<Game>, round: Option<u64> },
}

/// Everything that the app needs from outside to begin.
pub struct Start {
    pub launch: Launch,
    pub look: Look,
    pub ledger: Ledger,
    pub notices: Vec<Notice>,
    /// Fresh rounds draw their seeds from this one.
    pub seed: u64,
}

pub struct App {
    pub screen: Screen,
    /// The screens that Esc goes back to, the nearest last.
    trail: Vec<Screen>,
    pub session: Session,
    pub ledger: Ledger,
    pub look: Look,
    /// The latest step, for as long as its board is the one on screen.
    pub motion: Option<Motion>,
    pub notices: Notices,
    pub window: Window,
    pub now: Now,
    pub autoplay_speed: Speed,
    /// While a round is being read from disk, input waits in `typed_ahead`.
    awaited: Option<Awaited>,
    typed_ahead: VecDeque<Input>,
    seeds: Xoshiro256PlusPlus,
    /// Names rounds and reviews, so that an answer for an old one is known.
    last_ticket: u64,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(start: Start, window: Window, now: Now) -> (Self, Vec<Effect>) {
        let mut app = Self {
            screen: Screen::Menu(Menu::default()),
            trail: Vec::new(),
            session: Session::first(&start.ledger, start.seed, now.wall),
            effects: Vec::from_iter(start.look.settings.mouse.then_some(Effect::Mouse(true))),
            ledger: start.ledger,
            look: start.look,
            motion: None,
            notices: Notices::default(),
            window,
            now,
            autoplay_speed: Speed::default(),
            awaited: None,
            typed_ahead: VecDeque::new(),
            seeds: Xoshiro256PlusPlus::seed_from_u64(start.seed),
            last_ticket: 0,
        };
        start.notices.into_iter().for_each(|notice| app.notices.add(notice, now.uptime));
        match start.launch {
            Launch::Menu => {}
            Launch::Continue => app.continue_or_start(),
            Launch::Daily => app.play_daily(),
            Launch::New(setup) => app.deal_chosen(setup),
            Launch::Replay { game, round } => app.watch(*game, round, 0),
        }
        let effects = std::mem::take(&mut app.effects);
        (app, effects)
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Input(input) if self.gives_up_waiting(&input) => self.act(Action::Quit),
            Event::Input(input) => self.typed_ahead.push_back(input),
            Event::Resize(window) => self.on_resize(window),
            Event::Tick => self.on_tick(),
            Event::Store(reply) => self.on_reply(reply),
            Event::Advice(board, advice) => self.on_advice(&board, advice),
            Event::ReviewProgress { job, percent } => {
                self.with_review(job, |r| r.percent = percent)
            }
            Event::Reviewed { job, review } => self.with_review(job, |r| r.review = Some(review)),
        }
        while !self.is_waiting()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            self.on_input(input);
        }
        std::mem::take(&mut self.effects)
    }

    /// When the app next needs an [`Event::Tick`]. `None` while it waits for the player.
    pub fn deadline(&self) -> Option<Duration> {
        let frame = self.motion.and_then(|motion| motion.next_frame(self.now.uptime));
        let step = match &self.screen {
            Screen::Game(play) => play.deadline(),
            Screen::Replay(viewer) => viewer.next_step,
            _ => None,
        };
        [frame, step, self.notices.deadline()].into_iter().flatten().min()
    }

    /// Whether the next screen depends on a round that the store has yet to hand over.
    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    /// The size that the window must grow to, if it is too small for this screen.
    pub fn needed_window(&self) -> Option<Window> {
        let needed = match &self.screen {
            Screen::Game(_) | Screen::Question(_) | Screen::Win { .. } | Screen::GameOver => {
                Window::smallest_for(self.session.round.game.setup().size())
            }
            Screen::Replay(viewer) => Window::smallest_for(viewer.game.setup().size()),
            Screen::Review(reviewing) => Window::smallest_for(reviewing.game.setup().size()),
            _ => Window::SMALLEST,
        };
        (!self.window.holds(needed)).then_some(needed)
    }

    /// A stalled disk must not trap the player. Behind other keys, only a second try goes first.
    fn gives_up_waiting(&self, input: &Input) -> bool {
        let quits = |input| self.action_for(input) == Some(Action::Quit);
        self.is_waiting() && quits(input) && self.typed_ahead.back().is_none_or(quits)
    }

    fn on_resize(&mut self, window: Window) {
        self.window = window;
        if self.needed_window().is_some() {
            self.stop_assisting();
        }
    }

    fn on_tick(&mut self) {
        self.notices.rotate(self.now.uptime);
        self.autoplay_if_due();
        self.replay_if_due();
    }

    fn on_input(&mut self, input: Input) {
        self.notices.expire(self.now.uptime);
        if self.needed_window().is_none() && self.edit_name(&input) {
            return;
        }
        let Some(action) = self.action_for(&input) else { return };
        let is_way_out = matches!(
            (action, &self.screen),
            (Action::Quit | Action::Suspend | Action::Redraw | Action::Back, _)
                | (Action::No, Screen::Menu(_))
        );
        if is_way_out || self.needed_window().is_none() {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        match (action, &self.screen) {
            (Action::Quit, _) => self.effects.push(Effect::Quit),
            (Action::Suspend, _) => self.effects.push(Effect::Suspend),
            (Action::Redraw, _) => self.effects.push(Effect::Redraw),
            (Action::Back, _) | (Action::Help, Screen::Help { .. }) => self.go_back(),
            (Action::Help, _) => self.open(Screen::Help { scroll: 0 }),
            (_, Screen::Menu(_)) => self.on_menu(action),
            (_, Screen::NewGame(_)) => self.on_new_game(action),
            (_, Screen::Game(_)) => self.on_game(action),
            (_, &Screen::Question(question)) => self.on_question(question, action),
            (_, &Screen::Win { was_autoplaying }) => self.on_win(was_autoplaying, action),
            (_, Screen::GameOver) => self.on_game_over(action),
            (_, Screen::Scores(_)) => self.on_scores(action),
            (_, Screen::History(_)) => self.on_history(action),
            (_, Screen::Statistics(_)) => self.on_statistics(action),
            (_, Screen::Replay(_)) => self.on_replay(action),
            (_, Screen::Review(_)) => self.on_review(action),
            (_, Screen::Settings(_)) => self.on_settings(action),
            (_, Screen::Help { .. }) => self.on_help(action),
        }
    }

    /// Shows a screen from which Esc leads to the menu.
    fn show(&mut self, screen: Screen) {
        self.trail.clear();
        self.screen = screen;
    }

    /// Shows a screen from which Esc leads back to this one, which stands still meanwhile.
    fn open(&mut self, screen: Screen) {
        self.stop_assisting();
        if let Screen::Replay(viewer) = &mut self.screen {
            viewer.next_step = None;
        }
        self.motion = None;
        self.trail.push(std::mem::replace(&mut self.screen, screen));
    }

    fn go_back(&mut self) {
        self.stop_assisting();
        if matches!(self.screen, Screen::Review(_)) {
            self.effects.push(Effect::CancelCoach);
        }
        self.motion = None;
        self.screen = self.trail.pop().unwrap_or(Screen::Menu(Menu::default()));
        self.enter_session_in_ledger();
    }

    fn new_ticket(&mut self) -> u64 {
        self.last_ticket += 1;
        self.last_ticket
    }
}
