//! The two questions that the game asks below the board. No move key answers them.

use std::time::Duration;

use ratatui::Frame;
use ratatui::text::Line;

use super::{Play, next_frame, render_banner, render_still_round};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks, Key};
use crate::game::Board;
use crate::rounds::Change;
use crate::widgets::FooterRows;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewRound,
    Autoplay,
}

impl Question {
    /// The ids of the question, and of a note on it.
    fn words(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::NewRound => ("game-ask-new-round", None),
            Self::Autoplay => ("game-ask-autoplay", Some("game-ask-autoplay-note")),
        }
    }
}

impl Screen for Question {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::yes("key-yes"), Binding::no("key-no").or(&[Key::Esc])]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, self) {
            (Action::Yes, Self::NewRound) => {
                cx.perform(Change::End);
                cx.deal_next()
            }
            (Action::Yes, Self::Autoplay) => {
                cx.perform(Change::Practice);
                Outcome::replace(Play::autoplaying())
            }
            (Action::No, _) => Outcome::ShowRound,
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Clicks) -> FooterRows {
        let page = render_still_round(frame, cx);
        let (question, note) = self.words();
        let note = note.map(|note| cx.texts.get(note)).unwrap_or_default();
        render_banner(frame, cx, &page, &cx.texts.get(question), cx.palette.text);
        frame.render_widget(Line::from(note).centered(), page.detail);
        page.footer
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        next_frame(cx)
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.session.round.game.board())
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        vec![cx.texts.get(self.words().0)]
    }
}
