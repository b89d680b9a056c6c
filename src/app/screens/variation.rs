//! Plays a variation on a copy of the board, to show what the better or the worse move leads to.

use std::time::Duration;

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::large_board;
use super::panel::{Panel, Priority};
use crate::app::motion::Motion;
use crate::app::{Context, HelpPage, Outcome, Screen};
use crate::coach::{Explanation, Variation};
use crate::controls::{Action, Binding, Key};
use crate::game::{Board, Direction};
use crate::settings::Animation;
use crate::text::speech::describe_step;
use crate::text::{Texts, tr};
use crate::widgets::board::{BoardView, Phase};
use crate::widgets::{FooterRows, Overlay, render_heading};

/// The pause between moves, long enough to see what a move did and to guess the next.
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(900);

#[derive(Debug)]
pub struct VariationScreen {
    pub line: Variation,
    /// The other move's variation, which Tab switches to.
    other: Option<Variation>,
    is_trap: bool,
    pub steps: usize,
    /// When the next step is due. `None` while paused.
    next_step: Option<Duration>,
    motion: Option<Motion>,
}

impl VariationScreen {
    /// Returns the binding that opens this screen, if `why` has a variation to show.
    pub fn binding(why: Option<&Explanation>, cx: &Context) -> Option<Binding> {
        why.filter(|why| why.has_example_line()).map(|_| cx.settings.keys.show_variation_binding())
    }

    pub fn open(why: Option<&Explanation>, cx: &Context) -> Outcome {
        let (line, other, is_trap) = match why.map(|why| (why.line.clone(), why.trap.clone())) {
            Some((Some(line), trap)) => (line, trap, false),
            Some((None, Some(trap))) => (trap, None, true),
            _ => return Outcome::Stay,
        };
        let next_step = Some(cx.now.uptime + PAUSE_BETWEEN_MOVES);
        Outcome::open(Self { line, other, is_trap, steps: 0, next_step, motion: None })
    }

    fn is_at_end(&self) -> bool {
        self.steps == self.line.steps.len()
    }

    fn restart(&mut self, cx: &Context) {
        (self.steps, self.motion, self.next_step) =
            (0, None, Some(cx.now.uptime + PAUSE_BETWEEN_MOVES));
    }

    fn step_forward(&mut self, cx: &Context) {
        let Some(&(step, _)) = self.line.steps.get(self.steps) else { return };
        let is_still = cx.settings.animation == Animation::Off;
        let animation = if is_still { Animation::Off } else { Animation::Slow };
        self.motion = Some(Motion::new(step, animation, cx.now.uptime));
        self.steps += 1;
    }

    fn title(line: &Variation, is_trap: bool, texts: &Texts) -> String {
        let direction = line
            .moves()
            .first()
            .map_or(String::new(), |&direction| texts.direction_name(direction));
        tr!(
            texts,
            if is_trap { "ending-title-trap" } else { "ending-title" },
            direction = direction
        )
    }

    /// Returns the moves as rows of arrows, with the latest move highlighted.
    fn move_arrow_lines(&self, width: u16, cx: &Context) -> Vec<Line<'static>> {
        let arrow = |(nth, direction): (usize, Direction)| {
            let style = if nth == self.steps { cx.palette.selected() } else { Style::new() };
            Span::styled(format!(" {} ", direction.arrow()), style)
        };
        let arrows: Vec<_> = (1..).zip(self.line.moves()).map(arrow).collect();
        arrows.chunks(usize::from(width / 3).max(1)).map(|row| row.to_vec().into()).collect()
    }
}

impl Screen for VariationScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let label = match self.next_step {
            Some(_) => "key-pause",
            None if self.is_at_end() => "key-again",
            None => "key-play",
        };
        let flip = if self.is_trap { "key-see-best" } else { "key-see-worse" };
        let show_line =
            cx.settings.keys.show_variation_binding().keys.into_iter().map(|bound| bound.0);
        let back = Binding::escape("key-back").or(&Vec::from_iter(show_line.chain([Key::Enter])));
        let flip = self.other.as_ref().map(|_| Binding::new(flip, Action::Flip, &[Key::Tab]));
        let always = [
            cx.settings.keys.horizontal("key-step"),
            Binding::space(label, Action::PlayPause),
            back,
        ];
        flip.into_iter().chain(always).collect()
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::PlayPause if self.next_step.is_some() => self.next_step = None,
            Action::PlayPause if self.is_at_end() => self.restart(cx),
            Action::PlayPause => self.next_step = Some(cx.now.uptime),
            Action::Select(Direction::Right | Direction::Down) => {
                self.next_step = None;
                self.step_forward(cx);
            }
            Action::Select(_) => {
                (self.steps, self.motion, self.next_step) =
                    (self.steps.saturating_sub(1), None, None);
            }
            Action::Flip if let Some(other) = &mut self.other => {
                std::mem::swap(&mut self.line, other);
                self.is_trap = !self.is_trap;
                self.restart(cx);
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let (Context { texts, palette, .. }, line) = (cx, &self.line);
        let page = large_board::page(line.start.size(), cx);
        let color = if self.is_trap { palette.danger } else { palette.accent };
        let left =
            Line::styled(Self::title(line, self.is_trap, texts), Style::new().fg(color).bold());
        let position = tr!(texts, "list-position", position = self.steps, count = line.steps.len());
        let right = Line::styled(position, palette.quiet());
        render_heading(frame, &page, left, right);

        // Between moves, a dot marks the new tile, which is only an example of what could spawn.
        let moving = self.motion.map(|motion| motion.picture(cx.now.uptime));
        let moving =
            moving.filter(|picture| matches!(picture.1, Phase::Sliding(_) | Phase::Popping(_)));
        let unselected = self.steps.checked_sub(1).map(|nth| (line.steps[nth].0, Phase::Marked));
        let has_ended = self.is_at_end() && moving.is_none();
        let marks = if has_ended { line.marks() } else { Vec::new() };
        let board = BoardView::new(line.board_after(self.steps), page.grid, palette);
        let board = board.motion(moving.or(unselected)).marks(&marks, color);
        large_board::render(frame, &page, board, cx, overlay);

        let mut panel = Panel::new(page.tall_body, cx);
        panel.add(Priority::Required, self.move_arrow_lines(panel.width(), cx));
        if has_ended {
            panel.add_text(
                Priority::Required,
                &line.ending_words(texts),
                Style::new().fg(color).bold(),
            );
        }
        panel.add_text(Priority::Useful, &texts.get("ending-examples"), palette.quiet());
        panel.render(frame, overlay);
        page.footer
    }

    fn on_hide(&mut self, _: &mut Context) {
        self.next_step = None;
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let frame = self.motion.and_then(|motion| motion.next_frame(cx.now.uptime));
        [frame, self.next_step].into_iter().flatten().min()
    }

    fn tick(&mut self, cx: &mut Context) -> Outcome {
        if self.next_step.is_some_and(|due| due <= cx.now.uptime) {
            self.step_forward(cx);
            self.next_step = (!self.is_at_end()).then(|| cx.now.uptime + PAUSE_BETWEEN_MOVES);
        }
        Outcome::Stay
    }

    fn board(&self, _: &Context) -> Option<Board> {
        Some(*self.line.board_after(self.steps))
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let mut said = vec![cx.texts.get("ending-examples")];
        let other = self.other.iter().map(|line| (line, !self.is_trap));
        for (line, is_trap) in [(&self.line, self.is_trap)].into_iter().chain(other) {
            said.push(Self::title(line, is_trap, &cx.texts));
            said.extend(
                line.steps
                    .iter()
                    .map(|(step, after)| describe_step(step, after, &cx.texts).join(" ")),
            );
            said.push(line.ending_words(&cx.texts));
        }
        said
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-line"])
    }
}
