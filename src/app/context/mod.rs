//! The state shared by all screens: the current round, the scores, the settings and the time.

mod continuations;
mod current;
mod player;
mod playing;
mod starting;
pub mod tutor;

use jiff::Timestamp;
use jiff::civil::Date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use ratatui::Frame;
use ratatui::layout::Size;
use ratatui::style::Color;

use super::motion::BlockedMove;
use super::notices::{Notice, Notices};
use super::speed::Speed;
use super::{CurrentTime, Effect, Environment, PictureSupport};
use crate::controls::Binding;
use crate::game::{self, Board, Tile};
use crate::learning::{LearningProgress, LearningUpdate};
use crate::players::CurrentPlayer;
use crate::rounds::Scores;
use crate::settings::{Setting, Settings};
use crate::store::{self, Reply, Request};
use crate::text::{Texts, format_relative_date};
use crate::theme::{Palette, Theme, TileStyle};
use crate::widgets::PageLayout;
pub use continuations::PendingRequest;
use current::CurrentRound;
use tutor::Tutor;

/// The external data that the app needs at start-up.
pub struct StartupData {
    pub player: CurrentPlayer,
    pub settings: Settings,
    pub themes: Vec<Theme>,
    pub environment: Environment,
    pub scores: Scores,
    pub notices: Vec<store::Notice>,
    /// Seeds the random number generator that provides the seeds of new rounds.
    pub seed: u64,
}

pub struct Context {
    pub current: CurrentRound,
    pub scores: Scores,
    player: CurrentPlayer,
    /// The current player's reviews and drills. Empty until a screen requests them from the store.
    pub learning: LearningProgress,
    /// The review and drill records of all players, from which `learning` is computed.
    learning_updates: Vec<LearningUpdate>,
    pub settings: Settings,
    pub themes: Vec<Theme>,
    pub environment: Environment,
    /// `palette` and `texts` are derived from `settings`, `themes` and `environment`.
    pub palette: Palette,
    pub texts: Texts,
    pub notices: Notices,
    pub window_size: Size,
    pub now: CurrentTime,
    pub autoplay_speed: Speed,
    /// The animation to show if the last key was a move in a direction where no tile can slide.
    pub blocked_move: Option<BlockedMove>,
    /// The effects for the runtime to perform after the current update.
    pub effects: Vec<Effect>,
    tutor: Tutor,
    /// The board size and target tile of the last sprint started by this process.
    last_sprint: Option<(game::Size, Tile)>,
    player_id_seed: u64,
    rng: Xoshiro256PlusPlus,
}

impl Context {
    pub(super) fn new(startup: StartupData, window_size: Size, now: CurrentTime) -> Self {
        let StartupData { player, settings, themes, environment, scores, notices, seed } = startup;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut cx = Self {
            current: CurrentRound::new_unstored(
                starting::initial_round(&scores, seed, now.wall_clock),
                rng.next_u64(),
            ),
            palette: environment.palette(&settings, &themes),
            blocked_move: None,
            texts: settings.language.unwrap_or(environment.language).load_texts(),
            effects: Vec::new(),
            scores,
            player,
            learning: LearningProgress::default(),
            learning_updates: Vec::new(),
            settings,
            themes,
            environment,
            notices: Notices::default(),
            window_size,
            now,
            autoplay_speed: Speed::default(),
            tutor: Tutor::default(),
            last_sprint: None,
            player_id_seed: seed,
            rng,
        };
        cx.follow_player();
        for notice in notices {
            cx.notices.add(Notice::Store(notice), now.uptime);
        }
        cx
    }

    /// Applies a setting, without saving it.
    pub fn apply_setting(&mut self, setting: Setting) {
        self.settings.set(setting.clone());
        match setting {
            Setting::Language(language) => {
                self.texts = language.unwrap_or(self.environment.language).load_texts();
            }

            _ => self.rebuild_palette(),
        }
    }

    pub fn save_setting(&mut self, setting: Setting) {
        self.apply_setting(setting.clone());
        self.send_store_request(Request::SaveSetting(setting));
    }

    /// Returns whether the palette depends on the background colour that the terminal reports.
    pub fn uses_terminal_background(&self) -> bool {
        let is_transparent = self.palette.background == Color::Reset;
        (self.settings.theme == Theme::AUTO || is_transparent) && !self.palette.is_colorless()
    }

    /// Rebuilds the palette. Call this whenever the settings or the environment change.
    pub(super) fn rebuild_palette(&mut self) {
        self.palette = self.environment.palette(&self.settings, &self.themes);
    }

    pub(super) fn on_picture_support_detected(&mut self, graphics: PictureSupport) {
        self.environment.picture_support = graphics;
        if graphics != PictureSupport::Trusted && self.environment.tile_style == TileStyle::Pictures
        {
            self.environment.tile_style = TileStyle::Blocks;
        }
        self.rebuild_palette();
    }

    /// Lays the board out for picture tiles, if the terminal turned out to support them after
    /// start-up. Until then, pictures use the layout for block-character tiles. The board may
    /// shift, so call this only while it is hidden or the window is being resized.
    pub(super) fn switch_to_picture_layout(&mut self) {
        let environment = &mut self.environment;
        if environment.picture_support == PictureSupport::Trusted
            && environment.tile_style != TileStyle::Pictures
        {
            environment.tile_style = TileStyle::Pictures;
            self.rebuild_palette();
        }
    }

    pub fn undo_binding(&self) -> Binding {
        self.settings.keys.undo_binding(self.environment.can_suspend)
    }

    pub fn global_bindings(&self) -> [Binding; 4] {
        self.settings.keys.always_active_bindings(self.environment.can_suspend)
    }

    /// Returns a label for the date of `moment` in the local time zone.
    pub fn date_label(&self, moment: Timestamp) -> String {
        format_relative_date(self.local_date_of(moment), self.today(), &self.texts)
    }

    pub fn local_date_of(&self, moment: Timestamp) -> Date {
        self.environment.time_zone.to_datetime(moment).date()
    }

    /// Returns the local date. Avoid this during start-up: the first time zone lookup is slow.
    pub fn today(&self) -> Date {
        self.local_date_of(self.now.wall_clock)
    }

    /// Draws a title and returns the layout of the page below it, with a body of at most `width` by
    /// `height` cells.
    pub fn render_titled_page(
        &self,
        frame: &mut Frame,
        title: &str,
        width: u16,
        height: u16,
    ) -> PageLayout {
        PageLayout::new(frame.area(), width, height).render_title(
            frame,
            self.texts.get(title),
            &self.palette,
        )
    }

    pub fn record_drill_answer(&mut self, board: Board, solved: bool) {
        let player = self.player_for_storing();
        self.record_learning_update(self.learning.update_for_answer(
            player,
            board,
            solved,
            self.now.wall_clock,
        ));
    }

    pub fn record_learning_update(&mut self, update: LearningUpdate) {
        self.learning_updates.push(update.clone());
        self.recompute_learning();
        self.send_store_request(Request::SaveLearningUpdate(update));
    }

    pub fn send_store_request(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }

    pub(super) fn on_learning_loaded(&mut self, updates: Vec<LearningUpdate>) {
        self.learning_updates = updates;
        self.recompute_learning();
    }

    /// Recomputes the current player's reviews and drills. Call this whenever `learning_updates`,
    /// the scores or the current player change.
    fn recompute_learning(&mut self) {
        let name = self.player.name();
        self.learning = LearningProgress::for_player(name, &self.learning_updates, &self.scores);
    }

    /// Handles a reply from the store that no screen is waiting for.
    pub(super) fn handle_background_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Notice(notice) => self.notices.add(Notice::Store(notice), self.now.uptime),
            Reply::SaveError(cause) => self.notices.save_error = cause.map(Notice::SaveFailed),
            Reply::Scores(scores) => self.on_scores_loaded(scores),
            Reply::LearningUpdates(updates) => self.on_learning_loaded(updates),
            Reply::NumberAssigned { id, number } => self.on_round_number_assigned(id, number),
            Reply::Round(_) => {}
        }
    }

    /// Returns a random number, for use as a seed or a request id.
    pub fn random_number(&mut self) -> u64 {
        self.rng.next_u64()
    }
}
