//! A progress bar on standard error, shown only if that is a terminal.
//!
//! It is written by hand because the usual progress bar crate links the system's maths library,
//! which would add 0.4 MB to the game's memory use.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};

const BAR_WIDTH: usize = 25;

/// A progress bar that erases itself when dropped.
pub struct ProgressBar {
    total: u64,
    done: AtomicU64,
}

pub fn start_progress_bar(total: u64) -> ProgressBar {
    let bar = ProgressBar { total, done: AtomicU64::new(0) };
    bar.draw();
    bar
}

impl ProgressBar {
    pub fn advance(&self, count: u64) {
        let before = self.done.fetch_add(count, Ordering::Relaxed);
        if self.percent(before + count) != self.percent(before) {
            self.draw();
        }
    }

    /// Hides the bar while `print` runs, so that the two outputs do not mix.
    pub fn hide_while<T>(&self, print: impl FnOnce() -> T) -> T {
        overwrite_line("");
        let printed = print();
        self.draw();
        printed
    }

    fn percent(&self, done: u64) -> usize {
        (done.saturating_mul(100) / self.total.max(1)).min(100) as usize
    }

    fn draw(&self) {
        let percent = self.percent(self.done.load(Ordering::Relaxed));
        overwrite_line(&format!(
            "[{:BAR_WIDTH$}] {percent}%",
            "=".repeat(percent * BAR_WIDTH / 100)
        ));
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        overwrite_line("");
    }
}

/// Overwrites the current line without escape codes, and returns the cursor to its start.
fn overwrite_line(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{line:width$}\r", width = BAR_WIDTH + "[] 100%".len());
    }
}
