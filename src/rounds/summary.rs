//! A round's row in the score lists. `scores --json` prints every field except `internal`.

use std::borrow::Borrow;
use std::ops::Deref;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{PlayerId, PlayerName, RoundKind, RoundRef, RoundVersion, ScoreListKind, TutorTally};
use crate::game::{Board, Size, Tile};
use crate::text::{Texts, format_seconds, format_time_with_tenths, tr};

/// An unfinished round with fewer steps than this is left out of the high scores.
const MIN_RANKED_STEPS: u64 = 20;
const SMALLEST_TILE_WITH_TIME_SHOWN: Tile = Tile::from_rank(7);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundSummary {
    pub round: u64,
    pub name: PlayerName,
    #[serde(flatten)]
    pub size: Size,
    pub target: Tile,
    pub score: u64,
    pub steps: u64,
    pub max_tile: Tile,
    pub won: bool,
    /// Whether the listed result is final. A round reopened by undo is both finished and resumable.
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
    /// The score reached before any help (an undo, a hint or the tutor), if known.
    pub unassisted_score: Option<u64>,
    /// When the round was last changed, in Unix milliseconds.
    pub played_at_ms: i64,
    /// Each large tile, and the milliseconds of play that it took.
    #[serde(default)]
    pub tile_times: Vec<(Tile, u64)>,
    #[serde(default)]
    pub internal: InternalSummaryFields,
}

/// Fields that the score lists need but that are left out of the public JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct InternalSummaryFields {
    pub version: RoundVersion,
    /// If an undo has reopened the round but its earlier result is still the one listed, the
    /// session id and revision that identify that result.
    pub earlier_finish: Option<(u64, u64)>,
    /// The next four fields are copied from the round's `RoundMetadata`.
    pub player_id: Option<PlayerId>,
    pub name_generation: Option<u32>,
    pub order: i64,
    pub begun: i64,
    /// The date of the daily challenge that has this round's seed, if any.
    pub seed_date: Option<Date>,
    /// The seed, or `None` for a round that began from a given board.
    pub seed: Option<u64>,
    pub known_seed: bool,
    pub tutored: bool,
    pub tutor_tally: TutorTally,
    /// The step count and largest tile at the point where `unassisted_score` was reached.
    pub unassisted_figures: Option<(u64, Tile)>,
    /// Whether the player ended the round without a win while moves remained.
    pub given_up: bool,
    pub last_tiles: Box<[Tile]>,
}

/// A borrowed or modified [`RoundSummary`]. Unlike in a `Cow`, the owned variant is boxed, which
/// keeps a list of 10,000 rounds small.
#[derive(Debug)]
pub enum SummaryRef<'a> {
    Stored(&'a RoundSummary),
    Adjusted(Box<RoundSummary>),
}

impl Deref for SummaryRef<'_> {
    type Target = RoundSummary;

    fn deref(&self) -> &RoundSummary {
        match self {
            Self::Stored(summary) => summary,
            Self::Adjusted(summary) => summary,
        }
    }
}

impl Borrow<RoundSummary> for SummaryRef<'_> {
    fn borrow(&self) -> &RoundSummary {
        self
    }
}

impl RoundSummary {
    pub fn id(&self) -> u64 {
        self.internal.version.round_id()
    }

    /// Returns the id of [`Round::player`](super::Round::player).
    pub fn player_id(&self) -> PlayerId {
        self.internal.player_id.unwrap_or(PlayerId(self.id()))
    }

    pub fn reference(&self) -> RoundRef {
        RoundRef { number: self.round, version: self.internal.version.clone() }
    }

    pub fn kind(&self) -> RoundKind {
        RoundKind::from_fields(self.daily, self.practice, self.sprint, self.imported)
    }

    /// Returns whether the round was won or played to the end, and so counts in the averages.
    pub fn is_decided(&self) -> bool {
        self.won || (self.finished && !self.internal.given_up)
    }

    /// Returns a key that sorts rounds by when they were last played, oldest first.
    pub fn last_played_sort_key(&self) -> (i64, u64) {
        (self.internal.order, self.round)
    }

    /// Returns a key that sorts attempts at a daily challenge by start time, so that the attempt
    /// that counts comes first. Practice attempts sort last, whatever their timestamps.
    pub fn attempt_sort_key(&self) -> (bool, i64, u64) {
        (self.practice, self.internal.begun, self.round)
    }

    /// Returns whether this row describes the same version of a round as `other`, or a later one.
    pub fn equals_or_continues(&self, other: &Self) -> bool {
        self.internal.version.equals_or_continues(&other.internal.version)
    }

    /// Returns whether both rows describe the same round, and one equals or continues the other.
    pub fn is_same_round_branch(&self, other: &Self) -> bool {
        self.equals_or_continues(other) || other.equals_or_continues(self)
    }

    /// Returns the row as it appears in `scores --json` and `scores.json`.
    pub fn to_public_json(&self) -> Value {
        let mut row = json!(self);
        if let Some(fields) = row.as_object_mut() {
            fields.remove("internal");
            fields.insert("win_ms".into(), self.ms_to_win().into());
        }
        row
    }

    /// Returns the score list that the round currently belongs to.
    pub fn score_list_kind(&self) -> ScoreListKind {
        match self.kind().score_list_kind() {
            ScoreListKind::HighScores if !self.finished && self.steps < MIN_RANKED_STEPS => {
                ScoreListKind::ShortUnfinished
            }
            list_kind => list_kind,
        }
    }

    /// Returns whether the round can enter the high scores: it is neither practice nor a sprint.
    pub fn is_ranked(&self) -> bool {
        self.kind().score_list_kind() == ScoreListKind::HighScores
    }

    /// Returns the milliseconds taken to make the target tile, or `None` if the round was not won.
    pub fn ms_to_win(&self) -> Option<u64> {
        self.ms_to_make_tile(self.target).filter(|_| self.won)
    }

    /// Formats a duration, in tenths of a second for a sprint and in whole seconds otherwise.
    pub fn format_duration(&self, ms: u64) -> String {
        if self.sprint { format_time_with_tenths(ms) } else { format_seconds(ms / 1000) }
    }

    pub fn ms_to_make_tile(&self, tile: Tile) -> Option<u64> {
        self.tile_times.iter().find(|timed| timed.0 == tile).map(|timed| timed.1)
    }

    /// Returns each large tile with the time taken to make it. For a sprint, also returns the
    /// smaller tiles that were timed.
    pub fn tile_times_to_show(&self) -> impl DoubleEndedIterator<Item = (Tile, u64)> {
        let least = SMALLEST_TILE_WITH_TIME_SHOWN.min(self.target);
        self.tile_times.iter().copied().filter(move |timed| self.sprint || timed.0 >= least)
    }

    pub fn last_board(&self) -> Board {
        let tiles = self.internal.last_tiles.iter().take(self.size.area()).enumerate();
        tiles.fold(Board::empty(self.size), |board, (cell, &tile)| board.with_tile(cell, tile))
    }

    /// Returns the score on the board. After an undo at game over, `score` may instead still hold
    /// the finished game's result.
    pub fn current_score(&self) -> u64 {
        self.internal.version.figures.0
    }

    pub fn is_assisted(&self) -> bool {
        self.undos > 0 || self.hints > 0 || self.internal.tutored || self.internal.known_seed
    }

    /// Names each kind of help that the round had, such as `2 undos`.
    pub fn assist_labels(&self, texts: &Texts) -> Vec<String> {
        let assists = [
            (self.undos > 0).then(|| tr!(texts, "list-undos", count = self.undos)),
            (self.hints > 0).then(|| tr!(texts, "list-hints", count = self.hints)),
            self.internal.tutored.then(|| texts.get("list-tutor")),
            self.internal.known_seed.then(|| texts.get("list-known-seed")),
        ];
        assists.into_iter().flatten().collect()
    }

    /// Returns whether the whole score was reached before the player had any help.
    pub fn is_unassisted(&self) -> bool {
        self.unassisted_score == Some(self.score)
    }

    /// Returns the summary of the part played before any help. Returns `None` for an assisted round
    /// whose score at that point is zero or unknown.
    pub fn unassisted_part(&self) -> Option<SummaryRef<'_>> {
        if self.is_unassisted() {
            return Some(SummaryRef::Stored(self));
        }
        let score = self.unassisted_score.filter(|&score| score > 0)?;
        let (steps, max_tile) =
            self.internal.unassisted_figures.unwrap_or((self.steps, self.max_tile));
        let mut part = Self { score, steps, max_tile, ..self.clone() };
        part.won &= max_tile >= self.target;
        part.tile_times.retain(|&(tile, _)| tile <= max_tile);
        Some(SummaryRef::Adjusted(Box::new(part)))
    }

    /// Returns the message ids of the labels that apply to this round, such as sprint or practice.
    pub fn label_message_ids(&self) -> impl Iterator<Item = &'static str> {
        let labels = [
            (self.sprint, "list-sprint"),
            (self.imported, "list-imported"),
            (self.practice, "list-practice"),
            (self.resumable, if self.finished { "list-reopened" } else { "list-unfinished" }),
            (self.daily.is_some(), "list-daily"),
            (self.internal.given_up && !self.imported, "list-given-up"),
            (self.internal.known_seed, "list-known-seed"),
        ];
        labels.into_iter().filter_map(|(applies, text)| applies.then_some(text))
    }
}
