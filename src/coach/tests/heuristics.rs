//! The heuristics that the scripted players use to score a board.

use std::sync::LazyLock;

use crate::coach::forecast::SNAKE_CELL_ORDER;
use crate::game::Size;
use crate::solver::bitboard::{Bitboard, transpose};

/// Scores a board by its tidiness, both as it is and after the best next move other than down.
pub fn snake_lookahead_score(after: Bitboard) -> f32 {
    let [left, up, _, right] = after.slide_results(Size::CLASSIC);
    let next =
        [left, up, right].into_iter().flatten().map(|slide| snake_order_score(slide.0)).max();
    (snake_order_score(after) + 2 * next.unwrap_or(0)) as f32
}

/// Scores how well the tiles descend along [`SNAKE_CELL_ORDER`]. A tile counts for less the later
/// it comes, and for less again after each step up to a larger tile.
pub fn snake_order_score(board: Bitboard) -> i64 {
    let ranks = board.ranks();
    let (mut score, mut weight, mut last) = (0, 1 << 24, u8::MAX);
    for rank in SNAKE_CELL_ORDER.map(|cell| ranks[cell]) {
        weight = if rank > last { weight / 3 } else { weight * 2 / 3 };
        score += if rank == 0 { 0 } else { weight * (i64::from(rank) << rank) };
        last = rank;
    }
    score
}

fn build_line_score_table(score_line: impl Fn([f32; 4]) -> f32) -> Vec<f32> {
    let line = |bits| std::array::from_fn(|nth| f32::from(Bitboard(bits).ranks()[nth]));
    (0..1 << 16).map(|bits| score_line(line(bits))).collect()
}

/// Returns the sum of the table's values for every row and column.
fn sum_line_scores(line_scores: &[f32], board: Bitboard) -> f32 {
    let lines = |bits: u64| [0, 16, 32, 48].map(|shift| usize::from((bits >> shift) as u16));
    lines(board.0).into_iter().chain(lines(transpose(board.0))).map(|line| line_scores[line]).sum()
}

/// Rewards rows and columns that only rise or only fall, and that have empty cells and equal pairs.
pub fn monotonic_lines_score(board: Bitboard) -> f32 {
    static LINE_SCORES: LazyLock<Vec<f32>> = LazyLock::new(|| {
        build_line_score_table(|ranks| {
            let tiles: Vec<_> = ranks.into_iter().filter(|&rank| rank > 0.0).collect();
            let pairs = tiles.windows(2).filter(|pair| pair[0] == pair[1]).count() as f32;
            let steps = || ranks.windows(2).map(|pair| pair[1].powi(4) - pair[0].powi(4));
            let rises: f32 = steps().map(|step| step.max(0.0)).sum();
            let falls: f32 = steps().map(|step| (-step).max(0.0)).sum();
            let bulk: f32 = tiles.iter().map(|rank| rank.powi(3) * rank.sqrt()).sum();
            let room = 4.0 - tiles.len() as f32;
            (3.0 * room + 12.0 * pairs - 0.5 * rises.min(falls) - 0.11 * bulk) * 10.0
        })
    });
    sum_line_scores(&LINE_SCORES, board)
}

/// Rewards tiles that get smaller away from the top left, along both rows and columns. A step up
/// costs far more than a step down earns.
pub fn corner_gradient_score(board: Bitboard) -> f32 {
    static LINE_SCORES: LazyLock<Vec<f32>> = LazyLock::new(|| {
        build_line_score_table(|ranks| {
            let heights = ranks.map(|rank| rank * rank.exp2());
            let steps = heights.windows(2).map(|pair| match (pair[0], pair[1]) {
                (near, far) if near < far => 8.0 * (near - far),
                (near, far) if near == far => 3.0 * near,
                (near, far) => near + far,
            });

            heights[0] + steps.sum::<f32>()
        })
    });
    sum_line_scores(&LINE_SCORES, board)
}

/// Scores like [`corner_gradient_score`], with extra weight on the top row.
pub fn top_row_gradient_score(board: Bitboard) -> f32 {
    let top =
        board.ranks().into_iter().take(4).map(|rank| f32::from(rank) * f32::from(rank).exp2());
    corner_gradient_score(board) + 8.0 * top.sum::<f32>()
}
