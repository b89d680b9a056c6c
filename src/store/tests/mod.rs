//! Tests that run simulated instances of the game on a real data folder, and their shared helpers.

mod deleting;
mod foreign;
mod migrating;
mod recovery;
mod syncing;
mod two_machines;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::testing::SimulatedWindow;
use super::*;
use crate::game::{Direction, Size};
use crate::learning::{BUILT_IN_DRILLS, LearningProgress, LearningUpdate, ReviewSummary};
use crate::notation::Record;
use crate::rounds::testing::{
    fresh_round, lost_round, noon_plus_secs, play_any_move, round_from_game,
};
use crate::rounds::{Change, PlaySessionStart, Player, PlayerId, Round, RoundSummary};

struct TestFolder {
    root: TempDir,
    folders: Folders,
}

impl TestFolder {
    fn with_rounds(rounds: impl IntoIterator<Item = Round>) -> Self {
        let root = TempDir::new().unwrap();
        let folder = Self { folders: Folders::under_one_folder(root.path()), root };
        folder
            .open_window()
            .process_requests(rounds.into_iter().map(begin_request).chain([Request::CloseRound]));
        folder
    }

    fn open_store(&self) -> Store {
        Store::new(self.folders.clone())
    }

    fn open_window(&self) -> SimulatedWindow {
        SimulatedWindow::new(self.open_store())
    }

    fn numbers_and_scores(&self) -> Vec<(u64, u64)> {
        numbers_and_scores(self.open_store().load_scores().rounds())
    }

    fn round_numbers(&self) -> Vec<u64> {
        self.numbers_and_scores().into_iter().map(|row| row.0).collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folders.data_path(name)
    }

    /// Returns the files in a subfolder, sorted by name.
    fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let mut files: Vec<_> = fs::read_dir(self.path(folder))
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().path())
            .collect();
        files.sort();
        files
    }

    /// Returns the path of the only journal. Panics unless there is exactly one.
    fn only_journal_path(&self) -> PathBuf {
        let [journal] = self.files_in("open").try_into().unwrap();
        journal
    }

    fn delete_round(&self, number: u64) {
        let deletion =
            Deletion::from_summary(self.open_store().load_scores().find_by_number(number).unwrap());
        self.open_window().process_requests([Request::DeleteRounds(vec![deletion])]);
    }

    /// Returns the learning progress of the player who has the lowest-numbered round.
    fn learning_progress(&self) -> LearningProgress {
        let scores = self.open_store().load_scores();
        let first = scores.first_player().cloned().unwrap_or(ada().name);
        LearningProgress::for_player(&first, &self.open_store().load_learning_updates(), &scores)
    }

    /// For each drill made from the player's own games, returns the number of its source round.
    fn own_drill_round_numbers(&self) -> Vec<u64> {
        self.learning_progress().all_drills().filter_map(|drill| drill.round).collect()
    }

    /// Writes a round as format 2 did: a file named by its number, and a backup copy.
    fn write_in_format_2(&self, round: &Round) {
        let mut file: serde_json::Value =
            serde_json::from_slice(&round_file::to_bytes(round)).unwrap();
        let fields = file.as_object_mut().unwrap();
        fields.retain(|field, _| !["round", "renumbered", "player_id"].contains(&field.as_str()));
        fields.insert("format".into(), 2.into());
        let (session, revision) = round.version().session_and_revision();
        let number = round.number;
        for name in [
            format!("rounds/{number:06}.json"),
            format!("spare/{number:06}-{session:x}-{revision}.json"),
        ] {
            files::write_atomically(&self.path(&name), file.to_string().as_bytes(), false).unwrap();
        }
    }
}

fn ada() -> Player {
    Player { id: PlayerId(1), name: "ada".into() }
}

fn numbers_and_scores(rounds: &[RoundSummary]) -> Vec<(u64, u64)> {
    let mut scores: Vec<_> = rounds.iter().map(|r| (r.round, r.score)).collect();
    scores.sort();
    scores
}

fn begin_request(round: Round) -> Request {
    Request::BeginRound(Box::new(round))
}

fn round_with_one_step(number: u64) -> Round {
    let mut round = fresh_round(number, number);
    play_any_move(&mut round, 0);
    round
}

/// Applies `changes` to `round`, skipping impossible ones, and saves them through `window`.
fn apply_and_save(
    window: &mut SimulatedWindow,
    round: &mut Round,
    changes: impl IntoIterator<Item = Change>,
) {
    window.process_requests(apply_and_build_requests(round, None, changes));
}

/// Like [`apply_and_save`], but in a new session, as after the round was resumed.
fn apply_in_new_session(
    window: &mut SimulatedWindow,
    round: &mut Round,
    session: u64,
    changes: impl IntoIterator<Item = Change>,
) {
    window.process_requests(apply_and_build_requests(
        round,
        Some(PlaySessionStart { at: noon_plus_secs(9), session, after: 0 }),
        changes,
    ));
}

/// Applies `changes` to `round`, skipping impossible ones, and returns the requests that save them.
fn apply_and_build_requests(
    round: &mut Round,
    session_start: Option<PlaySessionStart>,
    changes: impl IntoIterator<Item = Change>,
) -> Vec<Request> {
    let (id, time) = (round.id(), noon_plus_secs(9));
    let possible = changes
        .into_iter()
        .filter(|change| round.apply_with_session_start(session_start, change, time).is_some());
    possible.map(|change| Request::ApplyChange { id, session_start, change, time }).collect()
}

fn cycling_moves(count: usize) -> impl Iterator<Item = Change> {
    Direction::ALL.into_iter().cycle().take(count).map(Change::Move)
}

/// Resumes the round that currently has this number.
fn resume_round(window: &mut SimulatedWindow, number: u64) -> Option<Round> {
    let round = window.listing_store.load_round_by_number(number).ok()?.reference();
    round_from_replies(window.process_requests([Request::ResumeRound(round)]))
}

fn round_from_replies(replies: Vec<Reply>) -> Option<Round> {
    replies.into_iter().find_map(|reply| match reply {
        Reply::Round(round) => round.map(|round| *round),
        _ => None,
    })
}

/// Returns a folder and its only round, as left by a process that was killed while the moves were
/// only in the journal.
fn round_left_by_killed_window() -> (TestFolder, Round) {
    let (folder, mut round) = (TestFolder::with_rounds([]), round_with_one_step(1));
    let mut window = folder.open_window();
    window.process_requests([begin_request(round.clone())]);
    apply_and_save(&mut window, &mut round, cycling_moves(20));
    (folder, round)
}

/// Returns a review of `round` with one drill attached, copied from the `nth` built-in drill.
fn review_with_drill(round: &RoundSummary, nth: usize) -> LearningUpdate {
    let (number, round_id) = (round.round, round.id());
    let review = ReviewSummary {
        round_id,
        round: number,
        size: Size::CLASSIC,
        accuracy: 50.0,
        kinds: Vec::new(),
        habits: Vec::new(),
        habit_counts: Default::default(),
    };
    let drill = crate::coach::Drill { round: Some(number), ..BUILT_IN_DRILLS[nth].clone() };
    LearningUpdate::Reviewed {
        round: number,
        round_id: Some(round_id),
        version: Some(round.internal.version.clone()),
        steps: 0,
        review: Some(review),
        drills: vec![drill],
    }
}

/// Returns every file below a folder, except the caches.
fn list_files_recursively(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.ends_with("cache"));
    let mut files: Vec<_> = paths
        .flat_map(|path| if path.is_dir() { list_files_recursively(&path) } else { vec![path] })
        .collect();
    files.sort();
    files
}

thread_local! {
    /// How many more files this thread may create, rename or remove before it counts as killed.
    static FILE_OPERATIONS_LEFT: std::cell::Cell<usize> = const { std::cell::Cell::new(usize::MAX) };
}

pub(super) fn fail_if_killed() -> std::io::Result<()> {
    FILE_OPERATIONS_LEFT
        .set(FILE_OPERATIONS_LEFT.get().checked_sub(1).ok_or(std::io::ErrorKind::Other)?);
    Ok(())
}

/// Runs `work`, making every file operation fail after the first `file_operations`. Returns whether
/// `work` used them all, and so may have been interrupted.
fn run_with_kill_after(file_operations: usize, work: impl FnOnce()) -> bool {
    FILE_OPERATIONS_LEFT.set(file_operations);
    work();
    FILE_OPERATIONS_LEFT.replace(usize::MAX) == 0
}
