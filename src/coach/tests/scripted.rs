//! Scripted players to check the coach against. None of them is a player that it was trained on.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::tastes;
use crate::coach::patterns::is_cornered;
use crate::coach::{Cancel, HabitKind, Level, best_move};
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::search::{SPAWNS, bits};

/// It thinks of its corner as the top left one.
#[derive(Clone, Copy)]
pub struct Player {
    /// How much it likes the board after a move, given how many gaps there were before it.
    liking: fn(Bitboard, u32) -> f32,
    /// A habit that is planted in it.
    habit: Option<HabitKind>,
    /// Turns a board so that its corner is at the top left.
    symmetry: u8,
}

/// The coach's thresholds may be chosen on these. The weakest comes first.
pub const TUNING_SET: [Player; 3] = [
    Player::of(|after, _| tastes::follow_snake(after)).with(Some(HabitKind::ShunsMove)),
    Player::of(|after, gaps| look_ahead(after, gaps, tastes::even_lines, [2, 2, 2])),
    Player::of(|after, gaps| look_ahead(after, gaps, tastes::even_lines, [2, 3, 4])),
];

/// These are built differently, and give the manual's figures. Nothing was tuned on them.
pub const TEST_SET: [Player; 2] = [
    Player::of(|after, gaps| look_ahead(after, gaps, tastes::slopes, [1, 1, 2])),
    Player::of(|after, gaps| look_ahead(after, gaps, tastes::slopes, [2, 2, 3])),
];

/// Habits are planted in these, since they keep to one wall. The thresholds were chosen on the first.
pub const WALL_PLAYERS: [Player; 2] = [
    Player::of(|after, gaps| {
        look_ahead(after, gaps, |board| tastes::tidiness(board) as f32, [2, 2, 2])
    }),
    Player::of(|after, gaps| look_ahead(after, gaps, tastes::terraces, [2, 2, 2])),
];

impl Player {
    const fn of(liking: fn(Bitboard, u32) -> f32) -> Self {
        Self { liking, habit: None, symmetry: 0 }
    }

    pub const fn with(self, habit: Option<HabitKind>) -> Self {
        Self { habit, ..self }
    }

    /// The board after its move.
    fn choose(self, board: Bitboard) -> Option<Bitboard> {
        let gaps = board.empty_cells(Size::CLASSIC).count_ones();
        let slides = Direction::ALL.into_iter().zip(board.slides(Size::CLASSIC));
        let rated = slides.filter_map(|(direction, slide)| {
            let is_drawn = self.habit.is_some_and(|habit| is_drawn_to(direction, board, habit));
            Some((is_drawn, (self.liking)(slide?.0, gaps), slide?.0))
        });
        rated.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|best| best.2)
    }

    /// The same player in one of the four corners, along its row or its column.
    pub fn at(self, symmetry: u8) -> Self {
        Self { symmetry, ..self }
    }

    pub fn direction(self, board: &Board) -> Option<Direction> {
        let seen = |board: &Board| Bitboard::pack(board).turned(self.symmetry);
        let wanted = self.choose(seen(board))?;
        let leads_there =
            |direction: &Direction| board.slide(*direction).is_some_and(|s| seen(&s.0) == wanted);
        Direction::ALL.into_iter().find(leads_there)
    }

    /// Plays until it loses.
    pub fn game(self, seed: u64) -> Game {
        let mut game = Game::new(Setup::classic(seed));
        while let Some(direction) = self.direction(game.board()) {
            game.play(direction).unwrap();
        }
        game
    }

    /// Whether it makes the goal after this first move and so many hints, in try after try.
    pub fn tries(
        self,
        board: &Board,
        first: Direction,
        hints: usize,
        goal: Tile,
    ) -> impl Iterator<Item = bool> + use<> {
        let start = Bitboard::pack(&board.slide(first).unwrap().0).turned(self.symmetry);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(start.0);
        // The same few boards come up again and again, and a hint is slow.
        let mut hinted = HashMap::new();
        let mut plays_on = move |&(step, after): &(usize, Bitboard)| {
            let gaps = after.empty_cells(Size::CLASSIC);
            let bit = bits(gaps.into()).nth((dice.next_u32() % gaps.count_ones()) as usize)?;
            let tile = if dice.next_u32().is_multiple_of(10) { Tile::FOUR } else { Tile::TWO };
            let board = after.with(bit, tile);
            let next = if step < hints {
                *hinted.entry(board.0).or_insert_with(|| after_the_hint(board, goal))
            } else {
                self.choose(board)
            };
            Some((step + 1, next?))
        };
        std::iter::repeat_with(move || {
            std::iter::successors(Some((0, start)), &mut plays_on)
                .any(|(_, after)| after.max_rank() >= goal.rank())
        })
    }
}

fn after_the_hint(board: Bitboard, goal: Tile) -> Option<Bitboard> {
    let board = board.unpack(Size::CLASSIC);
    let direction = best_move(&board, goal, Level::Coach, &Cancel::default())??;
    Some(Bitboard::pack(&board.slide(direction)?.0))
}

/// Whether a habit makes its player prefer this move to any that it is not drawn to.
fn is_drawn_to(direction: Direction, board: Bitboard, habit: HabitKind) -> bool {
    let roll = Xoshiro256PlusPlus::seed_from_u64(board.0).next_u32() % 100;
    let board = board.unpack(Size::CLASSIC);
    let Some((after, _)) = board.slide(direction) else { return false };
    let holds = |board: &Board| board.tiles()[0] == board.max_tile();
    match habit {
        HabitKind::NoCorner => roll < 50 && !is_cornered(&after),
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

type Taste = fn(Bitboard) -> f32;

/// `moves` is how far it looks on a roomy board, on a filling one and on a tight one.
fn look_ahead(after: Bitboard, gaps: u32, taste: Taste, moves: [u8; 3]) -> f32 {
    prospect(after, taste, moves[usize::from(gaps <= 6) + usize::from(gaps <= 3)] - 1, true)
}

/// It pictures every new tile that can come next. After that it pictures only 2s, in a few cells.
fn prospect(after: Bitboard, taste: Taste, moves: u8, is_next: bool) -> f32 {
    const LOST: f32 = -1e5;
    if moves == 0 {
        return taste(after);
    }
    let gaps = after.empty_cells(Size::CLASSIC);
    let stride = gaps.count_ones().div_ceil(if is_next { 6 } else { 4 }) as usize;
    let spawns =
        if gaps.count_ones() <= if is_next { 3 } else { 2 } { &SPAWNS[..] } else { &SPAWNS[..1] };
    let (mut total, mut weight) = (0.0, 0.0);
    for bit in bits(gaps.into()).step_by(stride) {
        for &(tile, chance) in spawns {
            let results = after.with(bit, tile).slides(Size::CLASSIC).into_iter().flatten();
            let worths = results.map(|(next, _)| prospect(next, taste, moves - 1, false));
            total += chance * worths.reduce(f32::max).unwrap_or_else(|| LOST - taste(after).abs());
            weight += chance;
        }
    }
    total / weight
}
