//! What formats 1 and 2 left behind. Their rounds are read like any other, and a listing then files
//! them afresh. This may happen at any time, since another machine may still run an old release.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::files::{FileError, read_json, with_suffix};
use super::folders::{Entry, Folders, OPEN, leading_number, list};
use crate::coach::Drill;
use crate::game::Direction;
use crate::learning::{KeptReview, Schedule, Update};
use crate::rounds::{Round, Session};

/// Format 2 kept a second copy of each round here.
pub const SPARES: &str = "spare";
/// Marks the spare of a round that the player had deleted.
const UNUSED: &str = ".unused";

pub fn bring_up_to_date(mut round: Round) -> Round {
    if round.details.sessions.is_empty() {
        give_identity(&mut round);
    }
    // Format 2 never let this time go back, so after a clock that was once fast it is too late.
    let details = &mut round.details;
    let last_change = details.last_change.as_millisecond();
    if details.begun > last_change {
        details.begun = last_change.saturating_sub_unsigned(details.played_ms);
    }
    round
}

/// Format 1 had no identity and no order of play. Both are derived from what it did have, so every
/// machine that holds the same file finds the same round.
fn give_identity(round: &mut Round) {
    let (details, moves) = (&mut round.details, Direction::spell(round.game.moves()));
    let content =
        format!("{} {} {} {moves}", round.number, round.game.setup().seed(), details.last_change);
    details.sessions = vec![Session::derived_from(&content)];
    // A time in the future came from a wrong clock, and says nothing of the order.
    let is_plausible = details.last_change <= Timestamp::now() + SignedDuration::from_mins(5);
    details.order = if is_plausible { details.last_change.as_millisecond() } else { 0 };
    if let Some(finish) = &mut round.best_finish {
        finish.details.sessions.clone_from(&details.sessions);
    }
}

/// Whether a name is just a number and an ending, such as `000012.json` or `000012.json.damaged`.
pub fn is_numbered(name: &str) -> bool {
    let Some((digits, ending)) = name.split_once('.') else { return false };
    leading_number(name).is_some_and(|number| format!("{number:06}") == digits)
        && ["json", "journal"].iter().any(|kind| ending.starts_with(kind))
}

/// The spares that count, and those that do not. A player deleted a round by removing its numbered
/// file, so a spare counts only while there is such a file, even a damaged one or another round's.
pub fn spares(folders: &Folders, round_files: &[Entry]) -> (Vec<Entry>, Vec<Entry>) {
    let numbered = round_files.iter().filter(|file| is_numbered(&file.name));
    let numbers: BTreeSet<_> = numbered.map(|file| leading_number(&file.name)).collect();
    let spares =
        list(&folders.data(SPARES)).into_iter().filter(|file| file.name.ends_with(".json"));
    spares.partition(|spare| {
        numbers.contains(&leading_number(&spare.name))
            && !with_suffix(&spare.path(), UNUSED).exists()
    })
}

/// Keeps these spares from ever counting, as they would once another round took their number.
pub fn retire(spares: &[Entry]) {
    for spare in spares {
        let _ = fs::rename(spare.path(), with_suffix(&spare.path(), UNUSED));
    }
}

/// Removes the old list of all rounds and the locks. None of them holds anything of its own.
pub fn remove_leftovers(folders: &Folders) {
    let locks = list(&folders.data(OPEN)).into_iter().filter(|file| file.name.ends_with(".lock"));
    for path in locks.map(|lock| lock.path()).chain([folders.data("history.json")]) {
        let _ = fs::remove_file(path);
    }
    let _ = fs::remove_dir(folders.data(SPARES));
}

/// `learning.json`, and its conflict copies.
pub fn learning_files(folders: &Folders) -> Vec<Entry> {
    let is_learning =
        |file: &Entry| file.name.starts_with("learning") && file.name.ends_with(".json");
    list(folders.root()).into_iter().filter(is_learning).collect()
}

pub fn read_learning(path: &Path) -> Result<Vec<Update>, FileError> {
    #[derive(Deserialize)]
    struct LearningFile {
        reviews: Vec<KeptReview>,
        drills: Vec<Drill>,
        schedules: BTreeMap<String, Schedule>,
    }
    let LearningFile { reviews, drills, schedules } = read_json(path)?;
    let mut updates = Vec::new();
    // A drill had only its round's number, but the review with that number has the id.
    for drills in drills.chunk_by(|a, b| a.round == b.round) {
        let round = drills[0].round.unwrap_or(0);
        let round_id =
            reviews.iter().rfind(|review| review.round == round).map(|review| review.round_id);
        updates.push(Update::Reviewed {
            round,
            round_id,
            steps: 0,
            review: None,
            drills: drills.to_vec(),
        });
    }
    for review in reviews {
        let (round, round_id) = (review.round, Some(review.round_id));
        updates.push(Update::Reviewed {
            round,
            round_id,
            steps: 0,
            review: Some(review),
            drills: Vec::new(),
        });
    }
    for (board, schedule) in schedules {
        updates.push(Update::Scheduled {
            board: Box::new(board.parse().map_err(FileError::damaged)?),
            schedule,
        });
    }
    Ok(updates)
}
