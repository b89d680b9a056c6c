//! The main game screen, including hints and autoplay.

use std::time::Duration;

use ratatui::Frame;

use super::{
    Question, Win, animated_board_view, current_board_layout, last_move_points, milestone,
    next_frame, render_round, standing, tutor_note,
};
use crate::app::screens::panel::{Panel, Priority};
use crate::app::screens::{VariationScreen, daily, hint, large_board};
use crate::app::{Answer, CoachJob, Context, Effect, HelpPage, Outcome, Screen, tutor};
use crate::coach::{self, Explanation, Tip};
use crate::controls::{Action, Binding, Control};
use crate::game::{Board, Direction, MAX_MOVE_MS, Setup};
use crate::rounds::Change;
use crate::text::{clock_time, tr};
use crate::theme::TileStyle;
use crate::widgets::{FooterRows, Overlay};

#[derive(Debug, Default)]
pub struct Play {
    pub mode: Mode,
}

/// Who is choosing the moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Manual,
    AwaitingHint,
    Hinted(Box<Tip>),
    /// Autoplay. The move `next` is played once the coach has supplied it and the time is `due`.
    Auto {
        due: Duration,
        next: Option<Direction>,
    },
}

impl Screen for Play {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = &cx.settings.keys;
        if self.is_autoplay() {
            let stop = keys.binding("key-stop", Control::Autoplay);
            return vec![
                stop,
                Binding::speed(),
                keys.moves("key-take-over"),
                Binding::escape("key-menu"),
            ];
        }
        let mut bindings = vec![
            keys.moves("key-move"),
            cx.undo_binding(),
            keys.binding("key-redo", Control::Redo).help_only(),
            keys.binding("key-hint", Control::Hint),
            keys.binding("key-autoplay", Control::Autoplay).help_only(),
            keys.binding("key-new-round", Control::NewRound),
            Binding::escape("key-menu"),
        ];
        bindings.extend(VariationScreen::binding(self.why(cx), cx).map(Binding::help_only));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Move(direction) => return self.apply_player_move(Change::Move(direction), cx),
            Action::Redo => return self.apply_player_move(Change::Redo, cx),
            Action::Undo if cx.undo() => self.stop_assisting(cx),
            Action::NewRound => return Outcome::replace(Question::NewRound),
            Action::Hint if self.mode == Mode::Manual => {
                self.mode = Mode::AwaitingHint;
                cx.ask_for_hint();
            }
            Action::ShowLine => return VariationScreen::open(self.why(cx), cx),
            Action::Autoplay if self.is_autoplay() => self.stop_assisting(cx),
            Action::Autoplay if cx.current.kind().is_practice() => {
                return Outcome::replace(Self::autoplaying());
            }
            Action::Autoplay => return Outcome::replace(Question::Autoplay),
            Action::Faster | Action::Slower => {
                cx.autoplay_speed.adjust(action);
                if let Mode::Auto { due, .. } = &mut self.mode {
                    *due = Duration::min(
                        *due,
                        cx.now.uptime + cx.autoplay_speed.delay_between_steps(),
                    );
                }
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let (page, ringed) = (current_board_layout(cx), milestone::cells(cx));
        let board = match &self.mode {
            Mode::Hinted(tip) => animated_board_view(&page, cx).arrows(tip.advice.best()),
            _ => animated_board_view(&page, cx).marks(&ringed, cx.palette.accent),
        };
        render_round(frame, &page, board, cx.palette.text, cx, overlay);
        let mut panel = Panel::new(page.body, cx);
        self.fill(&mut panel, cx);
        panel.render(frame, overlay);
        page.footer
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.show_board();
        if self.is_autoplay() {
            ask_solver(cx);
        }
    }

    fn on_hide(&mut self, cx: &mut Context) {
        cx.leave_board();
        // Keep a hint, so that it is still shown after the player views its variation or the help.
        if !matches!(self.mode, Mode::Hinted(_)) {
            self.stop_assisting(cx);
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let step = if let Mode::Auto { due, next: Some(_) } = self.mode { Some(due) } else { None };
        [next_frame(cx), step, next_clock_tick_time(cx), milestone::end(cx)]
            .into_iter()
            .flatten()
            .min()
    }

    fn tick(&mut self, cx: &mut Context) -> Outcome {
        let Mode::Auto { due, next: Some(direction) } = self.mode else { return Outcome::Stay };
        if cx.now.uptime < due {
            return Outcome::Stay;
        }
        let outcome = self.step(Change::Move(direction), cx).unwrap_or(Outcome::Stay);
        self.mode =
            Mode::Auto { due: cx.now.uptime + cx.autoplay_speed.delay_between_steps(), next: None };
        ask_solver(cx);
        outcome
    }

    fn on_answer(&mut self, answer: Answer, cx: &mut Context) -> Outcome {
        let board = cx.current.board();
        match (answer, &mut self.mode) {
            (Answer::Tip(tip), Mode::AwaitingHint) if tip.advice.board == *board => {
                self.mode = Mode::Hinted(tip)
            }
            (Answer::Move(asked, direction), Mode::Auto { next, .. }) if *asked == *board => {
                *next = direction
            }
            _ => {}
        }
        self.tick(cx)
    }

    fn shows_current_round(&self) -> bool {
        true
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    fn help(&self, cx: &Context) -> HelpPage {
        let line = self.why(cx).filter(|why| why.has_example_line()).map(|_| "help-line");
        let stripes = (cx.palette.tile_style == TileStyle::Blocks).then_some("help-stripes");
        let terms = line.into_iter().chain(super::help_term_ids(cx)).chain(stripes).collect();
        HelpPage { keys: vec![("help-game", self.bindings(cx))], terms, has_rules: true }
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let hint =
            if let Mode::Hinted(tip) = &self.mode { hint::narrate(tip, cx) } else { Vec::new() };
        let best = has_just_passed_best(cx).then(|| cx.texts.get("game-new-best"));
        let has_grown = cx
            .current
            .motion()
            .is_some_and(|motion| motion.step.before.max_tile() < cx.current.board().max_tile());
        best.into_iter()
            .chain(milestone::first_ever_tile_message(cx).filter(|_| has_grown))
            .chain(hint)
            .chain(tutor::current(cx).map(|note| tutor_note::narrate(note, &cx.texts)))
            .collect()
    }
}

impl Play {
    pub(super) fn autoplaying() -> Self {
        Self { mode: Mode::Auto { due: Duration::ZERO, next: None } }
    }

    /// Fills the panel with the most relevant message for the current mode.
    fn fill(&self, panel: &mut Panel, cx: &Context) {
        let Context { texts, palette, .. } = cx;
        match &self.mode {
            Mode::Hinted(tip) => hint::explain(panel, tip, cx),
            Mode::AwaitingHint => {
                panel.add_text(Priority::Required, &texts.get("game-thinking"), palette.quiet())
            }
            Mode::Auto { .. } => {
                let notes = [texts.get("game-autoplay"), cx.autoplay_speed.describe(texts)];
                panel.list(Priority::Required, notes, palette.bold_style());
            }
            Mode::Manual if let Some(note) = tutor::current(cx) => {
                tutor_note::explain(panel, note, cx)
            }
            Mode::Manual => {
                standing::add_rank_to_panel(panel, cx);
                panel.add_text(
                    Priority::Required,
                    &milestone::words(cx).unwrap_or_default(),
                    palette.bold_style(),
                );
                panel.list(Priority::Required, round_status_notes(cx), palette.quiet());
            }
        }
    }

    fn is_autoplay(&self) -> bool {
        matches!(self.mode, Mode::Auto { .. })
    }

    /// Returns the explanation of the hint or the tutor's note on screen.
    fn why<'a>(&'a self, cx: &'a Context) -> Option<&'a Explanation> {
        match &self.mode {
            Mode::Hinted(tip) => Some(&tip.why),
            Mode::Manual => Some(&tutor::current(cx)?.mistake.why),
            _ => None,
        }
    }

    fn stop_assisting(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.mode) != Mode::Manual {
            cx.effects.push(Effect::CancelCoach);
        }
    }

    /// Applies the player's own move or redo. A blocked move still stops autoplay, but does not
    /// dismiss a hint.
    fn apply_player_move(&mut self, change: Change, cx: &mut Context) -> Outcome {
        if self.is_autoplay() {
            self.stop_assisting(cx);
        }
        tutor::mark_tutored(cx);
        let Some(outcome) = self.step(change.clone(), cx) else {
            if let Change::Move(wall) = change {
                large_board::start_blocked_move_effect(wall, cx.current.setup().size(), cx);
            }
            return Outcome::Stay;
        };
        self.stop_assisting(cx);
        if let Some(motion) = cx.current.motion() {
            tutor::submit_step_for_check(motion.step, cx);
        }
        outcome
    }

    /// Makes a move, and returns which screen to show next. Returns `None` if the move is blocked.
    fn step(&self, change: Change, cx: &mut Context) -> Option<Outcome> {
        let usual = cx.settings.animation;
        let animation = if self.is_autoplay() { cx.autoplay_speed.limit(usual) } else { usual };
        let moved = cx.step(change, animation)?;
        Some(if cx.current.round().is_finished() {
            Outcome::ShowRound
        } else if moved.wins {
            Outcome::replace(Win::new(&moved.step, self.is_autoplay(), cx))
        } else {
            Outcome::Stay
        })
    }
}

fn ask_solver(cx: &mut Context) {
    let (board, target) = (*cx.current.board(), cx.current.setup().target());
    cx.effects.push(Effect::Coach(CoachJob::Solve { board, target }));
}

/// Returns the panel's notes: the time if the clock is on, and a label for each way in which the
/// round differs from a classic one.
fn round_status_notes(cx: &Context) -> Vec<String> {
    let Context { current, texts, .. } = cx;
    let (round, is_practice) = (current.round(), current.kind().is_practice());
    let time = clock_time(current.played_ms(cx.now) / 1000);
    let goal = coach::goal(current.board(), current.setup().target());
    let notes = [
        cx.settings.clock.then(|| tr!(texts, "game-time", time = time)),
        is_practice.then(|| texts.get("game-practice")),
        (goal != Setup::classic(0).target()).then(|| tr!(texts, "game-goal", tile = goal)),
        round.kind().daily().map(|date| daily::title(date, cx)),
        (round.is_assisted() && !is_practice).then(|| texts.get("game-assisted")),
        cx.has_multiple_players().then(|| cx.round_owner().to_string()),
    ];
    notes.into_iter().flatten().collect()
}

fn has_just_passed_best(cx: &Context) -> bool {
    let round = cx.current.round();
    let gained = round.score().saturating_sub(last_move_points(cx))..round.score();
    !round.kind().is_practice()
        && cx.score_to_beat().is_some_and(|best| best > 0 && gained.contains(&best))
}

/// Returns the time at which the clock next changes, or `None` if the clock is hidden or has
/// stopped because the player is idle.
fn next_clock_tick_time(cx: &Context) -> Option<Duration> {
    let is_thinking = cx.current.move_time_ms(cx.now.wall).is_some_and(|ms| ms < MAX_MOVE_MS);
    let rest_of_second = 1000 - cx.current.played_ms(cx.now) % 1000;
    (cx.settings.clock && is_thinking)
        .then(|| cx.now.uptime + Duration::from_millis(rest_of_second))
}
