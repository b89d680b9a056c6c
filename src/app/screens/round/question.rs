//! Asks for confirmation, beside the board, before a new round or autoplay. Move keys are ignored.

use std::time::Duration;

use ratatui::Frame;
use ratatui::style::Style;

use super::{PlayScreen, next_frame_time, render_unmarked_round, yes_no_buttons};
use crate::app::screens::panel::{Panel, Priority};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::game::Board;
use crate::rounds::RoundKind;
use crate::text::tr;
use crate::widgets::{FooterAreas, Overlay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundConfirmation {
    NewRound,
    Autoplay,
}

impl RoundConfirmation {
    /// Returns the question, and a warning about what answering yes would cost, if anything.
    fn question_and_warning(self, cx: &Context) -> (String, Option<String>) {
        let (round, texts) = (cx.current.round(), cx.prefs.texts());
        let uses_up_daily_attempt =
            cx.current.is_stored() && matches!(round.kind(), RoundKind::Daily(_));
        let note = match (self, round.state_for_score_lists().score()) {
            _ if uses_up_daily_attempt => Some(texts.get("game-ask-daily-note")),
            (Self::NewRound, _) => None,
            (Self::Autoplay, 0) => Some(texts.get("game-ask-autoplay-note")),
            (Self::Autoplay, score) => Some(tr!(texts, "game-ask-autoplay-kept", score = score)),
        };
        (
            texts.get(if self == Self::NewRound {
                "game-ask-new-round"
            } else {
                "game-ask-autoplay"
            }),
            note,
        )
    }
}

impl Screen for RoundConfirmation {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::yes("key-yes"), Binding::no("key-no").with_extra_keys(&[Key::Esc])]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, self) {
            (Action::Yes, Self::NewRound) => {
                cx.play().end_round();
                cx.play().start_next_round()
            }
            (Action::Yes, Self::Autoplay) => {
                cx.play().continue_as_practice();
                Outcome::replace(PlayScreen::autoplaying())
            }
            (Action::No, _) => Outcome::ShowCurrentRound,
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let page = render_unmarked_round(frame, cx, overlay);
        let (question, note) = self.question_and_warning(cx);
        let mut panel = Panel::new(page.body, &cx.prefs);
        panel.add_text(Priority::Required, &note.unwrap_or_default(), Style::new());
        panel.add_question(&question, yes_no_buttons(&cx.prefs), None);
        panel.render(frame, overlay);
        page.footer
    }

    fn next_tick_time(&self, cx: &Context) -> Option<Duration> {
        next_frame_time(cx)
    }

    fn shows_current_round(&self) -> bool {
        true
    }

    fn displayed_board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let (question, note) = self.question_and_warning(cx);
        note.into_iter().chain([question]).collect()
    }
}
