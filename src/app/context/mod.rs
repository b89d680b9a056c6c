//! The state that all screens share, as a bundle of owners. Each has one job and private fields.

mod clock;
mod current;
mod environment;
mod notices;
mod outbox;
mod play;
mod preferences;
mod records;
mod standing;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use ratatui::layout::Size;

use super::CurrentTime;
use crate::players::CurrentPlayer;
use crate::rounds::Scores;
use crate::settings::Settings;
use crate::store::{self, LoadState};
use crate::theme::Theme;
pub use clock::Clock;
pub use current::CurrentRound;
pub use environment::{Environment, PictureSupport};
pub use notices::Notice;
pub use outbox::Outbox;
pub use play::{MoveResult, Play};
pub use preferences::Preferences;
pub use records::Records;
pub use standing::Standing;

/// The external data that the app needs at start-up.
pub struct StartupData {
    pub player: CurrentPlayer,
    pub settings: Settings,
    pub themes: Vec<Theme>,
    pub environment: Environment,
    pub scores: (Scores, LoadState),
    pub notices: Vec<store::Notice>,
    /// Seeds the random number generator that provides the seeds of new rounds.
    pub seed: u64,
}

pub struct Context {
    pub current: CurrentRound,
    pub records: Records,
    pub prefs: Preferences,
    pub outbox: Outbox,
    pub clock: Clock,
    pub rng: Xoshiro256PlusPlus,
    pub window_size: Size,
}

impl Context {
    pub(super) fn new(startup: StartupData, window_size: Size, now: CurrentTime) -> Self {
        let StartupData { player, settings, themes, environment, scores, notices, seed } = startup;
        let (mut rng, mut outbox) = (Xoshiro256PlusPlus::seed_from_u64(seed), Outbox::default());
        for notice in notices {
            outbox.notify(Notice::Store(notice), now.uptime);
        }
        Self {
            current: CurrentRound::at_launch(&scores.0, seed, rng.next_u64(), now.wall_clock),
            records: Records::new(scores, player, seed, &mut outbox),
            clock: Clock::new(now, environment.find_time_zone),
            prefs: Preferences::new(settings, themes, environment),
            outbox,
            rng,
            window_size,
        }
    }

    /// Lends out what is needed to change the current round, or to replace it.
    pub fn play(&mut self) -> Play<'_> {
        let Self { current, records, outbox, clock, rng, .. } = self;
        Play { current, records, outbox, clock, rng }
    }

    /// Lends out what is needed to compare the current round with the others.
    pub fn standing(&self) -> Standing<'_> {
        Standing { current: &self.current, records: &self.records }
    }
}
