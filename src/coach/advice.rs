//! [`advise`] gives each move a chance of winning, a risk of losing soon and a verdict. The hint,
//! the review, the drills and the tutor all use these, so they always agree.

use std::cmp::{Ordering, Reverse};

use super::certain_win::moves_to_certain_win;
use super::chain::{MAX_CHAIN_MOVES, find_merge_chain};
use super::chance::deep_forecast;
use super::home::HomeLine;
use super::patterns::merge_and_partner_cells;
use super::verdict::{
    ADDED_RISK_THRESHOLDS, CHANCE_LOSS_THRESHOLDS, LEAD_TO_OUTRANK_CORNER_MOVE,
    LEAD_TO_OUTRANK_MERGE_CHAIN, LOST_CORNER_COST, MAX_EXTRA_RISK, MAX_EXTRA_RISK_WITHOUT_CHANCE,
    Verdict, trusted_gap_fraction,
};
use super::{CancelFlag, ReferencePlayer};
use crate::game::{Board, Direction, Tile};
use crate::solver::risk::loss_risk_per_move;
use crate::solver::search::PerMove;
use crate::solver::{self, SearchDepth};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum AdviceLevel {
    /// Play for the goal as a person would, keeping the largest tile in a corner. Hints and reviews
    /// use this level
    Coach,
    /// Use the solver with a minimal search
    Fast,
    /// Use the solver with a short search, as autoplay does
    Normal,
    /// Use the solver with a long search
    Deep,
}

impl AdviceLevel {
    fn solver_depth(self) -> SearchDepth {
        match self {
            Self::Fast => SearchDepth::Fast,
            Self::Coach | Self::Normal => SearchDepth::Normal,
            Self::Deep => SearchDepth::Deep,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedMove {
    pub direction: Direction,
    /// The move's relative value, from 0 to 1. The best move has 1.
    pub value: f32,
    /// The exact chance of losing within six moves, under best play.
    pub risk: f32,
    /// The chance of making the goal, if the coach can estimate it on this board.
    pub chance: Option<f32>,
    /// The number of moves, starting with this one, that make the goal tile whatever new tiles
    /// appear. `None` if there is no such win within three moves.
    pub moves_to_certain_win: Option<u8>,
    /// The verdict, which only [`AdviceLevel::Coach`] sets. At other levels it is always `Good`.
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub board: Board,
    pub goal: Tile,
    pub level: AdviceLevel,
    pub home: HomeLine,
    /// The legal moves, best first.
    pub moves: Vec<RatedMove>,
}

/// Rates every legal move on `board`. Returns `None` if cancelled.
pub fn advise(
    board: &Board,
    goal: Tile,
    level: AdviceLevel,
    cancel: &CancelFlag,
) -> Option<Advice> {
    let advice = advice_without_verdicts(
        solver_move_values(board, goal, level, cancel)?,
        board,
        goal,
        level,
        cancel,
    )?;
    if level == AdviceLevel::Coach { advice.with_verdicts(cancel) } else { Some(advice) }
}

/// Returns the solver's relative value for each move. If the coach will rank the moves by their
/// estimated chance of winning instead, skips the search and returns equal values.
fn solver_move_values(
    board: &Board,
    goal: Tile,
    level: AdviceLevel,
    cancel: &CancelFlag,
) -> Option<PerMove<f32>> {
    if level == AdviceLevel::Coach && is_chance_estimated(board, goal) {
        return Some([Some(1.0); 4]);
    }
    Some(solver::evaluate_moves(board, level.solver_depth(), cancel)?.relative_values)
}

/// Returns whether the chance of making `goal` is an estimate, rather than exact or unavailable. If
/// so, the coach ranks the moves by that estimate, without a separate solver search.
pub(super) fn is_chance_estimated(board: &Board, goal: Tile) -> bool {
    ReferencePlayer::for_board_and_goal(board, goal)
        .is_some_and(|reference| reference != ReferencePlayer::Perfect)
}

/// Like [`advise`], but skips the solver's search, which is slow on a large board. The result may
/// put a different good move first, but it criticises every move that [`advise`] does.
pub(super) fn advise_quickly(board: &Board, goal: Tile, cancel: &CancelFlag) -> Option<Advice> {
    advice_without_verdicts([Some(1.0); 4], board, goal, AdviceLevel::Coach, cancel)?
        .with_verdicts(cancel)
}

/// Rates the legal moves and sorts them best first, without giving verdicts.
fn advice_without_verdicts(
    relative_values: PerMove<f32>,
    board: &Board,
    goal: Tile,
    level: AdviceLevel,
    cancel: &CancelFlag,
) -> Option<Advice> {
    let risks = loss_risk_per_move(board, cancel)?;
    let chances = match ReferencePlayer::for_board_and_goal(board, goal) {
        Some(reference) => reference.goal_chance_per_move(board, goal, cancel)?,
        None => [None; 4],
    };
    let rated = |direction: Direction| {
        let (value, risk) = (relative_values[direction as usize]?, risks[direction as usize]?);
        // `risk` is the chance of losing within six moves, whose new tiles add up to at most 24. If
        // the tiles are further than that from adding up to the goal, the player must survive those
        // moves to win, so the chance of winning is at most `1 - risk`.
        let ceiling = if board.tile_sum() + 24 < goal.value() { 1.0 - risk } else { 1.0 };
        let moves_to_certain_win = moves_to_certain_win(board, direction, goal);
        let bounded =
            |chance: f32| if moves_to_certain_win.is_some() { 1.0 } else { chance.min(ceiling) };
        let chance = chances[direction as usize].map(bounded);
        Some(RatedMove {
            direction,
            value,
            risk,
            chance,
            moves_to_certain_win,
            verdict: Verdict::Good,
        })
    };
    let moves = Direction::ALL.into_iter().filter_map(rated).collect();
    let mut advice =
        Advice { board: *board, goal, level, home: HomeLine::infer_from(board), moves };
    if level == AdviceLevel::Coach {
        advice.sort_moves_best_first();
    } else {
        advice.moves.sort_by(|a, b| b.value.total_cmp(&a.value));
    }
    Some(advice)
}

/// Returns the move that [`advise`] would put first, with less work. Returns `None` if cancelled,
/// and `Some(None)` if no move is legal.
pub fn best_move(
    board: &Board,
    goal: Tile,
    level: AdviceLevel,
    cancel: &CancelFlag,
) -> Option<Option<Direction>> {
    let relative_values = solver_move_values(board, goal, level, cancel)?;
    if level == AdviceLevel::Coach {
        return Some(
            advice_without_verdicts(relative_values, board, goal, level, cancel)?.best_direction(),
        );
    }
    let legal = Direction::ALL
        .into_iter()
        .filter_map(|direction| Some((direction, relative_values[direction as usize]?)));
    Some(legal.min_by(|a, b| b.1.total_cmp(&a.1)).map(|best| best.0))
}

impl Advice {
    fn with_verdicts(mut self, cancel: &CancelFlag) -> Option<Self> {
        self.recheck_mistakes(cancel)?;
        self.assign_verdicts_and_sort();
        Some(self)
    }

    fn sort_moves_best_first(&mut self) {
        let is_forecast = is_chance_estimated(&self.board, self.goal);
        let max_acceptable_risk = match self.reference_player() {
            None => self.min_risk() + MAX_EXTRA_RISK_WITHOUT_CHANCE,
            Some(ReferencePlayer::Perfect) => 1.0,
            Some(_) => self.min_risk() + MAX_EXTRA_RISK,
        };
        let best_corner_score =
            self.ranked_directions().map(|direction| self.corner_and_wall_score(direction)).max();
        let sort_key = |rated: &RatedMove| {
            let (direction, corner_score) =
                (rated.direction, self.corner_and_wall_score(rated.direction));
            let to_goal = self.chain_length_to_goal(direction).map(Reverse);
            let has_best_corner_score = is_forecast && Some(corner_score) == best_corner_score;
            let places_merge =
                has_best_corner_score && merge_and_partner_cells(&self.board, direction).is_some();
            let head_start = LEAD_TO_OUTRANK_CORNER_MOVE
                * (f32::from(has_best_corner_score) + f32::from(places_merge))
                + LEAD_TO_OUTRANK_MERGE_CHAIN * f32::from(is_forecast && to_goal.is_some());
            let chance = rated.chance.map(|chance| chance + head_start);
            let is_sound = rated.risk <= max_acceptable_risk;
            (
                rated.moves_to_certain_win.map(Reverse),
                is_sound,
                chance,
                to_goal,
                corner_score,
                rated.value,
                -rated.risk,
            )
        };
        let mut ranked = Vec::from_iter(self.moves.iter().map(|rated| (sort_key(rated), *rated)));
        ranked.sort_by(|a, b| b.0.partial_cmp(&a.0).unwrap_or(Ordering::Equal));
        self.moves = ranked.into_iter().map(|(_, rated)| rated).collect();
    }

    /// Rechecks each move that counts as a mistake only because of its estimated chance of winning,
    /// since the estimate can be wrong. The chance that the move loses is reduced to what a deeper
    /// search finds, and reduced again if the solver sees little or no loss.
    fn recheck_mistakes(&mut self, cancel: &CancelFlag) -> Option<()> {
        let is_in_doubt = |&direction: &Direction| {
            let (chance_lost, added_risk) = self.chance_lost_and_risk_added(direction);
            chance_lost >= CHANCE_LOSS_THRESHOLDS[1]
                && added_risk < ADDED_RISK_THRESHOLDS[1]
                && !self.loses_corner_needlessly(direction)
        };
        let in_doubt = Vec::from_iter(self.ranked_directions().filter(is_in_doubt));
        if in_doubt.is_empty() || self.reference_player() != Some(ReferencePlayer::CornerPlayer) {
            return Some(());
        }
        let (best, best_chance) = (self.moves[0].direction, self.moves[0].chance?);
        let chances = deep_forecast(&self.board, self.goal, cancel)?;
        let solver_values =
            solver::evaluate_moves(&self.board, SearchDepth::Normal, cancel)?.relative_values;
        // Skip the solver's second opinion if the goal is below 2048, which it does not aim for, or
        // if the best move is a certain win.
        let asks_solver = self.goal.value() >= 2048 && self.moves_to_certain_win(best).is_none();
        for rated in self.moves.iter_mut().filter(|rated| in_doubt.contains(&rated.direction)) {
            let direction = rated.direction;
            let lead =
                |values: PerMove<f32>| Some(values[best as usize]? - values[direction as usize]?);
            let gap = lead(chances)?.clamp(0.0, best_chance - rated.chance?);
            let trusted =
                if asks_solver { trusted_gap_fraction(lead(solver_values)?) } else { 1.0 };
            rated.chance = Some(best_chance - gap * trusted);
        }
        Some(())
    }

    /// Gives each move its verdict and sorts the moves by verdict. Then caps each move's value and
    /// estimated chance of winning at those of the move above it, so that the figures shown never
    /// contradict the order.
    fn assign_verdicts_and_sort(&mut self) {
        let Some(&best) = self.moves.first() else { return };
        let mut moves = self.moves.clone();
        for rated in &mut moves {
            let is_worse_for_corner_or_wall = self.corner_and_wall_score(rated.direction)
                < self.corner_and_wall_score(best.direction);
            let (chance_lost, added_risk) = self.chance_lost_and_risk_added(rated.direction);
            rated.verdict =
                Verdict::from_losses(chance_lost, added_risk, is_worse_for_corner_or_wall);
        }
        // A chance is never negative, so its bit pattern sorts in the same order as its value.
        moves[1..].sort_by_key(|rated| (rated.verdict, Reverse(rated.chance.map(f32::to_bits))));

        let worth = |rated: &RatedMove| rated.chance.unwrap_or(rated.value);
        let mut above = RatedMove { value: 1.0, ..best };
        for rated in &mut moves {
            if is_chance_estimated(&self.board, self.goal) && rated.chance > above.chance {
                rated.chance = above.chance;
            }
            let share = if worth(&best) > 0.0 { worth(rated) / worth(&best) } else { 1.0 };
            rated.value = share.min(1.0 - self.move_cost(rated.direction)).min(above.value);
            above = *rated;
        }
        self.moves = moves;
    }

    /// Returns the length of the chain of merges to the goal that this move starts, if any.
    fn chain_length_to_goal(&self, direction: Direction) -> Option<usize> {
        let chain = (self.board.tile_sum() >= self.goal.value())
            .then(|| find_merge_chain(&self.board, direction, MAX_CHAIN_MOVES, |_| true));
        chain
            .flatten()
            .filter(|line| line.tile_made() >= Some(self.goal))
            .map(|line| line.steps.len())
    }

    /// Scores how well a move keeps the large tiles in their corner and on their wall, using
    /// [`HomeLine::corner_and_wall_score_after`]. A certain win scores above any other move, and a
    /// quicker win scores higher still.
    pub(super) fn corner_and_wall_score(&self, direction: Direction) -> u8 {
        match self.moves_to_certain_win(direction) {
            Some(moves) => u8::MAX - moves,
            None => self.home.corner_and_wall_score_after(&self.board, direction),
        }
    }

    pub fn reference_player(&self) -> Option<ReferencePlayer> {
        ReferencePlayer::for_board_and_goal(&self.board, self.goal)
    }

    pub fn moves_to_certain_win(&self, direction: Direction) -> Option<u8> {
        self.rating(direction)?.moves_to_certain_win
    }

    pub fn loses_corner(&self, direction: Direction) -> bool {
        self.home.is_corner_lost_by(&self.board, direction)
    }

    pub fn best_direction(&self) -> Option<Direction> {
        self.moves.first().map(|best| best.direction)
    }

    /// Returns the legal moves, best first.
    pub fn ranked_directions(&self) -> impl Iterator<Item = Direction> {
        self.moves.iter().map(|rated| rated.direction)
    }

    pub fn good_moves(&self) -> Vec<Direction> {
        self.ranked_directions().filter(|&direction| self.is_good(direction)).collect()
    }

    pub fn min_risk(&self) -> f32 {
        self.moves.iter().map(|rated| rated.risk).fold(1.0, f32::min)
    }

    pub fn rating(&self, direction: Direction) -> Option<&RatedMove> {
        self.moves.iter().find(|rated| rated.direction == direction)
    }

    pub fn is_good(&self, direction: Direction) -> bool {
        self.rating(direction).is_some_and(|rated| rated.verdict == Verdict::Good)
    }

    /// Returns how much a move lowers the chance of making the goal tile, and how much it raises
    /// the risk of losing soon. Both are relative to the best move.
    pub fn chance_lost_and_risk_added(&self, direction: Direction) -> (f32, f32) {
        let rated = self.rating(direction).filter(|rated| rated.moves_to_certain_win.is_none());
        let Some((best, rated)) = self.moves.first().zip(rated) else { return (0.0, 0.0) };
        let chance_lost = match best.chance.zip(rated.chance) {
            Some((best, own)) => best - own,
            None => LOST_CORNER_COST * f32::from(self.loses_corner_needlessly(direction)),
        };
        (chance_lost.max(0.0), (rated.risk - best.risk).max(0.0))
    }

    /// Returns how much a move lowers the chance of winning or raises the risk of losing soon,
    /// whichever is larger.
    pub fn move_cost(&self, direction: Direction) -> f32 {
        let (chance_lost, added_risk) = self.chance_lost_and_risk_added(direction);
        chance_lost.max(added_risk)
    }

    /// Returns whether this move pulls the largest tile out of its corner when the best does not.
    pub fn loses_corner_needlessly(&self, direction: Direction) -> bool {
        self.loses_corner(direction)
            && self.best_direction().is_some_and(|best| !self.loses_corner(best))
    }
}
