//! The win: a short celebration, and the question whether to keep going.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Margin;
use ratatui::text::Line;

use super::{Play, next_frame, render_banner, render_still_round};
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks};
use crate::game::Board;
use crate::rounds::Change;
use crate::settings::Animation;
use crate::text::{clock_time, tr};
use crate::widgets::{Confetti, FooterRows};

const CELEBRATION: Duration = Duration::from_millis(1500);
const CONFETTI_FRAME: Duration = Duration::from_millis(40);

#[derive(Debug)]
pub struct Win {
    was_autoplaying: bool,
    celebrating_since: Option<Duration>,
}

impl Win {
    pub(super) fn new(was_autoplaying: bool, cx: &Context) -> Self {
        let is_animated = cx.settings.animation != Animation::Off;
        Self { was_autoplaying, celebrating_since: is_animated.then_some(cx.now.uptime) }
    }

    /// From 0 to 1, for as long as the celebration lasts.
    fn progress(&self, cx: &Context) -> Option<f32> {
        let elapsed = cx.now.uptime.saturating_sub(self.celebrating_since?);
        (elapsed < CELEBRATION).then(|| elapsed.div_duration_f32(CELEBRATION))
    }
}

impl Screen for Win {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::yes("key-keep-going"),
            Binding::no("key-end-round"),
            Binding::escape("key-menu"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Yes if self.was_autoplaying => Outcome::replace(Play::autoplaying()),
            Action::Yes => Outcome::ShowRound,
            Action::No => {
                cx.perform(Change::End);
                Outcome::ShowRound
            }
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Clicks) -> FooterRows {
        let (page, palette, [cheer, question]) =
            (render_still_round(frame, cx), &cx.palette, words(cx));
        render_banner(frame, cx, &page, &cheer, palette.accent);
        frame.render_widget(Line::from(question).centered(), page.detail);
        if let Some(progress) = self.progress(cx) {
            let sky = page.heading.union(page.board).outer(Margin::new(frame.area().width, 0));
            let keep_clear = page.heading.union(page.board).outer(Margin::new(1, 0));
            frame.render_widget(
                Confetti { progress, keep_clear, palette },
                sky.intersection(frame.area()),
            );
        }
        page.footer
    }

    /// Any key ends the celebration, and still does what it would have done.
    fn intercept(&mut self, _: &Input, _: &mut Context) -> Option<Outcome> {
        self.celebrating_since = None;
        None
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        next_frame(cx).or(self.progress(cx).map(|_| cx.now.uptime + CONFETTI_FRAME))
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.session.round.game.board())
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        words(cx).into()
    }
}

/// The cheer and the question.
fn words(cx: &Context) -> [String; 2] {
    let time = clock_time(cx.session.round.details.played_ms / 1000);
    [
        tr!(cx.texts, "game-win", time = time),
        tr!(cx.texts, "game-win-note", tile = cx.session.setup().target()),
    ]
}
