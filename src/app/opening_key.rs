//! Keeps a key that has opened a screen from acting on that screen while it repeats.
//!
//! Terminals do not report key releases, and a held key's first repeat looks like a second press. So
//! that press waits briefly, and is dropped if another follows it.

use std::time::Duration;

use crate::controls::Key;

/// The longest delay that systems offer before a held key starts to repeat.
const MAX_REPEAT_DELAY: Duration = Duration::from_millis(1000);
/// Once a held key has started to repeat, the next repeat follows within this time.
pub const MAX_REPEAT_INTERVAL: Duration = Duration::from_millis(150);
/// Keys that arrive closer together than this were typed ahead or sent by a script.
const MAX_BURST_GAP: Duration = Duration::from_millis(5);

#[derive(Debug)]
pub struct OpeningKey {
    pub key: Key,
    last_press: Duration,
    /// How often the key has arrived since it opened the screen.
    repeats: usize,
}

impl OpeningKey {
    pub fn new(key: Key, now: Duration) -> Self {
        Self { key, last_press: now, repeats: 0 }
    }

    /// Returns whether a press of `key` may be a repeat, and counts it if so. A burst passes, unless
    /// it would move the tiles.
    pub fn absorbs(&mut self, key: Key, moves_tiles: bool, now: Duration) -> bool {
        let expected_gaps = match self.repeats {
            0 if moves_tiles => Duration::ZERO..MAX_REPEAT_DELAY,
            0 => MAX_BURST_GAP..MAX_REPEAT_DELAY,
            _ => Duration::ZERO..MAX_REPEAT_INTERVAL,
        };
        let is_repeat =
            key == self.key && expected_gaps.contains(&now.saturating_sub(self.last_press));
        if is_repeat {
            (self.last_press, self.repeats) = (now, self.repeats + 1);
        }
        is_repeat
    }

    /// If a single press is waiting, returns when it turns out to have been deliberate.
    pub fn waiting_press_time(&self) -> Option<Duration> {
        (self.repeats == 1).then(|| self.last_press + MAX_REPEAT_INTERVAL)
    }
}
