//! Support for the files of formats 1 and 2. Their rounds are read like any other, and
//! `Store::list_rounds` then rewrites them in the current format. This can happen at any time,
//! since a backup or a sync can bring in old files.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::files::{FileError, read_json, rename, with_suffix};
use super::folders::{Folders, OLD_BACKUPS_FOLDER, ROUNDS_FOLDER};
use super::scan::ScannedFile;
use crate::coach::Drill;
use crate::game::Direction;
use crate::learning::{DrillSchedule, LearningUpdate, ReviewSummary};
use crate::rounds::{Round, Session};

/// Format 2 kept a backup file for each round. This suffix marks the backup of a deleted round.
const UNUSED_BACKUP_SUFFIX: &str = ".unused";

pub fn migrate_round(mut round: Round) -> Round {
    if round.metadata.sessions.is_empty() {
        assign_id_and_order(&mut round);
    }
    // In format 2, a clock that was once set too far ahead could leave the start time (`begun`)
    // later than the last change. In that case, estimate the start from the time played.
    let metadata = &mut round.metadata;
    let last_change = metadata.last_change.as_millisecond();
    if metadata.begun > last_change {
        metadata.begun = last_change.saturating_sub_unsigned(metadata.played_ms);
    }
    round
}

/// Gives a format 1 round the id and the last-played sort key (`order`) that it lacks. Both come
/// from the round's contents, so every machine with the same file gets the same result.
fn assign_id_and_order(round: &mut Round) {
    let (metadata, moves) = (&mut round.metadata, Direction::moves_to_letters(round.game.moves()));
    let content =
        format!("{} {} {} {moves}", round.number, round.game.setup().seed(), metadata.last_change);
    metadata.sessions = vec![Session::from_text_hash(&content)];
    // A time in the future came from a wrong clock, so such a round is sorted as the oldest.
    let is_plausible = metadata.last_change <= Timestamp::now() + SignedDuration::from_mins(5);
    metadata.order = if is_plausible { metadata.last_change.as_millisecond() } else { 0 };
    if let Some(finish) = &mut round.best_finish {
        finish.metadata.sessions.clone_from(&metadata.sessions);
    }
}

/// Returns the round numbers of the files in `rounds/` that have old-format names, whether or not
/// the files are valid.
pub fn numbers_of_old_round_files(files: &[ScannedFile]) -> BTreeSet<u64> {
    let old = files
        .iter()
        .filter(|file| file.has_old_format_name() && file.path.starts_with(ROUNDS_FOLDER));
    old.map(|file| file.number_in_name).collect()
}

/// Returns whether `file` is a backup that must be ignored. In format 2 a player deleted a round by
/// removing its numbered file, so a backup is used only while a file with that number exists, even
/// one that is damaged or holds another round.
pub fn is_unused_backup_copy(
    folders: &Folders,
    file: &ScannedFile,
    old_file_numbers: &BTreeSet<u64>,
) -> bool {
    file.path.starts_with(OLD_BACKUPS_FOLDER)
        && (!old_file_numbers.contains(&file.number_in_name)
            || with_suffix(&folders.data_path(&file.path), UNUSED_BACKUP_SUFFIX).exists())
}

/// Marks a backup as unused, so that it stays ignored even if another round takes its number.
pub fn mark_backup_as_unused(backup: &Path) -> io::Result<()> {
    rename(backup, &with_suffix(backup, UNUSED_BACKUP_SUFFIX))
}

pub fn read_learning_updates(path: &Path) -> Result<Vec<LearningUpdate>, FileError> {
    #[derive(Deserialize)]
    struct OldLearningProgressFile {
        reviews: Vec<ReviewSummary>,
        drills: Vec<Drill>,
        schedules: BTreeMap<String, DrillSchedule>,
    }
    let OldLearningProgressFile { reviews, drills, schedules } = read_json(path)?;
    let reviewed = |round, round_id, review, drills| LearningUpdate::Reviewed {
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
        updates.push(LearningUpdate::Scheduled {
            board: Box::new(board.parse().map_err(FileError::damaged)?),
            schedule,
        });
    }
    Ok(updates)
}
