//! Runs the real binary in a temporary home folder, for the tests and the benchmark.

#![allow(dead_code, reason = "the tests and the benchmark each use a part, by system")]

#[cfg(windows)]
pub mod console;
#[cfg(unix)]
pub mod terminal;

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY_PATH: &str = env!("CARGO_BIN_EXE_tui-2048");

/// A limit on waiting that no passing test should reach, even under a slow CPU emulator.
pub const TIMEOUT: Duration = Duration::from_secs(120);

/// A temporary home folder that contains the data folder. Both are deleted on drop.
pub struct TempHome(TempDir);

#[derive(Debug)]
pub struct CommandOutput {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl TempHome {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    /// Returns the path of `name` in the data folder.
    pub fn data_path(&self, name: &str) -> PathBuf {
        self.root().join("data").join(name)
    }

    pub fn write_data_file(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.data_path(name).parent().unwrap()).unwrap();
        fs::write(self.data_path(name), contents).unwrap();
    }

    /// Returns the folder of the game's locks and indexes. The game must already have listed a
    /// round.
    pub fn cache_folder(&self) -> PathBuf {
        fs::read_dir(self.data_path("cache")).unwrap().next().unwrap().unwrap().path()
    }

    /// Holds one of the game's locks until the returned file is dropped, as a suspended game would.
    pub fn hold_lock(&self, name: &str) -> fs::File {
        if !self.data_path("cache").exists() {
            self.write_data_file("scores.json", r#"{"format": 3, "last_round": 0, "rounds": []}"#);
            self.stored_rounds();
        }
        let lock = fs::File::create(self.cache_folder().join(name)).unwrap();
        assert!(poll_until(TIMEOUT, || lock.try_lock().is_ok()), "timed out waiting for {name}");
        lock
    }

    /// Returns a command that runs `program` in this home folder with a fixed, minimal environment.
    pub fn command_for_program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        let needed = std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "SystemRoot");
        command.current_dir(self.root()).env_clear().envs(needed);
        command.env("HOME", self.root()).env("TUI_2048_DATA_DIR", self.data_path(""));
        command.envs([("TERM", "xterm-256color"), ("COLORTERM", "truecolor")]);
        command.envs([("LANG", "C.UTF-8"), ("TZ", "UTC"), ("USER", "ada")]);
        command
    }

    pub fn game_command(&self, arguments: &[&str]) -> Command {
        // A binary built for another architecture must be run through an emulator.
        let runner = std::env::var("TUI_2048_TEST_RUNNER").unwrap_or_default();
        let words: Vec<_> = runner.split_whitespace().chain([BINARY_PATH]).collect();
        let mut command = self.command_for_program(words[0]);
        command.args(&words[1..]).args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> CommandOutput {
        self.run_with_input(arguments, b"")
    }

    pub fn run_with_input(&self, arguments: &[&str], input: &[u8]) -> CommandOutput {
        let mut command = self.game_command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        run_to_end(&mut command, input)
    }

    pub fn run_json(&self, arguments: &[&str]) -> Value {
        self.run(arguments).stdout_json()
    }

    /// Returns every stored round, sorted by number.
    pub fn stored_rounds(&self) -> Vec<Value> {
        let Value::Array(mut rounds) = self.run_json(&["scores", "--all", "--json"]) else {
            panic!()
        };
        rounds.sort_by_key(|round| round["round"].as_u64());
        rounds
    }
}

#[cfg(unix)]
impl TempHome {
    /// Starts the game in an 80x24 terminal and waits for its first frame.
    pub fn open_in_terminal(&self, arguments: &[&str]) -> terminal::Terminal {
        let mut game = terminal::Terminal::spawn(self.game_command(arguments));
        game.wait_until("a frame", |game| game.count_in_output(terminal::END_FRAME) > 0);
        game
    }
}

impl CommandOutput {
    pub fn stdout_json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{self:?}");
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// Polls `condition` and returns whether it became true within `timeout`.
#[must_use]
pub fn poll_until(timeout: Duration, mut condition: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + timeout;
    while !condition() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_millis(1));
    }
    true
}

/// Like `Command::output`, but with a deadline. It feeds and reads only the streams that are piped.
pub fn run_to_end(command: &mut Command, input: &[u8]) -> CommandOutput {
    let mut child = KillOnDrop(command.spawn().unwrap());
    if let Some(mut stdin) = child.0.stdin.take() {
        let input = input.to_vec();
        // Ignore write errors, since the program may exit without reading all its input.
        thread::spawn(move || stdin.write_all(&input));
    }
    let readers =
        [read_in_background(child.0.stdout.take()), read_in_background(child.0.stderr.take())];
    let mut status = None;
    let has_ended = poll_until(TIMEOUT, || {
        status = child.0.try_wait().unwrap();
        status.is_some() && readers.iter().all(JoinHandle::is_finished)
    });
    assert!(has_ended, "timed out waiting for the end of {command:?}");
    let [stdout, stderr] = readers.map(|reader| reader.join().unwrap());
    CommandOutput { status: status.unwrap().code(), stdout, stderr }
}

fn read_in_background(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<String> {
    thread::spawn(|| pipe.map(|pipe| io::read_to_string(pipe).unwrap()).unwrap_or_default())
}

/// A program that is killed when this is dropped, so that a failing test leaves none behind.
pub struct KillOnDrop(pub Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = poll_until(TIMEOUT, || !matches!(self.0.try_wait(), Ok(None)));
    }
}

/// Copies a folder over another, as `rsync -a` does.
pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_folder(&path, &target);
        } else {
            fs::copy(&path, target).unwrap();
        }
    }
}
