//! What a player has to learn from, and how that is going: reviews, drills and their schedule.
//! Drills are not rounds. Nothing here touches a number or a score.

mod schedule;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::coach::{Drill, Kind, Review};
use crate::game::{Board, Size};
use crate::rounds::RoundName;
use schedule::Schedule;

/// The oldest go beyond these, so that the file stays small.
const MOST_REVIEWS: usize = 500;
const MOST_OWN_DRILLS: usize = 1000;
/// How many of the latest reviews tell how the player is doing now.
const RECENT_REVIEWS: usize = 20;

/// Easiest first. `tui-2048 train drills` makes the file.
pub static BUILT_IN: LazyLock<Vec<Drill>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/drills.jsonl").lines();
    lines.filter_map(|line| serde_json::from_str(line).ok()).collect()
});

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// In the order in which they were first made.
    reviews: Vec<KeptReview>,
    /// The player's own.
    drills: Vec<Drill>,
    /// For each drill that has been tried, by its board before any turning.
    schedules: BTreeMap<String, Schedule>,
}

/// As much of a round's review as the progress page needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptReview {
    pub round_id: u64,
    pub round: u64,
    #[serde(flatten)]
    pub size: Size,
    pub accuracy: f32,
    pub kinds: Vec<Kind>,
}

/// A change. Each window sends these and not the whole, so that none undoes another's.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    Reviewed(Option<KeptReview>, Vec<Drill>),
    Tried { board: Box<Board>, solved: bool, at: Timestamp },
}

impl Update {
    pub fn of_review(review: &Review, round: RoundName, size: Size) -> Self {
        let drills = review.story().into_iter().filter_map(|mistake| mistake.drill.clone());
        let kept = KeptReview {
            round_id: round.id,
            round: round.number,
            size,
            accuracy: review.accuracy,
            kinds: review.mistakes.iter().map(|mistake| mistake.kind()).collect(),
        };
        Self::Reviewed(
            review.is_telling().then_some(kept),
            drills.map(|drill| Drill { round: Some(round.number), ..drill }).collect(),
        )
    }
}

impl Learning {
    pub fn apply(&mut self, update: &Update) {
        match update {
            Update::Reviewed(review, drills) => {
                review.iter().for_each(|review| self.add_review(review));
                self.add_drills(drills);
            }
            Update::Tried { board, solved, at } => {
                self.schedules.entry(board.to_string()).or_default().note_try(*solved, *at);
            }
        }
    }

    fn add_review(&mut self, review: &KeptReview) {
        match self.reviews.iter_mut().find(|kept| kept.round_id == review.round_id) {
            Some(kept) => kept.clone_from(review),
            None => self.reviews.push(review.clone()),
        }
        self.reviews.drain(..self.reviews.len().saturating_sub(MOST_REVIEWS));
    }

    fn add_drills(&mut self, drills: &[Drill]) {
        for drill in drills {
            if self.drills.iter().all(|known| known.board != drill.board) {
                self.drills.push(drill.clone());
            }
        }
        for dropped in self.drills.drain(..self.drills.len().saturating_sub(MOST_OWN_DRILLS)) {
            self.schedules.remove(&dropped.board.to_string());
        }
    }

    /// Whether no drill has been tried yet.
    pub fn is_new(&self) -> bool {
        self.schedules.is_empty()
    }

    /// Every drill, the player's own first.
    pub fn drills(&self) -> impl Iterator<Item = &Drill> {
        self.drills.iter().chain(BUILT_IN.iter())
    }

    /// The player's own first. Within each group, those that have been tried come before the new.
    pub fn due(&self, now: Timestamp) -> Vec<&Drill> {
        let mut due: Vec<_> =
            self.drills().filter(|drill| self.schedule(drill).is_due(now)).collect();
        due.sort_by_cached_key(|drill| (drill.round.is_none(), self.schedule(drill).tries == 0));
        due
    }

    /// How many of the player's own drills are due.
    pub fn own_due(&self, now: Timestamp) -> usize {
        self.drills.iter().filter(|drill| self.schedule(drill).is_due(now)).count()
    }

    /// The drill as it is to be shown next: turned or mirrored, so that it cannot be learnt by rote.
    pub fn as_shown(&self, drill: &Drill) -> Drill {
        drill.turned([0, 1, 6, 3, 4, 2, 7, 5][(self.schedule(drill).tries % 8) as usize])
    }

    fn schedule(&self, drill: &Drill) -> Schedule {
        self.schedules.get(&drill.board.to_string()).copied().unwrap_or_default()
    }

    /// The reviews of the latest rounds on one size of board, oldest first.
    pub fn recent_reviews(&self, size: Size) -> Vec<&KeptReview> {
        let mut reviews: Vec<_> =
            self.reviews.iter().filter(|review| review.size == size).collect();
        reviews.sort_by_key(|review| review.round);
        reviews.split_off(reviews.len().saturating_sub(RECENT_REVIEWS))
    }

    pub fn recent_accuracy(&self, size: Size) -> Option<f32> {
        let reviews = self.recent_reviews(size);
        let total: f32 = reviews.iter().map(|review| review.accuracy).sum();
        (!reviews.is_empty()).then(|| total / reviews.len() as f32)
    }

    pub fn commonest_kind(&self, size: Size) -> Option<Kind> {
        let mut counts = BTreeMap::<Kind, usize>::new();
        for &kind in self.recent_reviews(size).into_iter().flat_map(|review| &review.kinds) {
            *counts.entry(kind).or_default() += 1;
        }
        counts.remove(&Kind::Other);
        counts.into_iter().max_by_key(|&(_, count)| count).map(|(kind, _)| kind)
    }
}
