//! `scores.json`: the high scores, for people and their scripts. The same history always gives the
//! same bytes, so a sync has nothing to copy unless something was played.

use std::fs;
use std::path::Path;

use serde::Deserialize;

use super::Store;
use super::files::{FileError, read_json, write_atomically};
use crate::rounds::Scores;

/// Scripts read this file, so its format changes only if its own fields do.
const SCORES_FORMAT_VERSION: u64 = 3;

/// Returns the highest round number recorded in a scores file. This keeps round numbers from being
/// reused even if the round files are lost.
pub fn read_highest_round_number(path: &Path) -> Result<u64, FileError> {
    #[derive(Deserialize)]
    struct ScoresFileHeader {
        #[serde(rename = "format")]
        _format: u64,
        last_round: u32,
    }
    read_json(path).map(|head: ScoresFileHeader| head.last_round.into())
}

impl Store {
    pub(super) fn last_number_in_scores_file(&self) -> u64 {
        read_highest_round_number(&self.folders.scores_file()).unwrap_or(0)
    }

    pub(super) fn write_scores_file(&mut self, leaders: &Scores, last_number: u64) {
        let path = self.folders.scores_file();
        if read_highest_round_number(&path)
            .is_err_and(|error| !self.quarantine_if_damaged(&path, &error))
        {
            return;
        }
        let rows: Vec<_> = leaders
            .top_rounds_of_each_size()
            .map(|round| format!("\n{}", round.to_public_json()))
            .collect();
        let text = format!(
            "{{\"format\":{SCORES_FORMAT_VERSION},\"last_round\":{last_number},\"rounds\":[{}\n]}}\n",
            rows.join(",")
        );
        if fs::read(&path).is_ok_and(|existing| existing == text.as_bytes()) {
            return;
        }
        // Errors are ignored: no round depends on this file, and `list_rounds` tries again later.
        let _ = write_atomically(&path, text.as_bytes(), true);
    }
}
