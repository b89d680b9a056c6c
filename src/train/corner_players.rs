//! The crowd of scripted players whose games the forecaster learns to predict. All hold the top
//! left corner, but they differ in taste and foresight, so that it learns no one player's quirks.

use super::dice::Dice;
use crate::coach::forecast::SNAKE;
use crate::game::{Direction, Size, Tile};
use crate::solver::bitboard::{Bitboard, transpose};

const PLAYERS: usize = 48;
/// A player joins the crowd if it makes 2048 in this many of [`TRIAL_GAMES`].
const TRIAL_WINS: std::ops::RangeInclusive<usize> = 6..=30;
const TRIAL_GAMES: usize = 40;

/// Players about as strong as a person who has learnt to hold a corner.
pub fn crowd(seed: u64) -> Vec<CornerPlayer> {
    let mut dice = Dice::for_stage(seed, usize::from(u16::MAX));
    let mut crowd = Vec::new();
    while crowd.len() < PLAYERS {
        let player = CornerPlayer::random(&mut dice);
        let wins = (0..TRIAL_GAMES).filter(|_| {
            let deal = dice.spawn(Bitboard(0), Size::CLASSIC);
            player.makes(Tile::of_rank(11), deal, &mut dice)
        });
        if TRIAL_WINS.contains(&wins.count()) {
            crowd.push(player);
        }
    }
    crowd
}

pub struct CornerPlayer {
    /// The worth of each arrangement of tiles in each row, and then in any column.
    lines: [Vec<f32>; 5],
    /// How many possible new tiles it pictures before it looks for a second move.
    foresight: usize,
    /// Whether it moves away from its wall only when nothing else is left.
    is_strict: bool,
}

impl CornerPlayer {
    fn random(dice: &mut Dice) -> Self {
        let decay = dice.pick(&[0.25, 0.35, 0.5, 0.6, 0.7]);
        // Some run every row the same way, and keep only the top one in strict order.
        let winds = dice.chance(0.7);
        let room = dice.pick(&[0.0, 0.5, 2.0]);
        let smoothness = dice.pick(&[0.0, 0.0, 0.01, 0.04]);
        let pairs = dice.pick(&[0.0, 0.03, 0.1]);
        let weight = |cell: usize| {
            let place = if winds { SNAKE[cell] } else { cell.min(2 + 2 * (cell / 4) + cell % 4) };
            (0..place).fold(1.0, |weight, _| weight * decay)
        };
        let line = |row: usize, bits: u16| {
            let ranks = Bitboard(bits.into()).ranks();
            let values = [0, 1, 2, 3].map(|x| Tile::of_rank(ranks[x]).value() as f32);
            let placed = (0..4).filter(|_| row < 4).map(|x| weight(4 * row + x) * values[x]);
            let neighbours = values.windows(2).map(|pair| match (pair[0], pair[1]) {
                (0.0, _) | (_, 0.0) => 0.0,
                (a, b) if a == b => pairs * a,
                (a, b) => -smoothness * (a - b).abs().min(2.0 * a.min(b) + 32.0),
            });
            let empty = values.iter().filter(|&&value| value == 0.0).count() as f32;
            placed.chain(neighbours).sum::<f32>() + room * empty
        };
        Self {
            lines: std::array::from_fn(|row| (0..=u16::MAX).map(|bits| line(row, bits)).collect()),
            foresight: dice.pick(&[0, 2, 3, 6]),
            is_strict: dice.chance(0.7),
        }
    }

    /// Plays on from a board that awaits its new tile.
    pub fn makes(&self, goal: Tile, after: Bitboard, dice: &mut Dice) -> bool {
        let plays_on =
            |after: &Bitboard| self.preferences(dice.spawn(*after, Size::CLASSIC)).next();
        std::iter::successors(Some(after), plays_on).any(|after| after.max_rank() >= goal.rank())
    }

    /// The results of the legal moves, its favourite first.
    pub fn preferences(&self, board: Bitboard) -> impl Iterator<Item = Bitboard> + use<> {
        let slides = board.slides(Size::CLASSIC);
        let mut rated = Direction::ALL.map(|direction| {
            let (after, _) = slides[direction as usize]?;
            let is_shunned = self.is_strict && direction == Direction::Down;
            Some((if is_shunned { f32::MIN } else { self.prospect(after) }, after))
        });
        let rating = |entry: &Option<(f32, _)>| entry.map_or(f32::MIN, |entry| entry.0);
        rated.sort_by(|a, b| rating(b).total_cmp(&rating(a)));
        rated.into_iter().flatten().map(|(_, after)| after)
    }

    fn prospect(&self, after: Bitboard) -> f32 {
        let next = |board: Bitboard| {
            let results = board.slides(Size::CLASSIC).into_iter().flatten();
            results.map(|(after, _)| self.worth(after)).fold(-1e4, f32::max)
        };
        if self.foresight == 0 {
            return self.worth(after) + next(after);
        }
        // The empty cells nearest to its wall are the ones that worry it.
        let empty = after.empty_cells(Size::CLASSIC);
        let cells = (0..16).map(|cell| 4 * cell).filter(|bit| empty >> bit & 1 == 1);
        let (mut total, mut count) = (0.0, 0.0);
        for bit in cells.take(self.foresight) {
            total += next(after.with(bit, Tile::TWO));
            count += 1.0;
        }
        total / count
    }

    fn worth(&self, board: Bitboard) -> f32 {
        let line = |bits: u64, nth: usize| usize::from((bits >> (16 * nth)) as u16);
        let columns = transpose(board.0);
        (0..4).map(|n| self.lines[n][line(board.0, n)] + self.lines[4][line(columns, n)]).sum()
    }
}
