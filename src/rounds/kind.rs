//! A round's kind, which decides the changes it allows, its score list and when it is stored.

use jiff::civil::Date;

use super::{Change, daily};
use crate::game::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundKind {
    Standard,
    Daily(Date),
    Sprint,
    /// An unranked round. The date, if any, is that of the daily challenge that it repeats.
    Practice(Option<Date>),
    Imported,
}

/// The list in which a round competes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ScoreListKind {
    HighScores,
    /// A short unfinished round. It joins the high scores when it ends or has enough steps.
    ShortUnfinished,
    Unranked,
    Sprints,
}

impl RoundKind {
    /// Returns the kind of a new round that is not a sprint. Calls `today` only if the seed reads
    /// as a date (YYYYMMDD), as a daily challenge's seed does.
    pub fn for_new_round(setup: &Setup, today: impl FnOnce() -> Date) -> Self {
        match daily::challenge_date_of(setup) {
            Some(date) if date == today() => Self::Daily(date),
            _ if setup.start_board().is_some() => Self::Practice(None),
            _ => Self::Standard,
        }
    }

    /// Returns the kind that these four fields encode in stored files and JSON output.
    pub(super) fn from_fields(
        daily: Option<Date>,
        practice: bool,
        sprint: bool,
        imported: bool,
    ) -> Self {
        match daily {
            _ if sprint => Self::Sprint,
            _ if imported => Self::Imported,
            _ if practice => Self::Practice(daily),
            Some(date) => Self::Daily(date),
            None => Self::Standard,
        }
    }

    pub fn score_list_kind(self) -> ScoreListKind {
        match self {
            Self::Standard | Self::Daily(_) => ScoreListKind::HighScores,
            Self::Practice(_) | Self::Imported => ScoreListKind::Unranked,
            Self::Sprint => ScoreListKind::Sprints,
        }
    }

    pub fn is_practice(self) -> bool {
        self.score_list_kind() == ScoreListKind::Unranked
    }

    /// Returns the date of the daily challenge that this round plays or repeats.
    pub fn daily_date(self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::Practice(Some(date)) => Some(date),
            _ => None,
        }
    }

    /// Returns whether `change` is allowed. A sprint allows no help, and cannot be ended or paused.
    pub fn allows(self, change: &Change) -> bool {
        self != Self::Sprint || matches!(change, Change::Move(_) | Change::KnownSeed)
    }

    /// Returns whether to save the round. A sprint is saved only once won, not move by move.
    pub fn should_be_saved(self, is_won: bool) -> bool {
        self != Self::Sprint || is_won
    }
}
