//! The layout of every screen with a large board: the board, a panel and the footer.
//!
//! The panel (title, score and text) is to the right of the board. In a narrow or tall window, its
//! parts are stacked above and below the board. The layout does not depend on the text shown, so
//! the board stays in place when the text changes.

use ratatui::layout::{Rect, Size as Extent};

use super::board::TileGrid;
use super::page::centered_rows;
use super::{FooterAreas, PageLayout, centered_rect};
use crate::game::Size;
use crate::theme::{Palette, TileStyle};

const MIN_PANEL_WIDTH: u16 = 26;
const MAX_PANEL_WIDTH: u16 = 40;
/// The side panel's height when the board is shorter than this, if the window has room.
const USUAL_PANEL_HEIGHT: u16 = 21;
const BOARD_PANEL_GAP: u16 = 3;
/// The fewest rows needed besides the board when the panel is stacked above and below it: one for
/// the heading, two for text, one for the move count and largest tile, and one for the key hints.
const MIN_STACKED_ROWS: u16 = 5;
/// The most rows to reserve for a panel stacked above and below the board. This is enough to show
/// everything that a side panel does.
const MAX_STACKED_ROWS: u16 = 20;

pub struct BoardPageLayout {
    pub grid: TileGrid,
    pub board: Rect,
    /// The area for the title and the best result.
    pub heading: Rect,
    /// The area for the score: a label with large digits below it. The area is one row high if the
    /// score is plain text, and empty in a short window.
    pub score: Rect,
    /// The area for the screen's own text.
    pub body: Rect,
    /// The area for the move count and the largest tile.
    pub steps_and_max_tile: Rect,
    /// `body` plus the adjacent score and move count areas, for screens that show neither.
    pub extended_body: Rect,
    pub footer: FooterAreas,
}

impl BoardPageLayout {
    pub fn new(window: Rect, size: Size, palette: &Palette) -> Self {
        let grid_without = |columns: u16, rows: u16| {
            let room = Extent::new(
                window.width.saturating_sub(columns),
                window.height.saturating_sub(rows),
            );
            Some(TileGrid::largest_fitting(size, room, palette)).filter(|grid| grid.fits(room))
        };
        let legibility = |grid: Option<TileGrid>| grid.map(|grid| grid.legibility_rank(palette));
        // Reserve a row for notices and a row for the keys. The margin gives way to larger digits.
        let margin = 1 + window.height.saturating_sub(32) / 8;
        let [spaced, packed] =
            [2 + margin, 2].map(|rows| grid_without(MIN_PANEL_WIDTH + BOARD_PANEL_GAP + 2, rows));
        let beside = if legibility(packed) > legibility(spaced) { packed } else { spaced };
        let ample =
            grid_without(0, (window.height * 2 / 5).clamp(MIN_STACKED_ROWS, MAX_STACKED_ROWS));
        let tight = grid_without(0, MIN_STACKED_ROWS);
        let stacked = if legibility(tight) > legibility(ample) { tight } else { ample };
        let rank = |grid: Option<TileGrid>| {
            grid.map(|grid| (grid.legibility_rank(palette), grid.capped_tile_height()))
        };
        match beside {
            Some(grid) if rank(beside) >= rank(stacked) => {
                Self::with_side_panel(grid, window, palette)
            }
            _ => {
                let smallest = || TileGrid::largest_fitting(size, Extent::ZERO, palette);
                Self::with_stacked_panel(stacked.unwrap_or_else(smallest), window, palette)
            }
        }
    }

    fn with_side_panel(grid: TileGrid, window: Rect, palette: &Palette) -> Self {
        let extent = grid.size_in_cells();
        let height = extent.height.max(USUAL_PANEL_HEIGHT.min(window.height.saturating_sub(2)));
        let [band, notice, keys] = centered_rows(window, [height, 1, 1]);
        let free = window.width.saturating_sub(extent.width + 2);
        let gutter = if free > MAX_PANEL_WIDTH { BOARD_PANEL_GAP + 2 } else { BOARD_PANEL_GAP };
        let preferred = (window.width * 3 / 10).clamp(MIN_PANEL_WIDTH + 4, MAX_PANEL_WIDTH);
        let width = preferred.min(free.saturating_sub(gutter));
        let both = centered_rect(band, extent.width + gutter + width, u16::MAX);
        let board = centered_rect(Rect { width: extent.width, ..both }, u16::MAX, extent.height);
        let panel = Rect { x: board.right() + gutter, width, ..both };

        let score_rows = score_rows(height, palette);
        // If there is room, the heading and the bottom line (move count and largest tile) each get
        // a second row to wrap onto.
        let (edge, gap) = if height >= 16 { (2, 1) } else { (1, 0) };
        let body_rows = height.saturating_sub(2 * edge + score_rows + gap);
        let [heading, score, _, body, steps_and_max_tile] =
            centered_rows(panel, [edge, score_rows, gap, body_rows, edge]);
        let extended_body = score.union(steps_and_max_tile);
        let footer = FooterAreas { notice, long_notice: extended_body, keys };
        Self { grid, board, heading, score, body, steps_and_max_tile, extended_body, footer }
    }

    fn with_stacked_panel(grid: TileGrid, window: Rect, palette: &Palette) -> Self {
        let extent = grid.size_in_cells();
        // Hand out the spare rows in order of priority.
        let mut spare = window.height.saturating_sub(extent.height + 3);
        let mut take = |rows: u16| {
            let taken = if rows <= spare { rows } else { 0 };
            spare -= taken;
            taken
        };
        let [first_text_rows, notice, second_text_rows, third_text_rows] =
            [2, 1, 1, 1].map(&mut take);
        let score = take(score_rows(USUAL_PANEL_HEIGHT, palette).max(1));
        let [below_board, above_board, above_figures, below_heading] = [1; 4].map(&mut take);
        let body = first_text_rows + second_text_rows + third_text_rows + spare.min(8);
        let (heading, figures) = (1 + below_heading, 1 + above_figures);
        let heights =
            [heading, score, above_board, extent.height, below_board, body, figures, notice, 1];
        let [heading, score, _, band, _, body, figures, notice, keys] =
            centered_rows(window, heights);
        let notice = if notice.is_empty() { figures } else { notice };

        let width = extent.width.max(PageLayout::SMALLEST_WINDOW.width);
        let [heading, score, body, steps_and_max_tile] =
            [heading, score, body, figures].map(|rows| centered_rect(rows, width, u16::MAX));
        let (board, extended_body) =
            (centered_rect(band, extent.width, u16::MAX), body.union(steps_and_max_tile));
        let footer = FooterAreas { notice, long_notice: extended_body, keys };
        Self { grid, board, heading, score, body, steps_and_max_tile, extended_body, footer }
    }

    /// Returns the smallest window for a board of `size`. Each tile needs one row, and five columns
    /// including its gap.
    pub fn smallest_window(size: Size) -> Extent {
        let (least, columns, rows) =
            (PageLayout::SMALLEST_WINDOW, size.columns() as u16, size.rows() as u16);
        Extent::new(least.width.max(5 * columns + 1), least.height.max(rows + MIN_STACKED_ROWS))
    }
}

/// Returns the number of rows for the score and its label in a panel of this height.
fn score_rows(panel_height: u16, palette: &Palette) -> u16 {
    match panel_height {
        ..19 => 1,
        _ if palette.tile_style == TileStyle::Text => 1,
        19..25 => 4,
        25..40 => 5,
        40.. => 6,
    }
}
