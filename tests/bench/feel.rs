//! Measures output size, latency, memory and idle cost for a 4x4 board in an 80x24 window, and
//! compares them with Debian's `2048` if it is installed.

use std::path::Path;
use std::time::Duration;

use crate::samples::Samples;
use crate::support::TempHome;
use crate::support::terminal::*;
use crate::timing::{time_key_press, time_launch};

const DEBIAN_2048_PATH: &str = "/usr/games/2048";
const GAMES_PER_PROGRAM: usize = 7;
const STARTS_PER_GAME: usize = 7;

/// A function that starts a program in a test terminal.
type SpawnFn = fn(&TempHome) -> Terminal;

const DISPLAY_CONFIGS: [(&str, SpawnFn); 5] = [
    ("Blocks, animation off", |home| {
        Terminal::spawn(home.game_command(&["play", "--no-animation"]))
    }),
    ("Blocks, animated", |home| Terminal::spawn(home.game_command(&["play"]))),
    ("Pictures, animated", |home| Terminal::spawn_as_kitty(home.game_command(&["play"]))),
    ("Text, animation off", |home| {
        Terminal::spawn(home.game_command(&["play", "--tiles", "text", "--no-animation"]))
    }),
    ("Text, animated", |home| Terminal::spawn(home.game_command(&["play", "--tiles", "text"]))),
];

pub fn measure() {
    let (mut ours, mut peer) = (DISPLAY_CONFIGS.map(|_| Samples::default()), Samples::default());
    // Alternate between the programs, so that system noise affects them equally.
    for _ in 0..GAMES_PER_PROGRAM {
        for ((_, spawn), samples) in DISPLAY_CONFIGS.into_iter().zip(&mut ours) {
            measure_one_game(spawn, samples);
        }
        if Path::new(DEBIAN_2048_PATH).exists() {
            measure_one_game(
                |home| Terminal::spawn(home.command_for_program(DEBIAN_2048_PATH)),
                &mut peer,
            );
        }
    }
    for ((title, _), samples) in DISPLAY_CONFIGS.into_iter().zip(ours) {
        samples.print_comparison(title, &peer, "peer");
    }
}

fn measure_one_game(spawn: SpawnFn, samples: &mut Samples) {
    // A game gives many samples of moves but only one of startup, so measure extra starts.
    for _ in 0..STARTS_PER_GAME {
        let home = TempHome::new();
        samples.add_time("start to first full screen, ms", time_launch(|| spawn(&home)).1);
    }
    let home = TempHome::new();
    let (mut game, _) = time_launch(|| spawn(&home));
    for key in [[LEFT, DOWN, RIGHT, DOWN].repeat(3), vec![LEFT, UP, RIGHT, UP]].concat() {
        let steps = game.number_after("Steps");
        let Some(response) = time_key_press(&mut game, key) else { continue };
        // Skip moves that slid no tile. Their animation is cheaper and would skew the results.
        if steps.is_some() && game.number_after("Steps") == steps {
            continue;
        }
        let count = |bytes| response.text.matches(bytes).count() as f64;
        samples.add_time("key to first byte, ms", response.time_to_first_byte);
        samples.add_time("key to settled screen, ms", response.time_to_last_byte);
        samples.add("bytes a move", response.text.len() as f64);
        samples.add("synchronized frames a move", count(BEGIN_FRAME));
        samples.add("screen clears a move", count("[2J") + count("[J"));
    }

    let wake_ups = |game: &Terminal| game.sum_thread_status_field("voluntary_ctxt_switches");
    let (bytes, before) = (game.output.len(), wake_ups(&game));
    game.read_output(Duration::from_secs(1));
    samples.add("idle bytes in a second", (game.output.len() - bytes) as f64);
    let memory = proc_status_value(format!("/proc/{}/status", game.pid()), "VmHWM");
    if let (Some(before), Some(after), Some(memory)) = (before, wake_ups(&game), memory) {
        samples.add("idle wake-ups in a second", (after - before) as f64);
        samples.add("peak memory, KiB", memory as f64);
    }
}
