//! The layout of a screen with a board: a heading, the board, its figures, two lines for the
//! screen's own use, and the footer. The board stays put whatever those lines say.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size as Extent};

use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::board::Grid;
use super::{FooterRows, Page, centered};
use crate::game::Size;
use crate::theme::Palette;

const TEXT_ROWS: u16 = 5;
/// The figures need this much even when the board is narrower.
const TEXT_COLUMNS: u16 = 42;
const NARROWEST_PANEL: u16 = 16;
const WIDEST_PANEL: u16 = 28;
/// A result's narrowest and widest, and the rows that it would like.
const RESULT_COLUMNS: [u16; 2] = [30, 44];
const RESULT_ROWS: u16 = 17;
const RESULT_GUTTER: u16 = 3;

pub struct BoardPage {
    pub heading: Rect,
    pub grid: Grid,
    pub board: Rect,
    /// The rows between the heading and the figures, across the window.
    pub band: Rect,
    pub figures: Rect,
    /// The free room to the right of the board, if there is enough to use.
    pub panel: Option<Rect>,
    /// These two rows span the window. A notice takes the second.
    pub status: Rect,
    pub detail: Rect,
    /// Those two and the figures' row, for a screen that shows no figures.
    pub words: Rect,
    pub footer: FooterRows,
    pub text_width: u16,
}

impl BoardPage {
    pub fn new(window: Rect, size: Size, palette: &Palette) -> Self {
        Self::with_band_of(0, window, size, palette)
    }

    /// The board with a result at its right, the two centred together. `None` if they do not fit.
    pub fn with_result_beside(window: Rect, size: Size, palette: &Palette) -> Option<(Self, Rect)> {
        let [narrowest, widest] = RESULT_COLUMNS;
        let room = window.width.saturating_sub(narrowest + RESULT_GUTTER + 2);
        if room < Self::smallest_window(size).width {
            return None;
        }
        let board = Self::new(Rect { width: room, ..window }, size, palette).text_width;
        let result = ((window.width - board) * 5 / 8).clamp(narrowest, widest);
        let [left, right] = window
            .layout(&Layout::horizontal([board, result]).spacing(RESULT_GUTTER).flex(Flex::Center));
        let mut page = Self::with_band_of(RESULT_ROWS, left, size, palette);
        for row in
            [&mut page.status, &mut page.detail, &mut page.footer.notice, &mut page.footer.keys]
        {
            *row = Rect { x: window.x, width: window.width, ..*row };
        }
        let result = Rect { y: page.band.y, height: page.band.height, ..right };
        Some((page, result))
    }

    /// A result in the board's place.
    pub fn with_result_alone(window: Rect, size: Size, palette: &Palette) -> (Self, Rect) {
        let page = Self::with_band_of(RESULT_ROWS, window, size, palette);
        let result = centered(page.band, 36, u16::MAX);
        (page, result)
    }

    fn with_band_of(least_rows: u16, window: Rect, size: Size, palette: &Palette) -> Self {
        let margin = (window.height.saturating_sub(24) / 8).min(4);
        let room = Extent::new(window.width, window.height.saturating_sub(TEXT_ROWS + margin));
        let grid = Grid::fitting(size, room, palette);
        let extent = grid.extent();
        let band_rows = extent.height.max(least_rows.min(room.height));
        let text_width = extent.width.max(TEXT_COLUMNS).min(window.width);

        // Spare rows go between the parts, the first above the board and the last above the keys.
        let spare = window.height.saturating_sub(band_rows + TEXT_ROWS);
        let gap = |nth| u16::from(spare >= nth);
        let heights = [1 + gap(1), band_rows, TEXT_ROWS - 1 + gap(2) + gap(3) + gap(4)];
        let [heading, band, below] = window.layout(&Layout::vertical(heights).flex(Flex::Center));
        let row = |nth: u16| below.rows().nth(nth.into()).unwrap_or_default();
        let [figures, status, detail, keys] =
            [0, 1 + gap(3), 2 + gap(3), 3 + gap(3) + gap(4)].map(|nth| row(gap(2) + nth));
        let board = centered(band, extent.width, extent.height);
        let gutter = if window.width >= 130 { 4 } else { 2 };
        let columns = Layout::horizontal([Fill(1), Length(extent.width + 2 * gutter), Fill(1)]);
        let [_, _, right] = band.layout(&columns);
        let panel = Rect { width: right.width.saturating_sub(1).min(WIDEST_PANEL), ..right };
        Self {
            heading: centered(Rect { height: heading.height.min(1), ..heading }, text_width, 1),
            grid,
            board,
            band,
            figures,
            panel: (panel.width >= NARROWEST_PANEL && panel.height >= 9).then_some(panel),
            words: figures.union(detail),
            status,
            detail,
            footer: FooterRows { notice: detail, keys },
            text_width,
        }
    }

    /// A row for each row of tiles, and five columns for each tile and its gap.
    pub fn smallest_window(size: Size) -> Extent {
        let (least, columns, rows) =
            (Page::SMALLEST_WINDOW, size.columns() as u16, size.rows() as u16);
        Extent::new(least.width.max(5 * columns + 1), least.height.max(rows + TEXT_ROWS))
    }
}

/// The line above the board. Where it is too narrow, the middle gives way, and then the right part.
pub struct Heading<'a> {
    pub left: Line<'a>,
    pub middle: Line<'a>,
    pub right: Line<'a>,
}

impl Widget for Heading<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [left, middle, right] =
            [&self.left, &self.middle, &self.right].map(|line| line.width() as u16);
        self.left.render(area, buf);
        if left + right < area.width {
            self.right.right_aligned().render(area, buf);
        }
        if left + middle + right + 4 <= area.width {
            let indent =
                ((area.width - middle) / 2).clamp(left + 2, area.width - right - middle - 2);
            self.middle.render(Rect { x: area.x + indent, width: middle, ..area }, buf);
        }
    }
}
