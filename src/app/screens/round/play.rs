//! The main game screen, including hints and autoplay.

use std::time::Duration;

use ratatui::Frame;

use super::{
    RoundConfirmation, WinScreen, animated_board_view, current_board_layout, last_move_points,
    milestone, next_frame_time, render_round, standing, tutor_note,
};
use crate::app::screens::panel::{Panel, Priority};
use crate::app::screens::{VariationScreen, daily, hint, large_board};
use crate::app::{CoachAnswer, CoachJob, Context, Effect, HelpPage, Outcome, Screen, tutor};
use crate::coach::{self, Explanation, Tip};
use crate::controls::{Action, Binding, Control};
use crate::game::{Board, Direction, MAX_MOVE_MS, Setup};
use crate::rounds::Change;
use crate::text::{format_seconds, tr};
use crate::theme::TileStyle;
use crate::widgets::{FooterAreas, Overlay};

#[derive(Debug, Default)]
pub struct PlayScreen {
    pub mode: PlayMode,
}

/// Who is choosing the moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum PlayMode {
    #[default]
    Manual,
    AwaitingHint,
    ShowingHint(Box<Tip>),
    /// Autoplay plays `next_move` once the coach has supplied it and the time `due` has come.
    Autoplay {
        due: Duration,
        next_move: Option<Direction>,
    },
}

impl Screen for PlayScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = cx.prefs.keys();
        if self.is_autoplay() {
            let stop = keys.binding("key-stop", Control::Autoplay);
            return vec![
                stop,
                Binding::faster_and_slower(),
                keys.move_binding("key-take-over"),
                Binding::escape_to_go_back("key-menu"),
            ];
        }
        let mut bindings = vec![
            keys.move_binding("key-move"),
            cx.prefs.undo_binding(),
            keys.binding("key-redo", Control::Redo).help_only(),
            keys.binding("key-hint", Control::Hint),
            keys.binding("key-autoplay", Control::Autoplay).help_only(),
            keys.binding("key-new-round", Control::NewRound),
            Binding::escape_to_go_back("key-menu"),
        ];
        bindings.extend(
            VariationScreen::binding_to_open(self.current_explanation(cx), &cx.prefs)
                .map(Binding::help_only),
        );
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Move(direction) => return self.apply_player_move(Change::Move(direction), cx),
            Action::Redo => return self.apply_player_move(Change::Redo, cx),
            Action::Undo if cx.play().undo() => self.stop_hint_or_autoplay(cx),
            Action::NewRound => return Outcome::replace(RoundConfirmation::NewRound),
            Action::Hint if self.mode == PlayMode::Manual => {
                self.mode = PlayMode::AwaitingHint;
                cx.play().ask_for_hint();
            }
            Action::ShowVariation => {
                return VariationScreen::open(self.current_explanation(cx), cx);
            }
            Action::Autoplay if self.is_autoplay() => self.stop_hint_or_autoplay(cx),
            Action::Autoplay if cx.current.kind().is_practice() => {
                return Outcome::replace(Self::autoplaying());
            }
            Action::Autoplay => return Outcome::replace(RoundConfirmation::Autoplay),
            Action::Faster | Action::Slower => {
                cx.prefs.adjust_autoplay_speed(action);
                if let PlayMode::Autoplay { due, .. } = &mut self.mode {
                    *due = Duration::min(
                        *due,
                        cx.clock.uptime() + cx.prefs.autoplay_speed().delay_between_steps(),
                    );
                }
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let (page, outlined_cells) = (current_board_layout(cx), milestone::outlined_cells(cx));
        let board = match &self.mode {
            PlayMode::ShowingHint(tip) => animated_board_view(&page, cx)
                .with_highlighted_direction(tip.advice.best_direction()),
            _ => animated_board_view(&page, cx)
                .with_marked_cells(&outlined_cells, cx.prefs.palette().accent),
        };
        render_round(frame, &page, board, cx.prefs.palette().text, cx, overlay);
        let mut panel = Panel::new(page.body, &cx.prefs);
        self.fill_panel(&mut panel, cx);
        panel.render(frame, overlay);
        page.footer
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.play().on_board_shown();
        if self.is_autoplay() {
            request_autoplay_move(cx);
        }
    }

    fn on_hide(&mut self, cx: &mut Context) {
        cx.play().on_board_hidden();
        // Keep a hint, so that it is still shown on returning from its example moves or the help.
        if !matches!(self.mode, PlayMode::ShowingHint(_)) {
            self.stop_hint_or_autoplay(cx);
        }
    }

    fn next_tick_time(&self, cx: &Context) -> Option<Duration> {
        let step = if let PlayMode::Autoplay { due, next_move: Some(_) } = self.mode {
            Some(due)
        } else {
            None
        };
        [next_frame_time(cx), step, next_clock_tick_time(cx), milestone::end_time(cx)]
            .into_iter()
            .flatten()
            .min()
    }

    fn on_tick(&mut self, cx: &mut Context) -> Outcome {
        let PlayMode::Autoplay { due, next_move: Some(direction) } = self.mode else {
            return Outcome::Stay;
        };
        if cx.clock.uptime() < due {
            return Outcome::Stay;
        }
        let outcome = self.apply_move(Change::Move(direction), cx).unwrap_or(Outcome::Stay);
        self.mode = PlayMode::Autoplay {
            due: cx.clock.uptime() + cx.prefs.autoplay_speed().delay_between_steps(),
            next_move: None,
        };
        request_autoplay_move(cx);
        outcome
    }

    fn on_coach_answer(&mut self, answer: CoachAnswer, cx: &mut Context) -> Outcome {
        let board = cx.current.board();
        match (answer, &mut self.mode) {
            (CoachAnswer::Hint(tip), PlayMode::AwaitingHint) if tip.advice.board == *board => {
                self.mode = PlayMode::ShowingHint(tip)
            }
            (
                CoachAnswer::AutoplayMove(solved_board, direction),
                PlayMode::Autoplay { next_move, .. },
            ) if *solved_board == *board => *next_move = direction,
            _ => {}
        }
        self.on_tick(cx)
    }

    fn shows_current_round(&self) -> bool {
        true
    }

    fn displayed_board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        let variation_term =
            self.current_explanation(cx).filter(|why| why.has_example_line()).map(|_| "help-line");
        let stripes =
            (cx.prefs.palette().tile_style == TileStyle::Blocks).then_some("help-stripes");
        let glossary_terms =
            variation_term.into_iter().chain(super::help_term_ids(cx)).chain(stripes).collect();
        HelpPage {
            key_sections: vec![("help-game", self.bindings(cx))],
            glossary_terms,
            shows_game_rules: true,
        }
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let hint = if let PlayMode::ShowingHint(tip) = &self.mode {
            hint::line_mode_text(tip, &cx.prefs)
        } else {
            Vec::new()
        };
        let best = has_just_passed_best(cx).then(|| cx.prefs.texts().get("game-new-best"));
        let has_grown = cx
            .current
            .motion()
            .is_some_and(|motion| motion.step.before.max_tile() < cx.current.board().max_tile());
        best.into_iter()
            .chain(milestone::first_ever_tile_message(cx).filter(|_| has_grown))
            .chain(hint)
            .chain(
                tutor::current_note(cx)
                    .map(|note| tutor_note::line_mode_text(note, cx.prefs.texts())),
            )
            .collect()
    }
}

impl PlayScreen {
    pub(super) fn autoplaying() -> Self {
        Self { mode: PlayMode::Autoplay { due: Duration::ZERO, next_move: None } }
    }

    /// Fills the panel with the most relevant message for the current mode.
    fn fill_panel(&self, panel: &mut Panel, cx: &Context) {
        let (texts, palette) = cx.prefs.look();
        match &self.mode {
            PlayMode::ShowingHint(tip) => hint::add_to_panel(panel, tip, &cx.prefs),
            PlayMode::AwaitingHint => panel.add_text(
                Priority::Required,
                &texts.get("game-thinking"),
                palette.muted_style(),
            ),
            PlayMode::Autoplay { .. } => {
                let notes = [texts.get("game-autoplay"), cx.prefs.autoplay_speed().describe(texts)];
                panel.add_notes(Priority::Required, notes, palette.bold_accent_style());
            }
            PlayMode::Manual if let Some(note) = tutor::current_note(cx) => {
                tutor_note::add_to_panel(panel, note, &cx.prefs)
            }
            PlayMode::Manual => {
                standing::add_rank_to_panel(panel, cx);
                panel.add_text(
                    Priority::Required,
                    &milestone::message(cx).unwrap_or_default(),
                    palette.bold_accent_style(),
                );
                panel.add_notes(Priority::Required, round_status_notes(cx), palette.muted_style());
            }
        }
    }

    fn is_autoplay(&self) -> bool {
        matches!(self.mode, PlayMode::Autoplay { .. })
    }

    /// Returns the coach's explanation for the hint or the tutor's warning that is on screen.
    fn current_explanation<'a>(&'a self, cx: &'a Context) -> Option<&'a Explanation> {
        match &self.mode {
            PlayMode::ShowingHint(tip) => Some(&tip.explanation),
            PlayMode::Manual => Some(&tutor::current_note(cx)?.mistake.explanation),
            _ => None,
        }
    }

    fn stop_hint_or_autoplay(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.mode) != PlayMode::Manual {
            cx.outbox.push(Effect::CancelCoach);
        }
    }

    /// Applies the player's own move or redo. A blocked move still stops autoplay, but does not
    /// dismiss a hint.
    fn apply_player_move(&mut self, change: Change, cx: &mut Context) -> Outcome {
        if self.is_autoplay() {
            self.stop_hint_or_autoplay(cx);
        }
        tutor::mark_tutored(cx);
        let Some(outcome) = self.apply_move(change.clone(), cx) else {
            if let Change::Move(direction) = change {
                large_board::start_blocked_move_effect(direction, cx.current.setup().size(), cx);
            }
            return Outcome::Stay;
        };
        self.stop_hint_or_autoplay(cx);
        if let Some(motion) = cx.current.motion() {
            tutor::submit_step_for_check(motion.step, cx);
        }
        outcome
    }

    /// Makes a move, and returns which screen to show next. Returns `None` if the move is blocked.
    fn apply_move(&self, change: Change, cx: &mut Context) -> Option<Outcome> {
        let preferred = cx.prefs.settings().animation;
        let animation = if self.is_autoplay() {
            cx.prefs.autoplay_speed().effective_animation(preferred)
        } else {
            preferred
        };
        let moved = super::play_move(change, animation, cx)?;
        Some(if cx.current.round().is_finished() {
            Outcome::ShowCurrentRound
        } else if moved.should_show_win {
            Outcome::replace(WinScreen::new(&moved.step, self.is_autoplay(), cx))
        } else {
            Outcome::Stay
        })
    }
}

fn request_autoplay_move(cx: &mut Context) {
    let (board, target) = (*cx.current.board(), cx.current.setup().target());
    cx.outbox.ask_coach(CoachJob::FindAutoplayMove { board, target });
}

/// Returns the panel's status notes: the time if the clock is on, and any labels that apply to the
/// round, such as practice, daily challenge or a goal other than 2048.
fn round_status_notes(cx: &Context) -> Vec<String> {
    let (current, texts) = (&cx.current, cx.prefs.texts());
    let (round, is_practice) = (current.round(), current.kind().is_practice());
    let time = format_seconds(current.played_ms(cx.clock.now()) / 1000);
    let goal = coach::current_goal_tile(current.board(), current.setup().target());
    let notes = [
        cx.prefs.settings().clock.then(|| tr!(texts, "game-time", time = time)),
        is_practice.then(|| texts.get("game-practice")),
        (goal != Setup::classic(0).target()).then(|| tr!(texts, "game-goal", tile = goal)),
        round.kind().daily_date().map(|date| daily::title(date, cx)),
        (round.is_assisted() && !is_practice).then(|| texts.get("game-assisted")),
        cx.records.has_multiple_players().then(|| cx.standing().results().name.to_string()),
    ];
    notes.into_iter().flatten().collect()
}

fn has_just_passed_best(cx: &Context) -> bool {
    let round = cx.current.round();
    let gained = round.score().saturating_sub(last_move_points(cx))..round.score();
    !round.kind().is_practice()
        && cx.standing().score_to_beat().is_some_and(|best| best > 0 && gained.contains(&best))
}

/// Returns the time at which the clock next changes, or `None` if the clock is hidden or has
/// stopped because the player is idle.
fn next_clock_tick_time(cx: &Context) -> Option<Duration> {
    let is_clock_running =
        cx.current.ms_since_last_change(cx.clock.wall()).is_some_and(|ms| ms < MAX_MOVE_MS);
    let rest_of_second = 1000 - cx.current.played_ms(cx.clock.now()) % 1000;
    (cx.prefs.settings().clock && is_clock_running)
        .then(|| cx.clock.uptime() + Duration::from_millis(rest_of_second))
}
