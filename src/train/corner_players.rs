//! Scripted players, whose games train the network that forecasts the chance of winning. All keep
//! their largest tile in the top-left corner, but their preferences and look-ahead vary, so that
//! the network does not overfit to one style.

use super::rng::TrainingRng;
use crate::coach::forecast::SNAKE_CELL_ORDER;
use crate::game::{Direction, Size, Tile};
use crate::solver::bitboard::{Bitboard, transpose};

const PLAYER_COUNT: usize = 48;
/// A player is accepted if its number of 2048 wins in [`TRIAL_GAMES`] games is in this range.
const ACCEPTED_TRIAL_WINS: std::ops::RangeInclusive<usize> = 6..=30;
const TRIAL_GAMES: usize = 40;

/// Returns players about as strong as a person who has learnt to keep the largest tile in a corner.
pub fn generate_corner_players(seed: u64) -> Vec<CornerPlayer> {
    let mut rng = TrainingRng::for_stage(seed, usize::from(u16::MAX));
    let mut players = Vec::new();
    while players.len() < PLAYER_COUNT {
        let player = CornerPlayer::random(&mut rng);
        let wins = (0..TRIAL_GAMES).filter(|_| {
            let start = rng.add_random_tile(Bitboard(0), Size::CLASSIC);
            player.plays_to_goal(Tile::from_rank(11), start, &mut rng)
        });
        if ACCEPTED_TRIAL_WINS.contains(&wins.count()) {
            players.push(player);
        }
    }
    players
}

pub struct CornerPlayer {
    /// Look-up tables that rate a row or column, indexed by its four tiles packed into 16 bits. The
    /// first four tables are for the four rows, and the last is shared by all columns.
    lane_scores: [Vec<f32>; 5],
    /// The number of new-tile positions that the player considers when looking one move ahead.
    spawn_samples: usize,
    /// Whether the player moves down only when no other move is legal.
    avoids_down: bool,
}

impl CornerPlayer {
    fn random(rng: &mut TrainingRng) -> Self {
        let decay = rng.pick(&[0.25, 0.35, 0.5, 0.6, 0.7]);
        // Most players order their tiles in a zigzag: left to right, then right to left on the next
        // row. The rest order every row left to right, and keep only the top row in strict order.
        let uses_snake = rng.random_bool(0.7);
        let empty_cell_bonus = rng.pick(&[0.0, 0.5, 2.0]);
        let smoothness = rng.pick(&[0.0, 0.0, 0.01, 0.04]);
        let pair_bonus = rng.pick(&[0.0, 0.03, 0.1]);
        let weight = |cell: usize| {
            let place = if uses_snake {
                SNAKE_CELL_ORDER[cell]
            } else {
                cell.min(2 + 2 * (cell / 4) + cell % 4)
            };
            (0..place).fold(1.0, |weight, _| weight * decay)
        };
        let lane_score = |row: usize, bits: u16| {
            let ranks = Bitboard(bits.into()).ranks();
            let values = [0, 1, 2, 3].map(|x| Tile::from_rank(ranks[x]).value() as f32);
            let placed = (0..4).filter(|_| row < 4).map(|x| weight(4 * row + x) * values[x]);
            let neighbours = values.windows(2).map(|pair| match (pair[0], pair[1]) {
                (0.0, _) | (_, 0.0) => 0.0,
                (a, b) if a == b => pair_bonus * a,
                (a, b) => -smoothness * (a - b).abs().min(2.0 * a.min(b) + 32.0),
            });
            let empty = values.iter().filter(|&&value| value == 0.0).count() as f32;
            placed.chain(neighbours).sum::<f32>() + empty_cell_bonus * empty
        };
        Self {
            lane_scores: std::array::from_fn(|row| {
                (0..=u16::MAX).map(|bits| lane_score(row, bits)).collect()
            }),
            spawn_samples: rng.pick(&[0, 2, 3, 6]),
            avoids_down: rng.random_bool(0.7),
        }
    }

    /// Plays from `after`, a board awaiting its new tile, and returns whether `goal` is reached.
    pub fn plays_to_goal(&self, goal: Tile, after: Bitboard, rng: &mut TrainingRng) -> bool {
        let play_move = |after: &Bitboard| {
            self.boards_by_preference(rng.add_random_tile(*after, Size::CLASSIC)).next()
        };
        std::iter::successors(Some(after), play_move).any(|after| after.max_rank() >= goal.rank())
    }

    /// Returns the board after each legal move, from most to least preferred.
    pub fn boards_by_preference(&self, board: Bitboard) -> impl Iterator<Item = Bitboard> + use<> {
        let slides = board.slide_results(Size::CLASSIC);
        let mut rated = Direction::ALL.map(|direction| {
            let (after, _) = slides[direction as usize]?;
            let is_avoided = self.avoids_down && direction == Direction::Down;
            Some((if is_avoided { f32::MIN } else { self.lookahead_value(after) }, after))
        });
        let rating = |entry: &Option<(f32, _)>| entry.map_or(f32::MIN, |entry| entry.0);
        rated.sort_by(|a, b| rating(b).total_cmp(&rating(a)));
        rated.into_iter().flatten().map(|(_, after)| after)
    }

    fn lookahead_value(&self, after: Bitboard) -> f32 {
        let best_next_value = |board: Bitboard| {
            let results = board.slide_results(Size::CLASSIC).into_iter().flatten();
            results.map(|(after, _)| self.static_board_value(after)).fold(-1e4, f32::max)
        };
        if self.spawn_samples == 0 {
            return self.static_board_value(after) + best_next_value(after);
        }
        // Consider only the empty cells nearest the top edge, where a new tile does the most harm.
        let empty = after.empty_cell_mask(Size::CLASSIC);
        let cells = (0..16).map(|cell| 4 * cell).filter(|bit| empty >> bit & 1 == 1);
        let (mut total, mut count) = (0.0, 0.0);
        for bit in cells.take(self.spawn_samples) {
            total += best_next_value(after.with_tile(bit, Tile::TWO));
            count += 1.0;
        }
        total / count
    }

    fn static_board_value(&self, board: Bitboard) -> f32 {
        let lane_bits = |bits: u64, nth: usize| usize::from((bits >> (16 * nth)) as u16);
        let columns = transpose(board.0);
        (0..4)
            .map(|n| {
                self.lane_scores[n][lane_bits(board.0, n)]
                    + self.lane_scores[4][lane_bits(columns, n)]
            })
            .sum()
    }
}
