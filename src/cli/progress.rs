//! A progress line on standard error, if that is a terminal.
//!
//! indicatif would link the system's maths library, and loading that slows every start of the game.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::player::text::clock_time;

/// The whole line fits in the game's smallest window.
const BAR_COLUMNS: usize = 16;
const LINE_COLUMNS: usize = 39;
const REDRAW_GAP: Duration = Duration::from_millis(100);

pub struct Progress {
    total: u64,
    done: u64,
    began: Instant,
    is_shown: bool,
    /// `None` while the line is blank.
    drawn_at: Option<Instant>,
}

impl Progress {
    pub fn new(total: u64) -> Self {
        let (began, is_shown) = (Instant::now(), io::stderr().is_terminal());
        let mut progress = Self { total, done: 0, began, is_shown, drawn_at: None };
        progress.advance(0);
        progress
    }

    pub fn advance(&mut self, by: u64) {
        self.done += by;
        if self.is_shown && self.drawn_at.is_none_or(|time| time.elapsed() >= REDRAW_GAP) {
            let share = (self.done as f64 / self.total.max(1) as f64).min(1.0);
            let line = line(share, self.began.elapsed());
            let _ = write!(io::stderr(), "\r{line:LINE_COLUMNS$.LINE_COLUMNS$}");
            self.drawn_at = Some(Instant::now());
        }
    }

    /// Makes way for other output, until the next advance.
    pub fn wipe(&mut self) {
        if self.drawn_at.take().is_some() {
            let _ = write!(io::stderr(), "\r{:LINE_COLUMNS$}\r", "");
        }
    }
}

fn line(share: f64, spent: Duration) -> String {
    let bar = "=".repeat((share * BAR_COLUMNS as f64) as usize);
    let mut line = format!("[{bar:BAR_COLUMNS$}] {}%", (share * 100.0) as u8);
    if share > 0.0 {
        let left = spent.as_secs_f64() * (1.0 - share) / share;
        line += &format!(", {} left", clock_time(left as u64));
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_shows_once_it_can_be_judged() {
        let minute = Duration::from_secs(60);
        assert_eq!(line(0.0, minute), "[                ] 0%");
        assert_eq!(line(0.25, minute), "[====            ] 25%, 3:00 left");
    }
}
