//! What all the screens share: the round in play, the scores, the settings and the time.

use std::cell::LazyCell;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use ratatui::layout::Size;
use ratatui::style::Color;

use super::notices::{Notice, Notices};
use super::session::Session;
use super::speed::Speed;
use super::{Effect, Now};
use crate::learning::{Learning, Update};
use crate::rounds::{Leaders, Ledger, Name, Summary};
use crate::settings::{Setting, Settings};
use crate::store::{self, Reply, Request};
use crate::text::{Language, Texts, day_name};
use crate::theme::{ColorDepth, Palette, Theme};

/// What the system says, for the settings that are left to it.
pub struct Environment {
    pub colors: ColorDepth,
    pub wants_no_color: bool,
    /// Whether the terminal's own background is light.
    pub is_light: bool,
    pub language: Language,
    pub ascii: bool,
    pub login: Name,
    /// Finding it takes longer than all the rest of starting up, and few screens need it.
    pub time_zone: LazyCell<TimeZone>,
}

impl Environment {
    /// The theme that `auto` stands for. By NO_COLOR's own convention, a choice of colours beats it.
    pub fn theme(&self, settings: &Settings) -> &'static str {
        match (self.wants_no_color && settings.colors.is_none(), self.is_light) {
            (true, _) => Theme::COLORLESS,
            (false, true) => Theme::LIGHT,
            (false, false) => Theme::DARK,
        }
    }
}

/// Everything that the app needs from outside to begin.
pub struct Start {
    pub settings: Settings,
    pub themes: Vec<Theme>,
    pub environment: Environment,
    pub leaders: Leaders,
    /// False if the files have changed since the leaders were listed.
    pub leaders_are_current: bool,
    pub notices: Vec<store::Notice>,
    /// Fresh rounds draw their seeds from this one.
    pub seed: u64,
}

pub struct Context {
    pub session: Session,
    pub leaders: Leaders,
    pub leaders_are_current: bool,
    /// Every round, once the store has sent them.
    pub ledger: Option<Ledger>,
    /// Empty until a screen that needs it has asked the store.
    pub learning: Learning,
    pub settings: Settings,
    pub themes: Vec<Theme>,
    pub environment: Environment,
    /// These two follow from the three above.
    pub palette: Palette,
    pub texts: Texts,
    pub notices: Notices,
    pub window: Size,
    pub now: Now,
    pub autoplay_speed: Speed,
    /// What the runtime is to do after this update.
    pub effects: Vec<Effect>,
    random: Xoshiro256PlusPlus,
}

impl Context {
    pub(super) fn new(start: Start, window: Size, now: Now) -> Self {
        let Start { settings, themes, environment, leaders, leaders_are_current, notices, seed } =
            start;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut cx = Self {
            session: Session::first(&leaders, seed, random.next_u64(), now.wall),
            palette: palette(&settings, &themes, &environment),
            texts: settings.language.unwrap_or(environment.language).texts(),
            effects: Vec::from_iter(settings.mouse.then_some(Effect::Mouse(true))),
            leaders,
            leaders_are_current,
            ledger: None,
            learning: Learning::default(),
            settings,
            themes,
            environment,
            notices: Notices::default(),
            window,
            now,
            autoplay_speed: Speed::default(),
            random,
        };
        for notice in notices {
            cx.notices.add(Notice::Store(notice), now.uptime);
        }
        cx
    }

    /// Applies a setting, without saving it.
    pub fn set(&mut self, setting: Setting) {
        let is_language = matches!(setting, Setting::Language(_));
        self.settings.set(setting);
        self.palette = palette(&self.settings, &self.themes, &self.environment);
        if is_language {
            self.texts = self.settings.language.unwrap_or(self.environment.language).texts();
        }
    }

    pub fn save_setting(&mut self, setting: Setting) {
        self.set(setting.clone());
        self.ask_store(Request::Save(setting));
    }

    /// Whether the colours depend on what the terminal says of its background.
    pub fn follows_background(&self) -> bool {
        let is_clear = self.palette.background == Color::Reset;
        (self.settings.theme == Theme::AUTO || is_clear) && !self.palette.is_colorless()
    }

    pub(super) fn set_background(&mut self, is_light: bool) {
        self.environment.is_light = is_light;
        self.palette = palette(&self.settings, &self.themes, &self.environment);
    }

    pub(super) fn keep_to_ascii(&mut self) {
        self.environment.ascii = true;
        self.palette.is_ascii = true;
    }

    pub fn player_name(&self) -> &Name {
        let chosen = &self.settings.name;
        if chosen.as_str().is_empty() { &self.environment.login } else { chosen }
    }

    /// The day of that moment, where the player lives.
    pub fn day_name(&self, moment: Timestamp) -> String {
        let [day, today] =
            [moment, self.now.wall].map(|time| self.environment.time_zone.to_datetime(time).date());
        day_name(day, today, &self.texts)
    }

    /// Every round if the ledger has come, and else the leaders.
    pub fn known_rounds(&self) -> &[Summary] {
        self.ledger.as_ref().map_or(self.leaders.rounds(), Ledger::rounds)
    }

    pub fn learn(&mut self, update: Update) {
        self.learning.apply(&update);
        self.ask_store(Request::Learn(update));
    }

    pub fn ask_store(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }

    pub(super) fn on_learning(&mut self, learning: Learning) {
        self.learning = learning;
        if let Some(ledger) = &self.ledger {
            self.learning.follow(ledger);
        }
    }

    /// Takes in a reply that no screen is waiting for.
    pub(super) fn take_note_of(&mut self, reply: Reply) {
        match reply {
            Reply::Notice(notice) => self.notices.add(Notice::Store(notice), self.now.uptime),
            Reply::Trouble(cause) => self.notices.trouble = cause.map(Notice::NotSaving),
            Reply::Ledger(ledger) => self.on_ledger(ledger),
            Reply::Learning(learning) => self.on_learning(learning),
            Reply::Numbered { ticket, number } => self.on_numbered(ticket, number),
            Reply::Round(_) => {}
        }
    }

    /// For seeds, and for tickets that tell one request from another.
    pub fn random_number(&mut self) -> u64 {
        self.random.next_u64()
    }
}

fn palette(settings: &Settings, themes: &[Theme], environment: &Environment) -> Palette {
    let depth = settings.colors.unwrap_or(environment.colors);
    let theme = Theme::find(themes, &settings.theme)
        .or_else(|| Theme::find(themes, environment.theme(settings)));
    let mut palette =
        theme.map(|theme| theme.palette(depth, environment.is_light)).unwrap_or_default();
    palette.is_ascii = environment.ascii;
    palette
}
