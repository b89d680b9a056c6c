//! The split times of a timed race (sprint): when each large tile was first made. A sign and a
//! colour both show whether each time is ahead of the player's best run.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::rounds::sprint::SplitTime;
use crate::text::{format_time_gap, format_time_with_tenths, tile_label};
use crate::theme::Palette;

pub struct SplitTimesTable<'a> {
    pub splits: &'a [SplitTime],
    pub palette: &'a Palette,
}

impl SplitTimesTable<'_> {
    /// Returns the three cells of a row: the tile, the time when it was made, and the difference
    /// from the best run. If the tile has not been made yet, the best run's time is shown instead.
    fn row_cells(&self, split: &SplitTime) -> [Span<'static>; 3] {
        let palette = self.palette;
        let time = match (split.current_ms, split.best_ms) {
            (Some(ms), _) => Span::raw(format_time_with_tenths(ms)),
            (None, best) => Span::styled(
                best.map_or("-".into(), format_time_with_tenths),
                palette.muted_style(),
            ),
        };
        let gap = split.tenths_behind_best().map(|tenths| {
            let (sign, color) = match tenths {
                ..0 => ('-', palette.good),
                0 => ('=', palette.muted),
                1.. => ('+', palette.danger),
            };
            Span::styled(
                format!("{sign}{}", format_time_gap(tenths.unsigned_abs())),
                Style::new().fg(color),
            )
        });
        [
            Span::styled(tile_label(split.tile, 4), palette.tile_text_style(split.tile)),
            time,
            gap.unwrap_or_default(),
        ]
    }

    fn column_widths(&self) -> [usize; 3] {
        let widest =
            |nth: usize| self.splits.iter().map(|split| self.row_cells(split)[nth].width()).max();
        // Reserve room for a typical time and difference, so that columns stay put as they fill.
        let has_best = self.splits.iter().any(|split| split.best_ms.is_some());
        [(0, 0), (1, 6), (2, if has_best { 4 } else { 0 })]
            .map(|(nth, least)| widest(nth).unwrap_or(0).max(least))
    }

    /// Returns one line for each split, with aligned columns.
    pub fn lines(&self) -> Vec<Line<'static>> {
        let widths = self.column_widths();
        let line = |split| {
            let cells = self.row_cells(split).into_iter().zip(widths);
            let padded = cells.map(|(cell, width)| {
                Span::styled(format!("{:>width$}  ", cell.content), cell.style)
            });
            Line::from_iter(padded)
        };
        self.splits.iter().map(line).collect()
    }

    /// Returns all the splits on one line, for a window with no room for the table.
    pub fn single_line(&self) -> Line<'static> {
        let words = self.splits.iter().flat_map(|split| {
            let [tile, time, gap] = self.row_cells(split);
            let gap = (gap.width() > 0).then(|| [Span::raw(" "), gap]);
            [Span::raw("   "), tile, Span::raw(" "), time]
                .into_iter()
                .chain(gap.into_iter().flatten())
        });
        Line::from_iter(words.skip(1))
    }
}
