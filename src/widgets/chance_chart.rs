//! A chart of the chance of reaching the goal at each step of a game, scaled to the highest chance.
//! Clicking a column jumps to its step.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Styled, Stylize};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Columns, Overlay};
use crate::coach::Review;
use crate::controls::Action;
use crate::theme::Palette;

/// The highest bar stops short of the caption above it.
const MAX_HEIGHT: f32 = 0.88;

pub struct ChanceChart<'a> {
    pub review: &'a Review,
    /// The step number of the board being shown.
    pub steps: usize,
    /// The step numbers to mark with a dot below the chart.
    pub marks: &'a [usize],
    pub palette: &'a Palette,
}

impl StatefulWidget for ChanceChart<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let Self { review, palette, .. } = self;
        let [plot, axis] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let (count, width) = (review.moments.len(), usize::from(plot.width));
        if count == 0 || plot.is_empty() {
            return;
        }
        let column_of = |nth: usize| (nth.min(count - 1) * width / count) as u16;
        // A column that covers several steps shows the last of them.
        let last_in = |column: usize| ((column + 1) * count).div_ceil(width) - 1;
        let (outlooks, top) =
            (review.chance_at_each_step(), review.highest_chance().max(f32::EPSILON));
        let height = |nth: usize| MAX_HEIGHT * outlooks[nth] / top;
        let mut bars =
            Vec::from_iter((0..width).map(|column| (height(last_in(column)), palette.muted)));
        if let Some(decline) = &review.decline {
            for column in column_of(decline.from)..=column_of(decline.to - 1) {
                bars[usize::from(column)].1 = palette.danger;
            }
        }
        Columns { bars }.render(plot, buf);

        // Once a goal is reached, the chart shows the chance of the next goal. Mark each change.
        let new_goals =
            (1..count).filter(|&nth| review.moments[nth].goal > review.moments[nth - 1].goal);
        let mut free = plot.right();
        for nth in new_goals.rev().filter(|_| review.has_chance_for_every_step()) {
            let x = plot.x + column_of(nth);
            for y in plot.top()..plot.bottom() {
                buf[(x, y)].set_symbol("│").set_style(palette.bold_style().bg(palette.background));
            }
            let made = palette.chip(review.moments[nth - 1].goal);
            let place = Rect {
                x: x.saturating_sub(made.width() as u16).max(plot.x),
                width: made.width() as u16,
                height: 1,
                ..plot
            };
            if place.right() <= free {
                made.render(place, buf);
                free = place.x;
            }
        }

        for (column, place) in area.columns().enumerate() {
            let mark = self.marks.iter().find(|&&mark| usize::from(column_of(mark)) == column);
            overlay.add_click_target(place, &[Action::Pick(*mark.unwrap_or(&last_in(column)))]);
        }
        let place = |steps| Rect { x: axis.x + column_of(steps), width: 1, ..axis };
        for &mark in self.marks {
            "•".set_style(palette.quiet()).render(place(mark), buf);
        }
        "▲".fg(palette.accent).render(place(self.steps), buf);
    }
}
