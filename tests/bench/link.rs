//! Measures moves in a 160x50 window over a simulated slow link. The link delays each answer to a
//! query by the time needed to transmit the preceding output.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::samples::Samples;
use crate::support::Home;
use crate::support::terminal::*;

const ROUND_TRIP: Duration = Duration::from_millis(150);

pub fn measure() {
    for (title, bytes_a_second, tiles) in [
        ("150 ms away, 2 MB/s", 2e6, "blocks"),
        ("150 ms away, 2 KB/s", 2e3, "blocks"),
        ("The same with text tiles", 2e3, "text"),
    ] {
        let (home, mut samples) = (Home::new(), Samples::default());
        let mut game = Terminal::spawn(home.command(&["play", "--seed", "1", "--tiles", tiles]));
        game.background = None;
        game.resize(160, 50);
        let mut link = Link {
            game,
            bytes_a_second,
            free_at: Instant::now(),
            answers: VecDeque::new(),
            waits: Vec::new(),
        };
        link.carry_for(Duration::from_secs(1));
        while !link.answers.is_empty() {
            link.carry_for(ROUND_TRIP);
        }
        link.waits.clear();
        for key in [LEFT, UP, RIGHT, DOWN].repeat(8) {
            let frames = link.game.count(BEGIN_FRAME);
            link.game.send(key);
            link.carry_for(Duration::from_millis(300));
            let drawn = link.game.count(BEGIN_FRAME) - frames;
            samples.add("frames left out of a move's ten", 10_usize.saturating_sub(drawn) as f64);
        }
        for (wait, carrying) in link.waits {
            samples.add_time("a frame's wait behind others, ms", wait);
            samples.add_time("its own time on the link, ms", carrying);
        }
        samples.print_with_worst(title);
    }
}

struct Link {
    game: Terminal,
    bytes_a_second: f64,
    /// When the link will have transmitted all the output so far.
    free_at: Instant,
    answers: VecDeque<Instant>,
    /// For each frame, the time spent queued behind other frames and the time spent transmitting.
    waits: Vec<(Duration, Duration)>,
}

impl Link {
    fn carry_for(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while Instant::now() < end {
            let mark = self.game.output.len();
            self.game.read(Duration::from_millis(1));
            let (now, fresh) = (Instant::now(), String::from_utf8_lossy(&self.game.output[mark..]));
            for part in fresh.split_inclusive(DEVICE_ATTRIBUTES) {
                let carrying = Duration::from_secs_f64(part.len() as f64 / self.bytes_a_second);
                if part.contains(BEGIN_FRAME) {
                    self.waits.push((self.free_at.saturating_duration_since(now), carrying));
                }
                self.free_at = self.free_at.max(now) + carrying;
                self.answers
                    .extend(part.ends_with(DEVICE_ATTRIBUTES).then_some(self.free_at + ROUND_TRIP));
            }
            while self.answers.pop_front_if(|due| *due <= now).is_some() {
                self.game.send("\x1b[?62;22c");
            }
        }
    }
}
