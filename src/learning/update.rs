//! One thing learnt. Only these are stored, so what two machines have learnt simply adds up.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{KeptReview, Schedule};
use crate::coach::{Drill, Review};
use crate::game::{Board, Size};
use crate::rounds::{Player, RoundRef, Version};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    Reviewed {
        /// The round's number at the time.
        round: u64,
        /// Format 2 did not always keep it.
        round_id: Option<u64>,
        /// Tells apart two continuations of one round. It is new in format 4.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        version: Option<Version>,
        /// How long the round was. A review of more of it replaces this one.
        steps: usize,
        /// `None` for a round too short to say anything of its player.
        review: Option<KeptReview>,
        drills: Vec<Drill>,
    },
    /// The nth answer to a drill. Counting puts answers in order even if a clock was wrong.
    Tried {
        board: Box<Board>,
        nth: u64,
        solved: bool,
        at: Timestamp,
        /// It is new in format 4.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        player: Option<Player>,
    },
    /// Where a drill stood in format 2, which did not keep each answer.
    Scheduled { board: Box<Board>, schedule: Schedule },
}

impl Update {
    pub fn of_review(review: &Review, round: &RoundRef, size: Size) -> Self {
        let drills = review.story().into_iter().filter_map(|mistake| mistake.drill.clone());
        let kept = KeptReview {
            round_id: round.id(),
            round: round.number,
            size,
            accuracy: review.accuracy,
            kinds: review.mistakes.iter().map(|mistake| mistake.why.kind()).collect(),
            habits: review.habits.iter().map(|habit| habit.kind).collect(),
            habit_counts: review.habit_counts.iter().copied().collect(),
        };
        Self::Reviewed {
            round: round.number,
            round_id: Some(round.id()),
            version: Some(round.version.clone()),
            steps: review.moments.len(),
            review: review.is_representative.then_some(kept),
            drills: drills.map(|drill| Drill { round: Some(round.number), ..drill }).collect(),
        }
    }

    /// The same for equal updates, and for no others.
    pub fn key(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Sorts updates in the same way on every machine, and drops those that came twice.
    pub fn put_in_order(updates: &mut Vec<Self>) {
        updates.sort_by_cached_key(|update| {
            let place = match update {
                Self::Reviewed { round, steps, .. } => (*round, *steps as i64),
                Self::Tried { nth, at, .. } => (*nth, at.as_millisecond()),
                Self::Scheduled { schedule, .. } => (schedule.tries, i64::MAX),
            };
            (place, update.key())
        });
        updates.dedup();
    }
}
