//! `scores.json`: the high scores, for people and their scripts. The same history gives the same
//! bytes, so a sync in which nothing was played has nothing to carry.

use std::fs;

use serde::Deserialize;

use super::Store;
use super::files::{DATA_FORMAT, FileError, read_json, replace_file};
use super::folders::list;
use crate::rounds::Scores;

#[derive(Deserialize)]
struct Head {
    last_round: u32,
}

impl Store {
    /// The highest number that the file knows of, which outlasts the loss of the rounds themselves.
    pub(super) fn last_number_in_scores(&self) -> Result<u64, FileError> {
        read_json(&self.folders.scores()).map(|head: Head| head.last_round.into())
    }

    pub(super) fn write_scores(&mut self, leaders: &Scores, last_round: u64) {
        let path = self.folders.scores();
        if self.last_number_in_scores().is_err_and(|fault| !self.report_fault(&path, &fault)) {
            return;
        }
        let rows: Vec<_> = leaders.tops().map(|round| format!("\n{}", round.published())).collect();
        let text = format!(
            "{{\"format\":{DATA_FORMAT},\"last_round\":{last_round},\"rounds\":[{}\n]}}\n",
            rows.join(",")
        );
        if fs::read(&path).is_ok_and(|found| found == text.as_bytes()) {
            return;
        }
        // The rounds are safe without it, and the next listing tries again.
        let _ = replace_file(&path, text.as_bytes(), true);
    }

    /// When both machines have played, a sync tool keeps both of their lists. Neither has anything
    /// that the rounds lack.
    pub(super) fn remove_conflicting_lists(&self) {
        for file in list(self.folders.root()) {
            let is_list = ["scores", "history"].iter().any(|list| file.name.starts_with(list));
            if is_list && file.name.contains("conflict") && file.name.ends_with(".json") {
                let _ = fs::remove_file(file.path());
            }
        }
    }
}
