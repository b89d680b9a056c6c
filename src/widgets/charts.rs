//! Bar charts in the theme's colours.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::bar;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Bar, BarChart, Sparkline, SparklineBar, Widget};

use crate::game::Tile;
use crate::text::{abbreviated, tile_label};
use crate::theme::Palette;

/// Upright bars, one column wide.
pub struct Columns {
    /// Each bar's height from 0 to 1, and its colour.
    pub bars: Vec<(f32, Color)>,
}

/// Upright bars beside a scale from 0. It shows the last of them that fit.
pub struct ScaledColumns<'a> {
    pub values: &'a [u64],
    /// The value of a bar of full height, and the sign after each value on the scale.
    pub top: u64,
    pub unit: &'a str,
    pub palette: &'a Palette,
}

impl ScaledColumns<'_> {
    const SCALE_COLUMNS: u16 = 7;

    /// How many bars fit this width.
    pub fn capacity(width: u16) -> usize {
        width.saturating_sub(Self::SCALE_COLUMNS).into()
    }
}

impl Widget for ScaledColumns<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { values, top, unit, palette } = self;
        let label = |value| {
            Line::styled(format!("{}{unit} ", abbreviated(value, 6)), palette.quiet())
                .right_aligned()
        };
        let [scale, chart] =
            area.layout(&Layout::horizontal([Length(label(top).width() as u16), Fill(1)]));
        label(0).render(scale.rows().next_back().unwrap_or_default(), buf);
        label(top).render(Rect { height: scale.height.min(1), ..scale }, buf);

        let values = &values[values.len().saturating_sub(Self::capacity(area.width))..];
        let pitch = (usize::from(chart.width) / values.len().max(1)).clamp(1, 6);
        let highest = values.iter().max();
        let bars = values.iter().flat_map(|value| {
            // Even the lowest bar shows, so that no round seems to be missing.
            let height = (*value as f32 / top.max(1) as f32).max(0.13 / f32::from(chart.height));
            let is_gap = move |nth| nth > 0 && nth == pitch - 1;
            let color = if Some(value) == highest { palette.accent } else { palette.muted };
            (0..pitch).map(move |nth| (if is_gap(nth) { 0.0 } else { height }, color))
        });
        Columns { bars: bars.collect() }.render(chart, buf);
    }
}

impl Widget for Columns {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let bars = self.bars.into_iter().map(|(height, color)| {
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
