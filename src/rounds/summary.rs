//! One round's row in the lists. Its fields, but for the last, are those of `scores --json`.

use std::borrow::Cow;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Name, Ranking, RoundKind, RoundRef, Version};
use crate::game::{Board, Size, Tile};
use crate::text::{clock_time, race_time};

/// An unfinished round with fewer steps is no result yet, and never takes the place of a longer one.
const BARELY_BEGUN: u64 = 20;
const SMALLEST_NOTABLE: Tile = Tile::of_rank(7);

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
    pub sprint: bool,
    #[serde(default)]
    pub imported: bool,
    pub daily: Option<Date>,
    pub seconds: u64,
    pub date: Timestamp,
    pub resumable: bool,
    /// What the round had scored at its first assist, if that is known.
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
    /// These three are as in the round's details.
    pub name_generation: u32,
    pub order: i64,
    pub begun: i64,
    /// The day whose challenge deals the same tiles.
    pub seed_date: Option<Date>,
    /// `None` for a round that began from a given board.
    pub seed: Option<u64>,
    pub known_seed: bool,
    pub tutored: bool,
    /// The steps and the largest tile that go with the unassisted score.
    pub unassisted_figures: Option<(u64, Tile)>,
    /// Whether the player ended it with moves left, and without a win.
    pub given_up: bool,
    pub last_tiles: Box<[Tile]>,
}

impl Summary {
    pub fn id(&self) -> u64 {
        self.internal.version.round_id()
    }

    pub fn reference(&self) -> RoundRef {
        RoundRef { number: self.round, version: self.internal.version.clone() }
    }

    pub fn kind(&self) -> RoundKind {
        RoundKind::of_fields(self.daily, self.practice, self.sprint, self.imported)
    }

    pub fn is_played_out(&self) -> bool {
        self.finished && !self.internal.given_up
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

    /// Whether this is the same state of a round as `other`, or a later one.
    pub fn covers(&self, other: &Self) -> bool {
        self.internal.version.covers(&other.internal.version)
    }

    /// Whether both are rows for the same round, at the same or different times.
    pub fn is_same_row(&self, other: &Self) -> bool {
        self.covers(other) || other.covers(self)
    }

    /// As `scores --json` and `scores.json` give it.
    pub fn published(&self) -> Value {
        let mut row = json!(self);
        if let Some(fields) = row.as_object_mut() {
            fields.remove("internal");
            fields.insert("win_ms".into(), self.win_ms().into());
        }
        row
    }

    /// The list that it is in now.
    pub fn ranking(&self) -> Ranking {
        match self.kind().ranking() {
            Ranking::HighScores if !self.finished && self.steps < BARELY_BEGUN => {
                Ranking::BarelyBegun
            }
            ranking => ranking,
        }
    }

    /// Whether it is neither practice nor a sprint.
    pub fn is_ranked(&self) -> bool {
        self.kind().ranking() == Ranking::HighScores
    }

    /// The milliseconds that it took to make the target.
    pub fn win_ms(&self) -> Option<u64> {
        self.ms_to(self.target).filter(|_| self.won)
    }

    /// A time as this round's list shows it: in tenths for a sprint.
    pub fn time(&self, ms: u64) -> String {
        if self.sprint { race_time(ms) } else { clock_time(ms / 1000) }
    }

    pub fn ms_to(&self, tile: Tile) -> Option<u64> {
        self.tile_times.iter().find(|timed| timed.0 == tile).map(|timed| timed.1)
    }

    /// The tiles whose times are of interest. Only in a race are the small ones among them.
    pub fn notable_times(&self) -> impl DoubleEndedIterator<Item = (Tile, u64)> {
        let least = SMALLEST_NOTABLE.min(self.target);
        self.tile_times.iter().copied().filter(move |timed| self.sprint || timed.0 >= least)
    }

    pub fn last_board(&self) -> Board {
        let tiles = self.internal.last_tiles.iter().take(self.size.area()).enumerate();
        tiles.fold(Board::empty(self.size), |board, (cell, &tile)| board.with(cell, tile))
    }

    /// The score of the game as it stands. After an undo at game over, that is not the one listed.
    pub fn score_in_play(&self) -> u64 {
        self.internal.version.figures.0
    }

    pub fn is_assisted(&self) -> bool {
        self.undos > 0 || self.hints > 0 || self.internal.tutored || self.internal.known_seed
    }

    /// Whether all of its score came before any assist.
    pub fn is_unassisted(&self) -> bool {
        self.unassisted_score == Some(self.score)
    }

    /// The round as far as it was played with no assist. `None` if that earned nothing.
    pub fn unassisted_part(&self) -> Option<Cow<'_, Self>> {
        if self.is_unassisted() {
            return Some(Cow::Borrowed(self));
        }
        let score = self.unassisted_score.filter(|&score| score > 0)?;
        let (steps, max_tile) =
            self.internal.unassisted_figures.unwrap_or((self.steps, self.max_tile));
        let mut part = Self { score, steps, max_tile, ..self.clone() };
        part.won &= max_tile >= self.target;
        part.tile_times.retain(|&(tile, _)| tile <= max_tile);
        Some(Cow::Owned(part))
    }

    /// The ids of the texts that set it apart from a plain finished round.
    pub fn notes(&self) -> impl Iterator<Item = &'static str> {
        let notes = [
            (self.sprint, "list-sprint"),
            (self.imported, "list-imported"),
            (self.practice, "list-practice"),
            (self.resumable, if self.finished { "list-reopened" } else { "list-unfinished" }),
            (self.daily.is_some(), "list-daily"),
            (self.internal.given_up && !self.imported, "list-given-up"),
            (self.internal.known_seed, "list-known-seed"),
        ];
        notes.into_iter().filter_map(|(applies, text)| applies.then_some(text))
    }
}
