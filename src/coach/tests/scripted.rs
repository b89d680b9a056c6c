//! Scripted players for testing the coach. The coach was not trained on any of them.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::heuristics;
use crate::coach::patterns::is_largest_in_corner;
use crate::coach::{AdviceLevel, CancelFlag, HabitKind, best_move};
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::search::{SPAWN_PROBABILITIES, set_bit_indexes};

/// A scripted player, which sees every board turned so that its corner is at the top left.
#[derive(Clone, Copy)]
pub struct ScriptedPlayer {
    /// Scores the board after a move, given the number of empty cells before the move.
    evaluate: fn(Bitboard, u32) -> f32,
    /// A bad habit that the player is given on purpose, for the coach to detect.
    habit: Option<HabitKind>,
    /// The rotation or reflection that puts the player's corner at the top left.
    symmetry: u8,
}

/// The players that the coach's thresholds may be tuned on, weakest first.
pub const TUNING_PLAYERS: [ScriptedPlayer; 3] = [
    ScriptedPlayer::new(|after, _| heuristics::snake_lookahead_score(after))
        .with_habit(Some(HabitKind::ShunsMove)),
    ScriptedPlayer::new(|after, empty| {
        lookahead_score(after, empty, heuristics::monotonic_lines_score, [2, 2, 2])
    }),
    ScriptedPlayer::new(|after, empty| {
        lookahead_score(after, empty, heuristics::monotonic_lines_score, [2, 3, 4])
    }),
];

/// The players behind the figures in `docs/coach.md`. They use a different heuristic from
/// [`TUNING_PLAYERS`], and nothing was tuned on them.
pub const EVALUATION_PLAYERS: [ScriptedPlayer; 2] = [
    ScriptedPlayer::new(|after, empty| {
        lookahead_score(after, empty, heuristics::corner_gradient_score, [1, 1, 2])
    }),
    ScriptedPlayer::new(|after, empty| {
        lookahead_score(after, empty, heuristics::corner_gradient_score, [2, 2, 3])
    }),
];

/// Players that keep their large tiles along one wall, which makes them suitable for testing habit
/// detection. Its thresholds were tuned on the first player.
pub const HABIT_TEST_PLAYERS: [ScriptedPlayer; 2] = [
    ScriptedPlayer::new(|after, empty| {
        lookahead_score(
            after,
            empty,
            |board| heuristics::snake_order_score(board) as f32,
            [2, 2, 2],
        )
    }),
    ScriptedPlayer::new(|after, empty| {
        lookahead_score(after, empty, heuristics::top_row_gradient_score, [2, 2, 2])
    }),
];

impl ScriptedPlayer {
    const fn new(evaluate: fn(Bitboard, u32) -> f32) -> Self {
        Self { evaluate, habit: None, symmetry: 0 }
    }

    pub const fn with_habit(self, habit: Option<HabitKind>) -> Self {
        Self { habit, ..self }
    }

    /// Chooses a move and returns the board after it.
    fn board_after_chosen_move(self, board: Bitboard) -> Option<Bitboard> {
        let empty_count = board.empty_cell_mask(Size::CLASSIC).count_ones();
        let slides = Direction::ALL.into_iter().zip(board.slide_results(Size::CLASSIC));
        let rated = slides.filter_map(|(direction, slide)| {
            let is_favoured =
                self.habit.is_some_and(|habit| is_favoured_by_habit(direction, board, habit));
            Some((is_favoured, (self.evaluate)(slide?.0, empty_count), slide?.0))
        });
        rated.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|best| best.2)
    }

    /// Returns this player with a different corner and wall, selected by one of eight symmetries.
    pub fn with_symmetry(self, symmetry: u8) -> Self {
        Self { symmetry, ..self }
    }

    pub fn choose_direction(self, board: &Board) -> Option<Direction> {
        let seen = |board: &Board| Bitboard::pack(board).transformed(self.symmetry);
        let wanted = self.board_after_chosen_move(seen(board))?;
        let leads_there =
            |direction: &Direction| board.slide(*direction).is_some_and(|s| seen(&s.0) == wanted);
        Direction::ALL.into_iter().find(leads_there)
    }

    /// Plays a game until the player loses.
    pub fn play_until_lost(self, seed: u64) -> Game {
        let mut game = Game::new(Setup::classic(seed));
        while let Some(direction) = self.choose_direction(game.board()) {
            game.play(direction).unwrap();
        }
        game
    }

    /// Returns an endless series of trials, each `true` if the player made `goal`. A trial plays
    /// the move `first`, then follows the coach for `hints` moves, and then lets the player choose.
    pub fn goal_trials(
        self,
        board: &Board,
        first: Direction,
        hints: usize,
        goal: Tile,
    ) -> impl Iterator<Item = bool> + use<> {
        let start = Bitboard::pack(&board.slide(first).unwrap().0).transformed(self.symmetry);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(start.0);
        // Hints are cached, since they are slow and the same few boards keep recurring.
        let mut hinted = HashMap::new();
        let mut plays_on = move |&(step, after): &(usize, Bitboard)| {
            let empty_mask = after.empty_cell_mask(Size::CLASSIC);
            let bit = set_bit_indexes(empty_mask.into())
                .nth((rng.next_u32() % empty_mask.count_ones()) as usize)?;
            let tile = if rng.next_u32().is_multiple_of(10) { Tile::FOUR } else { Tile::TWO };
            let board = after.with_tile(bit, tile);
            let next = if step < hints {
                *hinted.entry(board.0).or_insert_with(|| board_after_hinted_move(board, goal))
            } else {
                self.board_after_chosen_move(board)
            };
            Some((step + 1, next?))
        };
        std::iter::repeat_with(move || {
            std::iter::successors(Some((0, start)), &mut plays_on)
                .any(|(_, after)| after.max_rank() >= goal.rank())
        })
    }
}

fn board_after_hinted_move(board: Bitboard, goal: Tile) -> Option<Bitboard> {
    let board = board.unpack(Size::CLASSIC);
    let direction = best_move(&board, goal, AdviceLevel::Coach, &CancelFlag::default())??;
    Some(Bitboard::pack(&board.slide(direction)?.0))
}

/// Returns whether `habit` makes the scripted player prefer this move, whatever its score.
fn is_favoured_by_habit(direction: Direction, board: Bitboard, habit: HabitKind) -> bool {
    let roll = Xoshiro256PlusPlus::seed_from_u64(board.0).next_u32() % 100;
    let board = board.unpack(Size::CLASSIC);
    let Some((after, _)) = board.slide(direction) else { return false };
    let holds = |board: &Board| board.tiles()[0] == board.max_tile();
    match habit {
        HabitKind::NoCorner => roll < 50 && !is_largest_in_corner(&after),
        HabitKind::LeavesWall => roll < 5 && direction == Direction::Down,
        HabitKind::SlidesRow => {
            roll < 30 && direction == Direction::Right && holds(&board) && !holds(&after)
        }
        HabitKind::ShunsMove => direction != Direction::Down,
        HabitKind::MissesMerges => {
            let merges = |direction| board.largest_merge(direction).value() >= 32;
            let is_safe = direction != Direction::Down && (holds(&after) || !holds(&board));
            roll < 80 && Direction::ALL.into_iter().any(merges) && !merges(direction) && is_safe
        }
    }
}

type Heuristic = fn(Bitboard) -> f32;

/// Scores a board by searching ahead. `depths` holds the search depth for a board with more than
/// six empty cells, with four to six, and with at most three.
fn lookahead_score(
    after: Bitboard,
    empty_count: u32,
    heuristic: Heuristic,
    depths: [u8; 3],
) -> f32 {
    expected_score(
        after,
        heuristic,
        depths[usize::from(empty_count <= 6) + usize::from(empty_count <= 3)] - 1,
        true,
    )
}

/// Returns the expected score after `moves` more moves. To save time, the new tile is tried in at
/// most six cells if `is_next` and four otherwise, and can be a 4 only on a nearly full board.
fn expected_score(after: Bitboard, heuristic: Heuristic, moves: u8, is_next: bool) -> f32 {
    const LOST_BOARD_SCORE: f32 = -1e5;
    if moves == 0 {
        return heuristic(after);
    }
    let empty_mask = after.empty_cell_mask(Size::CLASSIC);
    let stride = empty_mask.count_ones().div_ceil(if is_next { 6 } else { 4 }) as usize;
    let spawns = if empty_mask.count_ones() <= if is_next { 3 } else { 2 } {
        &SPAWN_PROBABILITIES[..]
    } else {
        &SPAWN_PROBABILITIES[..1]
    };
    let (mut total, mut weight) = (0.0, 0.0);
    for bit in set_bit_indexes(empty_mask.into()).step_by(stride) {
        for &(tile, chance) in spawns {
            let results =
                after.with_tile(bit, tile).slide_results(Size::CLASSIC).into_iter().flatten();
            let scores = results.map(|(next, _)| expected_score(next, heuristic, moves - 1, false));
            total += chance
                * scores
                    .reduce(f32::max)
                    .unwrap_or_else(|| LOST_BOARD_SCORE - heuristic(after).abs());
            weight += chance;
        }
    }
    total / weight
}
