//! Generates training games for the 4x4 network. Each game covers one phase of play, defined by the
//! number of distinct tiles of 2048 or more. Most games start in the crowded late phases, which a
//! full game would reach only after thousands of easy moves.

use super::learner::{Episode, TrainingGameSource, greedy_move};
use super::rng::TrainingRng;
use crate::game::Size;
use crate::solver::bitboard::Bitboard;
use crate::solver::layout::LAYOUT_4X4;
use crate::solver::phase::{FIRST_LARGE_TILE_RANK, GamePhase};

/// The phases that a training game can be played in. Repeated entries are picked more often.
const WEIGHTED_PHASE_CHOICES: [u8; 18] = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4];
/// The maximum reward for surviving one move. The discount factor is 1 minus this reward, which
/// keeps board values between 0 and 1. With a much smaller reward there is too little discounting,
/// so errors in the values accumulate over long games and lead play to unfamiliar boards.
const MAX_REWARD_PER_MOVE: f32 = 0.0025;
const RESTART_CHANCE: f32 = 0.65;
/// Some games begin with random moves, so that the network also knows untidy boards.
const RANDOM_OPENING_CHANCE: f32 = 0.1;
const RANDOM_OPENING_LENGTHS: [usize; 8] = [1, 1, 2, 2, 3, 4, 8, 20];
/// Boards from earlier games are saved as starting points for later games, in this many buckets per
/// phase. The sum of a board's tiles below 2048 picks its bucket, so that games start from all
/// parts of the phase.
const BUCKETS_PER_PHASE: usize = 16;
const BOARDS_PER_BUCKET: usize = 1_000;
const STEPS_BETWEEN_SAVED_BOARDS: usize = 58;

pub struct PhaseGameSource {
    /// The fraction of a move's reward that is lost if the large tiles are out of order. Without
    /// this penalty, the network scatters them early in the game and then cannot win later on.
    disorder_penalty: f32,
    /// Boards saved from earlier games as starting points, by phase and bucket.
    restart_boards: [[Vec<Bitboard>; BUCKETS_PER_PHASE]; GamePhase::COUNT],
}

impl PhaseGameSource {
    /// Creates the game source for a training stage with learning rate `rate`. Later stages have
    /// lower rates, and penalise out-of-order tiles less, because a well-trained network keeps its
    /// tiles in order simply to survive.
    pub fn new(rate: f32) -> Self {
        Self { disorder_penalty: (0.5 * rate).max(0.12), restart_boards: Default::default() }
    }

    fn pick_start_board(&self, phase: GamePhase, rng: &mut TrainingRng) -> Bitboard {
        let saved = &self.restart_boards[phase.index()][rng.random_below(BUCKETS_PER_PHASE)];
        let restarts = !saved.is_empty() && rng.random_bool(RESTART_CHANCE);
        let mut after = if restarts { rng.pick(saved) } else { opening_board(phase, rng) };
        let random_moves = if rng.random_bool(RANDOM_OPENING_CHANCE) {
            rng.pick(&RANDOM_OPENING_LENGTHS)
        } else {
            0
        };
        for _ in 0..random_moves {
            let slide = rng.add_random_tile(after, Size::CLASSIC).slide_results(Size::CLASSIC)
                [rng.random_below(4)];
            after = slide
                .map(|slide| slide.0)
                .filter(|&next| phase.value_if_goal_reached(next).is_none())
                .unwrap_or(after);
        }
        after
    }

    fn play_from(
        &self,
        mut after: Bitboard,
        weights: &[f32],
        rng: &mut TrainingRng,
        episode: &mut Episode,
    ) {
        let phase = episode.phase;
        let rate_move = |after, _, value| {
            phase.value_if_goal_reached(after).map_or(value, |goal_value| goal_value + 10.0)
        };
        episode.steps.clear();
        episode.discount = 1.0 - MAX_REWARD_PER_MOVE;
        episode.outcome = loop {
            let position = (rng.add_random_tile(after, Size::CLASSIC), phase);
            let Some(step) = greedy_move(&LAYOUT_4X4, weights, position, rate_move) else {
                break 0.0;
            };
            after = step.0;
            if let Some(goal_value) = phase.value_if_goal_reached(after) {
                break goal_value;
            }
            episode.steps.push((
                after,
                MAX_REWARD_PER_MOVE
                    * (1.0 - self.disorder_penalty * large_tile_disorder(after, phase)),
            ));
        };
    }

    fn save_restart_boards(&mut self, episode: &Episode, rng: &mut TrainingRng) {
        let first = 20 + rng.random_below(STEPS_BETWEEN_SAVED_BOARDS);
        for &(after, _) in episode.steps.iter().skip(first).step_by(STEPS_BETWEEN_SAVED_BOARDS) {
            let small =
                after.ranks().into_iter().filter(|rank| (1..FIRST_LARGE_TILE_RANK).contains(rank));
            let bucket = (small.map(|rank| 1 << rank).sum::<usize>() * BUCKETS_PER_PHASE)
                >> FIRST_LARGE_TILE_RANK;
            match self.restart_boards[episode.phase.index()].get_mut(bucket) {
                Some(saved) if saved.len() < BOARDS_PER_BUCKET => saved.push(after),
                Some(saved) => saved[rng.random_below(BOARDS_PER_BUCKET)] = after,
                None => {}
            }
        }
    }
}

impl TrainingGameSource for PhaseGameSource {
    fn play_episode(&mut self, weights: &[f32], rng: &mut TrainingRng, episode: &mut Episode) {
        episode.phase = GamePhase::new(rng.pick(&WEIGHTED_PHASE_CHOICES)).unwrap_or_default();
        self.play_from(self.pick_start_board(episode.phase, rng), weights, rng, episode);
        self.save_restart_boards(episode, rng);
    }

    fn describe_performance(&mut self, weights: &[f32], rng: &mut TrainingRng) -> String {
        let wins_of_a_thousand = |phase| {
            let mut episode = Episode { phase, ..Episode::default() };
            let wins = (0..1_000).filter(|_| {
                self.play_from(opening_board(phase, rng), weights, rng, &mut episode);
                episode.outcome > 0.0
            });
            wins.count()
        };
        let wins: Vec<_> = (0..).map_while(GamePhase::new).map(wins_of_a_thousand).collect();
        format!("with no search, each phase is won {wins:?} times in 1,000")
    }
}

/// Returns a starting board with the large tiles in order along the top row, and one small tile.
fn opening_board(phase: GamePhase, rng: &mut TrainingRng) -> Bitboard {
    let row =
        (FIRST_LARGE_TILE_RANK..phase.goal_rank()).fold(0, |row, rank| row << 4 | u64::from(rank));
    rng.add_random_tile(Bitboard(row), Size::CLASSIC)
}

/// Measures how disordered the large tiles are: 0 if they run in order along an edge from a corner,
/// up to 1 if the largest is not in a corner.
fn large_tile_disorder(board: Bitboard, phase: GamePhase) -> f32 {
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
    let (ranks, top, wanted) = (board.ranks(), board.max_rank(), phase.index().max(1));
    let in_order = |edge: &[u8; 4]| {
        (0..wanted).take_while(|&nth| ranks[usize::from(edge[nth])] + nth as u8 >= top).count()
    };
    1.0 - EDGES.iter().map(in_order).fold(0, usize::max) as f32 / wanted as f32
}
