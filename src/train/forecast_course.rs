//! The games that the forecaster learns from. Each is played for one goal, by a player who is the
//! better the higher that goal is, so that every goal starts as about an even bet.

use super::corner_players::CornerPlayer;
use super::dice::Dice;
use crate::coach::forecast::{Forecaster, LAST_GOAL, SNAKE, home_symmetry};
use crate::game::{Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::network::Safety;
use crate::solver::search::Judge;
use crate::solver::tier::Tier;

/// The ranks of the goals, each as often as it is played for.
const GOALS: [u8; 24] =
    [0, 8, 8, 9, 9, 10, 10, 11, 11, 11, 11, 11, 11, 11, 12, 12, 12, 12, 13, 13, 13, 13, 13, 13];
/// A game is cut off here, so that its easy start does not take most of the time.
const MAX_GAME_LENGTH: usize = 400;
/// The first stages teach only clean play. After those come muddled boards and fumbled finishes.
const WARM_UP_STAGES: usize = 8;

/// How a goal's player differs from the crowd, as shares of its moves.
struct Skill {
    /// It makes a move at random.
    slips: f32,
    /// It makes the move that the solver likes at a glance.
    insight: f32,
}

impl Skill {
    fn for_goal(goal: u8) -> Self {
        let (slips, insight) = match goal {
            ..=8 => (0.48, 0.0),
            9 => (0.12, 0.0),
            10 => (0.018, 0.0),
            11 => (0.0, 0.0),
            12 => (0.0, 0.6),
            13.. => (0.0, 0.88),
        };
        Self { slips, insight }
    }
}

/// One step of a game, with both boards turned as the forecaster sees them.
pub struct Step {
    pub played: Bitboard,
    /// What the player's own move would have given, where another was tried in its place.
    pub favourite: Option<Bitboard>,
}

pub struct Game {
    pub goal: u8,
    pub steps: Vec<Step>,
    /// The chance of the goal after the last step: 1 or 0, unless the game was cut off.
    pub outcome: f32,
}

pub fn play(
    forecaster: &Forecaster,
    crowd: &[CornerPlayer],
    stage: usize,
    dice: &mut Dice,
) -> Game {
    let goal = match dice.pick(&GOALS) {
        0 => 3 + dice.below(5) as u8,
        goal => goal,
    };
    let player =
        Player { taste: &crowd[dice.below(crowd.len())], goal, fumbles: stage >= WARM_UP_STAGES };
    let curiosity = dice.pick(&[0.005, 0.02, 0.05, 0.15]);
    let is_muddled = stage >= WARM_UP_STAGES && dice.chance(0.4);
    let mut after = if is_muddled { muddled_board(goal, dice) } else { first_board(goal, dice) };
    let mut steps = Vec::new();
    let outcome = loop {
        let board = dice.spawn(after, Size::CLASSIC);
        let symmetry = home_symmetry(board);
        let Some(favourite) = player.choose(board, dice) else { break 0.0 };
        // Now and then it tries another move, so that the forecaster meets those too.
        let other = dice.chance(curiosity).then(|| {
            let mut others = player.taste.preferences(board).filter(|&other| other != favourite);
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

/// A line on how often each goal's player makes it, from the tile before, and what is forecast.
pub fn examine(forecaster: &Forecaster, crowd: &[CornerPlayer], dice: &mut Dice) -> String {
    let result = |goal: u8| {
        let start = if goal <= 11 { Bitboard(1) } else { Bitboard(u64::from(goal) - 1) };
        let tastes = crowd.iter().cycle().take(1_000);
        let wins =
            tastes.filter(|&taste| Player { taste, goal, fumbles: true }.makes_goal(start, dice));
        let (made, forecast) = (wins.count() / 10, 100.0 * forecaster.chance(start, goal));
        format!("{} is made in {made}% (forecast {forecast:.0}%)", Tile::of_rank(goal))
    };
    Vec::from_iter((8..=LAST_GOAL.rank()).map(result)).join(", ")
}

/// One of the crowd, with the skill that its goal calls for.
pub struct Player<'a> {
    pub taste: &'a CornerPlayer,
    pub goal: u8,
    /// The solver joins up large tiles from any muddle, which people cannot. One who fumbles has
    /// half the insight once the tiles on the board are enough for the goal.
    pub fumbles: bool,
}

impl Player<'_> {
    /// Plays on from a board that awaits its new tile.
    pub fn makes_goal(&self, after: Bitboard, dice: &mut Dice) -> bool {
        let plays_on = |after: &Bitboard| self.choose(dice.spawn(*after, Size::CLASSIC), dice);
        std::iter::successors(Some(after), plays_on).any(|after| after.max_rank() >= self.goal)
    }

    /// The board after its move.
    pub fn choose(&self, board: Bitboard, dice: &mut Dice) -> Option<Bitboard> {
        let (skill, slides) = (Skill::for_goal(self.goal), board.slides(Size::CLASSIC));
        if dice.chance(skill.slips) {
            return Some(slides.into_iter().flatten().max_by_key(|_| dice.below(1 << 16))?.0);
        }
        let sum = || board.ranks().map(|rank| Tile::of_rank(rank).value()).iter().sum::<u64>();
        let is_finishing = self.fumbles && sum() >= 1 << self.goal;
        if dice.chance(if is_finishing { skill.insight / 2.0 } else { skill.insight }) {
            let (view, tier) = Tier::view(&board.unpack(Size::CLASSIC))?;
            let views = view.slides(Size::CLASSIC);
            // A value is never negative, so its bits sort as it does.
            let worth = |nth: usize| Some(Safety(tier).value(views[nth]?.0).to_bits());
            return Some(slides[(0..4).max_by_key(|&nth| worth(nth))?]?.0);
        }
        // The solver may have moved to another wall, and the crowd knows only the top one.
        let symmetry = if skill.insight > 0.0 { home_symmetry(board) } else { 0 };
        let wanted = self.taste.preferences(board.turned(symmetry)).next()?;
        slides
            .into_iter()
            .flatten()
            .map(|slide| slide.0)
            .find(|after| after.turned(symmetry) == wanted)
    }
}

/// Some of the tiles below the goal, in a tidy snake. Mostly the largest is half the goal.
fn first_board(goal: u8, dice: &mut Dice) -> Bitboard {
    let behind = if dice.chance(0.7) { 1 } else { dice.pick(&[2, 2, 2, 3, 3, 4, 6, 12]) };
    let top = goal.saturating_sub(behind).max(1);
    let density = dice.pick(&[0.4, 0.6, 0.8]);
    let ranks = (1..=top).rev().filter(|&rank| rank == top || dice.chance(density));
    let placed = SNAKE.into_iter().zip(ranks);
    placed.fold(Bitboard(0), |board, (cell, rank)| board.with(4 * cell as u32, Tile::of_rank(rank)))
}

/// Nearly enough tiles for the goal, or just enough, with some of them out of place.
fn muddled_board(goal: u8, dice: &mut Dice) -> Bitboard {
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
    let board = SNAKE.into_iter().zip(ranks).fold(Bitboard(0), place);
    board.turned(home_symmetry(board))
}
