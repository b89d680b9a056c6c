//! Bar charts in the theme's colours.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Bar, BarChart, Sparkline, SparklineBar, Widget};

use crate::game::Tile;
use crate::text::tile_label;
use crate::theme::Palette;

/// Upright bars, one column wide.
pub struct Columns<'a> {
    /// Each bar's height from 0 to 1, and whether it stands out.
    pub bars: Vec<(f32, bool)>,
    pub palette: &'a Palette,
}

impl<'a> Columns<'a> {
    /// The last of `heights` that fit `width`, the tallest standing out. A few get wider bars.
    pub fn spaced(heights: &[f32], width: u16, palette: &'a Palette) -> Self {
        let recent = &heights[heights.len().saturating_sub(width.into())..];
        let pitch = (usize::from(width) / recent.len().max(1)).clamp(1, 6);
        let tallest = recent.iter().copied().fold(0.0, f32::max);
        let bars = recent.iter().flat_map(|&height| {
            // Even the tallest stops short of the title above it.
            let bar = (0.94 * height, height == tallest);
            (0..pitch).map(move |nth| if nth > 0 && nth == pitch - 1 { (0.0, false) } else { bar })
        });
        Self { bars: bars.collect(), palette }
    }
}

impl Widget for Columns<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let bars = self.bars.into_iter().map(|(height, stands_out)| {
            let color = if stands_out { self.palette.accent } else { self.palette.muted };
            SparklineBar::from((height * 1000.0) as u64).style(Style::new().fg(color))
        });
        Sparkline::default().data(bars).max(1000).render(area, buf);
        fill_full_blocks(area, buf);
    }
}

/// In many fonts a full block is not quite full, so a shape made of them would be striped.
fn fill_full_blocks(area: Rect, buf: &mut Buffer) {
    for place in area.intersection(buf.area).positions() {
        if buf[place].symbol() == bar::FULL {
            buf[place].bg = buf[place].fg;
        }
    }
}

/// A level bar for each tile, in the tile's own colour, the largest tile first.
pub struct TileBars<'a> {
    pub counts: &'a BTreeMap<Tile, u64>,
    pub palette: &'a Palette,
}

impl Widget for TileBars<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let shown: Vec<_> = self.counts.iter().rev().take(area.height.into()).collect();
        let rows_each = match area.height / shown.len().max(1) as u16 {
            // An odd thickness has a middle row for the label.
            ..2 => 1,
            2..5 => 2,
            5.. => 4,
        };
        let (thickness, gap) = if rows_each == 1 { (1, 0) } else { (rows_each - 1, 1) };
        let most = shown.iter().map(|bar| *bar.1).max().unwrap_or(1);
        let columns = Layout::horizontal([Fill(1), Length(most.to_string().len() as u16)]);
        let [chart, counts] = area.layout(&columns.spacing(1));

        let bars = shown.iter().map(|&(&tile, &count)| {
            // A rare tile still gets a stub of a bar.
            let length = count.max(most.div_ceil(u64::from(chart.width / 2).max(1)));
            Bar::with_label(tile_label(tile, 6), length)
                .text_value("")
                .style(Style::new().fg(self.palette.tile(tile).0))
        });
        let full = if gap == 0 { bar::SEVEN_EIGHTHS } else { bar::FULL };
        BarChart::horizontal(bars.collect::<Vec<_>>())
            .bar_set(bar::Set { full, ..bar::NINE_LEVELS })
            .bar_width(thickness)
            .bar_gap(gap)
            .render(chart, buf);
        fill_full_blocks(chart, buf);

        let labels = shown.iter().flat_map(|bar| {
            let label = |row| if row == thickness / 2 { bar.1.to_string() } else { String::new() };
            (0..rows_each).map(label).map(Line::from)
        });
        labels.collect::<Text>().right_aligned().style(self.palette.quiet()).render(counts, buf);
    }
}
