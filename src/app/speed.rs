//! The playback speed of autoplay and replays.

use std::time::Duration;

use crate::controls::Action;
use crate::settings::Animation;
use crate::text::{Texts, tr};

/// The available speeds, in steps per second. `None` means as fast as possible.
const STEPS_PER_SECOND: [Option<u32>; 7] =
    [Some(1), Some(2), Some(5), Some(10), Some(30), Some(200), None];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl Speed {
    pub fn steps_per_second(self) -> Option<u32> {
        STEPS_PER_SECOND[self.0]
    }

    pub fn delay_between_steps(self) -> Duration {
        self.steps_per_second().map_or(Duration::ZERO, |steps| Duration::from_secs(1) / steps)
    }

    /// Returns `animation`, or `Off` if a slide could not finish before the next step.
    pub fn effective_animation(self, animation: Animation) -> Animation {
        if self.steps_per_second().is_some_and(|steps| steps <= 10) {
            animation
        } else {
            Animation::Off
        }
    }

    pub fn describe(self, texts: &Texts) -> String {
        match self.steps_per_second() {
            Some(steps) => tr!(texts, "speed-steps", steps = steps),
            None => texts.get("speed-flat-out"),
        }
    }

    pub fn adjust(&mut self, action: Action) {
        let index = if action == Action::Faster { self.0 + 1 } else { self.0.saturating_sub(1) };
        self.0 = index.min(STEPS_PER_SECOND.len() - 1);
    }
}
