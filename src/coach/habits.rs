//! Detects habits: small errors that a player repeats, each too slight to report as a mistake.

use serde::{Deserialize, Serialize};

use super::home::HomeLine;
use super::patterns::{MIN_LARGE_TILE, is_largest_in_corner};
use super::{Advice, Mistake};
use crate::game::{Direction, Setup, Tile};
use crate::text::{Texts, tr};

const MAX_EXAMPLES: usize = 3;
/// The minimum number of steps between examples. Closer examples would show almost the same board.
const MIN_STEPS_APART: usize = 10;
/// `HabitTracker::wall_weights` is multiplied by this on every move, so that older moves count for
/// less when deciding which wall the player keeps the large tiles along.
const WALL_WEIGHT_DECAY: f32 = 0.98;
/// A board with at most this many empty cells counts as jammed.
const MAX_EMPTY_CELLS_WHEN_JAMMED: usize = 4;
/// Delaying a merge counts as missing it only if that lowers the chance of winning, or raises the
/// risk of losing, by at least this much.
const MIN_MISSED_MERGE_LOSS: f32 = 0.003;

/// A kind of bad habit. The serialised names appear in the output of `review --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HabitKind {
    NoCorner,
    LeavesWall,
    /// Slides the largest tile out of its corner, along its row.
    SlidesRow,
    /// Avoids one of the four directions, even when it is the only good move.
    ShunsMove,
    MissesMerges,
}

impl HabitKind {
    pub const ALL: [Self; 5] =
        [Self::NoCorner, Self::LeavesWall, Self::SlidesRow, Self::ShunsMove, Self::MissesMerges];

    pub fn name(self, texts: &Texts) -> String {
        texts.get(self.message_ids()[0])
    }

    /// Returns the message IDs of the habit's name and count.
    fn message_ids(self) -> [&'static str; 2] {
        match self {
            Self::NoCorner => ["habit-corner", "habit-corner-count"],
            Self::LeavesWall => ["habit-wall", "habit-wall-count"],
            Self::SlidesRow => ["habit-row", "habit-row-count"],
            Self::ShunsMove => ["habit-shun", "habit-shun-count"],
            Self::MissesMerges => ["habit-merges", "habit-merges-count"],
        }
    }
}

/// How often a player did something, out of the times that they could have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountOutOf {
    pub count: usize,
    pub out_of: usize,
}

impl CountOutOf {
    /// Records whether the player showed the counted behaviour on one move. `None` means that there
    /// was no opportunity to.
    fn record_opportunity(&mut self, did: Option<bool>) {
        self.count += usize::from(did == Some(true));
        self.out_of += usize::from(did.is_some());
    }

    /// Returns `count / out_of`, or 1 if `out_of` is 0.
    fn ratio(self) -> f32 {
        if self.out_of == 0 { 1.0 } else { self.count as f32 / self.out_of as f32 }
    }

    fn reaches_count_and_ratio(self, count: usize, ratio: f32) -> bool {
        self.count >= count && self.ratio() >= ratio
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub kind: HabitKind,
    pub count: CountOutOf,
    /// The sum of [`Advice::move_cost`] over the moves that showed the habit.
    pub cost: f32,
    /// The costliest few moves that showed the habit, in the order in which they were played.
    pub examples: Vec<Mistake>,
}

impl Habit {
    /// Describes the habit, such as `You left the wall unforced 14 times`.
    pub fn describe(&self, texts: &Texts) -> String {
        let direction =
            self.examples.first().map_or(String::new(), |e| texts.direction_name(e.best.direction));
        tr!(texts, self.kind.message_ids()[1], count = self.count.count, direction = direction)
    }

    fn keep_example_if_costly(&mut self, example: Mistake) {
        let is_near = |other: &Mistake| other.step.abs_diff(example.step) < MIN_STEPS_APART;
        if self.examples.iter().all(|other| !is_near(other) || other.cost < example.cost) {
            self.examples.retain(|other| !is_near(other));
            self.examples.push(example);
            self.examples.sort_by(|a, b| b.cost.total_cmp(&a.cost));
            self.examples.truncate(MAX_EXAMPLES);
        }
    }
}

/// Tracks a player's habits move by move.
#[derive(Clone, Debug)]
pub struct HabitTracker {
    habits: [Habit; 5],
    /// A weight for each wall, which is higher if the large tiles have recently been along it.
    wall_weights: [f32; 4],
    /// How often each direction was played when another move was also legal.
    times_chosen: [usize; 4],
    /// `corner_exits` counts how often the player moved the largest tile out of a corner, and
    /// `missed_corner_returns` how often they failed to bring it back. Both count only the turns on
    /// which the player had a choice.
    corner_exits: CountOutOf,
    missed_corner_returns: CountOutOf,
}

impl Default for HabitTracker {
    fn default() -> Self {
        let none = CountOutOf::default();
        let empty_habit = |kind| Habit { kind, count: none, cost: 0.0, examples: Vec::new() };
        let habits = HabitKind::ALL.map(empty_habit);
        Self {
            habits,
            wall_weights: [0.0; 4],
            times_chosen: [0; 4],
            corner_exits: none,
            missed_corner_returns: none,
        }
    }
}

impl HabitTracker {
    pub fn record_move(&mut self, advice: &Advice, played: Direction, step: usize) {
        let away_from_wall = self.update_favoured_wall(advice.home.wall).opposite();
        let observed = ObservedMove {
            advice,
            played,
            away_from_wall,
            least_played: self.least_played_direction(away_from_wall),
        };
        if advice.board.max_tile() < observed.min_counted_tile()
            || advice.moves_to_certain_win(played).is_some()
        {
            return;
        }
        self.times_chosen[played as usize] += usize::from(observed.is_legal_and_unforced(played));
        if advice.ranked_directions().any(|direction| observed.puts_largest_in_corner(direction))
            && advice
                .ranked_directions()
                .any(|direction| !observed.puts_largest_in_corner(direction))
        {
            // A move away from the wall is skipped here, since it counts towards `LeavesWall`.
            let did = (played != observed.away_from_wall)
                .then(|| !observed.puts_largest_in_corner(played));
            let choices = if is_largest_in_corner(&advice.board) {
                &mut self.corner_exits
            } else {
                &mut self.missed_corner_returns
            };
            choices.record_opportunity(did);
        }

        for habit in &mut self.habits {
            let did = observed.shows_habit(habit.kind);
            habit.count.record_opportunity(did);
            if did == Some(true) {
                habit.cost += advice.move_cost(played);
                if observed.is_example_of(habit.kind)
                    && let Some(example) = Mistake::compare_with_best(advice, played, step)
                {
                    habit.keep_example_if_costly(example);
                }
            }
        }
    }

    fn update_favoured_wall(&mut self, now: Direction) -> Direction {
        self.wall_weights = self.wall_weights.map(|weight| weight * WALL_WEIGHT_DECAY);
        self.wall_weights[now as usize] += 1.0;
        let heavier = |a: &Direction, b: &Direction| {
            self.wall_weights[*a as usize].total_cmp(&self.wall_weights[*b as usize])
        };
        Direction::ALL.into_iter().max_by(heavier).unwrap_or(now)
    }

    /// Returns the least played direction. A tie goes to `away`, the move away from the wall.
    fn least_played_direction(&self, away: Direction) -> Direction {
        let rarity =
            |&direction: &Direction| (self.times_chosen[direction as usize], direction != away);
        Direction::ALL.into_iter().min_by_key(rarity).unwrap_or(away)
    }

    /// Returns whether the player has shown `kind` too often for it to be a coincidence.
    fn is_habit_established(&self, kind: HabitKind) -> bool {
        let Habit { count, examples, .. } = &self.habits[kind as usize];
        !examples.is_empty()
            && match kind {
                HabitKind::NoCorner => {
                    // Unless the player leaves the corner by choice, require a higher ratio, since
                    // their largest tile may just have been forced out with no way back.
                    let is_by_choice = self.corner_exits.ratio() >= 0.1
                        && (self.missed_corner_returns.ratio() >= 0.2 || count.ratio() >= 0.7);
                    count.reaches_count_and_ratio(20, if is_by_choice { 0.4 } else { 0.9 })
                }
                HabitKind::LeavesWall => {
                    let has_no_wall =
                        self.is_habit_established(HabitKind::NoCorner) && count.ratio() >= 0.2;
                    count.reaches_count_and_ratio(4, 0.015) && !has_no_wall
                }
                HabitKind::SlidesRow => {
                    let wants_no_corner = self.is_habit_established(HabitKind::NoCorner)
                        && (self.missed_corner_returns.reaches_count_and_ratio(3, 0.2)
                            || self.habits[HabitKind::NoCorner as usize].count.ratio() >= 0.8);
                    count.reaches_count_and_ratio(4, 0.08) && !wants_no_corner
                }
                HabitKind::ShunsMove => {
                    count.reaches_count_and_ratio(3, 0.9)
                        && self.times_chosen.iter().any(|&times| times <= count.count / 10)
                }
                HabitKind::MissesMerges => count.reaches_count_and_ratio(6, 0.5),
            }
    }

    /// Returns the count for every kind of habit, including those too rare to report.
    pub fn counts(&self) -> Vec<(HabitKind, CountOutOf)> {
        self.habits.iter().map(|habit| (habit.kind, habit.count)).collect()
    }

    /// Returns the player's habits, costliest first.
    pub fn established_habits(&self) -> Vec<Habit> {
        let mut habits: Vec<_> =
            self.habits.iter().filter(|h| self.is_habit_established(h.kind)).cloned().collect();
        for habit in &mut habits {
            // The description of `ShunsMove` names one avoided direction, so keep only the examples
            // that have the same best move as the costliest example.
            let shunned =
                (habit.kind == HabitKind::ShunsMove).then(|| habit.examples[0].best.direction);
            habit.examples.retain(|example| {
                shunned.is_none_or(|direction| direction == example.best.direction)
            });
            habit.examples.sort_by_key(|example| example.step);
        }
        habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        habits
    }
}

struct ObservedMove<'a> {
    advice: &'a Advice,
    played: Direction,
    /// The direction away from the wall along which the player keeps the large tiles.
    away_from_wall: Direction,
    least_played: Direction,
}

impl ObservedMove<'_> {
    /// Returns whether the played move shows the habit, or `None` if there was no opportunity.
    fn shows_habit(&self, kind: HabitKind) -> Option<bool> {
        let Self { advice, played, away_from_wall, least_played } = *self;
        let best = advice.best_direction()?;
        let (had_occasion, did) = match kind {
            HabitKind::NoCorner => (true, !self.puts_largest_in_corner(played)),
            HabitKind::LeavesWall => (
                self.can_lift_large_tile_off_wall() && !advice.is_good(away_from_wall),
                played == away_from_wall,
            ),
            HabitKind::SlidesRow => {
                let slides = |direction| {
                    direction != away_from_wall && advice.loses_corner_needlessly(direction)
                };
                (advice.ranked_directions().any(slides), slides(played))
            }
            HabitKind::ShunsMove => {
                let is_jammed = advice.board.empty_cells().count() <= MAX_EMPTY_CELLS_WHEN_JAMMED;
                let is_needed = advice
                    .ranked_directions()
                    .all(|direction| advice.is_good(direction) == (direction == least_played));
                (
                    self.is_legal_and_unforced(least_played) && is_jammed && is_needed,
                    played != least_played,
                )
            }
            HabitKind::MissesMerges => {
                let made = advice.board.largest_merge(best);
                let misses = |direction| {
                    direction != away_from_wall
                        && !advice.loses_corner(direction)
                        && advice.board.largest_merge(direction) < made
                        && advice.move_cost(direction) >= MIN_MISSED_MERGE_LOSS
                };
                (
                    made >= self.min_counted_tile() && advice.ranked_directions().any(misses),
                    misses(played),
                )
            }
        };
        had_occasion.then_some(did)
    }

    /// Returns whether the played move makes a good example of the habit, which it does if avoiding
    /// the habit could have led the player to the best move.
    fn is_example_of(&self, kind: HabitKind) -> bool {
        let best = self.advice.best_direction().filter(|&best| best != self.played);
        best.is_some_and(|best| kind != HabitKind::NoCorner || self.puts_largest_in_corner(best))
    }

    /// Returns how large the largest tile must be before moves count towards habits. Earlier in the
    /// game, moves hardly matter.
    fn min_counted_tile(&self) -> Tile {
        let usual_target = Setup::default_target(self.advice.board.size());
        Tile::from_rank(usual_target.rank().saturating_sub(6)).max(MIN_LARGE_TILE)
    }

    fn is_legal_and_unforced(&self, direction: Direction) -> bool {
        self.advice.moves.len() > 1 && self.advice.rating(direction).is_some()
    }

    fn puts_largest_in_corner(&self, direction: Direction) -> bool {
        self.advice.board.slide(direction).is_some_and(|(after, _)| is_largest_in_corner(&after))
    }

    fn can_lift_large_tile_off_wall(&self) -> bool {
        let (board, wall) = (&self.advice.board, self.away_from_wall.opposite());
        HomeLine { cells: board.size().edge_cells(wall), wall }
            .tile_lifted_off_wall(board, self.away_from_wall)
            .is_some()
    }
}
