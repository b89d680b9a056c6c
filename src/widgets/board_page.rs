//! The layout of a screen with a board: a heading, the board, its figures, room for words, and the
//! footer. The board stays put whatever the words say.

use ratatui::layout::{Flex, Layout, Rect, Size as Extent};

use super::board::Grid;
use super::page::centered_rows;
use super::{FooterRows, Page, centered};
use crate::game::Size;
use crate::theme::{Grade, Palette};

/// The heading, the figures and the keys.
const FIXED_ROWS: u16 = 3;
/// Words need these rows below the board, or else a panel beside it.
const WORD_ROWS: u16 = 2;
const NARROWEST_PANEL: u16 = 15;
const WIDEST_PANEL: u16 = 28;
const LOWEST_PANEL: u16 = 9;
/// The heading and the figures need this much even when the board is narrower.
const TEXT_COLUMNS: u16 = 37;
/// A result's narrowest and widest, and the rows that it would like.
const RESULT_COLUMNS: [u16; 2] = [28, 44];
const RESULT_ROWS: u16 = 17;
/// The gutter before a result, and a margin after it.
const AROUND_RESULT: u16 = 3;

pub struct BoardPage {
    /// The heading and the figures have these rows, and are usually `text_width` wide.
    pub heading: Rect,
    pub figures: Rect,
    pub text_width: u16,
    pub grid: Grid,
    pub board: Rect,
    /// The rows between the heading and the figures.
    pub band: Rect,
    /// The free room to the right of the board, if there is enough to use.
    pub panel: Option<Rect>,
    /// The free rows under the figures. There are two, unless there is a panel.
    pub below: Rect,
    /// A row across the window that hides nothing: the last free one, or else the board's border.
    pub strip: Rect,
    /// Another such row, for a question. It may hide the figures.
    pub question: Rect,
    pub footer: FooterRows,
}

impl BoardPage {
    pub fn new(window: Rect, size: Size, palette: &Palette) -> Self {
        Self::around(Self::grid(window.as_size(), 0, size, palette), 0, window)
    }

    /// The board with a result at its right, the two centred together. `None` if they do not fit.
    pub fn with_result_beside(window: Rect, size: Size, palette: &Palette) -> Option<(Self, Rect)> {
        let [narrowest, widest] = RESULT_COLUMNS;
        let taken = narrowest + AROUND_RESULT;
        if window.width < taken + Self::smallest_window(size).width {
            return None;
        }
        let grid = Self::grid(window.as_size(), taken, size, palette);
        let board = grid.extent().width.max(Page::SMALLEST_WINDOW.width);
        let rest = window.width.saturating_sub(board);
        let columns = Layout::horizontal([board, (rest * 5 / 8).clamp(narrowest, widest)]);
        let gutter = if rest > taken + 2 { 3 } else { 1 };
        let [left, right] = window.layout(&columns.spacing(gutter).flex(Flex::Center));
        let mut page = Self::around(grid, RESULT_ROWS, window);
        for part in [&mut page.heading, &mut page.band, &mut page.figures] {
            *part = Rect { x: left.x, width: left.width, ..*part };
        }
        page.board = centered(page.band, page.board.width, page.board.height);
        // The result ends above a strip that lies in the band.
        let height = page.band.height.min(page.strip.y.saturating_sub(page.band.y));
        let result = Rect { y: page.band.y, height, ..right };
        page.panel = Some(result);
        Some((page, result))
    }

    /// A result in the board's place.
    pub fn with_result_alone(window: Rect, size: Size, palette: &Palette) -> (Self, Rect) {
        let page =
            Self::around(Self::grid(window.as_size(), 0, size, palette), RESULT_ROWS, window);
        let result = centered(page.band, 36, u16::MAX);
        (page, result)
    }

    /// `taken` is the columns that the board must leave to something else.
    fn grid(window: Extent, taken: u16, size: Size, palette: &Palette) -> Grid {
        let fitting = |columns: u16, rows: u16| {
            let room = Extent::new(
                window.width.saturating_sub(columns),
                window.height.saturating_sub(rows),
            );
            Grid::fitting(size, room, palette)
        };
        let margin = (window.height.saturating_sub(24) / 8).min(4);
        let usual = fitting(taken, FIXED_ROWS + WORD_ROWS + margin);
        // Large digits are worth the rows for words, if a panel can take those instead.
        let tall = fitting(taken.max(2 * NARROWEST_PANEL + 1), FIXED_ROWS);
        if usual.grade == Grade::Text && tall.grade == Grade::Blocks { tall } else { usual }
    }

    fn around(grid: Grid, wanted_band_rows: u16, window: Rect) -> Self {
        let extent = grid.extent();
        let usual_room = window.height.saturating_sub(FIXED_ROWS + WORD_ROWS);
        let band_rows = extent.height.max(wanted_band_rows.min(usual_room));
        let margin = window.width.saturating_sub(extent.width).div_ceil(2);
        let has_panel = margin > NARROWEST_PANEL && band_rows >= LOWEST_PANEL;

        // Spare rows go to these places, most wanted first.
        let spare = window.height.saturating_sub(band_rows + FIXED_ROWS);
        let row_if_spare = |nth: u16| u16::from(spare >= nth);
        let [above_board, second_free] = if has_panel { [2, 3] } else { [3, 2] }.map(row_if_spare);
        let [first_free, below_board, below_figures, above_keys] = [1, 4, 5, 6].map(row_if_spare);
        let free = first_free + second_free;
        let heights =
            [1, above_board, band_rows, below_board, 1, below_figures, free, above_keys, 1];
        let [heading, _, band, _, figures, _, below, _, keys] = centered_rows(window, heights);

        let board = centered(band, extent.width, extent.height);
        let gutter = (margin / 10).clamp(1, 4);
        let width = margin.saturating_sub(2 * gutter).clamp(NARROWEST_PANEL, WIDEST_PANEL);
        let strip = below.rows().next_back().or(band.rows().next_back()).unwrap_or_default();
        let height = band.height.min(strip.y.saturating_sub(band.y));
        Self {
            heading,
            figures,
            text_width: extent.width.max(TEXT_COLUMNS).min(window.width),
            grid,
            board,
            band,
            panel: has_panel.then(|| Rect { x: board.right() + gutter, width, height, ..band }),
            below,
            strip,
            question: if free == WORD_ROWS { Rect { height: 1, ..below } } else { figures },
            footer: FooterRows { notice: strip, keys },
        }
    }

    /// A row for each row of tiles, and five columns for each tile and its gap.
    pub fn smallest_window(size: Size) -> Extent {
        let (least, columns, rows) =
            (Page::SMALLEST_WINDOW, size.columns() as u16, size.rows() as u16);
        let height = rows + FIXED_ROWS + WORD_ROWS;
        Extent::new(least.width.max(5 * columns + 1), least.height.max(height))
    }
}
