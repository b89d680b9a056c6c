//! The ranking of moves behind the hint, the review and the drills. It depends on the board and the goal.

use std::cmp::{Ordering, Reverse};

use super::chain::chain;
use super::home::Home;
use super::{Cancel, Reference};
use crate::game::{Board, Direction, Tile};
use crate::solver::risk::risks;
use crate::solver::search::PerMove;
use crate::solver::{self, Depth};

/// A move that is this much riskier than the safest goes last, whatever its chance.
const RECKLESS: f32 = 0.19;
/// The same where there is no chance, and so nothing to show that a risk is worth taking.
const RECKLESS_WITH_NO_CHANCE: f32 = 0.05;
/// A lead this small may be the forecast's own error, so it never justifies leaving the corner.
const FORECAST_ERROR: f32 = 0.02;
/// Anyone can follow a chain to the goal. A move that leads one by less than this is better only
/// for a player as strong as the forecast's.
const EXPERTS_LEAD: f32 = 0.1;
/// Where there is no chance, pulling the largest tile out of its corner counts as this loss.
const PULLED_CORNER: f32 = 0.1;
/// A move is as good as the best if it loses less than this.
const ABOUT_EQUAL: f32 = 0.025;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// Plays for the goal tile as a person can, holding a corner. Hints and reviews use it
    Coach,
    /// The solver, at a glance
    Fast,
    /// The solver, with a short search, as autoplay is
    Normal,
    /// The solver, with a long search
    Deep,
}

impl Level {
    fn depth(self) -> Depth {
        match self {
            Self::Fast => Depth::Fast,
            Self::Coach | Self::Normal => Depth::Normal,
            Self::Deep => Depth::Deep,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedMove {
    pub direction: Direction,
    /// 1 for the best move, and down to 0 for the others.
    pub value: f32,
    /// The exact chance of losing within six moves, under best play.
    pub risk: f32,
    /// The chance of making the goal, where the coach has one.
    pub chance: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub board: Board,
    pub goal: Tile,
    pub home: Home,
    /// The legal moves, best first.
    pub moves: Vec<RatedMove>,
}

/// `None` if cancelled.
pub fn advise(board: &Board, goal: Tile, level: Level, cancel: &Cancel) -> Option<Advice> {
    let shares = if level == Level::Coach && is_forecast(board, goal) {
        [Some(1.0); 4]
    } else {
        solver::opinion(board, level.depth(), cancel)?.shares
    };
    advise_given(shares, board, goal, level, cancel)
}

/// Whether there is a chance that is not exact. It then ranks the moves with no word from the solver.
pub(super) fn is_forecast(board: &Board, goal: Tile) -> bool {
    Reference::of(board, goal).is_some_and(|reference| reference != Reference::Perfect)
}

/// The coach's advice without the solver's, which on a large board takes most of the time. It may
/// put another good move first, but it faults every move that [`advise`] faults.
pub(super) fn advise_roughly(board: &Board, goal: Tile, cancel: &Cancel) -> Option<Advice> {
    advise_given([Some(1.0); 4], board, goal, Level::Coach, cancel)
}

fn advise_given(
    shares: PerMove<f32>,
    board: &Board,
    goal: Tile,
    level: Level,
    cancel: &Cancel,
) -> Option<Advice> {
    let risks = risks(board, cancel)?;
    let chances = match Reference::of(board, goal) {
        Some(reference) => reference.chances(board, goal, cancel)?,
        None => [None; 4],
    };
    let rated = |direction: Direction| {
        let (value, risk) = (shares[direction as usize]?, risks[direction as usize]?);
        // A game that is lost too soon for the goal cannot make it, whatever the forecast says.
        let ceiling = if board.sum() + 24 < goal.value() { 1.0 - risk } else { 1.0 };
        let chance = chances[direction as usize].map(|chance| chance.min(ceiling));
        Some(RatedMove { direction, value, risk, chance })
    };
    let moves = Direction::ALL.into_iter().filter_map(rated).collect();
    let mut advice = Advice { board: *board, goal, home: Home::of(board), moves };
    if level == Level::Coach {
        advice.rank_as_coach();
    } else {
        advice.moves.sort_by(|a, b| b.value.total_cmp(&a.value));
    }
    Some(advice)
}

/// The move that [`advise`] puts first, found sooner. The inner `None` means that there is no move.
pub fn best_move(
    board: &Board,
    goal: Tile,
    level: Level,
    cancel: &Cancel,
) -> Option<Option<Direction>> {
    if level == Level::Coach {
        return advise(board, goal, level, cancel).map(|advice| advice.best());
    }
    solver::opinion(board, level.depth(), cancel).map(|solver| first_of_the_best(solver.shares))
}

fn first_of_the_best(values: PerMove<f32>) -> Option<Direction> {
    let legal = Direction::ALL.into_iter().filter_map(|way| Some((way, values[way as usize]?)));
    legal.min_by(|a, b| b.1.total_cmp(&a.1)).map(|best| best.0)
}

impl Advice {
    /// Sorts the moves, and turns each value from the solver's share into the coach's own.
    fn rank_as_coach(&mut self) {
        let to_goal = Direction::ALL.map(|way| self.moves_to_goal(way).map(Reverse));
        if is_forecast(&self.board, self.goal) {
            self.level_with(FORECAST_ERROR, |advice, way| !advice.pulls_corner(way));
            self.level_with(EXPERTS_LEAD, |_, way| to_goal[way as usize].is_some());
        }
        let safest = self.least_risk();
        let standing = |rated: &RatedMove| {
            let wins = self.makes_goal(rated.direction);
            let is_gauged = wins || rated.chance.is_some();
            let limit = if is_gauged { RECKLESS } else { RECKLESS_WITH_NO_CHANCE };
            let (is_sound, holds) =
                (rated.risk - safest <= limit, !self.pulls_corner(rated.direction));
            (
                is_sound,
                wins,
                rated.chance,
                to_goal[rated.direction as usize],
                holds,
                rated.value,
                -rated.risk,
            )
        };
        let mut moves = self.moves.clone();
        moves.sort_by(|a, b| standing(b).partial_cmp(&standing(a)).unwrap_or(Ordering::Equal));

        let worth = |rated: &RatedMove| rated.chance.unwrap_or(rated.value);
        let (top, mut ceiling) = (moves.first().map_or(0.0, worth), 1.0_f32);
        self.moves = moves;
        for nth in 0..self.moves.len() {
            let share = if top > 0.0 { worth(&self.moves[nth]) / top } else { 1.0 };
            // A move that the rules put lower never shows a higher value.
            ceiling = ceiling.min(share).min(1.0 - self.loss(self.moves[nth].direction));
            self.moves[nth].value = ceiling;
        }
    }

    /// The length of the chain to the goal that this move starts, if it starts one.
    fn moves_to_goal(&self, direction: Direction) -> Option<usize> {
        let chain = (self.board.sum() >= self.goal.value()).then(|| chain(&self.board, direction));
        chain.flatten().filter(|line| line.makes() >= Some(self.goal)).map(|line| line.steps.len())
    }

    /// Lowers to the best chance of the preferred moves any that is less than `lead` above it.
    fn level_with(&mut self, lead: f32, is_preferred: impl Fn(&Self, Direction) -> bool) {
        let preferred = self.moves.iter().filter(|rated| is_preferred(self, rated.direction));
        let Some(kept) = preferred.filter_map(|rated| rated.chance).reduce(f32::max) else {
            return;
        };
        for chance in self.moves.iter_mut().filter_map(|rated| rated.chance.as_mut()) {
            if (kept..kept + lead).contains(chance) && *chance < 1.0 {
                *chance = kept;
            }
        }
    }

    pub fn reference(&self) -> Option<Reference> {
        Reference::of(&self.board, self.goal)
    }

    pub fn makes_goal(&self, direction: Direction) -> bool {
        self.board.slide(direction).is_some_and(|(after, _)| after.max_tile() >= self.goal)
    }

    pub fn pulls_corner(&self, direction: Direction) -> bool {
        self.home.is_pulled_by(&self.board, direction)
    }

    pub fn best(&self) -> Option<Direction> {
        self.moves.first().map(|best| best.direction)
    }

    /// The legal moves, best first.
    pub fn ways(&self) -> impl Iterator<Item = Direction> {
        self.moves.iter().map(|rated| rated.direction)
    }

    pub fn least_risk(&self) -> f32 {
        self.moves.iter().map(|rated| rated.risk).fold(1.0, f32::min)
    }

    pub fn rating(&self, direction: Direction) -> Option<&RatedMove> {
        self.moves.iter().find(|rated| rated.direction == direction)
    }

    /// How much of the chance of the goal a move gives up beside the best, and how much risk it adds.
    pub fn drawbacks(&self, direction: Direction) -> (f32, f32) {
        let (Some(best), Some(rated)) = (self.moves.first(), self.rating(direction)) else {
            return (0.0, 0.0);
        };
        let given_up = best.chance.zip(rated.chance).map_or(0.0, |(best, own)| best - own);
        (given_up.max(0.0), (rated.risk - best.risk).max(0.0))
    }

    /// The larger of a move's two drawbacks. With no chance to show it, a pulled corner counts too.
    pub fn loss(&self, direction: Direction) -> f32 {
        let (given_up, added_risk) = self.drawbacks(direction);
        let is_unseen = self.reference().is_none() && self.gives_up_corner(direction);
        given_up.max(added_risk).max(if is_unseen { PULLED_CORNER } else { 0.0 })
    }

    /// Whether it pulls the largest tile out of its corner, and the best move does not.
    pub fn gives_up_corner(&self, direction: Direction) -> bool {
        self.pulls_corner(direction)
            && !self.makes_goal(direction)
            && self.best().is_some_and(|best| !self.pulls_corner(best))
    }

    pub fn is_about_as_good(&self, direction: Direction) -> bool {
        self.loss(direction) < ABOUT_EQUAL
    }
}
