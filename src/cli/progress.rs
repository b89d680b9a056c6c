//! A progress bar on standard error. It shows only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn progress_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:16}] {percent}%, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("= ");
    let bar = ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}
