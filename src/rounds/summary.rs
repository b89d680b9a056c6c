//! One round's line in the lists. Its fields are those of `scores --json`.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Name;
use crate::game::{Size, Tile};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub round: u64,
    pub name: Name,
    pub size: Size,
    pub target: Tile,
    pub score: u64,
    pub steps: u64,
    pub max_tile: Tile,
    pub won: bool,
    /// Of the result listed. A round reopened by undo is both finished and resumable.
    pub finished: bool,
    pub undos: u64,
    pub hints: u64,
    pub practice: bool,
    pub daily: Option<Date>,
    pub seconds: u64,
    pub date: Timestamp,
    pub resumable: bool,
    /// What the round scored with no undo or hint, if it has such a result.
    pub unassisted_score: Option<u64>,
    /// When the round was last touched, in Unix time. It tells which round was played last.
    pub played_at_ms: i64,
}

impl Summary {
    pub fn is_unassisted(&self) -> bool {
        self.unassisted_score == Some(self.score)
    }

    /// The ids of the texts that set it apart from a plain finished round.
    pub fn notes(&self) -> impl Iterator<Item = &'static str> {
        let notes = [
            (self.practice, "list-practice"),
            (self.resumable, if self.finished { "list-reopened" } else { "list-unfinished" }),
            (self.daily.is_some(), "list-daily"),
        ];
        notes.into_iter().filter_map(|(applies, text)| applies.then_some(text))
    }
}
