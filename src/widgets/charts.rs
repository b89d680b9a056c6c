//! Bar charts in the theme's colours.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::bar;
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use crate::game::Tile;
use crate::text::abbreviate_number;
use crate::theme::Palette;

/// Upright bars, one column wide.
pub struct VerticalBars {
    /// Each bar's height from 0 to 1, and its colour.
    pub bars: Vec<(f32, Color)>,
}

/// A bar chart of scores. Each bar has the colour of its round's largest tile, and the highest
/// score labels the axis.
pub struct ScoreBars<'a> {
    pub scores: &'a [(u64, Tile)],
    pub palette: &'a Palette,
}

impl ScoreBars<'_> {
    const AXIS_LABEL_WIDTH: u16 = 7;
    /// The width of a bar (two columns) plus its gap.
    const BAR_AND_GAP_WIDTH: u16 = 3;

    /// Returns how many bars fit in `width` columns.
    pub fn max_bar_count(width: u16) -> usize {
        ((width + 1).saturating_sub(Self::AXIS_LABEL_WIDTH) / Self::BAR_AND_GAP_WIDTH).into()
    }
}

impl Widget for ScoreBars<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let top = self.scores.iter().map(|bar| bar.0).max().unwrap_or(0);
        let [scale, chart] =
            area.layout(&Layout::horizontal([Length(Self::AXIS_LABEL_WIDTH), Fill(1)]));
        Line::styled(abbreviate_number(top, 6), self.palette.muted_style()).render(scale, buf);
        let bars = self.scores.iter().flat_map(|&(score, tile)| {
            // Give each bar a minimum height, so that no round seems to be missing.
            let height = (score as f32 / top.max(1) as f32).max(0.13 / f32::from(chart.height));
            [height, height, 0.0].map(|height| (height, self.palette.tile_colors(tile).0))
        });
        VerticalBars { bars: bars.collect() }.render(chart, buf);
    }
}

impl Widget for VerticalBars {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let bars = self.bars.into_iter().map(|(height, color)| {
            SparklineBar::from((height * 1000.0) as u64).style(Style::new().fg(color))
        });
        Sparkline::default().data(bars).max(1000).render(area, buf);
        fill_full_blocks(area, buf);
    }
}

/// Gives each full block a matching background. In many fonts the character does not quite fill its
/// cell, so bars would look striped.
fn fill_full_blocks(area: Rect, buf: &mut Buffer) {
    for place in area.intersection(buf.area).positions() {
        if buf[place].symbol() == bar::FULL {
            buf[place].bg = buf[place].fg;
        }
    }
}
