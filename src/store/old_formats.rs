//! Support for the files of formats 1 and 2. Their rounds are read like any other, and a listing
//! then rewrites them in the current format. This can happen at any time, since a backup or a sync
//! can bring in old files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::files::{FileError, read_json, with_suffix};
use super::folders::{Folders, OLD_BACKUPS_FOLDER, ROUNDS};
use super::scan::Found;
use crate::coach::Drill;
use crate::game::Direction;
use crate::learning::{ReviewSummary, Schedule, Update};
use crate::rounds::{Round, Session};

/// The suffix that marks the spare (format 2's second copy) of a round that the player deleted.
const UNUSED_SPARE_SUFFIX: &str = ".unused";

pub fn migrate_round(mut round: Round) -> Round {
    if round.details.sessions.is_empty() {
        derive_identity(&mut round);
    }
    // Format 2 never moved `begun` backwards, so a clock that once ran fast can leave it later than
    // the last change.
    let details = &mut round.details;
    let last_change = details.last_change.as_millisecond();
    if details.begun > last_change {
        details.begun = last_change.saturating_sub_unsigned(details.played_ms);
    }
    round
}

/// Gives a round of format 1 the id and order of play that it lacks. Both are derived from the
/// round's contents, so every machine with the same file gets the same result.
fn derive_identity(round: &mut Round) {
    let (details, moves) = (&mut round.details, Direction::moves_to_letters(round.game.moves()));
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

/// Returns the round numbers of the files in `rounds/` that have old-format names, whether or not
/// the files are valid.
pub fn numbers_of_old_round_files(found: &[Found]) -> BTreeSet<u64> {
    let old =
        found.iter().filter(|file| file.has_old_format_name() && file.path.starts_with(ROUNDS));
    old.map(|file| file.number).collect()
}

/// Returns whether `file` is a spare that must be ignored. In format 2 a player deleted a round by
/// removing its numbered file, so a spare is used only while a file with that number exists, even
/// one that is damaged or holds another round.
pub fn is_unused_backup_copy(folders: &Folders, file: &Found, numbered: &BTreeSet<u64>) -> bool {
    file.path.starts_with(OLD_BACKUPS_FOLDER)
        && (!numbered.contains(&file.number)
            || with_suffix(&folders.data(&file.path), UNUSED_SPARE_SUFFIX).exists())
}

/// Marks a spare as unused, so that it stays ignored even if another round takes its number.
pub fn mark_spare_as_unused(spare: &Path) -> io::Result<()> {
    fs::rename(spare, with_suffix(spare, UNUSED_SPARE_SUFFIX))
}

pub fn read_learning(path: &Path) -> Result<Vec<Update>, FileError> {
    #[derive(Deserialize)]
    struct LearningFile {
        reviews: Vec<ReviewSummary>,
        drills: Vec<Drill>,
        schedules: BTreeMap<String, Schedule>,
    }
    let LearningFile { reviews, drills, schedules } = read_json(path)?;
    let reviewed = |round, round_id, review, drills| Update::Reviewed {
        round,
        round_id,
        version: None,
        steps: 0,
        review,
        drills,
    };
    let mut updates = Vec::new();
    // An old drill stores only its round's number, so the id comes from that round's review.
    for drills in drills.chunk_by(|a, b| a.round == b.round) {
        let round = drills[0].round.unwrap_or(0);
        let review = reviews.iter().rfind(|review| review.round == round);
        updates.push(reviewed(round, review.map(|review| review.round_id), None, drills.to_vec()));
    }
    for review in reviews {
        updates.push(reviewed(review.round, Some(review.round_id), Some(review), Vec::new()));
    }
    for (board, schedule) in schedules {
        updates.push(Update::Scheduled {
            board: Box::new(board.parse().map_err(FileError::damaged)?),
            schedule,
        });
    }
    Ok(updates)
}
