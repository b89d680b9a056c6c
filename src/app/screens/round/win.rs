//! The win screen, which plays a short celebration and asks whether to keep going.

use std::time::Duration;

use ratatui::Frame;
use ratatui::style::Style;

use super::{Play, animated_board_view, current_board_layout, milestone, next_frame, render_round};
use crate::app::screens::panel::{Panel, Priority};
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::game::{Board, Step};
use crate::settings::Animation;
use crate::text::{clock_time, tr};
use crate::widgets::{Button, Confetti, FooterRows, Overlay};

const CELEBRATION_DURATION: Duration = Duration::from_millis(1800);
const CELEBRATION_FRAME: Duration = Duration::from_millis(40);
/// The number of times that the winning tile pulses during the celebration.
const WINNING_TILE_PULSE_COUNT: f32 = 4.0;

#[derive(Debug)]
pub struct Win {
    /// The index of the cell that holds the winning tile.
    cell: usize,
    was_autoplaying: bool,
    celebrating_since: Option<Duration>,
}

impl Win {
    pub(super) fn new(step: &Step, was_autoplaying: bool, cx: &Context) -> Self {
        let travels = step.before.tile_movements(step.direction);
        let winner =
            travels.iter().find(|travel| travel.makes == Some(cx.current.setup().target()));
        let is_animated = cx.settings.animation != Animation::Off;
        Self {
            cell: winner.map_or(0, |travel| travel.to),
            was_autoplaying,
            celebrating_since: is_animated.then_some(cx.now.uptime),
        }
    }

    /// Returns the celebration's progress from 0 to 1, or `None` if it is not running.
    fn celebration_progress(&self, cx: &Context) -> Option<f32> {
        let elapsed = cx.now.uptime.saturating_sub(self.celebrating_since?);
        (elapsed < CELEBRATION_DURATION).then(|| elapsed.div_duration_f32(CELEBRATION_DURATION))
    }
}

impl Screen for Win {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            Binding::yes("key-keep-going").or(&[Key::Enter]),
            Binding::no("key-end-round"),
            cx.undo_binding(),
            Binding::escape("key-menu"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Yes if self.was_autoplaying => Outcome::replace(Play::autoplaying()),
            Action::Yes => Outcome::ShowRound,
            Action::No => {
                cx.end_round();
                Outcome::ShowRound
            }
            Action::Undo => {
                cx.undo_win();
                Outcome::ShowRound
            }
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let (page, palette) = (current_board_layout(cx), &cx.palette);
        // The celebration is drawn only after the winning move's animation has finished.
        let has_landed = next_frame(cx).is_none();
        let progress = self.celebration_progress(cx).filter(|_| has_landed);
        let ringed = Vec::from_iter(has_landed.then_some(self.cell));
        let pulse =
            progress.map(|progress| (self.cell, (progress * WINNING_TILE_PULSE_COUNT).fract()));
        let board = animated_board_view(&page, cx).marks(&ringed, palette.text).pulse(pulse);
        render_round(frame, &page, board, palette.accent, cx, overlay);
        let mut panel = Panel::new(page.body, cx);
        fill(&mut panel, cx);
        panel.render(frame, overlay);
        if let Some(progress) = progress {
            let keep_clear = [page.board, page.score];
            frame.render_widget(Confetti { progress, keep_clear, palette }, frame.area());
        }
        page.footer
    }

    /// Ends the celebration on any input, without consuming the input.
    fn intercept(&mut self, _: &Input, _: &mut Context) -> Option<Outcome> {
        self.celebrating_since = None;
        None
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        next_frame(cx).or(self.celebration_progress(cx).map(|_| cx.now.uptime + CELEBRATION_FRAME))
    }

    fn shows_current_round(&self) -> bool {
        true
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        vec![
            tr!(cx.texts, "game-win", time = time_taken(cx)),
            tr!(cx.texts, "game-win-note", tile = cx.current.setup().target()),
        ]
    }
}

fn fill(panel: &mut Panel, cx: &Context) {
    let Context { current, texts, palette, .. } = cx;
    let (tile, time) = (current.setup().target(), time_taken(cx));
    let fastest = is_fastest(cx).then(|| texts.get("game-fastest"));
    let praise = milestone::first_ever_tile_message(cx).or(fastest);
    if panel.is_compact() {
        let cheer = tr!(texts, "game-win", time = time);
        panel.banner([cheer].into_iter().chain(praise), palette.accent);
    } else {
        panel.banner([texts.get("game-you-win")], palette.accent);
        let words = format!(" {}", tr!(texts, "game-won-in", time = time));
        let mut line = palette.emphasize_value(&words, &time, Style::new().bold());
        line.spans.insert(0, palette.chip(tile));
        let praise = panel.wrap(&praise.unwrap_or_default(), palette.good.into());
        panel.add(Priority::Useful, [vec![line], praise].concat());
    }
    if current.kind().is_practice() {
        panel.add_text(Priority::Extra, &texts.get("game-unranked"), palette.quiet());
    }
    let answers = [
        Button("Y", texts.get("game-go-on"), Action::Yes),
        Button("N", texts.get("game-end-round"), Action::No),
    ];
    panel.ask(&texts.get("game-keep-going"), answers, Some(0));
}

fn time_taken(cx: &Context) -> String {
    clock_time(cx.current.round().details.played_ms / 1000)
}

/// Returns whether this win is faster than all the player's earlier wins with this shape and
/// target. Returns `false` for a first win.
fn is_fastest(cx: &Context) -> bool {
    let (round, target) = (cx.current.round(), cx.current.setup().target());
    let earlier = cx.current_leaderboard().into_iter().filter(|other| {
        !cx.current.is(other) && other.target == target && other.name == *cx.round_owner()
    });
    earlier.filter_map(|other| other.win_ms()).min().is_some_and(|ms| round.details.played_ms < ms)
}
