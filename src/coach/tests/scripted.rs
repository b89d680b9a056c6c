//! Scripted players to check the coach against. None of them is a player that it was trained on.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::tastes;
use crate::game::{Board, Direction, Game, Setup, Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::search::{SPAWNS, bits};

/// It thinks of its corner as the top left one.
#[derive(Clone, Copy)]
pub struct Player {
    /// The board after its move.
    choose: fn(Bitboard) -> Option<Bitboard>,
    /// Turns a board so that its corner is at the top left.
    symmetry: u8,
}

/// The coach's thresholds were chosen on these. The weakest comes first.
pub const TUNING_SET: [Player; 3] = [
    Player::of(tastes::follow_snake),
    Player::of(|board| look_ahead(board, tastes::even_lines, [2, 2, 2])),
    Player::of(|board| look_ahead(board, tastes::even_lines, [2, 3, 4])),
];

/// These are built differently, and give the manual's figures. Nothing was tuned on them.
pub const TEST_SET: [Player; 3] = [
    Player::of(|board| look_ahead(board, tastes::slopes, [1, 1, 2])),
    Player::of(|board| look_ahead(board, tastes::slopes, [2, 2, 3])),
    Player::of(|board| look_ahead(board, tastes::slopes, [2, 3, 4])),
];

impl Player {
    const fn of(choose: fn(Bitboard) -> Option<Bitboard>) -> Self {
        Self { choose, symmetry: 0 }
    }

    /// The same player in one of the four corners, along its row or its column.
    pub fn at(self, symmetry: u8) -> Self {
        Self { symmetry, ..self }
    }

    pub fn symmetry(self) -> u8 {
        self.symmetry
    }

    pub fn way(self, board: &Board) -> Option<Direction> {
        let seen = |board: &Board| Bitboard::pack(board).turned(self.symmetry);
        let wanted = (self.choose)(seen(board))?;
        let leads_there = |way: &Direction| board.slide(*way).is_some_and(|s| seen(&s.0) == wanted);
        Direction::ALL.into_iter().find(leads_there)
    }

    /// Plays until it loses.
    pub fn game(self, seed: u64) -> Game {
        let mut game = Game::new(Setup::classic(seed));
        while let Some(way) = self.way(game.board()) {
            game.play(way).unwrap();
        }
        game
    }

    /// Whether it makes the goal after this first move, in try after try.
    pub fn tries(
        self,
        board: &Board,
        first: Direction,
        goal: Tile,
    ) -> impl Iterator<Item = bool> + use<> {
        let start = Bitboard::pack(&board.slide(first).unwrap().0).turned(self.symmetry);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(start.0);
        let mut plays_on = move |after: &Bitboard| {
            let gaps = after.empty_cells(Size::CLASSIC);
            let bit = bits(gaps.into()).nth((dice.next_u32() % gaps.count_ones()) as usize)?;
            let tile = if dice.next_u32().is_multiple_of(10) { Tile::FOUR } else { Tile::TWO };
            (self.choose)(after.with(bit, tile))
        };
        std::iter::repeat_with(move || {
            std::iter::successors(Some(start), &mut plays_on)
                .any(|after| after.max_rank() >= goal.rank())
        })
    }
}

type Taste = fn(Bitboard) -> f32;

/// `moves` is how far it looks on a roomy board, on a filling one and on a tight one.
fn look_ahead(board: Bitboard, taste: Taste, moves: [u8; 3]) -> Option<Bitboard> {
    let gaps = board.empty_cells(Size::CLASSIC).count_ones();
    let moves = moves[usize::from(gaps <= 6) + usize::from(gaps <= 3)];
    let worth = |after| prospect(after, taste, moves - 1, true);
    let results = board.slides(Size::CLASSIC).into_iter().flatten();
    results
        .map(|(after, _)| (worth(after), after))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|best| best.1)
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
