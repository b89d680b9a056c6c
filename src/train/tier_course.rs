//! Generates training games for the 4x4 network, each within one tier. Most are in the crowded high
//! tiers, which a full game reaches only after thousands of easy moves.

use super::dice::TrainingRng;
use super::learner::{Lesson, TrainingGameSource, greedy_move};
use crate::game::Size;
use crate::solver::bitboard::Bitboard;
use crate::solver::shape::STRONG_4X4;
use crate::solver::tier::{FIRST_LARGE_TILE_RANK, Tier};

/// The tiers to pick from for each game, repeated to weight the choice.
const WEIGHTED_TIER_CHOICES: [u8; 18] = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4];
/// The maximum reward per move. The discount is `1 - REWARD`, which keeps values between 0 and 1.
/// If it is much smaller, errors accumulate over long games and play drifts to unfamiliar boards.
const MAX_REWARD_PER_MOVE: f32 = 0.0025;
const RESTART_CHANCE: f32 = 0.65;
/// Some games begin with random moves, so that the network also knows untidy boards.
const RANDOM_OPENING_CHANCE: f32 = 0.1;
const RANDOM_OPENING_LENGTHS: [usize; 8] = [1, 1, 2, 2, 3, 4, 8, 20];
/// The number of buckets of restart boards per tier. Boards are bucketed by the sum of their small
/// tiles, so that restarts cover the whole tier.
const BUCKETS_PER_TIER: usize = 16;
const BOARDS_PER_BUCKET: usize = 1_000;
const STEPS_PER_BUCKET: usize = 58;

pub struct TierGameSource {
    /// The fraction of the reward that depends on the large tiles being in order. Without it, play
    /// in the low tiers scatters the large tiles, which makes the high tiers unwinnable.
    tidiness: f32,
    /// Boards saved from earlier games as starting points, by tier and bucket.
    restarts: [[Vec<Bitboard>; BUCKETS_PER_TIER]; Tier::COUNT],
}

impl TierGameSource {
    /// Creates the course for a learning rate. The reward for tidiness falls with the rate, because
    /// a well-trained network keeps its tiles in order simply to survive.
    pub fn new(rate: f32) -> Self {
        Self { tidiness: (0.5 * rate).max(0.12), restarts: Default::default() }
    }

    fn pick_start_board(&self, tier: Tier, dice: &mut TrainingRng) -> Bitboard {
        let kept = &self.restarts[tier.index()][dice.below(BUCKETS_PER_TIER)];
        let restarts = !kept.is_empty() && dice.chance(RESTART_CHANCE);
        let mut after = if restarts { dice.pick(kept) } else { opening_board(tier, dice) };
        let slips =
            if dice.chance(RANDOM_OPENING_CHANCE) { dice.pick(&RANDOM_OPENING_LENGTHS) } else { 0 };
        for _ in 0..slips {
            let slide = dice.spawn(after, Size::CLASSIC).slides(Size::CLASSIC)[dice.below(4)];
            after = slide
                .map(|slide| slide.0)
                .filter(|&next| tier.goal_value(next).is_none())
                .unwrap_or(after);
        }
        after
    }

    fn play_from(
        &self,
        mut after: Bitboard,
        weights: &[f32],
        dice: &mut TrainingRng,
        lesson: &mut Lesson,
    ) {
        let tier = lesson.tier;
        let worth =
            |after, _, value| tier.goal_value(after).map_or(value, |goal_value| goal_value + 10.0);
        lesson.steps.clear();
        lesson.discount = 1.0 - MAX_REWARD_PER_MOVE;
        lesson.outcome = loop {
            let view = (dice.spawn(after, Size::CLASSIC), tier);
            let Some(step) = greedy_move(&STRONG_4X4, weights, view, worth) else { break 0.0 };
            after = step.0;
            if let Some(goal_value) = tier.goal_value(after) {
                break goal_value;
            }
            lesson.steps.push((
                after,
                MAX_REWARD_PER_MOVE * (1.0 - self.tidiness * large_tile_disorder(after, tier)),
            ));
        };
    }

    fn save_restart_boards(&mut self, lesson: &Lesson, dice: &mut TrainingRng) {
        let first = 20 + dice.below(STEPS_PER_BUCKET);
        for &(after, _) in lesson.steps.iter().skip(first).step_by(STEPS_PER_BUCKET) {
            let small =
                after.ranks().into_iter().filter(|rank| (1..FIRST_LARGE_TILE_RANK).contains(rank));
            let part = (small.map(|rank| 1 << rank).sum::<usize>() * BUCKETS_PER_TIER)
                >> FIRST_LARGE_TILE_RANK;
            match self.restarts[lesson.tier.index()].get_mut(part) {
                Some(kept) if kept.len() < BOARDS_PER_BUCKET => kept.push(after),
                Some(kept) => kept[dice.below(BOARDS_PER_BUCKET)] = after,
                None => {}
            }
        }
    }
}

impl TrainingGameSource for TierGameSource {
    fn play(&mut self, weights: &[f32], dice: &mut TrainingRng, lesson: &mut Lesson) {
        lesson.tier = Tier::new(dice.pick(&WEIGHTED_TIER_CHOICES)).unwrap_or_default();
        self.play_from(self.pick_start_board(lesson.tier, dice), weights, dice, lesson);
        self.save_restart_boards(lesson, dice);
    }

    fn evaluate_weights(&mut self, weights: &[f32], dice: &mut TrainingRng) -> String {
        let wins_of_a_thousand = |tier| {
            let mut lesson = Lesson { tier, ..Lesson::default() };
            let wins = (0..1_000).filter(|_| {
                self.play_from(opening_board(tier, dice), weights, dice, &mut lesson);
                lesson.outcome > 0.0
            });
            wins.count()
        };
        let wins: Vec<_> = (0..).map_while(Tier::new).map(wins_of_a_thousand).collect();
        format!("with no search, each tier is won {wins:?} times in 1,000")
    }
}

/// Returns a starting board with the large tiles in order along the top row, and one small tile.
fn opening_board(tier: Tier, dice: &mut TrainingRng) -> Bitboard {
    let row = (FIRST_LARGE_TILE_RANK..tier.goal()).fold(0, |row, rank| row << 4 | u64::from(rank));
    dice.spawn(Bitboard(row), Size::CLASSIC)
}

/// Measures how disordered the large tiles are: 0 if they run in order along an edge from a corner,
/// up to 1 if the largest is not in a corner.
fn large_tile_disorder(board: Bitboard, tier: Tier) -> f32 {
    const EDGES: [[u8; 4]; 8] = [
        [0, 1, 2, 3],
        [3, 2, 1, 0],
        [0, 4, 8, 12],
        [12, 8, 4, 0],
        [12, 13, 14, 15],
        [15, 14, 13, 12],
        [3, 7, 11, 15],
        [15, 11, 7, 3],
    ];
    let (ranks, top, wanted) = (board.ranks(), board.max_rank(), tier.index().max(1));
    let in_order = |edge: &[u8; 4]| {
        (0..wanted).take_while(|&nth| ranks[usize::from(edge[nth])] + nth as u8 >= top).count()
    };
    1.0 - EDGES.iter().map(in_order).fold(0, usize::max) as f32 / wanted as f32
}
