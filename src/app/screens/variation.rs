//! Plays a variation (the coach's example sequence of moves) on a copy of the board, to show what a
//! good move or a bad move leads to.

use std::time::Duration;

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::large_board;
use super::panel::{Panel, Priority};
use crate::app::motion::Motion;
use crate::app::{Context, HelpPage, Outcome, Preferences, Screen};
use crate::coach::{Explanation, Stop, Variation};
use crate::controls::{Action, Binding, Key};
use crate::game::{Board, Direction};
use crate::settings::Animation;
use crate::text::speech::describe_step;
use crate::text::{Texts, tr};
use crate::widgets::board::{AnimationPhase, BoardView};
use crate::widgets::{FooterAreas, Overlay, render_heading};

/// The pause between moves, long enough to see what a move did and to guess the next.
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(900);

#[derive(Debug)]
pub struct VariationScreen {
    pub variation: Variation,
    /// The example moves that Tab switches to: those after the worse move while the better move is
    /// shown, and vice versa.
    other_variation: Option<Variation>,
    shows_worse_move: bool,
    /// What to say and mark at the end, if the variation itself shows no outcome.
    conclusion: Option<(String, Vec<usize>)>,
    pub steps_played: usize,
    /// When the next step is due. `None` while paused.
    next_step_time: Option<Duration>,
    motion: Option<Motion>,
}

impl VariationScreen {
    /// Returns the binding that opens this screen, if `explanation` has example moves to show.
    pub fn binding_to_open(
        explanation: Option<&Explanation>,
        prefs: &Preferences,
    ) -> Option<Binding> {
        explanation
            .filter(|why| why.has_example_line())
            .map(|_| prefs.keys().binding_to_show_variation())
    }

    pub fn open(explanation: Option<&Explanation>, cx: &Context) -> Outcome {
        let (variation, other_variation, shows_worse_move) =
            match explanation.map(|why| (why.good_line.clone(), why.bad_line.clone())) {
                Some((Some(line), trap)) => (line, trap, false),
                Some((None, Some(trap))) => (trap, None, true),
                _ => return Outcome::Stay,
            };
        Outcome::open(Self { other_variation, ..Self::new(variation, shows_worse_move, cx) })
    }

    /// Shows what a stopped move would lead to, but not the better move.
    pub fn open_for_stop(Stop { mistake, line, .. }: &Stop, cx: &Context) -> Outcome {
        let Explanation { reason, bad_line, .. } = &mistake.explanation;
        let cells =
            reason.as_ref().map(|reason| reason.cells_after_worse.clone()).unwrap_or_default();
        let drawback = cx.prefs.texts().prefix_with_direction(
            mistake.played.direction,
            &mistake.describe_drawback(cx.prefs.texts()),
        );
        let conclusion = bad_line.is_none().then_some((drawback, cells));
        Outcome::open(Self { conclusion, ..Self::new(line.clone(), true, cx) })
    }

    fn new(variation: Variation, shows_worse_move: bool, cx: &Context) -> Self {
        let next_step_time = Some(cx.clock.uptime() + PAUSE_BETWEEN_MOVES);
        Self {
            variation,
            other_variation: None,
            shows_worse_move,
            conclusion: None,
            steps_played: 0,
            next_step_time,
            motion: None,
        }
    }

    /// Returns what to say at the end of `variation`, and the cells to mark.
    fn ending(&self, variation: &Variation, texts: &Texts) -> (String, Vec<usize>) {
        self.conclusion
            .clone()
            .unwrap_or_else(|| (variation.describe_ending(texts), variation.highlighted_cells()))
    }

    fn is_at_end(&self) -> bool {
        self.steps_played == self.variation.steps.len()
    }

    fn restart(&mut self, cx: &Context) {
        (self.steps_played, self.motion, self.next_step_time) =
            (0, None, Some(cx.clock.uptime() + PAUSE_BETWEEN_MOVES));
    }

    fn step_forward(&mut self, cx: &Context) {
        let Some(&(step, _)) = self.variation.steps.get(self.steps_played) else { return };
        let is_still = cx.prefs.settings().animation == Animation::Off;
        let animation = if is_still { Animation::Off } else { Animation::Slow };
        self.motion = Some(Motion::new(step, animation, cx.clock.uptime()));
        self.steps_played += 1;
    }

    fn title(variation: &Variation, is_worse_move: bool, texts: &Texts) -> String {
        let direction = variation
            .moves()
            .first()
            .map_or(String::new(), |&direction| texts.direction_name(direction));
        tr!(
            texts,
            if is_worse_move { "ending-title-trap" } else { "ending-title" },
            direction = direction
        )
    }

    /// Returns the moves as rows of arrows, with the latest move highlighted.
    fn move_arrow_lines(&self, width: u16, prefs: &Preferences) -> Vec<Line<'static>> {
        let arrow = |(nth, direction): (usize, Direction)| {
            let style = if nth == self.steps_played {
                prefs.palette().selected_style()
            } else {
                Style::new()
            };
            Span::styled(format!(" {} ", direction.arrow()), style)
        };
        let arrows: Vec<_> = (1..).zip(self.variation.moves()).map(arrow).collect();
        arrows.chunks(usize::from(width / 3).max(1)).map(|row| row.to_vec().into()).collect()
    }
}

impl Screen for VariationScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let label = match self.next_step_time {
            Some(_) => "key-pause",
            None if self.is_at_end() => "key-again",
            None => "key-play",
        };
        let flip = if self.shows_worse_move { "key-see-best" } else { "key-see-worse" };
        let show_variation_keys =
            cx.prefs.keys().binding_to_show_variation().keys.into_iter().map(|bound| bound.0);
        let back = Binding::escape_to_go_back("key-back")
            .with_extra_keys(&Vec::from_iter(show_variation_keys.chain([Key::Enter])));
        let flip = self
            .other_variation
            .as_ref()
            .map(|_| Binding::new(flip, Action::SwitchVariation, &[Key::Tab]));
        let always = [
            cx.prefs.keys().horizontal_select_binding("key-step"),
            Binding::space(label, Action::PlayPause),
            back,
        ];
        flip.into_iter().chain(always).collect()
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::PlayPause if self.next_step_time.is_some() => self.next_step_time = None,
            Action::PlayPause if self.is_at_end() => self.restart(cx),
            Action::PlayPause => self.next_step_time = Some(cx.clock.uptime()),
            Action::Select(Direction::Right | Direction::Down) => {
                self.next_step_time = None;
                self.step_forward(cx);
            }
            Action::Select(_) => {
                (self.steps_played, self.motion, self.next_step_time) =
                    (self.steps_played.saturating_sub(1), None, None);
            }
            Action::SwitchVariation if let Some(other) = &mut self.other_variation => {
                std::mem::swap(&mut self.variation, other);
                self.shows_worse_move = !self.shows_worse_move;
                self.restart(cx);
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let ((texts, palette), variation) = (cx.prefs.look(), &self.variation);
        let page = large_board::page_layout(variation.start.size(), cx);
        let color = if self.shows_worse_move { palette.danger } else { palette.accent };
        let left = Line::styled(
            Self::title(variation, self.shows_worse_move, texts),
            Style::new().fg(color).bold(),
        );
        let position = tr!(
            texts,
            "list-position",
            position = self.steps_played,
            count = variation.steps.len()
        );
        let right = Line::styled(position, palette.muted_style());
        render_heading(frame, &page, left, right);

        // Between moves, mark the new tile with a dot, since a real game could spawn another.
        let moving = self.motion.map(|motion| motion.step_and_phase(cx.clock.uptime()));
        let moving = moving.filter(|picture| {
            matches!(picture.1, AnimationPhase::Sliding(_) | AnimationPhase::Popping(_))
        });
        let new_tile_marker = self
            .steps_played
            .checked_sub(1)
            .map(|nth| (variation.steps[nth].0, AnimationPhase::NewTileMarked));
        let has_ended = self.is_at_end() && moving.is_none();
        let (ending, marks) =
            if has_ended { self.ending(variation, texts) } else { Default::default() };
        let board = BoardView::new(variation.board_after(self.steps_played), page.grid, palette);
        let board = board.with_motion(moving.or(new_tile_marker)).with_marked_cells(&marks, color);
        large_board::render(frame, &page, board, cx, overlay);

        let mut panel = Panel::new(page.extended_body, &cx.prefs);
        panel.add_lines(Priority::Required, self.move_arrow_lines(panel.width(), &cx.prefs));
        panel.add_text(Priority::Required, &ending, Style::new().fg(color).bold());
        panel.add_text(Priority::Useful, &texts.get("ending-examples"), palette.muted_style());
        panel.render(frame, overlay);
        page.footer
    }

    fn on_hide(&mut self, _: &mut Context) {
        self.next_step_time = None;
    }

    fn next_tick_time(&self, cx: &Context) -> Option<Duration> {
        let frame = self.motion.and_then(|motion| motion.next_frame_at(cx.clock.uptime()));
        [frame, self.next_step_time].into_iter().flatten().min()
    }

    fn on_tick(&mut self, cx: &mut Context) -> Outcome {
        if self.next_step_time.is_some_and(|due| due <= cx.clock.uptime()) {
            self.step_forward(cx);
            self.next_step_time =
                (!self.is_at_end()).then(|| cx.clock.uptime() + PAUSE_BETWEEN_MOVES);
        }
        Outcome::Stay
    }

    fn displayed_board(&self, _: &Context) -> Option<Board> {
        Some(*self.variation.board_after(self.steps_played))
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let mut lines = vec![cx.prefs.texts().get("ending-examples")];
        let other = self.other_variation.iter().map(|line| (line, !self.shows_worse_move));
        for (variation, is_worse_move) in
            [(&self.variation, self.shows_worse_move)].into_iter().chain(other)
        {
            lines.push(Self::title(variation, is_worse_move, cx.prefs.texts()));
            lines.extend(
                variation
                    .steps
                    .iter()
                    .map(|(step, after)| describe_step(step, after, cx.prefs.texts()).join(" ")),
            );
            lines.push(self.ending(variation, cx.prefs.texts()).0);
        }
        lines
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-line"])
    }
}
