//! The drill screen. For each drill it shows a board, takes the player's moves and gives feedback.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::Line;

use super::LessonEndScreen;
use super::attempt::{AttemptStage, DrillAttempt};
use crate::app::motion::Motion;
use crate::app::screens::panel::{Panel, Priority};
use crate::app::screens::titled_page;
use crate::app::screens::{VariationScreen, large_board};
use crate::app::{CoachAnswer, CoachJob, Context, HelpPage, Outcome, PendingRequest, Screen};
use crate::coach::{Drill, DrillFeedback, Explanation, VariationEnding};
use crate::controls::{Action, Binding, Key};
use crate::game::{Board, Direction};
use crate::learning::LessonTopic;
use crate::text::{Texts, tr};
use crate::widgets::board::{AnimationPhase, BoardView};
use crate::widgets::{FooterAreas, Overlay, render_centered_lines, render_heading, wrapped_lines};

/// A failed drill is repeated after this many other drills.
const RETRY_AFTER_DRILLS: usize = 3;
/// The maximum number of drills to give when the player repeats a lesson.
const MAX_DRILLS_PER_TOPIC: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum DrillSessionKind {
    /// Free practice, in which failed drills are repeated.
    FreePractice,
    Lesson(LessonTopic),
}

#[derive(Debug)]
pub struct DrillsScreen {
    kind: DrillSessionKind,
    /// The remaining drills, starting with the one on screen.
    queue: VecDeque<Drill>,
    /// The attempt at the current drill, or `None` once the queue is empty.
    pub attempt: Option<DrillAttempt>,
    motion: Option<Motion>,
    tried_count: usize,
    solved_count: usize,
}

impl DrillsScreen {
    fn from_drills(drills: impl IntoIterator<Item = Drill>, kind: DrillSessionKind) -> Self {
        let queue = drills.into_iter().collect();
        Self { kind, queue, attempt: None, motion: None, tried_count: 0, solved_count: 0 }
    }

    pub fn free_practice<'a>(drills: impl IntoIterator<Item = &'a Drill>) -> Self {
        Self::from_drills(drills.into_iter().cloned(), DrillSessionKind::FreePractice)
    }

    pub fn with_due_drills(cx: &Context) -> Self {
        Self::free_practice(cx.records.learning().due_drills(cx.clock.wall()))
    }

    /// Creates the drills that follow a lesson. A player repeating the lesson gets the drills on
    /// its topic that are due for practice, if any. Otherwise the lesson's own drills are used.
    pub fn for_lesson(topic: LessonTopic, cx: &Context) -> Self {
        let due = cx
            .records
            .learning()
            .due_drills(cx.clock.wall())
            .into_iter()
            .filter(|drill| topic.includes_drill(drill));
        let mut drills: Vec<_> = due.take(MAX_DRILLS_PER_TOPIC).cloned().collect();
        if drills.is_empty() || !cx.records.learning().has_taken_lesson(topic) {
            drills = topic.lesson().drills().collect();
        }
        Self::from_drills(drills, DrillSessionKind::Lesson(topic))
    }

    fn stage(&self) -> Option<&AttemptStage> {
        self.attempt.as_ref().map(|attempt| &attempt.stage)
    }

    /// Returns the feedback on the wrong move if the drill was failed, or on the first move if it
    /// ended otherwise.
    fn final_feedback(&self) -> Option<&DrillFeedback> {
        match self.stage()? {
            AttemptStage::Failed(feedback) => Some(feedback),
            AttemptStage::Solved | AttemptStage::OutOfMoves => {
                self.attempt.as_ref()?.first_move_feedback.as_ref()
            }
            _ => None,
        }
    }

    fn current_explanation(&self) -> Option<&Explanation> {
        self.final_feedback().map(|feedback| &feedback.explanation)
    }

    fn apply_feedback(&mut self, feedback: DrillFeedback, cx: &mut Context) {
        let (Some(attempt), Some(drill)) = (&mut self.attempt, self.queue.front()) else { return };
        let Some(step) = attempt.apply_feedback(feedback) else { return };
        self.motion = Some(Motion::new(step, cx.prefs.settings().animation, cx.clock.uptime()));
        if attempt.stage == AttemptStage::AwaitingMove {
            return;
        }
        let is_solved = attempt.stage == AttemptStage::Solved;
        cx.records.save_drill_answer(drill.board, is_solved, cx.clock.wall(), &mut cx.outbox);
        self.tried_count += 1;
        self.solved_count += usize::from(is_solved);
        if !is_solved && self.kind == DrillSessionKind::FreePractice {
            self.queue.insert((RETRY_AFTER_DRILLS + 1).min(self.queue.len()), drill.clone());
        }
    }

    /// Returns the panel's text as [headline, sentence] pairs. `format_direction` writes a move's
    /// direction as an arrow or as a word.
    fn panel_paragraphs(
        &self,
        attempt: &DrillAttempt,
        format_direction: impl Fn(Direction) -> String,
        texts: &Texts,
    ) -> Vec<[String; 2]> {
        let Some(DrillFeedback { played, explained_move, explanation, .. }) = self.final_feedback()
        else {
            return vec![next_move_prompt(attempt, texts)];
        };
        let benefit = explanation
            .reason
            .as_ref()
            .map_or(texts.get("drill-as-good"), |r| r.describe_benefit(texts));
        let own_move = tr!(texts, "review-played", arrow = format_direction(*played));
        let first_move = tr!(texts, "drill-first", arrow = format_direction(*played));
        if attempt.stage == AttemptStage::OutOfMoves {
            return vec![[texts.get("drill-unfinished"), String::new()], [first_move, benefit]];
        }
        if attempt.stage == AttemptStage::Solved {
            let done = attempt.player_variation().filter(|line| line.has_reached_ending());
            let result = done.map_or(String::new(), |line| line.describe_ending(texts));
            let has_several_moves = done.is_some_and(|line| line.steps.len() > 1);
            let move_label = if has_several_moves { first_move } else { own_move };
            return vec![[texts.get("drill-right"), result], [move_label, benefit]];
        }
        let (drawback, benefit) =
            (explanation.describe_drawback(texts), explanation.describe_benefit(texts));
        vec![
            [own_move, drawback],
            [tr!(texts, "review-better", arrow = format_direction(*explained_move)), benefit],
        ]
    }

    fn render_attempt(
        &self,
        frame: &mut Frame,
        attempt: &DrillAttempt,
        cx: &Context,
        overlay: &mut Overlay,
    ) -> FooterAreas {
        let ((texts, palette), board) = (cx.prefs.look(), attempt.displayed_board());
        let page = large_board::page_layout(board.size(), cx);
        let tally = tr!(texts, "drill-tally", solved = self.solved_count, tried = self.tried_count);
        let right = Line::styled(
            if self.tried_count > 0 { tally } else { String::new() },
            palette.muted_style(),
        );
        let title = texts.get(match self.kind {
            DrillSessionKind::FreePractice => "learn-drills",
            DrillSessionKind::Lesson(topic) => topic.lesson().title_id,
        });
        render_heading(frame, &page, Line::styled(title, palette.bold_accent_style()), right);

        // Animate only the slide, with no new tile, if the move was wrong or the drill takes only
        // one move.
        let is_failed = matches!(attempt.stage, AttemptStage::Failed(_));
        let variation = attempt.player_variation().filter(|_| !is_failed);
        let motion = self.motion.map(|motion| motion.step_and_phase(cx.clock.uptime()));
        let motion =
            motion.filter(|m| variation.is_some() || matches!(m.1, AnimationPhase::Sliding(_)));
        let reason = self.current_explanation().and_then(|why| why.reason.as_ref());
        let marks = match (variation, reason) {
            _ if motion.is_some_and(|m| matches!(m.1, AnimationPhase::Sliding(_))) => Vec::new(),
            (Some(variation), _) if variation.has_reached_ending() => variation.highlighted_cells(),
            (None, Some(reason)) if is_failed => reason.cells_after_worse.clone(),
            (None, Some(reason)) => reason.cells_after_better.clone(),
            _ => Vec::new(),
        };
        let color = if is_failed { palette.danger } else { palette.accent };
        let view = BoardView::new(&board, page.grid, palette).with_motion(motion);
        large_board::render(frame, &page, view.with_marked_cells(&marks, color), cx, overlay);

        let styles = match attempt.stage {
            AttemptStage::Failed(_) | AttemptStage::OutOfMoves => {
                [Style::new().fg(palette.danger).bold(), palette.bold_accent_style()]
            }
            AttemptStage::Solved => [palette.bold_accent_style(), Style::new().bold()],
            _ => [Style::new().bold(); 2],
        };
        let paragraphs =
            self.panel_paragraphs(attempt, |direction| direction.arrow().to_string(), texts);
        let mut panel = Panel::new(page.extended_body, &cx.prefs);
        for ([headline, sentence], style) in paragraphs.iter().zip(styles) {
            panel.add_with_headline(Priority::Required, [headline, sentence], style);
        }
        panel.render(frame, overlay);
        page.footer
    }
}

fn first_move_prompt(attempt: &DrillAttempt, texts: &Texts) -> String {
    tr!(texts, "drill-ask", tile = attempt.drill.goal)
}

fn next_move_prompt(attempt: &DrillAttempt, texts: &Texts) -> [String; 2] {
    if attempt.player_variation().is_none() {
        let source = attempt.drill.round.map(|round| tr!(texts, "drill-from", round = round));
        return [first_move_prompt(attempt, texts), source.unwrap_or_default()];
    }
    let Some(variation) = attempt.variation_with_pending_target() else {
        return [texts.get("drill-right"), texts.get("drill-follow-up")];
    };
    let task = match variation.ending {
        VariationEnding::MakesTile(tile) => tr!(texts, "drill-go-on-merge", tile = tile),
        VariationEnding::LargestInCorner => {
            tr!(texts, "drill-go-on-corner", tile = variation.final_board().max_tile())
        }
        VariationEnding::Survives => texts.get("drill-go-on-last"),
        _ => tr!(texts, "drill-go-on-room", cells = variation.empty_cells_needed()),
    };
    [texts.get("drill-right"), task]
}

impl Screen for DrillsScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = match self.stage() {
            Some(AttemptStage::AwaitingMove | AttemptStage::AwaitingFeedback(_)) => {
                vec![cx.prefs.keys().move_binding("key-move")]
            }
            _ => vec![Binding::enter_to_confirm("key-next").with_extra_keys(&[Key::YES])],
        };
        bindings.extend(
            VariationScreen::binding_to_open(self.current_explanation(), &cx.prefs)
                .map(|key| key.with_extra_keys(&[Key::Char(' ')])),
        );
        bindings.push(Binding::escape_to_go_back("key-back"));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, &mut self.attempt) {
            (Action::Move(direction), Some(attempt))
                if attempt.displayed_board().slide(direction).is_none() =>
            {
                large_board::start_blocked_move_effect(
                    direction,
                    attempt.displayed_board().size(),
                    cx,
                );
            }
            (Action::Move(direction), Some(attempt))
                if attempt.stage == AttemptStage::AwaitingMove =>
            {
                attempt.stage = AttemptStage::AwaitingFeedback(direction);
                let job = CoachJob::JudgeDrillAnswer {
                    drill: attempt.drill_for_next_move(),
                    played: direction,
                };
                cx.outbox.ask_coach(job);
                return Outcome::Await(PendingRequest::Coach);
            }
            (Action::ShowVariation, _) => {
                return VariationScreen::open(self.current_explanation(), cx);
            }
            (Action::Confirm, _)
                if let (DrillSessionKind::Lesson(topic), ..=1) = (self.kind, self.queue.len()) =>
            {
                return Outcome::replace(LessonEndScreen(topic));
            }
            (Action::Confirm, _) if self.queue.is_empty() => {
                return Outcome::Back;
            }
            (Action::Confirm, _) => {
                self.queue.pop_front();
                (self.attempt, self.motion) = (None, None);
                self.on_show(cx);
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        if let Some(attempt) = &self.attempt {
            return self.render_attempt(frame, attempt, cx, overlay);
        }
        let lines = wrapped_lines(&cx.prefs.texts().get("drill-done-text"), 40, Style::new());
        let page = titled_page(frame, "drill-done", u16::MAX, lines.len() as u16, &cx.prefs);
        render_centered_lines(frame, page.body, lines);
        page.footer
    }

    fn on_show(&mut self, cx: &mut Context) {
        let first = || {
            self.queue.front().map(|drill| {
                DrillAttempt::new(cx.records.learning().orient_drill_for_next_try(drill))
            })
        };
        self.attempt = self.attempt.take().or_else(first);
    }

    fn on_coach_answer(&mut self, answer: CoachAnswer, cx: &mut Context) -> Outcome {
        if let CoachAnswer::DrillFeedback(feedback) = answer {
            self.apply_feedback(*feedback, cx);
        }
        if let Some(AttemptStage::AwaitingFeedback(_)) = self.stage() {
            return Outcome::Await(PendingRequest::Coach);
        }
        Outcome::Stay
    }

    fn next_tick_time(&self, cx: &Context) -> Option<Duration> {
        self.motion?.next_frame_at(cx.clock.uptime())
    }

    fn displayed_board(&self, _: &Context) -> Option<Board> {
        self.attempt.as_ref().map(DrillAttempt::displayed_board)
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let texts = cx.prefs.texts();
        let mut lines: Vec<_> = match &self.attempt {
            Some(attempt) => self
                .panel_paragraphs(attempt, |direction| texts.direction_name(direction), texts)
                .concat(),
            None => vec![texts.get("drill-done"), texts.get("drill-done-text")],
        };
        lines.extend(
            (self.stage() != Some(&AttemptStage::AwaitingMove)).then(|| texts.get("line-go-on")),
        );
        lines.retain(|line| !line.is_empty());
        lines
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-drills", "help-line"])
    }
}
