//! The drill screen. For each drill it shows a board, takes the player's moves and gives feedback.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::Line;

use super::LessonEnd;
use super::attempt::{Attempt, Stage};
use crate::app::motion::Motion;
use crate::app::screens::panel::{Panel, Priority};
use crate::app::screens::{VariationScreen, large_board};
use crate::app::{Answer, CoachJob, Context, Effect, HelpPage, Outcome, PendingRequest, Screen};
use crate::coach::{Drill, Ending, Explanation, Feedback};
use crate::controls::{Action, Binding, Key};
use crate::game::{Board, Direction};
use crate::learning::Topic;
use crate::text::{Texts, tr};
use crate::widgets::board::{BoardView, Phase};
use crate::widgets::{FooterRows, Overlay, render_centered_lines, render_heading, wrapped_lines};

/// A failed drill is repeated after this many other drills.
const RETRY_AFTER_DRILLS: usize = 3;
/// The maximum number of drills after a lesson that the player is repeating.
const MAX_DRILLS_PER_TOPIC: usize = 6;
/// The delay before the variation plays, which gives the player time to read "Correct!".
const VARIATION_DELAY: Duration = Duration::from_millis(1200);
/// The index of the board symmetry that rotates by 180°, which reverses all four directions.
const ROTATE_180_SYMMETRY: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum DrillSessionKind {
    /// Free practice, in which failed drills are repeated.
    Open,
    Lesson(Topic),
    /// A single drill made from a mistake in a review.
    Single,
}

#[derive(Debug)]
pub struct Drills {
    run: DrillSessionKind,
    /// The remaining drills, starting with the one on screen.
    queue: VecDeque<Drill>,
    /// The attempt at the current drill, or `None` once the queue is empty.
    pub attempt: Option<Attempt>,
    motion: Option<Motion>,
    /// When to start playing the better move's variation, after a drill from a review is solved.
    variation_due: Option<Duration>,
    tried: usize,
    solved: usize,
}

impl Drills {
    fn from_drills(drills: impl IntoIterator<Item = Drill>, run: DrillSessionKind) -> Self {
        let queue = drills.into_iter().collect();
        Self { run, queue, attempt: None, motion: None, variation_due: None, tried: 0, solved: 0 }
    }

    pub fn run<'a>(drills: impl IntoIterator<Item = &'a Drill>) -> Self {
        Self::from_drills(drills.into_iter().cloned(), DrillSessionKind::Open)
    }

    pub fn due(cx: &Context) -> Self {
        Self::run(cx.learning.due(cx.now.wall))
    }

    /// Creates a run of one drill. The board is rotated because the review has shown the answer.
    pub fn single(drill: &Drill) -> Self {
        Self::from_drills([drill.turned(ROTATE_180_SYMMETRY)], DrillSessionKind::Single)
    }

    /// Creates the drills that follow a lesson: the lesson's own drills the first time, and after
    /// that the due drills on its topic, if there are any.
    pub fn on_topic(topic: Topic, cx: &Context) -> Self {
        let due = cx.learning.due(cx.now.wall).into_iter().filter(|drill| topic.covers(drill));
        let mut drills: Vec<_> = due.take(MAX_DRILLS_PER_TOPIC).cloned().collect();
        if drills.is_empty() || !cx.learning.has_taken_lesson(topic) {
            drills = topic.lesson().drills().collect();
        }
        Self::from_drills(drills, DrillSessionKind::Lesson(topic))
    }

    fn stage(&self) -> Option<&Stage> {
        self.attempt.as_ref().map(|attempt| &attempt.stage)
    }

    /// Returns the feedback on the wrong move if the drill was failed, or on the first move if it
    /// ended otherwise.
    fn feedback(&self) -> Option<&Feedback> {
        match self.stage()? {
            Stage::Missed(feedback) => Some(feedback),
            Stage::Solved | Stage::Unfinished => self.attempt.as_ref()?.opening.as_ref(),
            _ => None,
        }
    }

    fn current_explanation(&self) -> Option<&Explanation> {
        self.feedback().map(|feedback| &feedback.why)
    }

    fn take(&mut self, feedback: Feedback, cx: &mut Context) {
        let (Some(attempt), Some(drill)) = (&mut self.attempt, self.queue.front()) else { return };
        let Some(step) = attempt.take(feedback) else { return };
        self.motion = Some(Motion::new(step, cx.settings.animation, cx.now.uptime));
        if attempt.stage == Stage::Asking {
            return;
        }
        let is_solved = attempt.stage == Stage::Solved;
        if self.run != DrillSessionKind::Single {
            cx.learn(cx.learning.answer(drill.board, is_solved, cx.now.wall));
        }
        self.tried += 1;
        self.solved += usize::from(is_solved);
        if !is_solved && self.run == DrillSessionKind::Open {
            self.queue.insert((RETRY_AFTER_DRILLS + 1).min(self.queue.len()), drill.clone());
        }
    }

    /// Returns the panel's text as [headline, sentence] pairs. `name` formats a direction, as an
    /// arrow or as a word.
    fn words(
        &self,
        attempt: &Attempt,
        name: impl Fn(Direction) -> String,
        texts: &Texts,
    ) -> Vec<[String; 2]> {
        let Some(Feedback { advice, played, better, why }) = self.feedback() else {
            return vec![question(attempt, texts)];
        };
        let merit = why.reason.as_ref().map_or(texts.get("drill-as-good"), |r| r.merit(texts));
        let own_move = tr!(texts, "review-played", arrow = name(*played));
        let first_move = tr!(texts, "drill-first", arrow = name(*played));
        if attempt.stage == Stage::Unfinished {
            return vec![[texts.get("drill-unfinished"), String::new()], [first_move, merit]];
        }
        if attempt.stage == Stage::Solved {
            let done = attempt.progress().filter(|line| line.has_ended());
            let result = done.map_or(String::new(), |line| line.ending_words(texts));
            let has_several_moves = done.is_some_and(|line| line.steps.len() > 1);
            let opening = if has_several_moves { first_move } else { own_move };
            return vec![[texts.get("drill-right"), result], [opening, merit]];
        }
        let (fault, merit) = (why.fault(advice, *played, texts), why.merit(advice, *better, texts));
        vec![[own_move, fault], [tr!(texts, "review-better", arrow = name(*better)), merit]]
    }

    fn render_attempt(
        &self,
        frame: &mut Frame,
        attempt: &Attempt,
        cx: &Context,
        overlay: &mut Overlay,
    ) -> FooterRows {
        let (Context { texts, palette, .. }, board) = (cx, attempt.board());
        let page = large_board::page(board.size(), cx);
        let tally = tr!(texts, "drill-tally", solved = self.solved, tried = self.tried);
        let right =
            Line::styled(if self.tried > 0 { tally } else { String::new() }, palette.quiet());
        let title = texts.get(match self.run {
            DrillSessionKind::Open => "learn-drills",
            DrillSessionKind::Lesson(topic) => topic.lesson().title,
            DrillSessionKind::Single => "review-file",
        });
        render_heading(frame, &page, Line::styled(title, palette.bold_style()), right);

        // A drill's last move spawns no new tile, unless the move is part of a variation.
        let is_missed = matches!(attempt.stage, Stage::Missed(_));
        let line = attempt.progress().filter(|_| !is_missed);
        let motion = self.motion.map(|motion| motion.picture(cx.now.uptime));
        let motion = motion.filter(|m| line.is_some() || matches!(m.1, Phase::Sliding(_)));
        let reason = self.current_explanation().and_then(|why| why.reason.as_ref());
        let marks = match (line, reason) {
            _ if motion.is_some_and(|m| matches!(m.1, Phase::Sliding(_))) => Vec::new(),
            (Some(line), _) if line.has_ended() => line.marks(),
            (None, Some(reason)) if is_missed => reason.after_worse.clone(),
            (None, Some(reason)) => reason.after_better.clone(),
            _ => Vec::new(),
        };
        let color = if is_missed { palette.danger } else { palette.accent };
        let view = BoardView::new(&board, page.grid, palette).motion(motion);
        large_board::render(frame, &page, view.marks(&marks, color), cx, overlay);

        let styles = match attempt.stage {
            Stage::Missed(_) | Stage::Unfinished => {
                [Style::new().fg(palette.danger).bold(), palette.bold_style()]
            }
            Stage::Solved => [palette.bold_style(), Style::new().bold()],
            _ => [Style::new().bold(); 2],
        };
        let words = self.words(attempt, |direction| direction.arrow().to_string(), texts);
        let mut panel = Panel::new(page.tall_body, cx);
        for ([headline, sentence], style) in words.iter().zip(styles) {
            panel.add_with_headline(Priority::Required, [headline, sentence], style);
        }
        if let Some(why) = self.current_explanation() {
            panel.add_explanation(why);
        } else if self.run == DrillSessionKind::Single {
            panel.add_text(Priority::Useful, &texts.get("drill-turned"), palette.quiet());
        }
        panel.render(frame, overlay);
        page.footer
    }
}

fn opening_prompt(attempt: &Attempt, texts: &Texts) -> String {
    tr!(texts, "drill-ask", tile = attempt.drill.goal)
}

fn question(attempt: &Attempt, texts: &Texts) -> [String; 2] {
    if attempt.progress().is_none() {
        let source = attempt.drill.round.map(|round| tr!(texts, "drill-from", round = round));
        return [opening_prompt(attempt, texts), source.unwrap_or_default()];
    }
    let Some(line) = attempt.target() else {
        return [texts.get("drill-right"), texts.get("drill-follow-up")];
    };
    let task = match line.ending {
        Ending::Makes(tile) => tr!(texts, "drill-go-on-merge", tile = tile),
        Ending::Cornered => tr!(texts, "drill-go-on-corner", tile = line.board().max_tile()),
        Ending::Lasts => texts.get("drill-go-on-last"),
        _ => tr!(texts, "drill-go-on-room", cells = line.empty_cells_needed()),
    };
    [texts.get("drill-right"), task]
}

impl Screen for Drills {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = match self.stage() {
            Some(Stage::Asking | Stage::Judging(_)) => vec![cx.settings.keys.moves("key-move")],
            _ => vec![Binding::enter("key-next").or(&[Key::YES])],
        };
        bindings.extend(
            VariationScreen::binding(self.current_explanation(), cx)
                .map(|key| key.or(&[Key::Char(' ')])),
        );
        bindings.push(Binding::escape("key-back"));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, &mut self.attempt) {
            (Action::Move(direction), Some(attempt))
                if attempt.board().slide(direction).is_none() =>
            {
                large_board::start_blocked_move_effect(direction, attempt.board().size(), cx);
            }
            (Action::Move(direction), Some(attempt)) if attempt.stage == Stage::Asking => {
                attempt.stage = Stage::Judging(direction);
                let job = CoachJob::Judge { drill: attempt.question(), played: direction };
                cx.effects.push(Effect::Coach(job));
                return Outcome::Await(PendingRequest::Feedback);
            }
            (Action::ShowLine, _) => return VariationScreen::open(self.current_explanation(), cx),
            (Action::Confirm, _)
                if let (DrillSessionKind::Lesson(topic), ..=1) = (self.run, self.queue.len()) =>
            {
                return Outcome::replace(LessonEnd(topic));
            }
            (Action::Confirm, _)
                if self.run == DrillSessionKind::Single || self.queue.is_empty() =>
            {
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

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        if let Some(attempt) = &self.attempt {
            return self.render_attempt(frame, attempt, cx, overlay);
        }
        let lines = wrapped_lines(&cx.texts.get("drill-done-text"), 40, Style::new());
        let page = cx.page(frame, "drill-done", u16::MAX, lines.len() as u16);
        render_centered_lines(frame, page.body, lines);
        page.footer
    }

    fn on_show(&mut self, cx: &mut Context) {
        let first = || {
            self.queue
                .front()
                .map(|drill| Attempt::new(cx.learning.orient_drill_for_next_try(drill)))
        };
        self.attempt = self.attempt.take().or_else(first);
    }

    fn on_answer(&mut self, answer: Answer, cx: &mut Context) -> Outcome {
        if let Answer::Feedback(feedback) = answer {
            self.take(*feedback, cx);
        }
        let has_played_on = self.attempt.as_ref().is_some_and(|a| a.progress().is_some());
        if self.run == DrillSessionKind::Single
            && self.stage() == Some(&Stage::Solved)
            && !has_played_on
        {
            self.variation_due = Some(cx.now.uptime + VARIATION_DELAY);
        }
        Outcome::Stay
    }

    fn on_hide(&mut self, _: &mut Context) {
        self.variation_due = None;
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let frame = self.motion.and_then(|motion| motion.next_frame(cx.now.uptime));
        [frame, self.variation_due].into_iter().flatten().min()
    }

    fn tick(&mut self, cx: &mut Context) -> Outcome {
        match self.variation_due.take_if(|due| *due <= cx.now.uptime) {
            Some(_) => VariationScreen::open(self.current_explanation(), cx),
            None => Outcome::Stay,
        }
    }

    fn board(&self, _: &Context) -> Option<Board> {
        self.attempt.as_ref().map(Attempt::board)
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let texts = &cx.texts;
        let mut lines: Vec<_> = match &self.attempt {
            Some(attempt) => {
                self.words(attempt, |direction| texts.direction_name(direction), texts).concat()
            }
            None => vec![texts.get("drill-done"), texts.get("drill-done-text")],
        };
        lines.extend(
            self.current_explanation()
                .and_then(|why| why.reason.as_ref())
                .map(|reason| reason.rule(texts)),
        );
        lines.extend((self.stage() != Some(&Stage::Asking)).then(|| texts.get("line-go-on")));
        lines.retain(|line| !line.is_empty());
        lines
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-drills", "help-line"])
    }
}
