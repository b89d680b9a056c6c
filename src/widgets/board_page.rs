//! The layout of a screen with a board: a heading, the board, its figures, two lines for the
//! screen's own use, and the footer. The board stays put whatever those lines say.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size as Extent};
use ratatui::style::Stylize;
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
/// The room beside the board from which the figures stand there, in block digits.
const LARGE_FIGURES: Extent = Extent::new(18, 21);

pub struct BoardPage {
    pub heading: Rect,
    pub grid: Grid,
    pub board: Rect,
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
        let margin = (window.height.saturating_sub(24) / 8).min(4);
        let room = Extent::new(window.width, window.height.saturating_sub(TEXT_ROWS + margin));
        let grid = Grid::fitting(size, room, palette);
        let extent = grid.extent();
        let text_width = extent.width.max(TEXT_COLUMNS).min(window.width);

        // Spare rows go between the parts, the first above the board and the last above the keys.
        let spare = window.height.saturating_sub(extent.height + TEXT_ROWS);
        let gap = |nth| u16::from(spare >= nth);
        let heights = [1 + gap(1), extent.height, TEXT_ROWS - 1 + gap(2) + gap(3) + gap(4)];
        let [heading, band, below] = window.layout(&Layout::vertical(heights).flex(Flex::Center));
        let row = |nth: u16| below.rows().nth(nth.into()).unwrap_or_default();
        let [figures, status, detail, keys] =
            [0, 1 + gap(3), 2 + gap(3), 3 + gap(3) + gap(4)].map(|nth| row(gap(2) + nth));
        let board = centered(band, extent.width, extent.height);
        let gutter = if window.width >= 130 { 4 } else { 2 };
        let columns = Layout::horizontal([Fill(1), Length(extent.width + 2 * gutter), Fill(1)]);
        let [left, _, right] = band.layout(&columns);

        let has_large_figures = left.width >= LARGE_FIGURES.width
            && left.height >= LARGE_FIGURES.height
            && !palette.is_ascii;
        let panel = Rect { width: right.width.saturating_sub(1).min(WIDEST_PANEL), ..right };
        Self {
            heading: centered(Rect { height: heading.height.min(1), ..heading }, text_width, 1),
            grid,
            board,
            figures: if has_large_figures { left } else { figures },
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

/// The line above the board. Where it is too narrow, the left part gives way, and then the middle.
pub struct Heading<'a> {
    pub left: Line<'a>,
    pub middle: Line<'a>,
    pub title: String,
}

impl Widget for Heading<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let title = Line::from(self.title.bold()).right_aligned();
        let [left, middle, right] = [&self.left, &self.middle, &title].map(|l| l.width() as u16);
        let free = area.width.saturating_sub(right + 1);
        let middle = if middle <= free { middle } else { 0 };
        let left = if left + middle < free { left } else { 0 };
        let between = Rect { x: area.x + left, width: free - left, ..area };
        let is_clear = middle + 2 * (right.max(left) + 1) <= area.width;
        self.left.render(Rect { width: left, ..area }, buf);
        self.middle.render(centered(if is_clear { area } else { between }, middle, 1), buf);
        title.render(area, buf);
    }
}
