//! Skips frames when the terminal cannot keep up, as over a slow SSH connection.
//!
//! A write succeeds long before a slow connection delivers it, so the game measures the backlog by
//! sending the terminal queries and timing its replies. Frames are held back while a reply is
//! overdue, or if the previous reply was late. A connection with high latency thus gets every
//! frame, and one with low bandwidth gets the newest frame whenever it is free.

use std::collections::VecDeque;
use std::time::Duration;

const BYTES_BETWEEN_QUERIES: usize = 800;
/// The terminal's reply to a query is late if it takes this much longer than its first reply did.
const LATENESS_MARGIN: Duration = Duration::from_millis(40);
/// A late reply from the terminal counts as lost after this much more time. A slow connection also
/// gets time to deliver the bytes sent before the query, at an assumed 2 KB/s.
const LOST_ANSWER_TIMEOUT: Duration = Duration::from_millis(700);
const SLOW_LINK_TIME_PER_BYTE: Duration = Duration::from_micros(500);
const MAX_LOST_ANSWER_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Default, PartialEq)]
enum ConnectionState {
    /// The terminal has not answered a query yet. Frames are not held back.
    #[default]
    Unmeasured,
    Fast,
    Slow,
    /// The terminal does not answer, so pacing sends no more queries and holds back no frames.
    Unresponsive,
}

struct PendingQuery {
    sent_at: Duration,
    /// The number of frame bytes sent between the previous query and this one.
    preceding_bytes: usize,
}

#[derive(Default)]
pub struct FramePacer {
    connection: ConnectionState,
    /// The round-trip time of the first query, which had no frame ahead of it to delay it.
    base_latency: Duration,
    /// The queries awaiting an answer, oldest first. The terminal answers in this order.
    pending_queries: VecDeque<PendingQuery>,
    bytes_since_query: usize,
}

impl FramePacer {
    pub fn record_frame_sent(&mut self, bytes: usize, now: Duration) {
        self.forget_lost_answers(now);
        if self.connection != ConnectionState::Unresponsive {
            self.bytes_since_query += bytes;
        }
    }

    pub fn should_send_latency_query(&self) -> bool {
        self.bytes_since_query >= BYTES_BETWEEN_QUERIES
    }

    pub fn record_query_sent(&mut self, now: Duration) {
        self.forget_lost_answers(now);
        let preceding_bytes = std::mem::take(&mut self.bytes_since_query);
        self.pending_queries.push_back(PendingQuery { sent_at: now, preceding_bytes });
    }

    pub fn record_answer(&mut self, now: Duration) {
        self.forget_lost_answers(now);
        self.connection = match self.pending_queries.pop_front() {
            Some(first) if self.connection == ConnectionState::Unmeasured => {
                self.base_latency = now.saturating_sub(first.sent_at);
                ConnectionState::Fast
            }
            // Too little output preceded this query to test the connection's speed, so keep the
            // current estimate.
            Some(query) if query.preceding_bytes < BYTES_BETWEEN_QUERIES => self.connection,
            Some(query) if now <= self.answer_late_time(&query) => ConnectionState::Fast,
            _ => ConnectionState::Slow,
        };
    }

    /// Returns the earliest time to draw the next frame. A reply from the terminal may bring this
    /// time forward.
    pub fn earliest_next_frame_time(&self, now: Duration) -> Duration {
        match (self.connection, self.pending_queries.front()) {
            (ConnectionState::Fast, Some(oldest)) if now > self.answer_late_time(oldest) => {
                self.answer_lost_time(oldest)
            }
            (ConnectionState::Slow, Some(oldest)) => self.answer_lost_time(oldest),
            _ => Duration::ZERO,
        }
    }

    /// Returns when to stop waiting for the terminal's replies, or `None` if none is expected.
    pub fn answer_deadline(&self, now: Duration) -> Option<Duration> {
        self.pending_queries
            .iter()
            .map(|query| self.answer_lost_time(query))
            .max()
            .filter(|&due| now < due)
    }

    fn answer_late_time(&self, query: &PendingQuery) -> Duration {
        query.sent_at + self.base_latency + LATENESS_MARGIN
    }

    fn answer_lost_time(&self, query: &PendingQuery) -> Duration {
        let bytes =
            if self.connection == ConnectionState::Slow { query.preceding_bytes as u32 } else { 0 };
        self.answer_late_time(query)
            + (LOST_ANSWER_TIMEOUT + SLOW_LINK_TIME_PER_BYTE * bytes).min(MAX_LOST_ANSWER_TIMEOUT)
    }

    fn forget_lost_answers(&mut self, now: Duration) {
        if self.pending_queries.front().is_some_and(|oldest| now >= self.answer_lost_time(oldest)) {
            self.pending_queries.clear();
            self.connection = if self.connection == ConnectionState::Fast {
                ConnectionState::Slow
            } else {
                ConnectionState::Unresponsive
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
        pacer: FramePacer,
        bytes_per_second: f64,
        /// The delay of each reply from the terminal in milliseconds, or `None` for a lost reply.
        /// The last entry applies to all later replies.
        answer_delays_ms: VecDeque<Option<u64>>,
        now: Duration,
        link_free_at: Duration,
        answer_times: VecDeque<Duration>,
        /// The longest that a frame has waited behind others.
        longest_frame_wait: Duration,
    }

    impl Simulation {
        fn new(bytes_per_second: f64, delays: impl Into<VecDeque<Option<u64>>>) -> Self {
            let mut game =
                Self { bytes_per_second, answer_delays_ms: delays.into(), ..Self::default() };
            game.send_latency_query();
            game.draw(3 * FRAME_BYTES);
            game.advance_time(10_000);
            game
        }

        fn send_latency_query(&mut self) {
            self.pacer.record_query_sent(self.now);
            let delay = self.answer_delays_ms[0];
            self.answer_delays_ms.drain(..usize::from(self.answer_delays_ms.len() > 1));
            self.answer_times
                .extend(delay.map(|delay| self.link_free_at.max(self.now) + ms(delay)));
        }

        fn draw(&mut self, bytes: usize) {
            self.longest_frame_wait =
                self.longest_frame_wait.max(self.link_free_at.saturating_sub(self.now));
            let transfer_time = Duration::from_secs_f64(bytes as f64 / self.bytes_per_second);
            self.link_free_at = self.link_free_at.max(self.now) + transfer_time;
            self.pacer.record_frame_sent(bytes, self.now);
            if self.pacer.should_send_latency_query() {
                self.send_latency_query();
            }
        }

        fn advance_time(&mut self, milliseconds: u64) {
            self.now += ms(milliseconds);
            while let Some(time) = self.answer_times.pop_front_if(|time| *time <= self.now) {
                self.pacer.record_answer(time);
            }
        }

        /// Simulates one move's ten-frame animation, and returns how many of the frames were drawn.
        fn count_frames_drawn_for_move(&mut self) -> usize {
            let mut drawn = 0;
            for _ in 0..10 {
                if self.pacer.earliest_next_frame_time(self.now) <= self.now {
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
        for (bytes_per_second, round_trip) in [(2e3, 2), (2e3, 150), (2e3, 400), (5e4, 150)] {
            let mut game = Simulation::new(bytes_per_second, [Some(round_trip)]);
            let drawn: usize = (0..200).map(|_| game.count_frames_drawn_for_move()).sum();
            assert!(
                drawn >= 14 && game.longest_frame_wait <= ms(60),
                "{drawn}, {:?}",
                game.longest_frame_wait
            );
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
            // Check that the screen never freezes for 20 moves in a row (about three seconds).
            prop_assert!(drawn.windows(20).all(|moves| moves.iter().any(|&frames| frames > 0)));
            prop_assert_eq!(&drawn[390..], [10; 10]);
        }
    }
}
