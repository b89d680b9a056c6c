//! Tells a deliberate key press from a held key or a burst. Terminals do not report key releases,
//! so only the timing can.

use std::ops::Range;
use std::time::Duration;

use crate::app::opening_key::MAX_REPEAT_INTERVAL;

/// A player cannot answer what is on screen sooner than this.
const REACTION_TIME: Duration = Duration::from_millis(250);
/// The gaps between the keys of someone who plays without looking. Keys that come faster than
/// fingers can type are already queued when a stop appears, and the app drops those.
const QUICK_PLAY_GAPS: Range<Duration> = Duration::from_millis(25)..REACTION_TIME;

/// The timing of the player's move keys.
#[derive(Debug, Default)]
pub struct Presses {
    is_key: bool,
    last_press: Option<Duration>,
    /// The time between the last two presses.
    gap: Option<Duration>,
    /// Until this time, keys count as typed before the player saw the stop.
    typed_ahead_until: Duration,
    insisted_move_time: Option<Duration>,
}

impl Presses {
    pub fn set_is_key(&mut self, is_key: bool) {
        self.is_key = is_key;
    }

    pub fn record(&mut self, now: Duration) {
        self.gap = self.last_press.replace(now).map(|last| now.saturating_sub(last));
        self.insisted_move_time = None;
    }

    pub fn on_stop(&mut self, now: Duration) {
        if self.is_key && self.gap.is_some_and(|gap| QUICK_PLAY_GAPS.contains(&gap)) {
            self.typed_ahead_until = now + REACTION_TIME;
        }
    }

    pub fn forget_stop(&mut self) {
        (self.typed_ahead_until, self.insisted_move_time) = (Duration::ZERO, None);
    }

    pub fn is_typed_ahead(&self, now: Duration) -> bool {
        self.is_key && now < self.typed_ahead_until
    }

    /// Handles a press of the stopped move, and returns whether to play it at once. A key is played
    /// only after a pause before it, and once no repeat has followed it.
    pub fn insist(&mut self, now: Duration) -> bool {
        if self.is_key && self.gap.is_none_or(|gap| gap >= REACTION_TIME) {
            self.insisted_move_time = Some(now + MAX_REPEAT_INTERVAL);
        }
        !self.is_key
    }

    pub fn insisted_move_time(&self) -> Option<Duration> {
        self.insisted_move_time
    }
}
