//! A chart of the probability of reaching the target tile after each move of a game, scaled so that
//! the highest value is the tallest bar. Clicking a column jumps to that move.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Styled, Stylize};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Overlay, VerticalBars};
use crate::coach::Review;
use crate::controls::Action;
use crate::theme::Palette;

/// The tallest bar's share of the chart's height, which leaves a gap below the caption.
const MAX_BAR_HEIGHT_FRACTION: f32 = 0.88;

pub struct ChanceChart<'a> {
    pub review: &'a Review,
    /// The number of moves made before the board being shown.
    pub current_step: usize,
    /// The move numbers to mark with a dot below the chart.
    pub marked_steps: &'a [usize],
    pub palette: &'a Palette,
}

impl StatefulWidget for ChanceChart<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let Self { review, palette, .. } = self;
        let [plot, axis] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let (count, width) = (review.steps.len(), usize::from(plot.width));
        if count == 0 || plot.is_empty() {
            return;
        }
        let column_of = |nth: usize| (nth.min(count - 1) * width / count) as u16;
        // A column that covers several moves shows the last of them.
        let last_in = |column: usize| ((column + 1) * count).div_ceil(width) - 1;
        let (chances, top) =
            (review.chance_at_each_step(), review.highest_chance().max(f32::EPSILON));
        let height = |nth: usize| MAX_BAR_HEIGHT_FRACTION * chances[nth] / top;
        let mut bars =
            Vec::from_iter((0..width).map(|column| (height(last_in(column)), palette.muted)));
        if let Some(decline) = &review.decline {
            for column in column_of(decline.first_step)..=column_of(decline.last_step - 1) {
                bars[usize::from(column)].1 = palette.danger;
            }
        }
        VerticalBars { bars }.render(plot, buf);

        // Once the target tile is made, the chart switches to the probability of the next target.
        // Draw a vertical line at each switch.
        let new_goals =
            (1..count).filter(|&nth| review.steps[nth].goal > review.steps[nth - 1].goal);
        let mut free = plot.right();
        for nth in new_goals.rev().filter(|_| review.has_chance_for_every_step()) {
            let x = plot.x + column_of(nth);
            for y in plot.top()..plot.bottom() {
                buf[(x, y)]
                    .set_symbol("│")
                    .set_style(palette.bold_accent_style().bg(palette.background));
            }
            let goal_label = palette.tile_badge(review.steps[nth - 1].goal);
            let place = Rect {
                x: x.saturating_sub(goal_label.width() as u16).max(plot.x),
                width: goal_label.width() as u16,
                height: 1,
                ..plot
            };
            if place.right() <= free {
                goal_label.render(place, buf);
                free = place.x;
            }
        }

        for (column, place) in area.columns().enumerate() {
            let mark =
                self.marked_steps.iter().find(|&&mark| usize::from(column_of(mark)) == column);
            overlay
                .add_click_target(place, &[Action::ClickItem(*mark.unwrap_or(&last_in(column)))]);
        }
        let place = |steps| Rect { x: axis.x + column_of(steps), width: 1, ..axis };
        for &mark in self.marked_steps {
            "•".set_style(palette.muted_style()).render(place(mark), buf);
        }
        "▲".fg(palette.accent).render(place(self.current_step), buf);
    }
}
