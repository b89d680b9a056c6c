//! A [`LearningUpdate`] records one review or one answer to a drill. Only updates are stored, so
//! merging two machines' progress just combines their updates.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{DrillSchedule, ReviewSummary};
use crate::coach::{Drill, Review};
use crate::game::{Board, Size};
use crate::rounds::{Player, PlayerId, PlayerName, RoundRef, RoundVersion, stable_hash};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LearningUpdate {
    Reviewed {
        /// The round's number when it was reviewed. The round may have been renumbered since.
        round: u64,
        /// The round's id, which files in save format 2 do not always have.
        round_id: Option<u64>,
        /// Tells apart copies of one round that were continued separately, such as on two machines.
        /// Save formats before 4 lack this field.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        version: Option<RoundVersion>,
        /// The round's length in steps. A later review of more steps replaces this review.
        steps: usize,
        /// `None` if the round is too short to show how well its player plays, or if the drill comes
        /// from the tutor.
        review: Option<ReviewSummary>,
        drills: Vec<Drill>,
    },
    /// The player's `nth` attempt at a drill. Sorting by `nth` puts the attempts in order even if a
    /// clock was wrong.
    Tried {
        board: Box<Board>,
        nth: u64,
        solved: bool,
        at: Timestamp,
        /// The player who answered. Save formats before 4 lack this field.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        player: Option<DrillPlayer>,
    },
    /// A drill's schedule imported from save format 2, which does not store individual attempts.
    Scheduled { board: Box<Board>, schedule: DrillSchedule },
}

/// Who answered a drill. Format 4 has a `generation` in place of the `id`, as its rounds do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrillPlayer {
    pub name: PlayerName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generation: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<PlayerId>,
}

impl LearningUpdate {
    /// Returns who answered the drill, if known. Like an old round, an answer from format 4 has an
    /// id of its own.
    pub fn player(&self) -> Option<Player> {
        let Self::Tried { player: Some(player), at, .. } = self else { return None };
        let own_id = || PlayerId::from_random(stable_hash(at.to_string().as_bytes()));
        Some(Player { id: player.id.unwrap_or_else(own_id), name: player.name.clone() })
    }

    pub fn from_review(review: &Review, round: &RoundRef, size: Size) -> Self {
        let drills = review.moments().into_iter().filter_map(|mistake| mistake.drill.clone());
        let summary = ReviewSummary {
            round_id: round.id(),
            round: round.number,
            size,
            accuracy: review.accuracy,
            kinds: review.mistakes.iter().map(|mistake| mistake.explanation.kind()).collect(),
            habits: review.habits.iter().map(|habit| habit.kind).collect(),
            habit_counts: review.habit_counts.iter().copied().collect(),
        };
        Self::Reviewed {
            round: round.number,
            round_id: Some(round.id()),
            version: Some(round.version.clone()),
            steps: review.steps.len(),
            review: review.is_enough_to_judge_skill.then_some(summary),
            drills: drills.map(|drill| Drill { round: Some(round.number), ..drill }).collect(),
        }
    }

    /// Returns the update that adds a position where the tutor stopped a move to the drills.
    pub fn from_stop(drill: Drill, round: &RoundRef) -> Self {
        Self::Reviewed {
            round: round.number,
            round_id: Some(round.id()),
            version: Some(round.version.clone()),
            steps: 0,
            review: None,
            drills: vec![Drill { round: Some(round.number), ..drill }],
        }
    }

    /// Returns a string that two updates share only if they are equal.
    pub fn identity_key(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Sorts updates in the same way on every machine, and removes duplicates.
    pub fn sort_and_dedup(updates: &mut Vec<Self>) {
        updates.sort_by_cached_key(|update| {
            let place = match update {
                Self::Reviewed { round, steps, .. } => (*round, *steps as i64),
                Self::Tried { nth, at, .. } => (*nth, at.as_millisecond()),
                Self::Scheduled { schedule, .. } => (schedule.tries, i64::MAX),
            };
            (place, update.identity_key())
        });
        updates.dedup();
    }
}
