//! Labelled numbers: those of a game, and any list of them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::centered;
use crate::game::Game;
use crate::text::{Texts, abbreviated, tile_label};
use crate::theme::Palette;

/// The score, the steps and the largest tile, in a line.
pub struct Figures<'a> {
    pub game: &'a Game,
    /// The points of the last move.
    pub gain: u64,
    /// How wide the line is when the numbers need no more.
    pub usual_width: u16,
    pub texts: &'a Texts,
    pub palette: &'a Palette,
}

const GAP: u16 = 2;

impl Figures<'_> {
    /// The fullest wording of the three that `fits`.
    fn lines(&self, fits: impl Fn([u16; 3]) -> bool) -> [Line<'static>; 3] {
        let (score, tile) = (self.game.position().score, self.game.board().max_tile());
        let wording = |(shows_gain, tile_digits, digits, has_labels): (bool, _, _, bool)| {
            let figure = |label, value| {
                self.palette
                    .figure(if has_labels { self.texts.get(label) } else { "".into() }, value)
            };
            let mut score = figure("game-score", abbreviated(score, digits));
            if shows_gain && self.gain > 0 {
                score.push_span(Span::styled(format!(" +{}", self.gain), self.palette.strong()));
            }
            let steps = figure("game-steps", abbreviated(self.game.steps() as u64, digits));
            [score, steps, figure("game-max-tile", tile_label(tile, tile_digits))]
        };
        let fuller = [
            (true, 20, 20, true),
            (false, 20, 20, true),
            (false, 4, 20, true),
            (false, 4, 5, true),
        ];
        let fitting = fuller.into_iter().map(wording).find(|lines| fits(widths(lines)));
        fitting.unwrap_or_else(|| wording((false, 4, 9, false)))
    }
}

impl Widget for Figures<'_> {
    /// The figures keep their places as they grow, which is calmer and sends fewer bytes.
    fn render(self, area: Rect, buf: &mut Buffer) {
        let needed = |widths: [u16; 3]| widths.iter().sum::<u16>() + 2 * GAP;
        let [score, steps, max_tile] = &self.lines(|widths| needed(widths) <= area.width);
        let widths = [score, steps, max_tile].map(|line| line.width() as u16);
        let row = centered(area, self.usual_width.max(needed(widths)), 1);
        let latest = row.width.saturating_sub(widths[1] + widths[2] + GAP);
        let indent = (row.width / 2).saturating_sub(4).min(latest).max(widths[0] + GAP);
        let after_score = Rect { x: row.x + indent, ..row }.intersection(row);
        score.render(row, buf);
        steps.render(after_score, buf);
        max_tile.clone().right_aligned().render(row, buf);
    }
}

fn widths(lines: &[Line; 3]) -> [u16; 3] {
    lines.each_ref().map(|line| line.width() as u16)
}

/// Labels down the left and values down the right. A value that is too long takes its label's room.
pub struct FigureList<'a> {
    pub rows: Vec<(String, String)>,
    pub palette: &'a Palette,
}

impl Widget for FigureList<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for ((label, value), row) in self.rows.into_iter().zip(area.rows()) {
            let room = usize::from(row.width).saturating_sub(label.width() + 1);
            let value = value.parse().map_or(value, |number| abbreviated(number, room.max(4)));
            let label_width = row.width.saturating_sub(value.width() as u16 + 1);
            Line::styled(label, self.palette.quiet())
                .render(Rect { width: label_width, ..row }, buf);
            Line::from(value.bold()).right_aligned().render(row, buf);
        }
    }
}
