//! What all the screens share: the round in play, the scores, the settings and the time.

mod current;
mod dealing;
mod player;
mod playing;
pub mod tutor;
mod waiting;

use jiff::Timestamp;
use jiff::civil::Date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use ratatui::Frame;
use ratatui::layout::Size;
use ratatui::style::Color;

use super::motion::Blocked;
use super::notices::{Notice, Notices};
use super::speed::Speed;
use super::{Effect, Environment, Graphics, Now};
use crate::controls::Binding;
use crate::game::{self, Tile};
use crate::learning::{Learning, Update};
use crate::rounds::Scores;
use crate::settings::{Setting, Settings};
use crate::store::{self, Reply, Request};
use crate::text::{Texts, day_name};
use crate::theme::{Palette, Theme, TileStyle};
use crate::widgets::Page;
use current::CurrentRound;
use tutor::Tutor;
pub use waiting::Awaited;

/// Everything that the app needs from outside to begin.
pub struct Start {
    pub settings: Settings,
    pub themes: Vec<Theme>,
    pub environment: Environment,
    pub scores: Scores,
    pub notices: Vec<store::Notice>,
    /// Fresh rounds draw their seeds from this one.
    pub seed: u64,
}

pub struct Context {
    pub current: CurrentRound,
    pub scores: Scores,
    /// The present player's. It is empty until a screen that needs it has asked the store.
    pub learning: Learning,
    /// What every player has learnt.
    updates: Vec<Update>,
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
    /// Set if the last key was a blocked move.
    pub blocked: Option<Blocked>,
    /// What the runtime is to do after this update.
    pub effects: Vec<Effect>,
    tutor: Tutor,
    /// The shape and the tile of the last sprint in this window.
    last_sprint: Option<(game::Size, Tile)>,
    random: Xoshiro256PlusPlus,
}

impl Context {
    pub(super) fn new(start: Start, window: Size, now: Now) -> Self {
        let Start { settings, themes, environment, scores, notices, seed } = start;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut cx = Self {
            current: CurrentRound::dealt(
                dealing::first_round(&scores, seed, now.wall),
                random.next_u64(),
            ),
            palette: environment.palette(&settings, &themes),
            blocked: None,
            texts: settings.language.unwrap_or(environment.language).texts(),
            effects: Vec::new(),
            scores,
            learning: Learning::default(),
            updates: Vec::new(),
            settings,
            themes,
            environment,
            notices: Notices::default(),
            window,
            now,
            autoplay_speed: Speed::default(),
            tutor: Tutor::default(),
            last_sprint: None,
            random,
        };
        for notice in notices {
            cx.notices.add(Notice::Store(notice), now.uptime);
        }
        cx
    }

    /// Applies a setting, without saving it.
    pub fn set(&mut self, setting: Setting) {
        self.settings.set(setting.clone());
        match setting {
            Setting::Language(language) => {
                self.texts = language.unwrap_or(self.environment.language).texts();
            }
            Setting::Name(_) => self.update_learning(),
            _ => self.restyle(),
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

    /// To be called whenever the settings or the environment have changed.
    pub(super) fn restyle(&mut self) {
        self.palette = self.environment.palette(&self.settings, &self.themes);
    }

    pub(super) fn on_graphics(&mut self, graphics: Graphics) {
        self.environment.graphics = graphics;
        if graphics != Graphics::Trusted && self.environment.tile_style == TileStyle::Pictures {
            self.environment.tile_style = TileStyle::Blocks;
        }
        self.restyle();
    }

    /// Pictures that were not expected first take the place of the blocks. This gives them their
    /// own layout, so it must wait until that moves nothing in view.
    pub(super) fn lay_out_for_pictures(&mut self) {
        let environment = &mut self.environment;
        if environment.graphics == Graphics::Trusted
            && environment.tile_style != TileStyle::Pictures
        {
            environment.tile_style = TileStyle::Pictures;
            self.restyle();
        }
    }

    pub fn undo_binding(&self) -> Binding {
        self.settings.keys.undo(self.environment.can_suspend)
    }

    pub fn bindings_everywhere(&self) -> [Binding; 4] {
        self.settings.keys.everywhere(self.environment.can_suspend)
    }

    /// The day of that moment, where the player lives.
    pub fn day_name(&self, moment: Timestamp) -> String {
        day_name(self.date_of(moment), self.today(), &self.texts)
    }

    pub fn date_of(&self, moment: Timestamp) -> Date {
        self.environment.time_zone.to_datetime(moment).date()
    }

    /// The first call looks up the time zone, which is slow enough to be kept out of start-up.
    pub fn today(&self) -> Date {
        self.date_of(self.now.wall)
    }

    /// Draws a title, and returns the page under it, with a body of at most this size.
    pub fn page(&self, frame: &mut Frame, title: &str, width: u16, height: u16) -> Page {
        Page::new(frame.area(), width, height).titled(frame, self.texts.get(title), &self.palette)
    }

    pub fn learn(&mut self, update: Update) {
        self.updates.push(update.clone());
        self.update_learning();
        self.ask_store(Request::Learn(update));
    }

    pub fn ask_store(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }

    pub(super) fn on_learning(&mut self, updates: Vec<Update>) {
        self.updates = updates;
        self.update_learning();
    }

    /// To be called whenever the updates, the scores or the player have changed.
    fn update_learning(&mut self) {
        let name = self.sole_player().unwrap_or(self.player_name());
        self.learning = Learning::of(name, &self.updates, &self.scores);
    }

    /// Takes in a reply that no screen is waiting for.
    pub(super) fn take_note_of(&mut self, reply: Reply) {
        match reply {
            Reply::Notice(notice) => self.notices.add(Notice::Store(notice), self.now.uptime),
            Reply::SaveError(cause) => self.notices.save_error = cause.map(Notice::NotSaving),
            Reply::Scores(scores) => self.on_scores(scores),
            Reply::Learning(updates) => self.on_learning(updates),
            Reply::Numbered { id, number } => self.on_numbered(id, number),
            Reply::Round(_) => {}
        }
    }

    /// For seeds, and for tickets that tell one request from another.
    pub fn random_number(&mut self) -> u64 {
        self.random.next_u64()
    }
}
