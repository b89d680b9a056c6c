//! Generates training games for the forecaster, the network that predicts the chance of making a
//! goal tile. Each game has one goal. Higher goals get stronger scripted players, so that every
//! goal starts with about a 50% chance of success.

use super::corner_players::CornerPlayer;
use super::rng::TrainingRng;
use crate::coach::forecast::{Forecaster, MAX_FORECAST_GOAL, SNAKE_CELL_ORDER, canonical_symmetry};
use crate::game::{Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::network::SafetyEvaluator;
use crate::solver::phase::GamePhase;
use crate::solver::search::Evaluator;

/// The exponents of the goal tiles to pick from (11 is 2048). Repeated entries are picked more
/// often. 0 stands for a random exponent from 3 to 7.
const WEIGHTED_GOAL_RANKS: [u8; 24] =
    [0, 8, 8, 9, 9, 10, 10, 11, 11, 11, 11, 11, 11, 11, 12, 12, 12, 12, 13, 13, 13, 13, 13, 13];
/// Games stop after this number of moves, so that easy openings do not dominate training time.
const MAX_GAME_LENGTH: usize = 400;
/// The number of training stages in which every game starts with its tiles in descending order.
/// Later stages add disordered starting boards, and players who make mistakes near the goal.
const WARM_UP_STAGES: usize = 8;

/// How often a player departs from its scripted corner strategy, as fractions of its moves.
struct PlayerSkill {
    /// The probability of playing a random move.
    random_move_chance: f32,
    /// The probability of playing the move that the solver's network rates highest without search.
    solver_move_chance: f32,
}

impl PlayerSkill {
    fn for_goal(goal: u8) -> Self {
        let (random_move_chance, solver_move_chance) = match goal {
            ..=8 => (0.48, 0.0),
            9 => (0.12, 0.0),
            10 => (0.018, 0.0),
            11 => (0.0, 0.0),
            12 => (0.0, 0.6),
            13.. => (0.0, 0.88),
        };
        Self { random_move_chance, solver_move_chance }
    }
}

/// One move of a game. Both boards are rotated or reflected to put the large tiles at the top left.
pub struct TrainingStep {
    pub played: Bitboard,
    /// The board that the player's preferred move would have given. This is set only if a different
    /// move was played in order to explore.
    pub preferred: Option<Bitboard>,
}

pub struct TrainingGame {
    pub goal: u8,
    pub steps: Vec<TrainingStep>,
    /// The probability of reaching the goal after the last step: 1 or 0, unless the game was
    /// stopped at [`MAX_GAME_LENGTH`].
    pub outcome: f32,
}

pub fn play_training_game(
    forecaster: &Forecaster,
    players: &[CornerPlayer],
    stage: usize,
    rng: &mut TrainingRng,
) -> TrainingGame {
    let goal = match rng.pick(&WEIGHTED_GOAL_RANKS) {
        0 => 3 + rng.random_below(5) as u8,
        goal => goal,
    };
    let player = GoalPlayer {
        strategy: &players[rng.random_below(players.len())],
        goal,
        errs_near_goal: stage >= WARM_UP_STAGES,
    };
    let explore_chance = rng.pick(&[0.005, 0.02, 0.05, 0.15]);
    let is_disordered = stage >= WARM_UP_STAGES && rng.random_bool(0.4);
    let mut after = if is_disordered {
        disordered_start_board(goal, rng)
    } else {
        ordered_start_board(goal, rng)
    };
    let mut steps = Vec::new();
    let outcome = loop {
        let board = rng.add_random_tile(after, Size::CLASSIC);
        let symmetry = canonical_symmetry(board);
        let Some(preferred) = player.board_after_chosen_move(board, rng) else { break 0.0 };
        // Occasionally explore another move, so that the forecaster also learns those boards.
        let other = rng.random_bool(explore_chance).then(|| {
            let mut others =
                player.strategy.boards_by_preference(board).filter(|&other| other != preferred);
            others.nth(rng.pick(&[0, 0, 0, 0, 1, 1, 2]))
        });
        after = other.flatten().unwrap_or(preferred);
        let preferred = (after != preferred).then(|| preferred.transformed(symmetry));
        steps.push(TrainingStep { played: after.transformed(symmetry), preferred });
        if after.max_rank() >= goal || steps.len() == MAX_GAME_LENGTH {
            break forecaster.goal_chance(after.transformed(symmetry), goal);
        }
    };
    TrainingGame { goal, steps, outcome }
}

/// Returns a one-line report that compares the actual and forecast success rates for each goal.
/// Games for goals above 2048 start from half the goal tile, and the others from a single 2.
pub fn describe_accuracy(
    forecaster: &Forecaster,
    players: &[CornerPlayer],
    rng: &mut TrainingRng,
) -> String {
    let result = |goal: u8| {
        let start = if goal <= 11 { Bitboard(1) } else { Bitboard(u64::from(goal) - 1) };
        let strategies = players.iter().cycle().take(1_000);
        let wins = strategies.filter(|&strategy| {
            GoalPlayer { strategy, goal, errs_near_goal: true }.plays_to_goal(start, rng)
        });
        let (made, forecast) = (wins.count() / 10, 100.0 * forecaster.goal_chance(start, goal));
        format!("{} is made in {made}% (forecast {forecast:.0}%)", Tile::from_rank(goal))
    };
    Vec::from_iter((8..=MAX_FORECAST_GOAL.rank()).map(result)).join(", ")
}

/// A scripted corner player whose skill is adjusted to suit its goal.
pub struct GoalPlayer<'a> {
    pub strategy: &'a CornerPlayer,
    pub goal: u8,
    /// Whether the player copies the solver's move only half as often once the tiles on the board
    /// add up to the goal tile. This imitates people, who cannot merge disordered large tiles as
    /// well as the solver can.
    pub errs_near_goal: bool,
}

impl GoalPlayer<'_> {
    /// Plays from `after`, a board awaiting its new tile, and returns whether the goal is reached.
    pub fn plays_to_goal(&self, after: Bitboard, rng: &mut TrainingRng) -> bool {
        let play_move = |after: &Bitboard| {
            self.board_after_chosen_move(rng.add_random_tile(*after, Size::CLASSIC), rng)
        };
        std::iter::successors(Some(after), play_move).any(|after| after.max_rank() >= self.goal)
    }

    /// Chooses a move and returns the resulting board, or `None` if the player has no move.
    pub fn board_after_chosen_move(
        &self,
        board: Bitboard,
        rng: &mut TrainingRng,
    ) -> Option<Bitboard> {
        let (skill, slides) =
            (PlayerSkill::for_goal(self.goal), board.slide_results(Size::CLASSIC));
        if rng.random_bool(skill.random_move_chance) {
            return Some(slides.into_iter().flatten().max_by_key(|_| rng.random_below(1 << 16))?.0);
        }
        let sum = || board.ranks().map(|rank| Tile::from_rank(rank).value()).iter().sum::<u64>();
        let is_finishing = self.errs_near_goal && sum() >= 1 << self.goal;
        if rng.random_bool(if is_finishing {
            skill.solver_move_chance / 2.0
        } else {
            skill.solver_move_chance
        }) {
            let (relabelled, phase) = GamePhase::relabel_board(&board.unpack(Size::CLASSIC))?;
            let relabelled_slides = relabelled.slide_results(Size::CLASSIC);
            // Non-negative floats sort in the same order as their bit patterns.
            let value_bits = |nth: usize| {
                Some(SafetyEvaluator(phase).value(relabelled_slides[nth]?.0).to_bits())
            };
            return Some(slides[(0..4).max_by_key(|&nth| value_bits(nth))?]?.0);
        }
        // The scripted strategy expects the large tiles along the top edge. Earlier solver moves
        // may have put them on another edge, so rotate or reflect the board first.
        let symmetry = if skill.solver_move_chance > 0.0 { canonical_symmetry(board) } else { 0 };
        let wanted = self.strategy.boards_by_preference(board.transformed(symmetry)).next()?;
        slides
            .into_iter()
            .flatten()
            .map(|slide| slide.0)
            .find(|after| after.transformed(symmetry) == wanted)
    }
}

/// Returns a starting board with tiles below the goal, in descending order along
/// [`SNAKE_CELL_ORDER`]. The largest tile is usually half the goal.
fn ordered_start_board(goal: u8, rng: &mut TrainingRng) -> Bitboard {
    let ranks_below_goal =
        if rng.random_bool(0.7) { 1 } else { rng.pick(&[2, 2, 2, 3, 3, 4, 6, 12]) };
    let top = goal.saturating_sub(ranks_below_goal).max(1);
    let density = rng.pick(&[0.4, 0.6, 0.8]);
    let ranks = (1..=top).rev().filter(|&rank| rank == top || rng.random_bool(density));
    let placed = SNAKE_CELL_ORDER.into_iter().zip(ranks);
    placed.fold(Bitboard(0), |board, (cell, rank)| {
        board.with_tile(4 * cell as u32, Tile::from_rank(rank))
    })
}

/// Returns a starting board whose tiles add up to about the goal, with a few out of order.
fn disordered_start_board(goal: u8, rng: &mut TrainingRng) -> Bitboard {
    let min_rank = goal.saturating_sub(2 + rng.random_below(5) as u8).max(1);
    let mut ranks: Vec<_> = (min_rank..goal).rev().collect();
    ranks.extend(rng.random_bool(0.6).then_some(min_rank));
    while ranks.len() < 14 {
        ranks.push(rng.pick(&[0, 0, 0, 1, 1, 2, 2, 3, 4, 5]).min(min_rank - 1));
    }
    for _ in 0..1 + rng.random_below(3) {
        ranks.swap(rng.random_below(6), rng.random_below(9));
    }
    let place =
        |board: Bitboard, (cell, rank)| board.with_tile(4 * cell as u32, Tile::from_rank(rank));
    let board = SNAKE_CELL_ORDER.into_iter().zip(ranks).fold(Bitboard(0), place);
    board.transformed(canonical_symmetry(board))
}
