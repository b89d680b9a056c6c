//! The timing of a step's animation. The move itself is already made: this only pictures it.

use std::time::Duration;

use crate::game::Step;
use crate::player::Animation;

const FRAME: Duration = Duration::from_micros(16_667);
/// How long tiles pop, as a share of how long they slide.
const POP_SHARE: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub step: Step,
    started: Duration,
    slide: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// How far along their paths the tiles are, from 0 to 1.
    Sliding(f32),
    /// Merged tiles swell and the new one grows, from 0 to 1.
    Popping(f32),
    Still,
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

    pub fn is_animated(&self) -> bool {
        !self.slide.is_zero()
    }

    pub fn phase(&self, now: Duration) -> Phase {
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
        (self.phase(now) != Phase::Still).then(|| self.started + FRAME * (beats + 1))
    }
}
