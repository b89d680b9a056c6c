//! Which round each review is about, and whether that round has been deleted.

use std::collections::{BTreeMap, HashMap};

use super::Update;
use crate::rounds::{Summary, Version};

pub struct ReviewedRounds<'a> {
    /// A round has several rows if it was continued in two places.
    rows: HashMap<u64, Vec<&'a Summary>>,
    deletions: &'a BTreeMap<u64, Vec<Version>>,
}

impl<'a> ReviewedRounds<'a> {
    pub fn new(
        history: impl IntoIterator<Item = &'a Summary>,
        deletions: &'a BTreeMap<u64, Vec<Version>>,
    ) -> Self {
        let mut rows = HashMap::<_, Vec<_>>::new();
        for row in history {
            rows.entry(row.id()).or_default().push(row);
        }
        Self { rows, deletions }
    }

    /// Returns the summary of the reviewed round, or `None` if `update` is not a review or its
    /// round is not in the history.
    pub fn row_of(&self, update: &Update) -> Option<&'a Summary> {
        let Update::Reviewed { round, round_id, version, .. } = update else { return None };
        let continues_it = |row: &&Summary| {
            version.as_ref().is_none_or(|reviewed| row.internal.version.covers(reviewed))
        };
        let rows = self.rows.get(&(*round_id)?)?.iter().copied().filter(continues_it);
        rows.min_by_key(|row| (row.round != *round, row.round))
    }

    /// Returns whether `update` is a review of a deleted round. A round that is merely missing does
    /// not count, since a sync may still bring it.
    pub fn is_deleted(&self, update: &Update) -> bool {
        let Update::Reviewed { round_id: Some(id), version, .. } = update else { return false };
        let covers_it = |deleted: &Version| version.as_ref().is_none_or(|own| deleted.covers(own));
        self.deletions.get(id).is_some_and(|deletions| deletions.iter().any(covers_it))
            && self.row_of(update).is_none()
    }

    /// Returns a predicate that matches reviews of deleted rounds, and answers to drills that came
    /// only from those reviews.
    pub fn deleted_updates<'u>(
        &self,
        all: impl Iterator<Item = &'u Update>,
    ) -> impl Fn(&Update) -> bool {
        let mut is_gone = HashMap::new();
        for update in all {
            if let Update::Reviewed { drills, .. } = update {
                for drill in drills {
                    *is_gone.entry(drill.board).or_insert(true) &= self.is_deleted(update);
                }
            }
        }
        move |update| match update {
            Update::Reviewed { .. } => self.is_deleted(update),
            Update::Tried { board, .. } | Update::Scheduled { board, .. } => {
                is_gone.get(&**board) == Some(&true)
            }
        }
    }
}
