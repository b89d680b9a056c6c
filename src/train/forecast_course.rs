//! Generates the forecaster's training games. Each game has one goal tile, and higher goals get
//! stronger players, so that every goal starts with about a 50% chance of success.

use super::corner_players::CornerPlayer;
use super::dice::TrainingRng;
use crate::coach::forecast::{Forecaster, MAX_FORECAST_GOAL, SNAKE_CELL_ORDER, canonical_symmetry};
use crate::game::{Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::network::SafetyEvaluator;
use crate::solver::search::Judge;
use crate::solver::tier::Tier;

/// The goal ranks to pick from, repeated to weight the choice. 0 means a random rank from 3 to 7.
const WEIGHTED_GOAL_RANKS: [u8; 24] =
    [0, 8, 8, 9, 9, 10, 10, 11, 11, 11, 11, 11, 11, 11, 12, 12, 12, 12, 13, 13, 13, 13, 13, 13];
/// Games stop after this number of moves, so that easy openings do not dominate training time.
const MAX_GAME_LENGTH: usize = 400;
/// The number of initial stages with orderly play only. Later stages add disordered starting boards
/// and players who make mistakes near the goal.
const WARM_UP_STAGES: usize = 8;

/// How often a player departs from its scripted corner strategy, as fractions of its moves.
struct Skill {
    /// The probability of playing a random move.
    slips: f32,
    /// The probability of playing the move that the solver's network rates highest without search.
    solver_rate: f32,
}

impl Skill {
    fn for_goal(goal: u8) -> Self {
        let (slips, solver_rate) = match goal {
            ..=8 => (0.48, 0.0),
            9 => (0.12, 0.0),
            10 => (0.018, 0.0),
            11 => (0.0, 0.0),
            12 => (0.0, 0.6),
            13.. => (0.0, 0.88),
        };
        Self { slips, solver_rate }
    }
}

/// One move of a game. Both boards are rotated or reflected to the forecaster's orientation.
pub struct Step {
    pub played: Bitboard,
    /// The result of the player's preferred move, if an exploratory move was played instead.
    pub favourite: Option<Bitboard>,
}

pub struct Game {
    pub goal: u8,
    pub steps: Vec<Step>,
    /// The probability of reaching the goal after the last step: 1 or 0, unless the game was
    /// stopped at [`MAX_GAME_LENGTH`].
    pub outcome: f32,
}

pub fn play(
    forecaster: &Forecaster,
    crowd: &[CornerPlayer],
    stage: usize,
    dice: &mut TrainingRng,
) -> Game {
    let goal = match dice.pick(&WEIGHTED_GOAL_RANKS) {
        0 => 3 + dice.below(5) as u8,
        goal => goal,
    };
    let player = Player {
        taste: &crowd[dice.below(crowd.len())],
        goal,
        errs_near_goal: stage >= WARM_UP_STAGES,
    };
    let explore_chance = dice.pick(&[0.005, 0.02, 0.05, 0.15]);
    let is_disordered = stage >= WARM_UP_STAGES && dice.chance(0.4);
    let mut after =
        if is_disordered { disordered_board(goal, dice) } else { ordered_start_board(goal, dice) };
    let mut steps = Vec::new();
    let outcome = loop {
        let board = dice.spawn(after, Size::CLASSIC);
        let symmetry = canonical_symmetry(board);
        let Some(favourite) = player.choose(board, dice) else { break 0.0 };
        // Occasionally explore another move, so that the forecaster also learns those boards.
        let other = dice.chance(explore_chance).then(|| {
            let mut others =
                player.taste.boards_by_preference(board).filter(|&other| other != favourite);
            others.nth(dice.pick(&[0, 0, 0, 0, 1, 1, 2]))
        });
        after = other.flatten().unwrap_or(favourite);
        let favourite = (after != favourite).then(|| favourite.turned(symmetry));
        steps.push(Step { played: after.turned(symmetry), favourite });
        if after.max_rank() >= goal || steps.len() == MAX_GAME_LENGTH {
            break forecaster.chance(after.turned(symmetry), goal);
        }
    };
    Game { goal, steps, outcome }
}

/// Returns a one-line report that compares the actual and forecast success rates for each goal.
/// Games for goals above 2048 start from half the goal tile, and the others from a single 2.
pub fn evaluate_weights(
    forecaster: &Forecaster,
    crowd: &[CornerPlayer],
    dice: &mut TrainingRng,
) -> String {
    let result = |goal: u8| {
        let start = if goal <= 11 { Bitboard(1) } else { Bitboard(u64::from(goal) - 1) };
        let tastes = crowd.iter().cycle().take(1_000);
        let wins = tastes
            .filter(|&taste| Player { taste, goal, errs_near_goal: true }.makes_goal(start, dice));
        let (made, forecast) = (wins.count() / 10, 100.0 * forecaster.chance(start, goal));
        format!("{} is made in {made}% (forecast {forecast:.0}%)", Tile::of_rank(goal))
    };
    Vec::from_iter((8..=MAX_FORECAST_GOAL.rank()).map(result)).join(", ")
}

/// A scripted corner player whose skill is adjusted to suit its goal.
pub struct Player<'a> {
    pub taste: &'a CornerPlayer,
    pub goal: u8,
    /// Whether the player follows the solver half as often once the tiles add up to the goal. This
    /// imitates people, who cannot merge disordered large tiles as well as the solver can.
    pub errs_near_goal: bool,
}

impl Player<'_> {
    /// Plays from the board `after` a slide, and returns whether the player reaches its goal.
    pub fn makes_goal(&self, after: Bitboard, dice: &mut TrainingRng) -> bool {
        let plays_on = |after: &Bitboard| self.choose(dice.spawn(*after, Size::CLASSIC), dice);
        std::iter::successors(Some(after), plays_on).any(|after| after.max_rank() >= self.goal)
    }

    /// Chooses a move and returns the resulting board, or `None` if the player has no move.
    pub fn choose(&self, board: Bitboard, dice: &mut TrainingRng) -> Option<Bitboard> {
        let (skill, slides) = (Skill::for_goal(self.goal), board.slides(Size::CLASSIC));
        if dice.chance(skill.slips) {
            return Some(slides.into_iter().flatten().max_by_key(|_| dice.below(1 << 16))?.0);
        }
        let sum = || board.ranks().map(|rank| Tile::of_rank(rank).value()).iter().sum::<u64>();
        let is_finishing = self.errs_near_goal && sum() >= 1 << self.goal;
        if dice.chance(if is_finishing { skill.solver_rate / 2.0 } else { skill.solver_rate }) {
            let (view, tier) = Tier::view(&board.unpack(Size::CLASSIC))?;
            let views = view.slides(Size::CLASSIC);
            // Non-negative floats sort in the same order as their bit patterns.
            let worth = |nth: usize| Some(SafetyEvaluator(tier).value(views[nth]?.0).to_bits());
            return Some(slides[(0..4).max_by_key(|&nth| worth(nth))?]?.0);
        }
        // Scripted players build along the top edge, but solver moves may have changed the edge.
        let symmetry = if skill.solver_rate > 0.0 { canonical_symmetry(board) } else { 0 };
        let wanted = self.taste.boards_by_preference(board.turned(symmetry)).next()?;
        slides
            .into_iter()
            .flatten()
            .map(|slide| slide.0)
            .find(|after| after.turned(symmetry) == wanted)
    }
}

/// Returns a starting board with tiles below the goal, in descending order along [`SNAKE_CELL_ORDER`]. The
/// largest tile is usually half the goal.
fn ordered_start_board(goal: u8, dice: &mut TrainingRng) -> Bitboard {
    let behind = if dice.chance(0.7) { 1 } else { dice.pick(&[2, 2, 2, 3, 3, 4, 6, 12]) };
    let top = goal.saturating_sub(behind).max(1);
    let density = dice.pick(&[0.4, 0.6, 0.8]);
    let ranks = (1..=top).rev().filter(|&rank| rank == top || dice.chance(density));
    let placed = SNAKE_CELL_ORDER.into_iter().zip(ranks);
    placed.fold(Bitboard(0), |board, (cell, rank)| board.with(4 * cell as u32, Tile::of_rank(rank)))
}

/// Returns a starting board whose tiles add up to about the goal, with a few out of order.
fn disordered_board(goal: u8, dice: &mut TrainingRng) -> Bitboard {
    let least = goal.saturating_sub(2 + dice.below(5) as u8).max(1);
    let mut ranks: Vec<_> = (least..goal).rev().collect();
    ranks.extend(dice.chance(0.6).then_some(least));
    while ranks.len() < 14 {
        ranks.push(dice.pick(&[0, 0, 0, 1, 1, 2, 2, 3, 4, 5]).min(least - 1));
    }
    for _ in 0..1 + dice.below(3) {
        ranks.swap(dice.below(6), dice.below(9));
    }
    let place = |board: Bitboard, (cell, rank)| board.with(4 * cell as u32, Tile::of_rank(rank));
    let board = SNAKE_CELL_ORDER.into_iter().zip(ranks).fold(Bitboard(0), place);
    board.turned(canonical_symmetry(board))
}
