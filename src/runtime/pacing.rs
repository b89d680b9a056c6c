//! Keeps frames from queueing up for a terminal that is behind.
//!
//! A write succeeds long before a slow link has delivered it, so the game regularly sends the
//! terminal a query. Frames are held back while the answer is late, or if the previous answer was
//! late. A link with high latency thus gets every frame, and a link with low bandwidth gets the
//! newest frame whenever it is free.

use std::collections::VecDeque;
use std::time::Duration;

const BYTES_PER_QUERY: usize = 800;
/// An answer is late if it takes this much longer than the first answer did.
const LATENESS_MARGIN: Duration = Duration::from_millis(40);
/// A late answer counts as lost after this long. A slow link gets extra time for the bytes sent
/// before the query, at 2 KB/s.
const TIMEOUT: Duration = Duration::from_millis(700);
const SLOW_LINK_TIME_PER_BYTE: Duration = Duration::from_micros(500);
const MAX_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Default, PartialEq)]
enum ConnectionState {
    /// The terminal has not answered a query yet. Frames are not held back.
    #[default]
    Untried,
    Fast,
    Slow,
    /// The terminal does not answer, so pacing sends no more queries and holds back no frames.
    Silent,
}

struct Query {
    sent_at: Duration,
    /// The number of frame bytes sent between the previous query and this one.
    bytes: usize,
}

#[derive(Default)]
pub struct FramePacer {
    link: ConnectionState,
    /// The link's base latency, measured by the first query, which had no frame queued ahead of it.
    round_trip: Duration,
    /// The queries awaiting an answer, oldest first. The terminal answers in this order.
    unanswered: VecDeque<Query>,
    bytes_since_query: usize,
}

impl FramePacer {
    pub fn note_frame(&mut self, bytes: usize, now: Duration) {
        self.forget_lost_answers(now);
        if self.link != ConnectionState::Silent {
            self.bytes_since_query += bytes;
        }
    }

    pub fn should_send_latency_query(&self) -> bool {
        self.bytes_since_query >= BYTES_PER_QUERY
    }

    pub fn note_query(&mut self, now: Duration) {
        self.forget_lost_answers(now);
        let bytes = std::mem::take(&mut self.bytes_since_query);
        self.unanswered.push_back(Query { sent_at: now, bytes });
    }

    pub fn note_answer(&mut self, now: Duration) {
        self.forget_lost_answers(now);
        self.link = match self.unanswered.pop_front() {
            Some(first) if self.link == ConnectionState::Untried => {
                self.round_trip = now.saturating_sub(first.sent_at);
                ConnectionState::Fast
            }
            // Too few bytes preceded this query for its answer to reveal the link's speed.
            Some(query) if query.bytes < BYTES_PER_QUERY => self.link,
            Some(query) if now <= self.answer_late_time(&query) => ConnectionState::Fast,
            _ => ConnectionState::Slow,
        };
    }

    /// Returns the earliest time to draw the next frame, unless an answer arrives first.
    pub fn earliest_next_frame_time(&self, now: Duration) -> Duration {
        match (self.link, self.unanswered.front()) {
            (ConnectionState::Fast, Some(oldest)) if now > self.answer_late_time(oldest) => {
                self.answer_lost_time(oldest)
            }
            (ConnectionState::Slow, Some(oldest)) => self.answer_lost_time(oldest),
            _ => Duration::ZERO,
        }
    }

    /// Returns when the last outstanding answer will count as lost, or `None` if none is expected.
    pub fn answer_deadline(&self, now: Duration) -> Option<Duration> {
        self.unanswered
            .iter()
            .map(|query| self.answer_lost_time(query))
            .max()
            .filter(|&due| now < due)
    }

    fn answer_late_time(&self, query: &Query) -> Duration {
        query.sent_at + self.round_trip + LATENESS_MARGIN
    }

    fn answer_lost_time(&self, query: &Query) -> Duration {
        let bytes = if self.link == ConnectionState::Slow { query.bytes as u32 } else { 0 };
        self.answer_late_time(query) + (TIMEOUT + SLOW_LINK_TIME_PER_BYTE * bytes).min(MAX_TIMEOUT)
    }

    fn forget_lost_answers(&mut self, now: Duration) {
        if self.unanswered.front().is_some_and(|oldest| now >= self.answer_lost_time(oldest)) {
            self.unanswered.clear();
            self.link = if self.link == ConnectionState::Fast {
                ConnectionState::Slow
            } else {
                ConnectionState::Silent
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::seeded_proptest_config;

    /// The approximate size of one frame of a slide animation in a 160x50 window.
    const FRAME_BYTES: usize = 3000;

    fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    /// A simulated link, and a game that draws whenever pacing allows.
    #[derive(Default)]
    struct Simulation {
        pacing: FramePacer,
        bytes_a_second: f64,
        /// The delay of each answer in milliseconds, or `None` for a lost answer. The last entry
        /// repeats.
        delays: VecDeque<Option<u64>>,
        now: Duration,
        free_at: Duration,
        answer_times: VecDeque<Duration>,
        /// The longest that a frame has waited behind others.
        worst_wait: Duration,
    }

    impl Simulation {
        fn new(bytes_a_second: f64, delays: impl Into<VecDeque<Option<u64>>>) -> Self {
            let mut game = Self { bytes_a_second, delays: delays.into(), ..Self::default() };
            game.send_latency_query();
            game.draw(3 * FRAME_BYTES);
            game.advance_time(10_000);
            game
        }

        fn send_latency_query(&mut self) {
            self.pacing.note_query(self.now);
            let delay = self.delays[0];
            self.delays.drain(..usize::from(self.delays.len() > 1));
            self.answer_times.extend(delay.map(|delay| self.free_at.max(self.now) + ms(delay)));
        }

        fn draw(&mut self, bytes: usize) {
            self.worst_wait = self.worst_wait.max(self.free_at.saturating_sub(self.now));
            let carrying = Duration::from_secs_f64(bytes as f64 / self.bytes_a_second);
            self.free_at = self.free_at.max(self.now) + carrying;
            self.pacing.note_frame(bytes, self.now);
            if self.pacing.should_send_latency_query() {
                self.send_latency_query();
            }
        }

        fn advance_time(&mut self, milliseconds: u64) {
            self.now += ms(milliseconds);
            while let Some(time) = self.answer_times.pop_front_if(|time| *time <= self.now) {
                self.pacing.note_answer(time);
            }
        }

        /// Returns how many of a move's ten frames were drawn.
        fn count_frames_drawn_for_move(&mut self) -> usize {
            let mut drawn = 0;
            for _ in 0..10 {
                if self.pacing.earliest_next_frame_time(self.now) <= self.now {
                    self.draw(FRAME_BYTES);
                    drawn += 1;
                }
                self.advance_time(16);
            }
            drawn
        }
    }

    #[test]
    fn a_distant_link_with_plenty_of_bandwidth_gets_every_frame() {
        let mut game = Simulation::new(2e6, [Some(150)]);
        assert_eq!([(); 20].map(|()| game.count_frames_drawn_for_move()), [10; 20]);
    }

    #[test]
    fn a_narrow_link_gets_no_queue_however_distant() {
        for (bytes_a_second, round_trip) in [(2e3, 2), (2e3, 150), (2e3, 400), (5e4, 150)] {
            let mut game = Simulation::new(bytes_a_second, [Some(round_trip)]);
            let drawn: usize = (0..200).map(|_| game.count_frames_drawn_for_move()).sum();
            assert!(drawn >= 14 && game.worst_wait <= ms(60), "{drawn}, {:?}", game.worst_wait);
        }
    }

    proptest! {
        #![proptest_config(seeded_proptest_config(300))]

        #[test]
        fn whatever_answers_are_lost_or_late_frames_keep_coming_and_at_last_all_do(
            mut delays in prop::collection::vec(prop::option::of(0..3000_u64), 1..20),
            in_the_end in prop::option::of(Just(1)),
        ) {
            delays.push(in_the_end);
            let mut game = Simulation::new(2e6, delays);
            let drawn = [(); 400].map(|()| game.count_frames_drawn_for_move());
            // Twenty moves take a little over three seconds.
            prop_assert!(drawn.windows(20).all(|moves| moves.iter().any(|&frames| frames > 0)));
            prop_assert_eq!(&drawn[390..], [10; 10]);
        }
    }
}
