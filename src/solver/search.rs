//! Expectimax: the best of our moves, averaged over the tiles that may follow each.

use std::array::from_fn;
use std::hash::Hash;
use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::Cancel;
use crate::game::Tile;

pub const SPAWNS: [(Tile, f32); 2] = [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)];

/// A goal is worth this much more for each move sooner, or a sure one would be put off for ever.
const SOONER: f32 = 0.003;

/// One entry for each of `Direction::ALL`; `None` where the move is blocked.
pub type PerMove<T> = [Option<T>; 4];

/// A way to hold a board and to put a value on it. A lost board is worth 0, and no board less.
pub trait Judge {
    type Board: Copy + Eq + Hash;

    /// Each move's result and its points.
    fn slides(&self, board: Self::Board) -> PerMove<(Self::Board, f32)>;
    /// One bit for each cell in which to try a spawn.
    fn spawn_cells(&self, board: Self::Board) -> u128;
    fn with(&self, board: Self::Board, bit: u32, tile: Tile) -> Self::Board;
    /// What a board is worth after a slide and before its spawn.
    fn value(&self, board: Self::Board) -> f32;
    /// Whether the judge sees nothing beyond this board, so that its value is final.
    fn is_goal(&self, _board: Self::Board) -> bool {
        false
    }
}

/// How hard to search one board.
pub struct Effort {
    /// How many of our moves to look ahead: always the first of these, and at most the last.
    pub plies: RangeInclusive<u8>,
    /// It begins no deeper search once it has tried this many spawns.
    pub spawns: u32,
    /// A move that is this share of the best one's value behind is looked at no deeper.
    pub margin: f32,
    /// The same for the second best move on the boards further on.
    pub later_margin: f32,
}

/// Values grow surer with each ply, so the margin shrinks.
const MARGIN_KEPT_EACH_PLY: f32 = 0.6;

/// The positions of the bits that are set.
pub fn bits(mut mask: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The value of each move. It looks one move deeper at a time, at those that are still in doubt.
pub fn rate_moves<J: Judge>(
    judge: &J,
    board: J::Board,
    effort: &Effort,
    cancel: &Cancel,
) -> Option<PerMove<f32>> {
    let mut search = Search { judge, effort, cancel, seen: HashMap::default(), spawns: 0 };
    let slides = judge.slides(board);
    let mut values =
        slides.map(|slide| slide.map(|slide| search.worth(slide, *effort.plies.start())));
    let mut margin = effort.margin;
    for plies in effort.plies.clone().skip(1) {
        let close = highest(values) * (1.0 - margin);
        let in_doubt: PerMove<_> =
            from_fn(|nth| slides[nth].filter(|_| values[nth] >= Some(close)));
        if in_doubt.iter().flatten().count() < 2 || search.spawns > effort.spawns {
            break;
        }
        let deeper = in_doubt.map(|slide| slide.map(|slide| search.worth(slide, plies)));
        // A move that was left behind stays behind, even if the others have now fallen.
        let ceiling = highest(deeper) * (1.0 - margin / 4.0);
        values = from_fn(|nth| deeper[nth].or(values[nth].map(|value| value.min(ceiling))));
        margin *= MARGIN_KEPT_EACH_PLY;
    }
    (!cancel.is_requested()).then_some(values)
}

pub fn highest(values: PerMove<f32>) -> f32 {
    values.into_iter().flatten().fold(0.0, f32::max)
}

struct Search<'a, J: Judge> {
    judge: &'a J,
    effort: &'a Effort,
    cancel: &'a Cancel,
    /// Different orders of moves and spawns often meet in the same board. Each has its deepest look.
    seen: HashMap<J::Board, (u8, f32)>,
    spawns: u32,
}

impl<J: Judge> Search<'_, J> {
    /// The value of a move, looking `plies` moves ahead with this one.
    fn worth(&mut self, (after, points): (J::Board, f32), plies: u8) -> f32 {
        points + self.expected(after, plies - 1)
    }

    /// The value of a board that awaits its spawn.
    fn expected(&mut self, after: J::Board, plies: u8) -> f32 {
        if plies == 0 || self.judge.is_goal(after) || self.cancel.is_requested() {
            return self.judge.value(after) + SOONER * f32::from(plies);
        }
        if let Some(&(_, value)) = self.seen.get(&after).filter(|seen| seen.0 >= plies) {
            return value;
        }
        let cells = self.judge.spawn_cells(after);
        self.spawns += 2 * cells.count_ones();
        let mut total = 0.0;
        for bit in bits(cells) {
            for (tile, chance) in SPAWNS {
                // A 4 is rare, so its line gets one ply less.
                let plies = if tile == Tile::FOUR && plies > 1 { plies - 1 } else { plies };
                total += chance * self.best(self.judge.with(after, bit, tile), plies);
            }
        }
        let value = total / cells.count_ones() as f32;
        self.seen.insert(after, (plies, value));
        value
    }

    /// The value of a board on which it is our move. Only the best two at a glance can get more.
    #[inline(always)]
    fn best(&mut self, board: J::Board, plies: u8) -> f32 {
        let (mut first, mut second) = ((0.0, None), (0.0, None));
        for (after, points) in self.judge.slides(board).into_iter().flatten() {
            let glance = (points + self.judge.value(after), Some((after, points)));
            if glance.0 > first.0 {
                (first, second) = (glance, first);
            } else if glance.0 > second.0 {
                second = glance;
            }
        }
        let Some(slide) = first.1.filter(|_| plies > 1) else { return first.0 };
        let value = self.worth(slide, plies);
        let close = value.min(first.0) * (1.0 - self.effort.later_margin);
        second
            .1
            .filter(|_| second.0 >= close)
            .map_or(value, |slide| value.max(self.worth(slide, plies)))
    }
}
