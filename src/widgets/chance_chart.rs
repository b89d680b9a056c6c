//! A game's chances step by step, with a scale, its large tiles and its mistakes.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Columns, Overlay};
use crate::controls::Action;
use crate::game::Tile;
use crate::text::tile_label;
use crate::theme::Palette;

/// Only the largest few tiles get a label.
const LABELLED_TILES: usize = 5;

pub struct ChanceChart<'a> {
    /// From 0 to 1, one for each step.
    pub chances: &'a [f32],
    /// Steps are counted from 1.
    pub tiles_made: &'a [(usize, Tile)],
    /// The step of each mistake, and the chance before it. A click on its mark picks it.
    pub mistakes: &'a [(usize, f32)],
    /// The first and the last step of the stretch in which the game went bad.
    pub decline: Option<(usize, usize)>,
    pub selected: usize,
    pub palette: &'a Palette,
}

impl StatefulWidget for ChanceChart<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let [scale, area] = area.layout(&Layout::horizontal([Length(4), Fill(1)]).spacing(1));
        let [plot, marks, tiles] = area.layout(&Layout::vertical([Fill(1), Length(1), Length(1)]));
        let (steps, width) = (self.chances.len(), usize::from(plot.width));
        if steps == 0 || plot.is_empty() {
            return;
        }
        let last_row = plot.height - 1;
        let middle = (plot.height >= 5).then_some((last_row / 2, "50%"));
        for (row, label) in [(last_row, "0%"), (0, "100%")].into_iter().chain(middle) {
            let place = Rect { y: scale.y + row, height: 1, ..scale };
            Line::styled(label, self.palette.quiet()).right_aligned().render(place, buf);
        }

        let column_of = |step: usize| (step * width).div_ceil(steps).saturating_sub(1);
        // A column that stands for several steps shows where they ended.
        let mut bars = Vec::from_iter((0..width).map(|column| {
            let last_step = ((column + 1) * steps / width).max(column * steps / width + 1);
            (self.chances[last_step - 1], self.palette.muted)
        }));
        if let Some((from, to)) = self.decline {
            let columns = column_of(from)..column_of(to) + 1;
            bars[columns.clone()].iter_mut().for_each(|bar| bar.1 = self.palette.text);
            let place =
                Rect { x: marks.x + columns.start as u16, width: columns.len() as u16, ..marks };
            "━".repeat(columns.len()).fg(self.palette.danger).render(place, buf);
            overlay.add_click(place, &[Action::PlayDecline]);
        }
        // A column could hide a brief fall, so the selected mistake gets two columns: before and after.
        let chosen = self.mistakes.get(self.selected);
        if let Some(&(step, before)) = chosen.filter(|_| width >= 2) {
            let column = column_of(step).max(1);
            bars[column - 1] = (before, self.palette.accent);
            bars[column] = (self.chances[step - 1], self.palette.danger);
        }
        Columns { bars }.render(plot, buf);

        // The selected one last, in case two share a column.
        for nth in (0..self.mistakes.len()).rev().chain(chosen.map(|_| self.selected)) {
            let place =
                Rect { x: marks.x + column_of(self.mistakes[nth].0) as u16, width: 1, ..marks };
            let mark = if nth == self.selected {
                "▲".fg(self.palette.danger)
            } else {
                "•".fg(self.palette.accent)
            };
            mark.render(place, buf);
            overlay.add_click(place, &[Action::Pick(nth)]);
        }

        // From the largest down, leaving out any that would run into the one before.
        let mut free = width + 1;
        for &(step, tile) in self.tiles_made.iter().rev().take(LABELLED_TILES) {
            let label = tile_label(tile, 5);
            let start = column_of(step).min(width.saturating_sub(label.len()));
            if start + label.len() < free {
                let (face, ink) = self.palette.tile(tile);
                let place = Rect { x: tiles.x + start as u16, ..tiles }.intersection(tiles);
                Span::from(label).fg(ink).bg(face).bold().render(place, buf);
                free = start;
            }
        }
    }
}
