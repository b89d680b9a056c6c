//! What sort of round it is. That decides what it allows, where it ranks and when it is stored.

use jiff::civil::Date;

use super::{Change, daily};
use crate::game::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundKind {
    Standard,
    Daily(Date),
    Sprint,
    /// With a date, it repeats that day's challenge.
    Practice(Option<Date>),
    Imported,
}

/// The list in which a round competes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ranking {
    HighScores,
    /// It joins the high scores once it is finished, or has gone on for long enough.
    BarelyBegun,
    Unranked,
    Sprints,
}

impl RoundKind {
    /// Of an ordinary deal. `today` is asked only if the seed is a date.
    pub fn of_deal(setup: &Setup, today: impl FnOnce() -> Date) -> Self {
        match daily::date_of(setup) {
            Some(date) if date == today() => Self::Daily(date),
            _ if setup.start().is_some() => Self::Practice(None),
            _ => Self::Standard,
        }
    }

    /// From the four fields in which the files and the JSON give it.
    pub(super) fn of_fields(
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

    pub fn ranking(self) -> Ranking {
        match self {
            Self::Standard | Self::Daily(_) => Ranking::HighScores,
            Self::Practice(_) | Self::Imported => Ranking::Unranked,
            Self::Sprint => Ranking::Sprints,
        }
    }

    pub fn is_practice(self) -> bool {
        self.ranking() == Ranking::Unranked
    }

    /// The day whose challenge it is, or repeats.
    pub fn daily(self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::Practice(Some(date)) => Some(date),
            _ => None,
        }
    }

    /// A sprint has no help, and cannot be ended or paused.
    pub fn allows(self, change: &Change) -> bool {
        self != Self::Sprint || matches!(change, Change::Move(_) | Change::KnownSeed)
    }

    /// A sprint is stored only once it is won, and so never has a journal.
    pub fn is_stored(self, is_won: bool) -> bool {
        self != Self::Sprint || is_won
    }
}
