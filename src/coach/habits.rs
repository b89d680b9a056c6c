//! Detects habits: small errors that a player repeats, each too slight to report as a mistake.

use serde::{Deserialize, Serialize};

use super::home::Home;
use super::patterns::{MIN_LARGE_TILE, is_largest_in_corner};
use super::{Advice, Mistake};
use crate::game::{Direction, Setup, Tile};
use crate::text::{Texts, tr};

const MAX_EXAMPLES: usize = 3;
/// The minimum number of steps between examples. Closer examples would show almost the same board.
const MIN_STEPS_APART: usize = 10;
/// The decay factor, per move, of the weights that track which wall the player builds along.
const WALL_DECAY: f32 = 0.98;
/// A board with at most this many empty cells counts as jammed.
const JAMMED_EMPTY_CELLS: usize = 4;
/// Delaying a merge counts as missing it only if the move loses at least this much.
const MIN_MERGE_LOSS: f32 = 0.003;

/// A kind of bad habit. The serialised names appear in the output of `review --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HabitKind {
    NoCorner,
    LeavesWall,
    /// Slides the largest tile out of its corner, along its row.
    SlidesRow,
    /// Never plays one of the four moves, even when no other move is as good.
    ShunsMove,
    MissesMerges,
}

impl HabitKind {
    pub const ALL: [Self; 5] =
        [Self::NoCorner, Self::LeavesWall, Self::SlidesRow, Self::ShunsMove, Self::MissesMerges];

    pub fn name(self, texts: &Texts) -> String {
        texts.get(self.message_ids()[0])
    }

    /// Returns advice on what to do instead of this habit.
    pub fn remedy(self, texts: &Texts) -> String {
        texts.get(self.message_ids()[2])
    }

    /// Returns the message IDs of the habit's name, count and remedy.
    fn message_ids(self) -> [&'static str; 3] {
        match self {
            Self::NoCorner => ["habit-corner", "habit-corner-count", "habit-corner-remedy"],
            Self::LeavesWall => ["habit-wall", "habit-wall-count", "habit-wall-remedy"],
            Self::SlidesRow => ["habit-row", "habit-row-count", "rule-row"],
            Self::ShunsMove => ["habit-shun", "habit-shun-count", "habit-shun-remedy"],
            Self::MissesMerges => ["habit-merges", "habit-merges-count", "rule-merge"],
        }
    }
}

/// How often a player did something, out of the times that they could have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub count: usize,
    pub out_of: usize,
}

impl Count {
    /// Records whether the player did it on one move. `None` means that there was no opportunity.
    fn record_opportunity(&mut self, did: Option<bool>) {
        self.count += usize::from(did == Some(true));
        self.out_of += usize::from(did.is_some());
    }

    /// Returns `count / out_of`, or 1 if there was no opportunity and so no evidence against.
    fn share(self) -> f32 {
        if self.out_of == 0 { 1.0 } else { self.count as f32 / self.out_of as f32 }
    }

    fn is_at_least(self, count: usize, share: f32) -> bool {
        self.count >= count && self.share() >= share
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub kind: HabitKind,
    pub count: Count,
    /// The sum of [`Advice::loss`] over the moves that showed the habit.
    pub cost: f32,
    /// The costliest few moves that showed the habit, in the order in which they were played.
    pub examples: Vec<Mistake>,
}

impl Habit {
    /// Describes the habit, such as `You left the wall unforced 14 times`.
    pub fn words(&self, texts: &Texts) -> String {
        let direction =
            self.examples.first().map_or(String::new(), |e| texts.direction_name(e.best.direction));
        tr!(texts, self.kind.message_ids()[1], count = self.count.count, direction = direction)
    }

    fn add_example(&mut self, example: Mistake) {
        let is_near = |other: &Mistake| other.step.abs_diff(example.step) < MIN_STEPS_APART;
        if self.examples.iter().all(|other| !is_near(other) || other.cost < example.cost) {
            self.examples.retain(|other| !is_near(other));
            self.examples.push(example);
            self.examples.sort_by(|a, b| b.cost.total_cmp(&a.cost));
            self.examples.truncate(MAX_EXAMPLES);
        }
    }
}

/// Tracks a player's habits move by move, for the review and the tutor.
#[derive(Clone, Debug)]
pub struct HabitTracker {
    habits: [Habit; 5],
    /// A weight for each wall, which is higher if the large tiles have recently been along it.
    walls: [f32; 4],
    /// How often each direction was played when another move was also legal.
    chosen: [usize; 4],
    /// Among turns where only some moves leave the largest tile in a corner, `pulls` counts how
    /// often the player moved it out, and `stays_out` how often they did not bring it back.
    pulls: Count,
    stays_out: Count,
}

impl Default for HabitTracker {
    fn default() -> Self {
        let none = Count::default();
        let hidden_text = |kind| Habit { kind, count: none, cost: 0.0, examples: Vec::new() };
        let habits = HabitKind::ALL.map(hidden_text);
        Self { habits, walls: [0.0; 4], chosen: [0; 4], pulls: none, stays_out: none }
    }
}

impl HabitTracker {
    /// Records a move. If the move is an example of an established habit, returns that habit.
    pub fn observe(
        &mut self,
        advice: &Advice,
        played: Direction,
        step: usize,
    ) -> Option<HabitKind> {
        let away = self.update_favoured_wall(advice.home.wall).opposite();
        let turn = Turn { advice, played, away, rarest: self.rarest_move(away) };
        if advice.board.max_tile() < turn.min_counted_tile() || advice.wins_in(played).is_some() {
            return None;
        }
        self.chosen[played as usize] += usize::from(turn.has_choice_of(played));
        if advice.directions().any(|direction| turn.puts_largest_in_corner(direction))
            && advice.directions().any(|direction| !turn.puts_largest_in_corner(direction))
        {
            // A move away from the wall is skipped here, since it counts towards `LeavesWall`.
            let did = (played != turn.away).then(|| !turn.puts_largest_in_corner(played));
            let choices = if is_largest_in_corner(&advice.board) {
                &mut self.pulls
            } else {
                &mut self.stays_out
            };
            choices.record_opportunity(did);
        }
        let mut seen = Vec::new();
        for habit in &mut self.habits {
            let did = turn.shows_habit(habit.kind);
            habit.count.record_opportunity(did);
            if did == Some(true) {
                habit.cost += advice.loss(played);
                if turn.is_example_of(habit.kind) {
                    habit.add_example(Mistake::of(advice, played, step)?);
                    seen.push(habit.kind);
                }
            }
        }
        seen.into_iter().find(|&kind| self.is_habit_established(kind))
    }

    fn update_favoured_wall(&mut self, now: Direction) -> Direction {
        self.walls = self.walls.map(|weight| weight * WALL_DECAY);
        self.walls[now as usize] += 1.0;
        let heavier = |a: &Direction, b: &Direction| {
            self.walls[*a as usize].total_cmp(&self.walls[*b as usize])
        };
        Direction::ALL.into_iter().max_by(heavier).unwrap_or(now)
    }

    /// Returns the least played direction. A tie goes to `away`, the move away from the wall.
    fn rarest_move(&self, away: Direction) -> Direction {
        let rarity = |&direction: &Direction| (self.chosen[direction as usize], direction != away);
        Direction::ALL.into_iter().min_by_key(rarity).unwrap_or(away)
    }

    /// Returns whether the player has shown `kind` too often for it to be a coincidence.
    fn is_habit_established(&self, kind: HabitKind) -> bool {
        let Habit { count, examples, .. } = &self.habits[kind as usize];
        !examples.is_empty()
            && match kind {
                HabitKind::NoCorner => {
                    // A player whose largest tile was forced out and could not return is still
                    // playing for a corner, so the threshold is higher.
                    let is_by_choice = self.pulls.share() >= 0.1
                        && (self.stays_out.share() >= 0.2 || count.share() >= 0.7);
                    count.is_at_least(20, if is_by_choice { 0.4 } else { 0.9 })
                }
                HabitKind::LeavesWall => {
                    let has_no_wall =
                        self.is_habit_established(HabitKind::NoCorner) && count.share() >= 0.2;
                    count.is_at_least(4, 0.015) && !has_no_wall
                }
                HabitKind::SlidesRow => {
                    let wants_no_corner = self.is_habit_established(HabitKind::NoCorner)
                        && (self.stays_out.is_at_least(3, 0.2)
                            || self.habits[HabitKind::NoCorner as usize].count.share() >= 0.8);
                    count.is_at_least(4, 0.08) && !wants_no_corner
                }
                HabitKind::ShunsMove => {
                    count.is_at_least(3, 0.9)
                        && self.chosen.iter().any(|&times| times <= count.count / 10)
                }
                HabitKind::MissesMerges => count.is_at_least(6, 0.5),
            }
    }

    /// Returns the count for every kind of habit, including those too rare to report.
    pub fn counts(&self) -> Vec<(HabitKind, Count)> {
        self.habits.iter().map(|habit| (habit.kind, habit.count)).collect()
    }

    /// Returns the player's habits, costliest first.
    pub fn habits(&self) -> Vec<Habit> {
        let mut habits: Vec<_> =
            self.habits.iter().filter(|h| self.is_habit_established(h.kind)).cloned().collect();
        for habit in &mut habits {
            // The text for `ShunsMove` names one direction, so only the examples that agree with
            // the costliest one are kept.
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

struct Turn<'a> {
    advice: &'a Advice,
    played: Direction,
    /// The move away from the player's wall.
    away: Direction,
    rarest: Direction,
}

impl Turn<'_> {
    /// Returns whether the played move shows the habit, or `None` if there was no opportunity.
    fn shows_habit(&self, kind: HabitKind) -> Option<bool> {
        let Self { advice, played, away, rarest } = *self;
        let best = advice.best()?;
        let (had_occasion, did) = match kind {
            HabitKind::NoCorner => (true, !self.puts_largest_in_corner(played)),
            HabitKind::LeavesWall => {
                (self.lifts_large_tile() && !advice.is_good(away), played == away)
            }
            HabitKind::SlidesRow => {
                let slides = |direction| direction != away && advice.gives_up_corner(direction);
                (advice.directions().any(slides), slides(played))
            }
            HabitKind::ShunsMove => {
                let is_jammed = advice.board.empty_cells().count() <= JAMMED_EMPTY_CELLS;
                let is_needed = advice
                    .directions()
                    .all(|direction| advice.is_good(direction) == (direction == rarest));
                (self.has_choice_of(rarest) && is_jammed && is_needed, played != rarest)
            }
            HabitKind::MissesMerges => {
                let made = advice.board.largest_merge(best);
                let misses = |direction| {
                    direction != away
                        && !advice.pulls_corner(direction)
                        && advice.board.largest_merge(direction) < made
                        && advice.loss(direction) >= MIN_MERGE_LOSS
                };
                (made >= self.min_counted_tile() && advice.directions().any(misses), misses(played))
            }
        };
        had_occasion.then_some(did)
    }

    /// Returns whether following the habit's remedy would have led to the best move.
    fn is_example_of(&self, kind: HabitKind) -> bool {
        let best = self.advice.best().filter(|&best| best != self.played);
        best.is_some_and(|best| kind != HabitKind::NoCorner || self.puts_largest_in_corner(best))
    }

    /// Returns the tile from which habits are counted. Before it appears, moves hardly matter.
    fn min_counted_tile(&self) -> Tile {
        let usual_target = Setup::default_target(self.advice.board.size());
        Tile::of_rank(usual_target.rank().saturating_sub(6)).max(MIN_LARGE_TILE)
    }

    fn has_choice_of(&self, direction: Direction) -> bool {
        self.advice.moves.len() > 1 && self.advice.rating(direction).is_some()
    }

    fn puts_largest_in_corner(&self, direction: Direction) -> bool {
        self.advice.board.slide(direction).is_some_and(|(after, _)| is_largest_in_corner(&after))
    }

    fn lifts_large_tile(&self) -> bool {
        let (board, wall) = (&self.advice.board, self.away.opposite());
        Home { line: board.size().edge(wall), wall }
            .tile_lifted_off_wall(board, self.away)
            .is_some()
    }
}
