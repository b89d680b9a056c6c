//! Keeps frames from queueing up for a terminal that is behind.
//!
//! A write succeeds long before a slow link has carried it. So every so often the terminal is asked
//! a question. The quickest answer gives the link's round trip, and whatever an answer takes beyond
//! that is the time spent on the bytes before it. A link that is merely far away thus gets every
//! frame, and a narrow one gets the newest frame whenever it is free.

use std::collections::VecDeque;
use std::time::Duration;

const BYTES_FOR_EACH_QUESTION: usize = 1500;
/// 2 KB/s. A link counts as this slow until it has been measured.
const SLOWEST_BYTE: Duration = Duration::from_micros(500);
/// A frame may wait on the link for this long.
const BACKLOG: Duration = Duration::from_millis(50);
/// An answer may come this much later than expected, and nothing is amiss.
const JITTER: Duration = Duration::from_millis(20);
/// While answers are overdue, a player who presses keys still gets a frame this often.
const LONGEST_FREEZE: Duration = Duration::from_millis(500);
/// An answer that is this late is lost, and is not waited for again.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long leaving waits for a terminal that has yet to answer anything, and for a late answer.
const LAST_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
struct Question {
    asked_at: Duration,
    /// How many went out between the question before and this one.
    bytes: usize,
}

#[derive(Default)]
pub struct Pacing {
    /// Oldest first, which is the order of the answers.
    unanswered: VecDeque<Question>,
    bytes_since_asking: usize,
    /// `None` until the terminal has answered, and again once it has stopped.
    last_answer: Option<Duration>,
    round_trip: Option<Duration>,
    /// Bytes, and the time that they took. Older measurements count for less and less.
    carried: (usize, Duration),
    /// After a lost answer, a later one may be matched with the wrong question.
    has_lost_count: bool,
    last_frame: Duration,
    last_key: Option<Duration>,
}

impl Pacing {
    pub fn note_question(&mut self, now: Duration) {
        self.unanswered.push_back(Question {
            asked_at: now,
            bytes: std::mem::take(&mut self.bytes_since_asking),
        });
    }

    pub fn note_answer(&mut self, now: Duration) {
        if let Some(question) = self.unanswered.front().copied() {
            if !self.has_lost_count {
                let took = now.saturating_sub(question.asked_at);
                self.round_trip = Some(self.round_trip.map_or(took, |best| best.min(took)));
            }
            let busy =
                now.saturating_sub(self.sent_at(question) + self.round_trip.unwrap_or_default());
            self.carried = (self.carried.0 / 2 + question.bytes, self.carried.1 / 2 + busy);
            self.unanswered.pop_front();
        }
        self.last_answer = Some(now);
    }

    pub fn note_key(&mut self, now: Duration) {
        self.last_key = Some(now);
    }

    pub fn note_frame(&mut self, bytes: usize, now: Duration) {
        if self.overdue_at().is_some_and(|overdue| now >= overdue + PATIENCE) {
            self.give_up();
        }
        self.bytes_since_asking += bytes;
        self.last_frame = now;
    }

    /// Stops expecting the answers that are still to come.
    pub fn give_up(&mut self) {
        if !self.unanswered.is_empty() {
            self.unanswered.clear();
            self.has_lost_count = true;
            self.last_answer = None;
        }
    }

    /// A terminal that does not answer is asked twice, and no more.
    pub fn wants_to_ask(&self) -> bool {
        let may_answer = self.last_answer.is_some() || self.unanswered.len() < 2;
        may_answer && self.bytes_since_asking >= BYTES_FOR_EACH_QUESTION
    }

    /// The time before which no frame should be drawn, unless an answer comes.
    pub fn held_until(&self, now: Duration) -> Duration {
        let Some(overdue) = self.overdue_at() else { return Duration::ZERO };
        if now < overdue || self.bytes_on_the_way() < 2 * BYTES_FOR_EACH_QUESTION {
            return self.free_at().saturating_sub(BACKLOG);
        }
        let is_playing = self.last_key.is_some_and(|key| key + LONGEST_FREEZE > self.last_frame);
        if is_playing { self.last_frame + LONGEST_FREEZE } else { overdue + PATIENCE }
    }

    /// Until when an answer may be on its way, which would reach the shell if the game left.
    pub fn answers_due(&self) -> Option<Duration> {
        let newest = self.unanswered.back()?;
        Some(match self.last_answer {
            Some(_) => {
                self.free_at().max(newest.asked_at)
                    + self.round_trip.unwrap_or_default()
                    + LAST_WAIT
            }
            None => newest.asked_at + LAST_WAIT,
        })
    }

    /// When the link began on the bytes before the oldest question: it had to finish the earlier ones.
    fn sent_at(&self, oldest: Question) -> Duration {
        let earlier = self
            .last_answer
            .unwrap_or_default()
            .saturating_sub(self.round_trip.unwrap_or_default());
        oldest.asked_at.max(earlier)
    }

    fn time_for(&self, bytes: usize) -> Duration {
        match self.carried {
            (0, _) => SLOWEST_BYTE.mul_f64(bytes as f64),
            (measured, took) => took.mul_f64(bytes as f64 / measured as f64),
        }
    }

    fn bytes_on_the_way(&self) -> usize {
        self.unanswered.iter().map(|question| question.bytes).sum::<usize>()
            + self.bytes_since_asking
    }

    /// When the link should have carried all that it has been given.
    fn free_at(&self) -> Duration {
        let began = self.unanswered.front().map(|&oldest| self.sent_at(oldest));
        began.unwrap_or_default() + self.time_for(self.bytes_on_the_way())
    }

    /// When the next answer will be late. `None` if none is expected.
    fn overdue_at(&self) -> Option<Duration> {
        let oldest = *self.unanswered.front().filter(|_| self.last_answer.is_some())?;
        Some(self.sent_at(oldest) + self.time_for(oldest.bytes) * 5 / 4 + self.round_trip? + JITTER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// About what a frame of a slide takes at 160x50.
    const FRAME_BYTES: usize = 4000;

    fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    /// A link, and a game that draws on it whenever it may.
    struct Link {
        pacing: Pacing,
        bytes_a_second: f64,
        round_trip: Duration,
        answers: bool,
        now: Duration,
        free_at: Duration,
        answer_times: VecDeque<Duration>,
        /// The longest that a frame has waited behind others.
        worst_wait: Duration,
    }

    impl Link {
        fn new(bytes_a_second: f64, round_trip: Duration) -> Self {
            let (pacing, zero) = (Pacing::default(), Duration::ZERO);
            let answer_times = VecDeque::new();
            let mut link = Self {
                pacing,
                bytes_a_second,
                round_trip,
                answers: true,
                now: zero,
                free_at: zero,
                answer_times,
                worst_wait: zero,
            };
            link.ask();
            link.draw(3 * FRAME_BYTES);
            link.pass(10_000);
            link
        }

        fn ask(&mut self) {
            self.pacing.note_question(self.now);
            self.answer_times
                .extend(self.answers.then_some(self.free_at.max(self.now) + self.round_trip));
        }

        fn draw(&mut self, bytes: usize) {
            self.worst_wait = self.worst_wait.max(self.free_at.saturating_sub(self.now));
            self.free_at = self.free_at.max(self.now)
                + Duration::from_secs_f64(bytes as f64 / self.bytes_a_second);
            self.pacing.note_frame(bytes, self.now);
            if self.pacing.wants_to_ask() {
                self.ask();
            }
        }

        fn pass(&mut self, milliseconds: u64) {
            self.now += ms(milliseconds);
            while let Some(time) = self.answer_times.pop_front_if(|time| *time <= self.now) {
                self.pacing.note_answer(time);
            }
        }

        /// Presses a key, and returns how many of the move's ten frames were drawn.
        fn play(&mut self) -> usize {
            self.pacing.note_key(self.now);
            let mut drawn = 0;
            for _ in 0..10 {
                if self.pacing.held_until(self.now) <= self.now {
                    self.draw(FRAME_BYTES);
                    drawn += 1;
                }
                self.pass(16);
            }
            drawn
        }
    }

    #[test]
    fn a_distant_link_with_plenty_of_bandwidth_gets_every_frame() {
        let mut link = Link::new(2e6, ms(150));
        assert_eq!([(); 20].map(|()| link.play()), [10; 20]);
    }

    #[test]
    fn a_narrow_link_gets_no_queue_however_distant() {
        for (bytes_a_second, round_trip) in [(2e3, 2), (2e3, 150), (2e3, 400), (5e4, 150)] {
            let mut link = Link::new(bytes_a_second, ms(round_trip));
            let drawn: usize = (0..200).map(|_| link.play()).sum();
            assert!(
                drawn >= 14 && link.worst_wait <= BACKLOG + ms(10),
                "{drawn} frames, {:?}",
                link.worst_wait
            );
        }
    }

    #[test]
    fn when_answers_stop_a_player_still_sees_frames_and_soon_sees_them_all() {
        let mut link = Link::new(2e6, ms(150));
        link.answers = false;
        let drawn = [(); 50].map(|()| link.play());
        assert!(drawn.windows(4).all(|moves| moves.iter().any(|&frames| frames > 0)), "{drawn:?}");
        assert_eq!(drawn[40..], [10; 10]);
    }

    #[test]
    fn leaving_waits_for_every_answer_that_is_on_its_way() {
        let mut link = Link::new(2e3, ms(400));
        link.play();
        assert!(link.pacing.answers_due().unwrap() > *link.answer_times.back().unwrap());
        link.pass(10_000);
        assert_eq!(link.pacing.answers_due(), None);
    }
}
