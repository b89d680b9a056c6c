//! Windows on a real folder.

mod recovery;
mod syncing;
// Windows forbids reading a file that is locked, so there a copy needs the game to be closed.
#[cfg(unix)]
mod two_machines;

use tempfile::TempDir;

use super::testing::Window;
use super::*;
use crate::game::{Direction, Record};
use crate::rounds::testing::{at, fresh_round, lost_round, play_any_move, round_of};
use crate::rounds::{Change, Round, Summary};

struct Folder {
    root: TempDir,
    folders: Folders,
}

impl Folder {
    fn holding(rounds: impl IntoIterator<Item = Round>) -> Self {
        let root = TempDir::new().unwrap();
        let folder = Self { folders: Folders::all_in(root.path()), root };
        folder.window().serve(rounds.into_iter().map(begin).chain([Request::Close]));
        folder
    }

    fn store(&self) -> Store {
        Store::new(self.folders.clone())
    }

    fn window(&self) -> Window {
        Window::new(self.store())
    }

    fn scores(&self) -> Vec<(u64, u64)> {
        scores(self.store().ledger().rounds())
    }
}

fn scores(rounds: &[Summary]) -> Vec<(u64, u64)> {
    let mut scores: Vec<_> = rounds.iter().map(|r| (r.round, r.score)).collect();
    scores.sort();
    scores
}

fn begin(round: Round) -> Request {
    Request::Begin { ticket: 1, round: Box::new(round) }
}

fn begun(number: u64) -> Round {
    let mut round = fresh_round(number, number);
    play_any_move(&mut round, 0);
    round
}

/// Does the changes that are possible, both to `round` and in the window.
fn perform(window: &mut Window, round: &mut Round, changes: impl IntoIterator<Item = Change>) {
    let possible = changes.into_iter().filter(|change| round.apply(change, at(9)).is_some());
    window.serve(possible.map(|change| Request::Apply(None, change, at(9))));
}

fn moves(count: usize) -> impl Iterator<Item = Change> {
    Direction::ALL.into_iter().cycle().take(count).map(Change::Move)
}

fn resume(window: &mut Window, number: u64) -> Option<Round> {
    window.serve([Request::Resume { ticket: 2, number }]).into_iter().find_map(
        |reply| match reply {
            Reply::Round(round) => round.map(|round| *round),
            _ => None,
        },
    )
}

/// A folder whose one round was killed after some moves that are only in its journal.
fn killed_round() -> (Folder, Round) {
    let (folder, mut round) = (Folder::holding([]), begun(1));
    let mut window = folder.window();
    window.serve([begin(round.clone())]);
    perform(&mut window, &mut round, moves(20));
    (folder, round)
}
