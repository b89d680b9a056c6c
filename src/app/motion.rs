//! The timing of move animations. These are only visual: the move has already been applied.

use std::time::Duration;

use crate::game::{Direction, Step};
use crate::settings::Animation;
use crate::widgets::board::{BlockedMoveNudge, Phase};

const FRAME_INTERVAL: Duration = Duration::from_micros(16_667);
/// The duration of a tile's pop, as a fraction of the slide's duration.
const POP_DURATION_RATIO: f32 = 0.8;
/// The duration of a blocked move's nudge, out and back, as a fraction of the slide's duration.
const NUDGE_DURATION_RATIO: f32 = 1.4;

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

    /// Returns the step and its animation phase at `now`, for the board widget to draw.
    pub fn picture(&self, now: Duration) -> (Step, Phase) {
        (self.step, self.phase(now))
    }

    pub fn phase(&self, now: Duration) -> Phase {
        if self.slide.is_zero() {
            return Phase::Marked;
        }
        match elapsed_fraction(self.started, self.slide, now) {
            share if share < 1.0 => Phase::Sliding(1.0 - libm::powf(1.0 - share, 1.6)),
            share if share < 1.0 + POP_DURATION_RATIO => {
                Phase::Popping((share - 1.0) / POP_DURATION_RATIO)
            }
            _ => Phase::Still,
        }
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        matches!(self.phase(now), Phase::Sliding(_) | Phase::Popping(_))
            .then(|| next_frame_time(self.started, now))
    }
}

/// The animation for a move that changed nothing. Without feedback, the game would seem frozen.
#[derive(Clone, Copy, Debug)]
pub struct Blocked {
    pub wall: Direction,
    started: Duration,
    length: Duration,
}

impl Blocked {
    pub fn new(wall: Direction, animation: Animation, now: Duration) -> Self {
        Self { wall, started: now, length: slide_time(animation).mul_f32(NUDGE_DURATION_RATIO) }
    }

    /// Returns whether animation is off, so that a message must report the blocked move instead.
    pub fn needs_message(&self) -> bool {
        self.length.is_zero()
    }

    pub fn nudge(&self, now: Duration) -> Option<BlockedMoveNudge> {
        let share = elapsed_fraction(self.started, self.length, now);
        (share < 1.0)
            .then_some(BlockedMoveNudge { wall: self.wall, depth: 4.0 * share * (1.0 - share) })
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.nudge(now).map(|_| next_frame_time(self.started, now))
    }
}

fn slide_time(animation: Animation) -> Duration {
    let frames = match animation {
        Animation::Off => 0,
        Animation::Fast => 4,
        Animation::Normal => 6,
        Animation::Slow => 12,
    };
    FRAME_INTERVAL * frames
}

/// Returns the fraction of `length` that has elapsed. One frame is added so that the first frame
/// after a key press already shows movement.
fn elapsed_fraction(started: Duration, length: Duration, now: Duration) -> f32 {
    (now.saturating_sub(started) + FRAME_INTERVAL).div_duration_f32(length)
}

/// Returns the time of the next frame. Frames are at fixed intervals from `started`, so a late
/// frame is skipped and the animation still ends on time.
fn next_frame_time(started: Duration, now: Duration) -> Duration {
    let elapsed_frames = now.saturating_sub(started).div_duration_f32(FRAME_INTERVAL) as u32;
    started + FRAME_INTERVAL * (elapsed_frames + 1)
}
