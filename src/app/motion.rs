//! The timing of a move's animation. The move itself is already made: this only pictures it.

use std::time::Duration;

use crate::game::{Direction, Step};
use crate::settings::Animation;
use crate::widgets::board::{Nudge, Phase};

const FRAME: Duration = Duration::from_micros(16_667);
/// How long tiles pop, as a share of how long they slide.
const POP_SHARE: f32 = 0.8;
/// The same for a nudge, there and back.
const NUDGE_SHARE: f32 = 1.4;

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub step: Step,
    started: Duration,
    slide: Duration,
}

impl Motion {
    pub fn new(step: Step, animation: Animation, now: Duration) -> Self {
        Self { step, started: now, slide: slide_time(animation) }
    }

    /// What a board widget needs to picture it.
    pub fn picture(&self, now: Duration) -> (Step, Phase) {
        (self.step, self.phase(now))
    }

    pub fn phase(&self, now: Duration) -> Phase {
        if self.slide.is_zero() {
            return Phase::Marked;
        }
        match share_done(self.started, self.slide, now) {
            share if share < 1.0 => Phase::Sliding(1.0 - libm::powf(1.0 - share, 1.6)),
            share if share < 1.0 + POP_SHARE => Phase::Popping((share - 1.0) / POP_SHARE),
            _ => Phase::Still,
        }
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        matches!(self.phase(now), Phase::Sliding(_) | Phase::Popping(_))
            .then(|| next_beat(self.started, now))
    }
}

/// A move that changed nothing. It is shown all the same, or the game would seem frozen.
#[derive(Clone, Copy, Debug)]
pub struct Blocked {
    pub wall: Direction,
    started: Duration,
    length: Duration,
}

impl Blocked {
    pub fn new(wall: Direction, animation: Animation, now: Duration) -> Self {
        Self { wall, started: now, length: slide_time(animation).mul_f32(NUDGE_SHARE) }
    }

    /// With no nudge to see, it has to be said.
    pub fn needs_words(&self) -> bool {
        self.length.is_zero()
    }

    pub fn nudge(&self, now: Duration) -> Option<Nudge> {
        let share = share_done(self.started, self.length, now);
        (share < 1.0).then_some(Nudge { wall: self.wall, depth: 4.0 * share * (1.0 - share) })
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.nudge(now).map(|_| next_beat(self.started, now))
    }
}

fn slide_time(animation: Animation) -> Duration {
    let frames = match animation {
        Animation::Off => 0,
        Animation::Fast => 4,
        Animation::Normal => 6,
        Animation::Slow => 12,
    };
    FRAME * frames
}

/// A frame ahead, so that the very first one already answers the key.
fn share_done(started: Duration, length: Duration, now: Duration) -> f32 {
    (now.saturating_sub(started) + FRAME).div_duration_f32(length)
}

/// Frames fall on a fixed beat, so a late one is skipped and the animation still ends on time.
fn next_beat(started: Duration, now: Duration) -> Duration {
    let beats = now.saturating_sub(started).div_duration_f32(FRAME) as u32;
    started + FRAME * (beats + 1)
}
