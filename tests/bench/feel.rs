//! Measures output size, latency, memory and idle cost for a 4x4 board in an 80x24 window, and
//! compares them with Debian's `2048` if it is installed.

use std::path::Path;
use std::time::Duration;

use crate::samples::Samples;
use crate::support::Home;
use crate::support::terminal::*;
use crate::timing::{launch, press};

const PEER: &str = "/usr/games/2048";
const GAMES: usize = 7;
const STARTS_PER_GAME: usize = 7;

/// A function that starts a program in a test terminal.
type Start = fn(&Home) -> Terminal;

const OURS: [(&str, Start); 5] = [
    ("Blocks, animation off", |home| Terminal::spawn(home.command(&["play", "--no-animation"]))),
    ("Blocks, animated", |home| Terminal::spawn(home.command(&["play"]))),
    ("Pictures, animated", |home| Terminal::kitty(home.command(&["play"]))),
    ("Text, animation off", |home| {
        Terminal::spawn(home.command(&["play", "--tiles", "text", "--no-animation"]))
    }),
    ("Text, animated", |home| Terminal::spawn(home.command(&["play", "--tiles", "text"]))),
];

pub fn measure() {
    let (mut ours, mut peer) = (OURS.map(|_| Samples::default()), Samples::default());
    // Alternate between the programs, so that system noise affects them equally.
    for _ in 0..GAMES {
        for ((_, start), samples) in OURS.into_iter().zip(&mut ours) {
            play(start, samples);
        }
        if Path::new(PEER).exists() {
            play(|home| Terminal::spawn(home.program(PEER)), &mut peer);
        }
    }
    for ((title, _), samples) in OURS.into_iter().zip(ours) {
        samples.compare(title, &peer, "peer");
    }
}

fn play(start: Start, samples: &mut Samples) {
    // A game gives many samples of moves but only one of startup, so measure extra starts.
    for _ in 0..STARTS_PER_GAME {
        let home = Home::new();
        samples.add_time("start to first full screen, ms", launch(|| start(&home)).1);
    }
    let home = Home::new();
    let (mut game, _) = launch(|| start(&home));
    for key in [[LEFT, DOWN, RIGHT, DOWN].repeat(3), vec![LEFT, UP, RIGHT, UP]].concat() {
        let steps = game.figure("Steps");
        let Some(answer) = press(&mut game, key) else { continue };
        // Skip blocked moves, whose nudge animation is cheaper and would skew the results.
        if steps.is_some() && game.figure("Steps") == steps {
            continue;
        }
        let count = |bytes| answer.text.matches(bytes).count() as f64;
        samples.add_time("key to first byte, ms", answer.first_byte);
        samples.add_time("key to settled screen, ms", answer.last_byte);
        samples.add("bytes a move", answer.text.len() as f64);
        samples.add("synchronized frames a move", count(BEGIN_FRAME));
        samples.add("screen clears a move", count("[2J") + count("[J"));
    }

    let wake_ups = |game: &Terminal| game.thread_total("voluntary_ctxt_switches");
    let (bytes, before) = (game.output.len(), wake_ups(&game));
    game.read(Duration::from_secs(1));
    samples.add("idle bytes in a second", (game.output.len() - bytes) as f64);
    let memory = proc_status_value(format!("/proc/{}/status", game.pid()), "VmHWM");
    if let (Some(before), Some(after), Some(memory)) = (before, wake_ups(&game), memory) {
        samples.add("idle wake-ups in a second", (after - before) as f64);
        samples.add("peak memory, KiB", memory as f64);
    }
}
