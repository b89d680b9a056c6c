//! The two questions that the game asks below the board. No move key answers them.

use std::time::Duration;

use ratatui::Frame;
use ratatui::text::Line;

use super::{Play, next_frame, render_banner, render_still_round};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks, Key};
use crate::game::Size;
use crate::rounds::Change;
use crate::widgets::FooterRows;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewRound,
    Autoplay,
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
        let (question, note) = match self {
            Self::NewRound => ("game-ask-new-round", String::new()),
            Self::Autoplay => ("game-ask-autoplay", cx.texts.get("game-ask-autoplay-note")),
        };
        render_banner(frame, cx, &page, &cx.texts.get(question), cx.palette.text);
        frame.render_widget(Line::from(note).centered(), page.detail);
        page.footer
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        next_frame(cx)
    }

    fn board_size(&self, cx: &Context) -> Option<Size> {
        Some(cx.session.setup().size())
    }
}
