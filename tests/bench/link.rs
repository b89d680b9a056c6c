//! Measures moves in a 160x50 window over a simulated slow connection. When the game queries the
//! terminal, the reply is delayed by the time needed to transmit all the output before the query.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::samples::Samples;
use crate::support::TempHome;
use crate::support::terminal::*;

const ROUND_TRIP_TIME: Duration = Duration::from_millis(150);

pub fn measure() {
    for (title, bytes_a_second, tiles) in [
        ("150 ms away, 2 MB/s", 2e6, "blocks"),
        ("150 ms away, 2 KB/s", 2e3, "blocks"),
        ("The same with text tiles", 2e3, "text"),
    ] {
        let (home, mut samples) = (TempHome::new(), Samples::default());
        let mut game =
            Terminal::spawn(home.game_command(&["play", "--seed", "1", "--tiles", tiles]));
        game.reported_background = None;
        game.resize(160, 50);
        let mut link = SimulatedLink {
            game,
            bytes_a_second,
            busy_until: Instant::now(),
            answer_due_times: VecDeque::new(),
            frame_delays: Vec::new(),
        };
        link.simulate_for(Duration::from_secs(1));
        while !link.answer_due_times.is_empty() {
            link.simulate_for(ROUND_TRIP_TIME);
        }
        link.frame_delays.clear();
        for key in [LEFT, UP, RIGHT, DOWN].repeat(8) {
            let frames = link.game.count_in_output(BEGIN_FRAME);
            link.game.send(key);
            link.simulate_for(Duration::from_millis(300));
            let drawn = link.game.count_in_output(BEGIN_FRAME) - frames;
            samples.add("frames left out of a move's ten", 10_usize.saturating_sub(drawn) as f64);
        }
        for (wait, transmit_time) in link.frame_delays {
            samples.add_time("a frame's wait behind others, ms", wait);
            samples.add_time("its own time on the link, ms", transmit_time);
        }
        samples.print_median_and_worst(title);
    }
}

struct SimulatedLink {
    game: Terminal,
    bytes_a_second: f64,
    /// When the link will have transmitted all the output so far.
    busy_until: Instant,
    answer_due_times: VecDeque<Instant>,
    /// For each frame, the time spent queued behind other frames and the time spent transmitting.
    frame_delays: Vec<(Duration, Duration)>,
}

impl SimulatedLink {
    fn simulate_for(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while Instant::now() < end {
            let start_offset = self.game.output.len();
            self.game.read_output(Duration::from_millis(1));
            let (now, new_output) =
                (Instant::now(), String::from_utf8_lossy(&self.game.output[start_offset..]));
            for part in new_output.split_inclusive(DEVICE_ATTRIBUTES_QUERY) {
                let transmit_time =
                    Duration::from_secs_f64(part.len() as f64 / self.bytes_a_second);
                if part.contains(BEGIN_FRAME) {
                    self.frame_delays
                        .push((self.busy_until.saturating_duration_since(now), transmit_time));
                }
                self.busy_until = self.busy_until.max(now) + transmit_time;
                self.answer_due_times.extend(
                    part.ends_with(DEVICE_ATTRIBUTES_QUERY)
                        .then_some(self.busy_until + ROUND_TRIP_TIME),
                );
            }
            while self.answer_due_times.pop_front_if(|due| *due <= now).is_some() {
                self.game.send("\x1b[?62;22c");
            }
        }
    }
}
