//! A test harness that runs the app with a fake clock and a real store in a temporary folder.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use jiff::SignedDuration;
use jiff::tz::TimeZone;
use rand::Rng;
use ratatui::layout::Size;
use tempfile::TempDir;

use super::screens::PlayScreen;
use super::{
    App, CoachJob, CurrentTime, Effect, Environment, Event, Input, Launch, PictureSupport, Screen,
    StartupData,
};
use crate::coach::CancelFlag;
use crate::controls::Key;
use crate::game::testing::board;
use crate::game::{Direction, Setup};
use crate::learning::LearningProgress;
use crate::rounds::Round;
use crate::rounds::testing::noon_plus_secs;
use crate::settings::Setting;
use crate::store::testing::SimulatedWindow;
use crate::store::{Folders, Request, Store};
use crate::text::Language;
use crate::theme::{ColorDepth, TileStyle};

/// A board on which moving left makes 2048.
pub const ONE_MOVE_FROM_A_WIN: &str = "1024 1024 0 0/2 0 0 0/0 0 0 0/0 0 0 0";

/// A board on which moving right starts a chain of merges that ends in 2048.
pub const MERGE_CHAIN_BOARD: &str = "2 2 0 0/4 8 2 0/16 32 64 64/1024 512 256 128";

/// Each `KEYS_TO_` constant lists the keys that open a screen from the menu.
pub const KEYS_TO_SETTINGS: &str = "up enter";
pub const KEYS_TO_LEARN: &str = "up up enter";
pub const KEYS_TO_CUSTOM_GAME: &str = "up up up up enter";
pub const KEYS_TO_SPRINT: &str = "up up up up up enter";
pub const KEYS_TO_DAILY: &str = "d";

pub const ENVIRONMENT: Environment = Environment {
    color_depth: ColorDepth::True,
    wants_no_color: false,
    has_light_background: false,
    language: Language::ENGLISH,
    is_ascii_only: false,
    tile_style: TileStyle::Blocks,
    picture_support: PictureSupport::Unknown,
    can_suspend: true,

    find_time_zone: || TimeZone::UTC,
};

pub fn startup_data(store: &mut Store) -> StartupData {
    let themes = store.load_themes();
    let (settings, scores) = (store.load_settings(&themes), store.load_leaders());
    let player = store.load_current_player(&settings, "ada".into());
    StartupData {
        player,
        settings,
        themes,
        environment: ENVIRONMENT,
        scores,
        notices: Vec::new(),
        seed: 7,
    }
}

pub struct Rig {
    pub app: App,
    /// The effects that were neither for the store nor for the coach.
    pub unhandled_effects: Vec<Effect>,
    /// The coach's pending job, which [`Self::run_pending_coach_job`] runs.
    pub pending_coach_job: Option<CoachJob>,
    pub data_folder: Rc<TempDir>,
    window: SimulatedWindow,
    seed: u64,
    now: CurrentTime,
}

impl Rig {
    /// Starts the game on a folder that holds these rounds.
    pub fn new(launch: Launch, rounds: impl IntoIterator<Item = Round>) -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store::new(Folders::under_one_folder(folder.path()));
        for round in rounds {
            store.write_round_file(&round, false).unwrap();
        }
        Self::with_data_folder(
            launch,
            Rc::new(folder),
            7,
            CurrentTime { uptime: Duration::ZERO, wall_clock: noon_plus_secs(3600) },
        )
    }

    fn with_data_folder(
        launch: Launch,
        data_folder: Rc<TempDir>,
        seed: u64,
        now: CurrentTime,
    ) -> Self {
        let mut store = Store::new(Folders::under_one_folder(data_folder.path()));
        let (app, effects) = App::new(
            launch,
            StartupData { seed, ..startup_data(&mut store) },
            Size::new(80, 24),
            now,
        );
        let window = SimulatedWindow::new(store);
        let mut rig = Self {
            app,
            unhandled_effects: Vec::new(),
            pending_coach_job: None,
            data_folder,
            window,
            seed,
            now,
        };
        rig.run_effects(effects);
        rig
    }

    pub fn another_window(&self, launch: Launch) -> Self {
        Self::with_data_folder(launch, self.data_folder.clone(), self.seed + 1000, self.now)
    }

    /// Quits, and starts again on the same folder.
    pub fn relaunch(&mut self, launch: Launch) -> &mut Self {
        self.send(Event::Stop).window.process_requests([Request::CloseRound]);
        *self = self.another_window(launch);
        self
    }

    pub fn switch_player(&mut self, name: &str) -> &mut Self {
        let cx = &mut self.app.cx;
        cx.records.switch_player(name.into(), cx.rng.next_u64(), &mut cx.outbox);
        self.send(Event::Tick)
    }

    /// Binds keys as the `keys` setting would, without saving them.
    pub fn bind_keys(&mut self, setting: serde_json::Value) -> &mut Self {
        let mut keys = self.app.cx.prefs.keys().clone();
        assert!(keys.apply_keys_setting(setting.as_object().unwrap()).is_empty());
        self.app.cx.prefs.apply(Setting::Keys(keys));
        self
    }

    pub fn shift_wall_clock(&mut self, offset: SignedDuration) -> &mut Self {
        self.now.wall_clock += offset;
        self
    }

    /// Sets the clock and the time zone, and restarts the game at the menu.
    pub fn relaunch_at_time(&mut self, time: &str, zone: fn() -> TimeZone) -> &mut Self {
        self.now.wall_clock = time.parse().unwrap();
        self.relaunch(Launch::Menu).app.cx.clock = super::context::Clock::new(self.now, zone);
        self
    }

    pub fn with_seed(seed: u64) -> Self {
        Self::new(Launch::NewRound(Setup::classic(seed)), [])
    }

    pub fn with_board(text: &str) -> Self {
        Self::new(Launch::NewRound(Setup::new(None, None, 1, Some(board(text))).unwrap()), [])
    }

    pub fn round(&self) -> &Round {
        self.app.cx.current.round()
    }

    /// Returns the number of the round that the menu offers to continue.
    pub fn continuable_round_number(&self) -> Option<u64> {
        self.app.cx.records.results().round_to_continue().map(|round| round.round)
    }

    /// Opens a new store on the data folder, as a second process would.
    pub fn open_store(&self) -> Store {
        Store::new(Folders::under_one_folder(self.data_folder.path()))
    }

    /// Reads the current player's reviews and drills from disk, as a second process would.
    pub fn stored_learning(&self) -> LearningProgress {
        LearningProgress::for_player(
            self.app.cx.records.results().name,
            &self.open_store().load_learning_updates(),
            &self.open_store().load_scores(),
        )
    }

    pub fn stored_round(&self, number: u64) -> Round {
        self.open_store().load_round_by_number(number).unwrap()
    }

    /// Returns the current screen. Panics if it is not of type `S`.
    #[track_caller]
    pub fn screen<S: Screen>(&self) -> &S {
        let found = (&*self.app.screen as &dyn Any).downcast_ref();
        found.unwrap_or_else(|| panic!("the screen is {:?}", self.app.screen))
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let effects = self.app.update(event, self.now);
        self.run_effects(effects);
        self
    }

    /// Presses a space-separated list of keys, named as in `settings.json`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            let key = name.parse().map(Key::Char).ok().or(Key::parse(name)).unwrap();
            self.send(Event::Input(Input::Key(key)));
        }
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(columns, rows)))
    }

    pub fn advance_ms(&mut self, milliseconds: u64) -> &mut Self {
        let time = Duration::from_millis(milliseconds);
        self.now =
            CurrentTime { uptime: self.now.uptime + time, wall_clock: self.now.wall_clock + time };
        self.send(Event::Tick)
    }

    pub fn run_pending_coach_job(&mut self) -> &mut Self {
        if let Some(job) = self.pending_coach_job.take() {
            job.run(&CancelFlag::default(), |answer| _ = self.send(Event::Coach(answer)));
        }
        self
    }

    pub fn run_coach_until_idle(&mut self) -> &mut Self {
        while self.pending_coach_job.is_some() {
            self.run_pending_coach_job();
        }
        self
    }

    /// Plays `steps` steps, cycling through the four directions.
    pub fn play_steps(&mut self, steps: usize) -> &mut Self {
        let last = self.round().game.steps() + steps;
        let mut directions = Direction::ALL.into_iter().cycle();
        while self.round().game.steps() < last {
            self.screen::<PlayScreen>();
            self.press(directions.next().unwrap().name());
        }
        self
    }

    /// Cycles through the four directions, one key per second, until the round is over.
    pub fn lose(&mut self) -> &mut Self {
        self.play_until_finished(1000)
    }

    pub fn play_until_finished(&mut self, ms_per_key: u64) -> &mut Self {
        let mut directions = Direction::ALL.into_iter().cycle();
        while !self.round().is_finished() {
            self.press(directions.next().unwrap().name()).advance_ms(ms_per_key);
        }
        self
    }

    fn run_effects(&mut self, effects: Vec<Effect>) {
        let mut requests = Vec::new();
        for effect in effects {
            match effect {
                Effect::Store(request) => requests.push(request),
                Effect::Coach(job @ CoachJob::ParsePaste(_)) => {
                    job.run(&CancelFlag::default(), |answer| _ = self.send(Event::Coach(answer)))
                }
                Effect::Coach(job) => self.pending_coach_job = Some(job),
                Effect::CancelCoach => self.pending_coach_job = None,
                other => self.unhandled_effects.push(other),
            }
        }
        if !requests.is_empty() {
            for reply in self.window.process_requests(requests) {
                self.send(Event::Store(reply));
            }
        }
    }
}
