//! The timing of a step's animation. The move itself is already made: this only pictures it.

use std::time::Duration;

use crate::game::Step;
use crate::settings::Animation;
use crate::widgets::board::Phase;

const FRAME: Duration = Duration::from_micros(16_667);
/// How long tiles pop, as a share of how long they slide.
const POP_SHARE: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub step: Step,
    started: Duration,
    slide: Duration,
}

impl Motion {
    pub fn new(step: Step, animation: Animation, now: Duration) -> Self {
        let slide = match animation {
            Animation::Off => 0,
            Animation::Fast => 4,
            Animation::Normal => 6,
            Animation::Slow => 12,
        };
        Self { step, started: now, slide: FRAME * slide }
    }

    /// What a board widget needs to picture it.
    pub fn picture(&self, now: Duration) -> (Step, Phase) {
        (self.step, self.phase(now))
    }

    pub fn phase(&self, now: Duration) -> Phase {
        if self.slide.is_zero() {
            return Phase::Marked;
        }
        // A frame ahead, so that the very first one already answers the key.
        let elapsed = now.saturating_sub(self.started) + FRAME;
        match elapsed.div_duration_f32(self.slide) {
            share if share < 1.0 => Phase::Sliding(1.0 - libm::powf(1.0 - share, 1.6)),
            share if share < 1.0 + POP_SHARE => Phase::Popping((share - 1.0) / POP_SHARE),
            _ => Phase::Still,
        }
    }

    /// Frames fall on a fixed beat, so a late one is skipped and the slide still ends on time.
    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        let beats = now.saturating_sub(self.started).div_duration_f32(FRAME) as u32;
        matches!(self.phase(now), Phase::Sliding(_) | Phase::Popping(_))
            .then(|| self.started + FRAME * (beats + 1))
    }
}
