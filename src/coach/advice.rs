//! The one judge behind the hint, the review and the drills. It depends on the board and the goal.

use super::Cancel;
use super::chance::chances;
use super::reasons::{Home, Reason};
use crate::game::{Board, Direction, Tile};
use crate::solver::exact::is_solvable;
use crate::solver::risk::risks;
use crate::solver::search::PerMove;
use crate::solver::{self, Depth};

/// No move is advised that is this much riskier than the safest, unless it makes the goal.
const TOLERATED_RISK: f32 = 0.1;
const TOLERATED_RISK_FOR_THE_GOAL: f32 = 0.19;
/// The coach adds up the forecast and these, all in the unit of a chance. The solver's say is what
/// a move loses for each share of the solver's value that it gives up.
const SOLVERS_SAY: f32 = 0.25;
const RISKS_SAY: f32 = 1.0;
const CORNERS_SAY: f32 = 0.01;
/// A lead within the forecast's own error earns nothing.
const FORECAST_ERROR: f32 = 0.02;
/// The players that the forecast knows seldom get past this tile. Beyond it the solver has more
/// say, the safer it finds the board, since it knows tidy boards well and jammed ones badly.
const WELL_KNOWN_GOALS: Tile = Tile::of_rank(11);
const GREATEST_SAY: f32 = 8.0;
/// A move is as good as the best if it gives up less than this, in chance and in risk.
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
    /// The legal moves, best first.
    pub moves: Vec<RatedMove>,
}

/// `None` if cancelled.
pub fn advise(board: &Board, goal: Tile, level: Level, cancel: &Cancel) -> Option<Advice> {
    let (solver, risks) = (solver::opinion(board, level.depth(), cancel)?, risks(board, cancel)?);
    let chances = chances(board, goal);
    let rated = |direction: Direction| {
        let (value, risk) = (solver.shares[direction as usize]?, risks[direction as usize]?);
        // A game that is lost too soon for the goal cannot make it, whatever the forecast says.
        let ceiling = if board.sum() + 24 < goal.value() { 1.0 - risk } else { 1.0 };
        let chance =
            chances.and_then(|chances| chances[direction as usize]).map(|c| c.min(ceiling));
        Some(RatedMove { direction, value, risk, chance })
    };
    let mut advice = Advice {
        board: *board,
        goal,
        moves: Direction::ALL.into_iter().filter_map(rated).collect(),
    };
    if level == Level::Coach {
        if is_solvable(board) {
            advice.weigh_exactly()
        } else {
            advice.weigh_as_coach(solver.safety)
        }
    }
    advice.moves.sort_by(|a, b| b.value.total_cmp(&a.value));
    let top = advice.moves.first().map_or(0.0, |best| best.value);
    advice
        .moves
        .iter_mut()
        .for_each(|rated| rated.value = if top > 0.0 { rated.value / top } else { 1.0 });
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
    /// The chances are exact, so the solver's shares only settle a tie, or a goal that is out of reach.
    fn weigh_exactly(&mut self) {
        let highest = self.moves.iter().filter_map(|rated| rated.chance).fold(0.0, f32::max);
        for rated in self.moves.iter_mut().filter(|_| highest > 0.0) {
            rated.value = rated.chance.unwrap_or(0.0) / highest + 1e-5 * rated.value;
        }
    }

    /// Turns each value from the solver's share into the coach's own.
    fn weigh_as_coach(&mut self, safety: Option<f32>) {
        let safest = self.least_risk();
        let home = Home::of(&self.board);
        let result = |rated: &RatedMove| {
            self.board.slide(rated.direction).map_or(self.board, |slide| slide.0)
        };
        // A solver that wants to leave the corner is more likely confused than inspired.
        let wanders = home.is_held_on(&self.board)
            && self.moves.iter().all(|m| m.value < 1.0 || !home.is_held_on(&result(m)));
        let safety = safety.filter(|_| self.goal > WELL_KNOWN_GOALS && !wanders).unwrap_or(0.0);
        let solvers_say = SOLVERS_SAY.max(GREATEST_SAY * safety);
        let highest = self
            .moves
            .iter()
            .filter(|rated| rated.risk - safest <= TOLERATED_RISK)
            .filter_map(|rated| rated.chance)
            .fold(0.0, f32::max);
        let enough = (highest - FORECAST_ERROR).max(0.0);
        let standing = |rated: &RatedMove| {
            let after = result(rated);
            let added_risk = rated.risk - safest;
            let class = match added_risk {
                ..=TOLERATED_RISK_FOR_THE_GOAL if after.max_tile() >= self.goal => 2_u8,
                ..=TOLERATED_RISK => 1,
                _ => 0,
            };
            let corner = if home.is_held_on(&after) { CORNERS_SAY } else { 0.0 };
            let worth =
                rated.chance.unwrap_or(0.0).min(enough) + solvers_say * rated.value + corner;
            (class, worth - RISKS_SAY * added_risk)
        };
        let standings: Vec<_> = self.moves.iter().map(standing).collect();
        let top =
            standings.iter().copied().reduce(|a, b| if b > a { b } else { a }).unwrap_or_default();
        for (rated, (class, worth)) in self.moves.iter_mut().zip(standings) {
            // A move of a lower class goes below the best, whatever its worth.
            let shortfall =
                if class < top.0 { (top.1 - worth).max(TOLERATED_RISK) } else { top.1 - worth };
            rated.value = (1.0 - shortfall).max(0.0);
        }
    }

    pub fn best(&self) -> Option<Direction> {
        self.moves.first().map(|best| best.direction)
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

    /// The larger of a move's two drawbacks.
    pub fn loss(&self, direction: Direction) -> f32 {
        let (given_up, added_risk) = self.drawbacks(direction);
        given_up.max(added_risk)
    }

    pub fn is_about_as_good(&self, direction: Direction) -> bool {
        self.loss(direction) < ABOUT_EQUAL
    }

    /// Why the best move is better than this one, if that can be seen on the board.
    pub fn reason_against(&self, direction: Direction) -> Option<Reason> {
        Reason::between(&self.board, self.goal, self.rating(direction)?, self.moves.first()?)
    }
}
