//! The timing of move animations. These are only visual: the move has already been applied.

use std::time::Duration;

use crate::game::{Direction, Step};
use crate::settings::Animation;
use crate::widgets::board::{AnimationPhase, BlockedMoveNudge};

const FRAME_INTERVAL: Duration = Duration::from_micros(16_667);
/// How long merged and new tiles grow after a slide, as a fraction of the slide's duration.
const POP_DURATION_RATIO: f32 = 0.8;
/// How long the tiles nudge out and back when a move is impossible, relative to a slide's duration.
const NUDGE_DURATION_RATIO: f32 = 1.4;

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub step: Step,
    started_at: Duration,
    slide_duration: Duration,
}

impl Motion {
    pub fn new(step: Step, animation: Animation, now: Duration) -> Self {
        Self { step, started_at: now, slide_duration: slide_duration(animation) }
    }

    /// Returns the step and its animation phase at `now`, for the board widget to draw.
    pub fn step_and_phase(&self, now: Duration) -> (Step, AnimationPhase) {
        (self.step, self.phase(now))
    }

    pub fn phase(&self, now: Duration) -> AnimationPhase {
        if self.slide_duration.is_zero() {
            return AnimationPhase::NewTileMarked;
        }
        match elapsed_fraction(self.started_at, self.slide_duration, now) {
            fraction if fraction < 1.0 => {
                AnimationPhase::Sliding(1.0 - libm::powf(1.0 - fraction, 1.6))
            }
            fraction if fraction < 1.0 + POP_DURATION_RATIO => {
                AnimationPhase::Popping((fraction - 1.0) / POP_DURATION_RATIO)
            }
            _ => AnimationPhase::Still,
        }
    }

    pub fn next_frame_at(&self, now: Duration) -> Option<Duration> {
        matches!(self.phase(now), AnimationPhase::Sliding(_) | AnimationPhase::Popping(_))
            .then(|| next_frame_time(self.started_at, now))
    }
}

/// The animation for a move that changed nothing. Without feedback, the game would seem frozen.
#[derive(Clone, Copy, Debug)]
pub struct BlockedMove {
    pub direction: Direction,
    started_at: Duration,
    duration: Duration,
}

impl BlockedMove {
    pub fn new(direction: Direction, animation: Animation, now: Duration) -> Self {
        Self {
            direction,
            started_at: now,
            duration: slide_duration(animation).mul_f32(NUDGE_DURATION_RATIO),
        }
    }

    /// Returns whether animation is off, so that a message must report the blocked move instead.
    pub fn needs_message(&self) -> bool {
        self.duration.is_zero()
    }

    pub fn nudge(&self, now: Duration) -> Option<BlockedMoveNudge> {
        let fraction = elapsed_fraction(self.started_at, self.duration, now);
        (fraction < 1.0).then_some(BlockedMoveNudge {
            direction: self.direction,
            push_fraction: 4.0 * fraction * (1.0 - fraction),
        })
    }

    pub fn next_frame_at(&self, now: Duration) -> Option<Duration> {
        self.nudge(now).map(|_| next_frame_time(self.started_at, now))
    }
}

fn slide_duration(animation: Animation) -> Duration {
    let frames = match animation {
        Animation::Off => 0,
        Animation::Fast => 4,
        Animation::Normal => 6,
        Animation::Slow => 12,
    };
    FRAME_INTERVAL * frames
}

/// Returns the fraction of `duration` that has elapsed. One frame is added so that the first frame
/// after a key press already shows movement.
fn elapsed_fraction(started_at: Duration, duration: Duration, now: Duration) -> f32 {
    (now.saturating_sub(started_at) + FRAME_INTERVAL).div_duration_f32(duration)
}

/// Returns the time of the next frame. Frames are at fixed intervals from `started_at`, so a late
/// frame is skipped and the animation still ends on time.
fn next_frame_time(started_at: Duration, now: Duration) -> Duration {
    let elapsed_frames = now.saturating_sub(started_at).div_duration_f32(FRAME_INTERVAL) as u32;
    started_at + FRAME_INTERVAL * (elapsed_frames + 1)
}
