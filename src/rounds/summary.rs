//! One round's line in the lists. Its fields, but for the last, are those of `scores --json`.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Name, Version};
use crate::game::{Size, Tile};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub round: u64,
    pub name: Name,
    #[serde(flatten)]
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
    #[serde(default)]
    pub imported: bool,
    pub daily: Option<Date>,
    pub seconds: u64,
    pub date: Timestamp,
    pub resumable: bool,
    /// What the round scored with no undo or hint, if it has such a result.
    pub unassisted_score: Option<u64>,
    /// When the round was last changed, in Unix time.
    pub played_at_ms: i64,
    /// Each large tile, and the milliseconds of play that it took.
    #[serde(default)]
    pub tile_times: Vec<(Tile, u64)>,
    #[serde(default)]
    pub internal: Internal,
}

/// What the lists need for their own bookkeeping.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Internal {
    pub version: Version,
    /// Names the finish that is listed, if the round has been reopened since.
    pub earlier_finish: Option<(u64, u64)>,
    /// These two are as in the round's details.
    pub order: i64,
    pub begun: i64,
    /// The day whose challenge deals the same tiles.
    pub seed_date: Option<Date>,
}

impl Summary {
    pub fn id(&self) -> u64 {
        self.internal.version.round_id()
    }

    /// Sorts rounds by when they were last played.
    pub fn recency(&self) -> (i64, u64) {
        (self.internal.order, self.round)
    }

    /// Sorts the tries at a daily challenge, the one that counts first. One that was known to be
    /// practice when it was played never counts, whatever the clock said.
    pub fn precedence(&self) -> (bool, i64, u64) {
        (self.practice, self.internal.begun, self.round)
    }

    /// Whether both are rows for the same round.
    pub fn is_same_row(&self, other: &Self) -> bool {
        (self.round, self.id()) == (other.round, other.id())
    }

    /// As `scores --json` and `scores.json` give it.
    pub fn published(&self) -> Value {
        let mut row = json!(self);
        if let Some(fields) = row.as_object_mut() {
            fields.remove("internal");
        }
        row
    }

    /// The milliseconds that it took to make the target.
    pub fn win_ms(&self) -> Option<u64> {
        self.tile_times.iter().find(|timed| self.won && timed.0 == self.target).map(|timed| timed.1)
    }

    /// The score of the line in play. After an undo at game over, that is not the one listed.
    pub fn score_in_play(&self) -> u64 {
        self.internal.version.figures.0
    }

    pub fn is_unassisted(&self) -> bool {
        self.unassisted_score == Some(self.score)
    }

    /// The ids of the texts that set it apart from a plain finished round.
    pub fn notes(&self) -> impl Iterator<Item = &'static str> {
        let notes = [
            (self.imported, "list-imported"),
            (self.practice, "list-practice"),
            (self.resumable, if self.finished { "list-reopened" } else { "list-unfinished" }),
            (self.daily.is_some(), "list-daily"),
        ];
        notes.into_iter().filter_map(|(applies, text)| applies.then_some(text))
    }
}
