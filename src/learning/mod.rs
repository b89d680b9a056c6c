//! A player's learning material and progress: reviews, drills and the drills' schedule. A drill
//! does not count as a round of the game, so nothing here changes a round number or a score.

mod course;
mod progress;
mod reviewed_rounds;
mod schedule;
#[cfg(test)]
mod tests;
mod update;

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::coach::{CountOutOf, Drill, HabitKind, ReasonKind};
use crate::game::{Board, Size, Tile};
use crate::rounds::{Player, PlayerName, Scores};
pub use course::LessonTopic;
pub use progress::Trend;
pub use reviewed_rounds::ReviewedRounds;
pub use schedule::DrillSchedule;
pub use update::{DrillPlayer, LearningUpdate};

/// The number of reviews to keep. Older reviews are dropped.
const MAX_REVIEWS: usize = 500;
const MAX_OWN_DRILLS: usize = 1000;

/// The built-in drills, easiest first. `tui-2048 train drills` generates the file.
pub static BUILT_IN_DRILLS: LazyLock<Vec<Drill>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/drills.jsonl").lines();
    lines.filter_map(|line| serde_json::from_str(line).ok()).collect()
});

/// One player's reviews, drills and schedules, built from a list of [`LearningUpdate`]s.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LearningProgress {
    /// The tile that the player is ready to aim for, which is used to order the built-in drills.
    suitable_goal: Tile,
    reviews: Vec<ReviewSummary>,
    /// The drills made from the player's own rounds.
    own_drills: Vec<Drill>,
    /// The schedule of each drill that has been tried, keyed by its board before any rotation.
    schedules: BTreeMap<String, DrillSchedule>,
}

/// The parts of a round's review that the progress page needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewSummary {
    pub round_id: u64,
    pub round: u64,
    #[serde(flatten)]
    pub size: Size,
    pub accuracy: f32,
    /// The kind of each mistake that the review reported.
    pub kinds: Vec<ReasonKind>,
    /// `habits` and `habit_counts` are copied from the review. Files in save format 2 have neither.
    #[serde(default)]
    pub habits: Vec<HabitKind>,
    #[serde(default)]
    pub habit_counts: BTreeMap<HabitKind, CountOutOf>,
}

impl LearningProgress {
    /// Builds one player's progress from `updates`, which must be sorted. A review belongs to
    /// whoever played the reviewed round. An update with no known player belongs to whoever played
    /// the earliest round.
    pub fn for_player(name: &PlayerName, updates: &[LearningUpdate], scores: &Scores) -> Self {
        let mut learning =
            Self { suitable_goal: goal_tile_for_player(name, scores), ..Self::default() };
        if updates.is_empty() {
            return learning;
        }
        let rounds = ReviewedRounds::new(scores.rounds(), &scores.deletions);
        let is_first = scores.first_player().is_none_or(|first| first == name);
        for update in updates.iter().filter(|update| !rounds.is_review_of_deleted_round(update)) {
            let summary = rounds.round_summary_for(update);
            if let LearningUpdate::Reviewed { round, review, drills, .. } = update
                && summary.map_or(is_first, |row| row.name == *name)
            {
                learning.add_review_and_drills(
                    summary.map_or(*round, |row| row.round),
                    review.as_ref(),
                    drills,
                );
            }
        }
        let own_boards =
            HashSet::<Board>::from_iter(learning.own_drills.iter().map(|own| own.board));
        let is_own = |board: &Board, update: &LearningUpdate| match update.player() {
            Some(player) => scores.namings().apply_to(player).name == *name,
            None => is_first || own_boards.contains(board),
        };
        for update in updates {
            match update {
                LearningUpdate::Tried { board, solved, at, .. } if is_own(board, update) => {
                    learning.schedule_mut(board).record_try(*solved, *at);
                }
                LearningUpdate::Scheduled { board, schedule } if is_own(board, update) => {
                    learning.schedule_mut(board).adopt_later_state(*schedule);
                }
                _ => {}
            }
        }
        learning
    }

    /// Returns the update that records an answer to a drill.
    pub fn update_for_answer(
        &self,
        player: Player,
        board: Board,
        solved: bool,
        at: Timestamp,
    ) -> LearningUpdate {
        let tries = self.schedules.get(&board.to_string()).map_or(0, |schedule| schedule.tries);
        let player = Some(DrillPlayer { name: player.name, generation: None, id: Some(player.id) });
        LearningUpdate::Tried {
            board: Box::new(board),
            nth: tries.saturating_add(1),
            solved,
            at,
            player,
        }
    }

    /// Adds a round's review and drills. `round` is the reviewed round's current number.
    fn add_review_and_drills(
        &mut self,
        round: u64,
        review: Option<&ReviewSummary>,
        drills: &[Drill],
    ) {
        if let Some(review) = review {
            self.reviews.retain(|kept| (kept.round_id, kept.round) != (review.round_id, round));
            self.reviews.push(ReviewSummary { round, ..review.clone() });
            self.reviews.drain(..self.reviews.len().saturating_sub(MAX_REVIEWS));
        }
        for drill in drills {
            if self.own_drills.iter().all(|known| known.board != drill.board) {
                self.own_drills.push(Drill { round: Some(round), ..drill.clone() });
            }
        }
        self.own_drills.drain(..self.own_drills.len().saturating_sub(MAX_OWN_DRILLS));
    }

    fn schedule_mut(&mut self, board: &Board) -> &mut DrillSchedule {
        self.schedules.entry(board.to_string()).or_default()
    }

    /// Returns every drill, the player's own first.
    pub fn all_drills(&self) -> impl Iterator<Item = &Drill> {
        self.own_drills.iter().chain(BUILT_IN_DRILLS.iter())
    }

    /// Returns the drills that are due, with those from the player's own rounds before the built-in
    /// ones. Within each group, tried drills come before new ones. Among built-in drills, ties go
    /// to the one whose goal tile is nearest the player's level.
    pub fn due_drills(&self, now: Timestamp) -> Vec<&Drill> {
        let mut due: Vec<_> =
            self.all_drills().filter(|drill| self.schedule(drill).is_due(now)).collect();
        due.sort_by_cached_key(|drill| {
            let is_built_in = drill.round.is_none();
            let distance =
                is_built_in.then(|| drill.goal.rank().abs_diff(self.suitable_goal.rank()));
            (is_built_in, self.schedule(drill).tries == 0, distance)
        });
        due
    }

    /// Returns how many of the player's own drills are due.
    pub fn count_own_due_drills(&self, now: Timestamp) -> usize {
        self.own_drills.iter().filter(|drill| self.schedule(drill).is_due(now)).count()
    }

    /// Returns the drill rotated or mirrored for its next try, so that it cannot be learnt by rote.
    pub fn orient_drill_for_next_try(&self, drill: &Drill) -> Drill {
        drill.with_symmetry([0, 1, 6, 3, 4, 2, 7, 5][(self.schedule(drill).tries % 8) as usize])
    }

    fn schedule(&self, drill: &Drill) -> DrillSchedule {
        self.schedules.get(&drill.board.to_string()).copied().unwrap_or_default()
    }
}

/// Returns the tile for a player to aim at: twice the median largest tile of their ten best rounds.
fn goal_tile_for_player(name: &PlayerName, scores: &Scores) -> Tile {
    let own = scores.results_of(name).high_scores(Size::CLASSIC);
    let mut tiles = Vec::from_iter(own.take(10).map(|round| round.max_tile));
    tiles.sort();
    tiles.get(tiles.len() / 2).map_or(Tile::EMPTY, |usual| Tile::from_rank(usual.rank() + 1))
}
