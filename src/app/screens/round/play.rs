//! The main game screen, including hints, the tutor and autoplay.

use std::time::Duration;

use ratatui::Frame;

use super::status::{has_just_passed_best, next_clock_tick_time, round_status_notes};
use super::tutor::{self, Decision, Tutor};
use super::{
    RoundConfirmation, WinScreen, animated_board_view, current_board_layout, milestone,
    next_frame_time, render_round, standing,
};
use crate::app::screens::panel::{Panel, Priority};
use crate::app::screens::{VariationScreen, hint, large_board};
use crate::app::{
    CoachAnswer, CoachJob, Context, Effect, HelpPage, Input, Outcome, PendingRequest, Screen,
};
use crate::coach::{Stop, Tip};
use crate::controls::{Action, Binding, Control};
use crate::game::{Board, Direction};
use crate::rounds::Change;

use crate::theme::TileStyle;
use crate::widgets::{FooterAreas, Overlay};

#[derive(Debug, Default)]
pub struct PlayScreen {
    pub mode: PlayMode,
    tutor: Tutor,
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
                Binding::escape_to_go_back(super::back_label(cx)),
            ];
        }
        let is_stopped = self.visible_stop().is_some();
        let mut bindings = vec![
            keys.move_binding("key-move"),
            cx.prefs.undo_binding(),
            keys.binding("key-redo", Control::Redo).help_only(),
            keys.binding("key-hint", Control::Hint),
        ];
        if is_stopped || self.visible_hint().is_some_and(|tip| tip.explanation.has_example_line()) {
            bindings.push(keys.binding_to_show_variation());
        }
        bindings.extend([
            keys.binding("key-autoplay", Control::Autoplay).help_only(),
            Binding { in_footer: !is_stopped, ..keys.binding("key-new-round", Control::NewRound) },
            Binding::escape_to_go_back(super::back_label(cx)),
        ]);
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        // Any other key shows that the stopped move's key is not being held.
        if let Some(direction) =
            self.tutor.insisted_move().filter(|&own| action != Action::Move(own))
        {
            match self.follow_tutor(Decision::Play(direction), cx) {
                Outcome::Stay => {}
                outcome => return outcome,
            }
        }
        match action {
            Action::Move(direction) if tutor::is_on(cx) => return self.ask_tutor(direction, cx),
            Action::Move(direction) => return self.apply_player_move(Change::Move(direction), cx),
            Action::Redo => return self.apply_player_move(Change::Redo, cx),
            Action::Undo if cx.play().undo() => self.return_to_manual(cx),
            Action::NewRound => return Outcome::replace(RoundConfirmation::NewRound),
            Action::Hint if self.mode == PlayMode::Manual => {
                self.mode = PlayMode::AwaitingHint;
                cx.play().ask_for_hint();
            }
            Action::ShowVariation if let Some(stop) = self.visible_stop() => {
                return VariationScreen::open_for_stop(stop, cx);
            }
            Action::ShowVariation => {
                return VariationScreen::open(self.visible_hint().map(|tip| &tip.explanation), cx);
            }
            Action::Autoplay if self.is_autoplay() => self.return_to_manual(cx),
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
            PlayMode::ShowingHint(tip) => {
                hint::mark_on_board(animated_board_view(&page, cx), tip, &cx.prefs)
            }
            _ if let Some(stop) = self.visible_stop() => animated_board_view(&page, cx)
                .with_marked_cells(&stop.cells, cx.prefs.palette().danger),
            _ => animated_board_view(&page, cx)
                .with_marked_cells(&outlined_cells, cx.prefs.palette().accent),
        };
        render_round(frame, &page, board, cx.prefs.palette().text, cx, overlay);
        let mut area = page.body;
        // In a small window, a hint needs the row of the step count too.
        if matches!(self.mode, PlayMode::ShowingHint(_)) && Panel::new(area, &cx.prefs).is_compact()
        {
            frame.render_widget(
                " ".repeat(page.steps_and_max_tile.width.into()),
                page.steps_and_max_tile,
            );
            area = area.union(page.steps_and_max_tile);
        }
        let mut panel = Panel::new(area, &cx.prefs);
        self.fill_panel(&mut panel, cx);
        panel.render(frame, overlay);
        page.footer
    }

    fn intercept_input(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        self.tutor.on_input(matches!(input, Input::Key(_)));
        None
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.play().on_board_shown();
        if self.is_autoplay() {
            request_autoplay_move(cx);
        } else {
            self.tutor.prepare(cx);
        }
    }

    fn on_hide(&mut self, cx: &mut Context) {
        cx.play().on_board_hidden();
        self.tutor.cancel_insisted_move();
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
        [
            next_frame_time(cx),
            step,
            next_clock_tick_time(cx),
            milestone::end_time(cx),
            self.tutor.insisted_move_time(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn on_tick(&mut self, cx: &mut Context) -> Outcome {
        let is_due = self.tutor.insisted_move_time().is_some_and(|due| due <= cx.clock.uptime());
        if let Some(direction) = self.tutor.insisted_move().filter(|_| is_due) {
            return self.follow_tutor(Decision::Play(direction), cx);
        }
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
                self.mode = PlayMode::ShowingHint(tip);
                // Asking for the hint may have cancelled the tutor's question.
                self.tutor.prepare(cx);
            }
            (
                CoachAnswer::AutoplayMove(solved_board, direction),
                PlayMode::Autoplay { next_move, .. },
            ) if *solved_board == *board => *next_move = direction,
            (answer, _) => {
                if let Some(decision) = self.tutor.on_coach_answer(answer, cx) {
                    return self.follow_tutor(decision, cx);
                }
            }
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
        let variation_term = self
            .visible_hint()
            .filter(|tip| tip.explanation.has_example_line())
            .map(|_| "help-line");
        let tutor_term = tutor::is_on(cx)
            .then_some("help-tutor")
            .into_iter()
            .chain(self.visible_stop().map(|_| "help-hint"));
        let stripes =
            (cx.prefs.palette().tile_style == TileStyle::Blocks).then_some("help-stripes");
        let glossary_terms = tutor_term
            .chain(variation_term)
            .chain(super::help_term_ids(cx))
            .chain(stripes)
            .collect();
        HelpPage {
            key_sections: vec![("help-game", self.bindings(cx))],
            glossary_terms,
            shows_game_rules: true,
        }
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        if let Some(stop) = self.visible_stop() {
            return tutor::view::line_mode_text(stop, cx.prefs.texts());
        }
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
            .collect()
    }
}

impl PlayScreen {
    pub(super) fn autoplaying() -> Self {
        Self {
            mode: PlayMode::Autoplay { due: Duration::ZERO, next_move: None },
            ..Self::default()
        }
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
            PlayMode::Manual if let Some(stop) = self.tutor.current_stop() => {
                tutor::view::add_to_panel(panel, stop, &cx.prefs)
            }
            PlayMode::Manual => {
                standing::add_chase_to_panel(panel, cx);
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

    fn visible_hint(&self) -> Option<&Tip> {
        if let PlayMode::ShowingHint(tip) = &self.mode { Some(tip) } else { None }
    }

    fn visible_stop(&self) -> Option<&Stop> {
        self.tutor.current_stop().filter(|_| self.mode == PlayMode::Manual)
    }

    fn return_to_manual(&mut self, cx: &mut Context) {
        self.stop_hint_or_autoplay(cx);
        self.tutor.prepare(cx);
    }

    fn ask_tutor(&mut self, direction: Direction, cx: &mut Context) -> Outcome {
        // The coach has one job at a time, and the tutor's must come first.
        if matches!(self.mode, PlayMode::AwaitingHint | PlayMode::Autoplay { .. }) {
            self.return_to_manual(cx);
        }
        let decision = self.tutor.on_move(direction, cx);
        self.follow_tutor(decision, cx)
    }

    fn follow_tutor(&mut self, decision: Decision, cx: &mut Context) -> Outcome {
        match decision {
            Decision::Play(direction) => self.apply_player_move(Change::TutoredMove(direction), cx),
            Decision::AwaitCoach => Outcome::Await(PendingRequest::Coach),
            Decision::Stop => {
                self.mode = PlayMode::Manual;
                Outcome::DropTypedAhead
            }
            Decision::Ignore => Outcome::Stay,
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
            self.return_to_manual(cx);
        }
        let Some(outcome) = self.apply_move(change.clone(), cx) else {
            if let Change::Move(direction) | Change::TutoredMove(direction) = change {
                large_board::start_blocked_move_effect(direction, cx.current.setup().size(), cx);
            }
            return Outcome::Stay;
        };
        self.return_to_manual(cx);
        self.tutor.save_drills(cx);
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
