//! Tests that run game windows on a real data folder, and their shared helpers.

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
use crate::learning::{BUILT_IN, Learning, ReviewSummary, Update};
use crate::notation::Record;
use crate::rounds::testing::{at, fresh_round, lost_round, play_any_move, round_of};
use crate::rounds::{Change, PlaySessionStart, Round, Summary};

struct Folder {
    root: TempDir,
    folders: Folders,
}

impl Folder {
    fn holding(rounds: impl IntoIterator<Item = Round>) -> Self {
        let root = TempDir::new().unwrap();
        let folder = Self { folders: Folders::under_one_folder(root.path()), root };
        folder.window().serve(rounds.into_iter().map(begin).chain([Request::Close]));
        folder
    }

    fn store(&self) -> Store {
        Store::new(self.folders.clone())
    }

    fn window(&self) -> SimulatedWindow {
        SimulatedWindow::new(self.store())
    }

    fn scores(&self) -> Vec<(u64, u64)> {
        scores(self.store().scores().rounds())
    }

    fn numbers(&self) -> Vec<u64> {
        self.scores().into_iter().map(|row| row.0).collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folders.data(name)
    }

    /// Returns the files in a subfolder, sorted by name.
    fn files(&self, folder: &str) -> Vec<PathBuf> {
        let mut files: Vec<_> = fs::read_dir(self.path(folder))
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().path())
            .collect();
        files.sort();
        files
    }

    /// Returns the path of the only journal. Panics unless there is exactly one.
    fn journal(&self) -> PathBuf {
        let [journal] = self.files("open").try_into().unwrap();
        journal
    }

    fn delete(&self, number: u64) {
        let deletion = Deletion::of(self.store().scores().find(number).unwrap());
        self.window().serve([Request::Delete(vec![deletion])]);
    }

    /// Returns the first player's learning state.
    fn learning(&self) -> Learning {
        let scores = self.store().scores();
        let first = scores.first_player().cloned().unwrap_or_default();
        Learning::of(&first, &self.store().learning(), &scores)
    }

    /// Returns the round numbers of the player's own drills.
    fn own_drill_round_numbers(&self) -> Vec<u64> {
        self.learning().drills().filter_map(|drill| drill.round).collect()
    }

    /// Writes a round as format 2 did: a file named by its number, and a spare copy.
    fn write_in_format_2(&self, round: &Round) {
        let mut file: serde_json::Value =
            serde_json::from_slice(&round_file::to_bytes(round)).unwrap();
        let fields = file.as_object_mut().unwrap();
        fields.retain(|field, _| {
            !["round", "renumbered", "name_generation"].contains(&field.as_str())
        });
        fields.insert("format".into(), 2.into());
        let (session, revision) = round.version().tip();
        let number = round.number;
        for name in [
            format!("rounds/{number:06}.json"),
            format!("spare/{number:06}-{session:x}-{revision}.json"),
        ] {
            files::replace_file(&self.path(&name), file.to_string().as_bytes(), false).unwrap();
        }
    }
}

fn scores(rounds: &[Summary]) -> Vec<(u64, u64)> {
    let mut scores: Vec<_> = rounds.iter().map(|r| (r.round, r.score)).collect();
    scores.sort();
    scores
}

fn begin(round: Round) -> Request {
    Request::Begin(Box::new(round))
}

fn begun(number: u64) -> Round {
    let mut round = fresh_round(number, number);
    play_any_move(&mut round, 0);
    round
}

/// Applies each possible change to `round`, and has the window save it.
fn perform(
    window: &mut SimulatedWindow,
    round: &mut Round,
    changes: impl IntoIterator<Item = Change>,
) {
    window.serve(apply_all(round, None, changes));
}

/// Like [`perform`], but in a new session, as after the round was resumed.
fn continue_in_session(
    window: &mut SimulatedWindow,
    round: &mut Round,
    session: u64,
    changes: impl IntoIterator<Item = Change>,
) {
    window.serve(apply_all(
        round,
        Some(PlaySessionStart { at: at(9), session, after: 0 }),
        changes,
    ));
}

/// Applies each possible change to `round`, and returns the matching requests.
fn apply_all(
    round: &mut Round,
    arrival: Option<PlaySessionStart>,
    changes: impl IntoIterator<Item = Change>,
) -> Vec<Request> {
    let (id, time) = (round.id(), at(9));
    let possible = changes
        .into_iter()
        .filter(|change| round.apply_with_session_start(arrival, change, time).is_some());
    possible.map(|change| Request::Apply { id, arrival, change, time }).collect()
}

fn moves(count: usize) -> impl Iterator<Item = Change> {
    Direction::ALL.into_iter().cycle().take(count).map(Change::Move)
}

/// Resumes the round that currently has this number.
fn resume(window: &mut SimulatedWindow, number: u64) -> Option<Round> {
    let round = window.lister.fetch_round(number).ok()?.reference();
    round_in(window.serve([Request::Resume(round)]))
}

fn round_in(replies: Vec<Reply>) -> Option<Round> {
    replies.into_iter().find_map(|reply| match reply {
        Reply::Round(round) => round.map(|round| *round),
        _ => None,
    })
}

/// Returns a folder and its only round, whose window was killed while the moves were only in the
/// journal.
fn round_left_by_killed_window() -> (Folder, Round) {
    let (folder, mut round) = (Folder::holding([]), begun(1));
    let mut window = folder.window();
    window.serve([begin(round.clone())]);
    perform(&mut window, &mut round, moves(20));
    (folder, round)
}

/// Returns a review of `round` that adds the nth built-in drill to the player's own drills.
fn review_of(round: &Summary, nth: usize) -> Update {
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
    let drill = crate::coach::Drill { round: Some(number), ..BUILT_IN[nth].clone() };
    Update::Reviewed {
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
    static CHANGES_LEFT: std::cell::Cell<usize> = const { std::cell::Cell::new(usize::MAX) };
}

pub(super) fn fail_if_killed() -> std::io::Result<()> {
    CHANGES_LEFT.set(CHANGES_LEFT.get().checked_sub(1).ok_or(std::io::ErrorKind::Other)?);
    Ok(())
}

/// Runs `work`, making every file operation fail after the first `changes`. Returns whether `work`
/// used them all, and so may have been interrupted.
fn is_killed_after(changes: usize, work: impl FnOnce()) -> bool {
    CHANGES_LEFT.set(changes);
    work();
    CHANGES_LEFT.replace(usize::MAX) == 0
}
