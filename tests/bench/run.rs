//! `cargo bench` measures the real binary on a pseudo-terminal, as `docs/performance.md` describes.
//! An argument after `--` picks one part: `feel`, `growth`, `link`, `safety` or `review`.

#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "this is a tool, not the game")]
#![cfg_attr(not(unix), allow(unused))]

#[cfg(unix)]
mod feel;
#[cfg(unix)]
mod growth;
#[cfg(unix)]
mod link;
mod review;
#[cfg(unix)]
mod safety;
mod samples;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod timing;

const BENCHMARKS: &[(&str, fn())] = &[
    #[cfg(unix)]
    ("feel", feel::measure),
    #[cfg(unix)]
    ("growth", growth::measure),
    #[cfg(unix)]
    ("link", link::measure),
    #[cfg(unix)]
    ("safety", safety::measure),
    ("review", review::measure),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, measure) in BENCHMARKS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure();
        }
    }
}
