//! What a player has to learn from, and how that is going: reviews, drills and their schedule.
//! Drills are not rounds. Nothing here touches a number or a score.

mod course;
mod progress;
mod schedule;
#[cfg(test)]
mod tests;
mod update;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::coach::{Count, Drill, HabitKind, Kind};
use crate::game::{Board, Size};
use crate::rounds::Scores;
pub use course::Topic;
pub use progress::Trend;
pub use schedule::Schedule;
pub use update::Update;

/// Only the latest so many count.
const MOST_REVIEWS: usize = 500;
const MOST_OWN_DRILLS: usize = 1000;

/// Easiest first. `tui-2048 train drills` makes the file.
pub static BUILT_IN: LazyLock<Vec<Drill>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/drills.jsonl").lines();
    lines.filter_map(|line| serde_json::from_str(line).ok()).collect()
});

/// What a list of [`Update`]s comes to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Learning {
    /// In the order in which they were first made.
    reviews: Vec<KeptReview>,
    /// The player's own, each with the id of its round if that is known.
    drills: Vec<(Option<u64>, Drill)>,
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
    /// Of the mistakes that were named.
    pub kinds: Vec<Kind>,
    /// These two are as in the review. Format 2 has neither.
    #[serde(default)]
    pub habits: Vec<HabitKind>,
    #[serde(default)]
    pub habit_counts: BTreeMap<HabitKind, Count>,
}

impl Learning {
    /// The same updates give the same result, in whatever order they have come.
    pub fn of(mut updates: Vec<Update>) -> Self {
        Update::put_in_order(&mut updates);
        let mut learning = Self::default();
        for update in &updates {
            learning.apply(update);
        }
        learning
    }

    pub fn apply(&mut self, update: &Update) {
        match update {
            Update::Reviewed { round_id, review, drills, .. } => {
                if let Some(review) = review {
                    self.add_review(review);
                }
                self.add_drills(*round_id, drills);
            }
            Update::Tried { board, solved, at, .. } => {
                self.schedules.entry(board.to_string()).or_default().note_try(*solved, *at);
            }
            Update::Scheduled { board, schedule } => {
                self.schedules.entry(board.to_string()).or_default().catch_up(*schedule);
            }
        }
    }

    /// The update for an answer to a drill.
    pub fn answer(&self, board: Board, solved: bool, at: Timestamp) -> Update {
        let tries = self.schedules.get(&board.to_string()).map_or(0, |schedule| schedule.tries);
        Update::Tried { board: Box::new(board), nth: tries.saturating_add(1), solved, at }
    }

    /// Gives each review and drill the number that its round has now, and drops those of deleted rounds.
    pub fn follow(&mut self, scores: &Scores) {
        self.reviews.retain(|review| !scores.deleted.contains(&review.round_id));
        self.drills.retain(|(id, _)| id.is_none_or(|id| !scores.deleted.contains(&id)));
        if self.reviews.is_empty() && self.drills.is_empty() {
            return;
        }
        let mut numbers = HashMap::<u64, Vec<u64>>::new();
        for round in scores.rounds() {
            numbers.entry(round.id()).or_default().push(round.round);
        }
        // A round that was played on from two machines has two numbers.
        let now = |id: u64, former: u64| match numbers.get(&id) {
            Some(own) if !own.contains(&former) => own[0],
            _ => former,
        };
        for review in &mut self.reviews {
            review.round = now(review.round_id, review.round);
        }
        for (id, drill) in &mut self.drills {
            drill.round = drill.round.map(|former| id.map_or(former, |id| now(id, former)));
        }
    }

    fn add_review(&mut self, review: &KeptReview) {
        match self.reviews.iter_mut().find(|kept| kept.round_id == review.round_id) {
            Some(kept) => kept.clone_from(review),
            None => self.reviews.push(review.clone()),
        }
        self.reviews.drain(..self.reviews.len().saturating_sub(MOST_REVIEWS));
    }

    fn add_drills(&mut self, round_id: Option<u64>, drills: &[Drill]) {
        for drill in drills {
            if self.drills.iter().all(|known| (known.0, known.1.board) != (round_id, drill.board)) {
                self.drills.push((round_id, drill.clone()));
            }
        }
        self.drills.drain(..self.drills.len().saturating_sub(MOST_OWN_DRILLS));
    }

    /// Every drill, the player's own first.
    pub fn drills(&self) -> impl Iterator<Item = &Drill> {
        self.own_drills().chain(BUILT_IN.iter())
    }

    /// Two rounds may have made the same drill. It is kept for both, in case one is deleted.
    fn own_drills(&self) -> impl Iterator<Item = &Drill> {
        let mut boards = HashSet::new();
        self.drills.iter().map(|own| &own.1).filter(move |drill| boards.insert(drill.board))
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
        self.own_drills().filter(|drill| self.schedule(drill).is_due(now)).count()
    }

    /// The drill as it is to be shown next: turned or mirrored, so that it cannot be learnt by rote.
    pub fn as_shown(&self, drill: &Drill) -> Drill {
        drill.turned([0, 1, 6, 3, 4, 2, 7, 5][(self.schedule(drill).tries % 8) as usize])
    }

    fn schedule(&self, drill: &Drill) -> Schedule {
        self.schedules.get(&drill.board.to_string()).copied().unwrap_or_default()
    }
}
