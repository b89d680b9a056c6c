//! Keeps frames from queueing up for a terminal that is behind.
//!
//! A write succeeds long before a slow link has carried it. So every so often the terminal is asked
//! a question, and frames wait while it has yet to answer. The next one drawn is then the newest.

use std::time::Duration;

/// A question follows this many bytes. As many again may go out before its answer is needed.
const BYTES_FOR_EACH_QUESTION: usize = 1500;
/// A terminal that takes longer has lost the question, and is not waited for again.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Pacing {
    /// Whether the terminal is known to answer.
    answers: bool,
    asked_at: Option<Duration>,
    bytes_since_asking: usize,
}

impl Pacing {
    pub fn note_question(&mut self, now: Duration) {
        (self.asked_at, self.bytes_since_asking) = (Some(now), 0);
    }

    pub fn note_answer(&mut self) {
        (self.answers, self.asked_at) = (true, None);
    }

    pub fn note_frame(&mut self, bytes: usize) {
        self.bytes_since_asking += bytes;
    }

    pub fn wants_to_ask(&self) -> bool {
        self.answers
            && self.asked_at.is_none()
            && self.bytes_since_asking >= BYTES_FOR_EACH_QUESTION
    }

    /// Whether an answer is on its way, which would reach the shell if the game left now.
    pub fn expects_answer(&self) -> bool {
        self.answers && self.asked_at.is_some()
    }

    /// The time before which no frame should be drawn, unless the answer comes.
    pub fn held_until(&self) -> Duration {
        let is_behind = self.answers && self.bytes_since_asking >= BYTES_FOR_EACH_QUESTION;
        self.asked_at.filter(|_| is_behind).map_or(Duration::ZERO, |asked_at| asked_at + PATIENCE)
    }
}
