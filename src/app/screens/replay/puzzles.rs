//! A review's moments as puzzles: find a better move on the board as it was played.

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::screens::panel::{Panel, Priority};
use crate::app::screens::{VariationScreen, large_board};
use crate::app::{Context, Outcome, Screen};
use crate::coach::Mistake;
use crate::controls::{Action, Binding, Control, Key};
use crate::game::{Board, Direction};
use crate::text::{Texts, capitalized, tr};
use crate::widgets::board::BoardView;
use crate::widgets::{FooterAreas, Overlay, render_heading};

#[derive(Debug)]
pub struct Puzzles {
    moments: Vec<Mistake>,
    index: usize,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Asking,
    Wrong(Direction),
    Solved(Direction),
    Revealed,
}

impl Puzzles {
    /// Opens the puzzles at the moment `first`. The earlier moments come last.
    pub fn open(moments: Vec<&Mistake>, first: usize) -> Outcome {
        if first >= moments.len() {
            return Outcome::Stay;
        }
        let mut moments = Vec::from_iter(moments.into_iter().cloned());
        moments.rotate_left(first);
        Outcome::open(Self { moments, index: 0, stage: Stage::Asking })
    }

    pub fn moment(&self) -> &Mistake {
        &self.moments[self.index]
    }

    /// Returns the better move, once it has been found or shown.
    fn answer(&self) -> Option<Direction> {
        match self.stage {
            Stage::Asking | Stage::Wrong(_) => None,
            Stage::Solved(direction) => Some(direction),
            Stage::Revealed => Some(self.moment().best.direction),
        }
    }

    fn headline_and_text(&self, texts: &Texts) -> [String; 2] {
        let moment = self.moment();
        let benefit = texts.prefix_with_direction(
            moment.best.direction,
            &moment.explanation.describe_benefit(texts),
        );
        match self.stage {
            Stage::Asking => [
                texts.get("puzzle-ask"),
                tr!(texts, "moment-played", arrow = moment.played.direction.arrow()),
            ],
            Stage::Wrong(direction) if direction == moment.played.direction => [
                texts.get("puzzle-again"),
                texts.prefix_with_direction(direction, &moment.describe_drawback(texts)),
            ],
            Stage::Wrong(direction) => [
                texts.get("puzzle-again"),
                texts.prefix_with_direction(direction, &texts.get("fault-other")),
            ],
            Stage::Solved(direction) if direction != moment.best.direction => [
                texts.get("drill-right"),
                texts.prefix_with_direction(direction, &texts.get("drill-as-good")),
            ],
            Stage::Solved(_) => [texts.get("drill-right"), benefit],
            Stage::Revealed => [
                tr!(texts, "moment-better", arrow = moment.best.direction.arrow()),
                moment.explanation.describe_benefit(texts),
            ],
        }
    }
}

impl Screen for Puzzles {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let (keys, next) = (
            cx.prefs.keys(),
            Binding::enter_to_confirm("key-next").with_extra_keys(&[Key::Char('f')]),
        );
        let mut bindings = match self.answer() {
            None => vec![
                keys.binding("key-see-best", Control::Hint),
                next,
                keys.move_binding("key-move"),
            ],
            Some(_) => [next]
                .into_iter()
                .chain(VariationScreen::binding_to_open(
                    Some(&self.moment().explanation),
                    &cx.prefs,
                ))
                .collect(),
        };
        bindings.push(Binding::escape_to_go_back("key-back"));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let advice = &self.moment().advice;
        match action {
            Action::Move(_) if self.answer().is_some() => {}
            Action::Move(direction) if advice.rating(direction).is_none() => {
                large_board::start_blocked_move_effect(direction, advice.board.size(), cx);
            }
            Action::Move(direction) if advice.is_good(direction) => {
                self.stage = Stage::Solved(direction)
            }
            Action::Move(direction) => self.stage = Stage::Wrong(direction),
            Action::Hint => self.stage = Stage::Revealed,
            Action::ShowVariation => {
                return VariationScreen::open(Some(&self.moment().explanation), cx);
            }
            Action::Confirm if self.index + 1 == self.moments.len() => return Outcome::Back,
            Action::Confirm => (self.index, self.stage) = (self.index + 1, Stage::Asking),
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let ((texts, palette), moment) = (cx.prefs.look(), self.moment());
        let page = large_board::page_layout(moment.advice.board.size(), cx);
        let (color, is_marked) = match self.stage {
            Stage::Asking => (palette.accent, false),
            Stage::Wrong(direction) => (palette.danger, direction == moment.played.direction),
            Stage::Solved(_) | Stage::Revealed => {
                (palette.good, self.answer() == Some(moment.best.direction))
            }
        };
        let cells = if is_marked { moment.marked_cells() } else { Vec::new() };
        let view = BoardView::new(&moment.advice.board, page.grid, palette)
            .with_highlighted_direction(self.answer())
            .with_marked_cells(&cells, color);
        large_board::render(frame, &page, view, cx, overlay);

        let step = capitalized(&tr!(texts, "moment-step", step = moment.step));
        let position =
            tr!(texts, "list-position", position = self.index + 1, count = self.moments.len());
        render_heading(
            frame,
            &page,
            Line::styled(step, Style::new().bold()),
            Line::styled(position, palette.muted_style()),
        );
        let ([headline, text], mut panel) =
            (self.headline_and_text(texts), Panel::new(page.extended_body, &cx.prefs));
        panel.add_with_headline(
            Priority::Required,
            [&headline, &text],
            Style::new().fg(color).bold(),
        );
        panel.render(frame, overlay);
        page.footer
    }

    fn displayed_board(&self, _: &Context) -> Option<Board> {
        Some(self.moment().advice.board)
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        self.headline_and_text(cx.prefs.texts()).into()
    }
}
