//! Tests that the terminal is restored and the round is saved, however the game ends.

use rustix::process::Signal;

use crate::support::terminal::*;
use crate::support::{BINARY_PATH, TempHome};

fn open_and_play_two_steps(home: &TempHome) -> Terminal {
    home.write_data_file("settings.json", r#"{"mouse": true}"#);
    let mut game = home.open_in_terminal(&["play", "--seed", "0"]);
    game.send("as").wait_for_number("Steps", 2);
    assert!(!game.is_restored());
    game
}

fn spawn_bash(home: &TempHome) -> Terminal {
    let mut bash = home.command_for_program("bash");
    bash.args(["--norc", "--noprofile", "--noediting", "-i"])
        .env("PS1", "ready> ")
        .env("GAME", BINARY_PATH);
    let mut shell = Terminal::spawn(bash);
    shell.wait_for("ready>");
    shell
}

#[test]
fn n_quits_with_status_0_and_leaves_no_file_or_board_behind() {
    let home = TempHome::new();
    let mut game = home.open_in_terminal(&[]);
    assert_eq!(game.send("n").wait_for_exit().code(), Some(0));
    assert!(game.is_restored());
    // Some terminals, such as GNU screen, have no alternate screen. Simulate one by replaying the
    // output with the codes that switch screens disabled. Nothing must be left on display.
    let mut plain = vt100::Parser::new(24, 80, 0);
    plain.process(
        String::from_utf8_lossy(&game.output).replace("\x1b[?1049", "\x1b[?9999").as_bytes(),
    );
    assert_eq!(plain.screen().contents(), "");
    assert_eq!(std::fs::read_dir(home.root()).unwrap().count(), 0);
}

#[test]
fn after_a_key_or_a_signal() {
    let keys = ["q", "Q", "\x03"].map(Ok);
    let signals = [
        Signal::TERM,
        Signal::INT,
        Signal::HUP,
        Signal::QUIT,
        Signal::USR1,
        Signal::USR2,
        Signal::ALARM,
        Signal::VTALARM,
        Signal::PROF,
        Signal::XCPU,
        Signal::ABORT,
        Signal::BUS,
        Signal::SYS,
        Signal::TRAP,
        #[cfg(target_os = "linux")]
        Signal::POWER,
    ];
    for key_or_signal in keys.into_iter().chain(signals.map(Err)) {
        let home = TempHome::new();
        let mut game = open_and_play_two_steps(&home);
        match key_or_signal {
            Ok(key) => game.send(key),
            Err(signal) => game.send_signal(signal),
        };
        assert!(game.wait_for_exit().success() && game.is_restored(), "{key_or_signal:?}");
        assert_eq!(home.stored_rounds()[0]["steps"], 2, "{key_or_signal:?}");
    }
}

#[test]
fn a_closed_window_ends_the_game_with_or_without_sighup() {
    for spawn in [Terminal::spawn, Terminal::spawn_detached] {
        // Also try closing the window while the game is waiting for the rest of an escape sequence.
        for last_bytes in ["", "\x1b["] {
            let home = TempHome::new();
            let mut game = spawn(home.game_command(&["play", "--seed", "0"]));
            game.wait_for("Steps 0").send("as").wait_for_number("Steps", 2);
            assert!(game.send(last_bytes).close_window().wait_for_exit().success());
            assert_eq!(home.stored_rounds()[0]["steps"], 2);
        }
    }
}

#[test]
fn ctrl_z_hands_the_shell_its_terminal_and_fg_redraws() {
    let home = TempHome::new();
    let mut shell = spawn_bash(&home);
    shell.send("\"$GAME\" play --seed 0\n").wait_for("Steps 0");
    for steps in [1, 2] {
        shell.send(["a", "s"][steps - 1]).wait_for_number("Steps", steps as u64).send("\x1a");
        shell.wait_until("the prompt", |shell| {
            shell.count_in_output("ready>") == steps + 1 && shell.is_restored()
        });
        shell.send("fg\n").wait_for_number("Steps", steps as u64);
    }
    shell.send("q").wait_until("the prompt", |shell| shell.count_in_output("ready>") == 4);
    assert!(shell.is_restored());
    shell.send("echo status $?\n").wait_for("status 0");
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_undoes() {
    let home = TempHome::new();
    open_and_play_two_steps(&home).send("\x1a").wait_for_number("Steps", 1).quit();
}

/// The sandbox is a PID namespace. The game's process group and session were created outside it, so
/// the game sees both of their ids as 0 and must cope with that.
#[test]
fn a_game_in_a_sandbox_plays_and_restores() {
    let home = TempHome::new();
    let sandbox = "unshare --map-root-user --pid --fork";
    if !home
        .command_for_program("sh")
        .args(["-c", &format!("{sandbox} true")])
        .status()
        .unwrap()
        .success()
    {
        return eprintln!("skipped: this system allows no PID namespace");
    }
    let mut shell = spawn_bash(&home);
    shell.send(&format!("{sandbox} \"$GAME\" play --seed 0\n")).wait_for("Steps 0");
    // The game cannot tell whether a shell would resume it, so Ctrl-Z undoes instead of suspending.
    shell.send("as").wait_for_number("Steps", 2).send("\x1a").wait_for_number("Steps", 1);
    shell.send("q").wait_until("the prompt", |shell| shell.count_in_output("ready>") == 2);
    assert!(shell.is_restored());
    shell.send("echo status $?\n").wait_for("status 0");
}

#[test]
fn sigtstp_and_sigcont_do_the_same() {
    use rustix::process::{WaitOptions, waitpid};

    let home = TempHome::new();
    let mut game = open_and_play_two_steps(&home);
    game.send_signal(Signal::TSTP).wait_until("the shell's modes", Terminal::is_restored);
    game.wait_until("the stop", |game| {
        let change = waitpid(Some(game.pid()), WaitOptions::UNTRACED | WaitOptions::NOHANG);
        change.unwrap().is_some_and(|(_, status)| status.stopped())
    });
    game.send_signal(Signal::CONT)
        .wait_for_number("Steps", 2)
        .send("d")
        .wait_for_number("Steps", 3);
}

#[test]
fn a_dumb_terminal_is_told_so() {
    let home = TempHome::new();
    let mut command = home.game_command(&[]);
    command.env("TERM", "dumb");
    let mut game = Terminal::spawn(command);
    assert_eq!(game.wait_for_exit().code(), Some(1));
    assert!(game.screen_text().contains("TERM=dumb") && game.count_in_output(ESC) == 0);
}

#[test]
fn kill_ends_a_suspended_game_even_after_bg() {
    for (options, keys, after_the_stop) in
        [("", "a", ""), ("", "a", "bg\n"), ("--plain", "left\n", "")]
    {
        let home = TempHome::new();
        let mut shell = spawn_bash(&home);
        shell.send(&format!("\"$GAME\" play --seed 0 {options}\n")).wait_for("Round 1").send(keys);
        shell
            .wait_until("the move", |_| !home.stored_rounds().is_empty())
            .send("\x1a")
            .wait_for("Stopped");
        // The suspended game must not try to read these lines, which are meant for the shell.
        shell
            .send(after_the_stop)
            .send("kill %1\nwhile kill -0 %1; do sleep 0.05; done; echo ended$?\n");
        assert!(shell.wait_for("ended0").is_restored());
        assert_eq!(home.stored_rounds()[0]["steps"], 1);
    }
}

#[test]
fn a_game_that_is_stuck_on_a_terminal_that_reads_nothing_still_ends_at_a_signal() {
    let home = TempHome::new();
    // On macOS a session leader cannot exit while its terminal output is blocked, so start the game
    // detached, which keeps it from leading a session.
    let mut game = Terminal::spawn_detached(home.game_command(&["play", "--seed", "0"]));
    game.wait_for("Steps").send("as").wait_for_number("Steps", 2);
    game.suspend_output().send("d");
    assert_eq!(game.send_signal(Signal::TERM).wait_for_exit().code(), Some(1));
    assert!(game.has_original_modes());
    assert!(home.stored_rounds()[0]["steps"].as_u64() >= Some(2));
}
