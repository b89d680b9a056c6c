//! Which round each review is about, and whether that round has been deleted.

use std::collections::{BTreeMap, HashMap};

use super::LearningUpdate;
use crate::rounds::{RoundSummary, RoundVersion};

pub struct ReviewedRounds<'a> {
    /// One id has several summaries if copies of the round were continued separately, such as on
    /// two machines.
    summaries_by_id: HashMap<u64, Vec<&'a RoundSummary>>,
    deletions: &'a BTreeMap<u64, Vec<RoundVersion>>,
}

impl<'a> ReviewedRounds<'a> {
    pub fn new(
        history: impl IntoIterator<Item = &'a RoundSummary>,
        deletions: &'a BTreeMap<u64, Vec<RoundVersion>>,
    ) -> Self {
        let mut summaries_by_id = HashMap::<_, Vec<_>>::new();
        for row in history {
            summaries_by_id.entry(row.id()).or_default().push(row);
        }
        Self { summaries_by_id, deletions }
    }

    /// Returns the summary of the reviewed round, or `None` if `update` is not a review or its
    /// round is not in the history.
    pub fn round_summary_for(&self, update: &LearningUpdate) -> Option<&'a RoundSummary> {
        let LearningUpdate::Reviewed { round, round_id, version, .. } = update else { return None };
        let continues_it = |row: &&RoundSummary| {
            version
                .as_ref()
                .is_none_or(|reviewed| row.internal.version.equals_or_continues(reviewed))
        };
        let rows = self.summaries_by_id.get(&(*round_id)?)?.iter().copied().filter(continues_it);
        rows.min_by_key(|row| (row.round != *round, row.round))
    }

    /// Returns whether `update` is a review of a deleted round. A round that is merely missing does
    /// not count, since it may not have been synced from another machine yet.
    pub fn is_review_of_deleted_round(&self, update: &LearningUpdate) -> bool {
        let LearningUpdate::Reviewed { round_id: Some(id), version, .. } = update else {
            return false;
        };
        let covers_it = |deleted: &RoundVersion| {
            version.as_ref().is_none_or(|own| deleted.equals_or_continues(own))
        };
        self.deletions.get(id).is_some_and(|deletions| deletions.iter().any(covers_it))
            && self.round_summary_for(update).is_none()
    }

    /// Returns a predicate that matches reviews of deleted rounds, and the player's attempts at
    /// drills that came only from those reviews.
    pub fn deleted_update_predicate<'u>(
        &self,
        all: impl Iterator<Item = &'u LearningUpdate>,
    ) -> impl Fn(&LearningUpdate) -> bool {
        let mut is_gone = HashMap::new();
        for update in all {
            if let LearningUpdate::Reviewed { drills, .. } = update {
                for drill in drills {
                    *is_gone.entry(drill.board).or_insert(true) &=
                        self.is_review_of_deleted_round(update);
                }
            }
        }
        move |update| match update {
            LearningUpdate::Reviewed { .. } => self.is_review_of_deleted_round(update),
            LearningUpdate::Tried { board, .. } | LearningUpdate::Scheduled { board, .. } => {
                is_gone.get(&**board) == Some(&true)
            }
        }
    }
}
