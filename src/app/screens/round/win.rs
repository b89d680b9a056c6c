//! The win screen, which plays a short celebration and asks whether to keep going.

use std::time::Duration;

use ratatui::Frame;
use ratatui::style::Style;

use super::{
    PlayScreen, animated_board_view, current_board_layout, milestone, next_frame_time, render_round,
};
use crate::app::screens::ShareScreen;
use crate::app::screens::panel::{Panel, Priority};
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::game::{Board, Step};
use crate::settings::Animation;
use crate::text::{format_seconds, tr};
use crate::widgets::{Button, Confetti, FooterAreas, Overlay};

const CELEBRATION_DURATION: Duration = Duration::from_millis(1800);
const CELEBRATION_FRAME_INTERVAL: Duration = Duration::from_millis(40);
/// The number of times that the winning tile pulses during the celebration.
const WINNING_TILE_PULSE_COUNT: f32 = 4.0;

#[derive(Debug)]
pub struct WinScreen {
    /// The index of the cell that holds the winning tile.
    winning_cell: usize,
    was_autoplaying: bool,
    celebrating_since: Option<Duration>,
}

impl WinScreen {
    pub(super) fn new(step: &Step, was_autoplaying: bool, cx: &Context) -> Self {
        let movements = step.before.tile_movements(step.direction);
        let winning_movement = movements
            .iter()
            .find(|movement| movement.merged_tile == Some(cx.current.setup().target()));
        let is_animated = cx.prefs.settings().animation != Animation::Off;
        Self {
            winning_cell: winning_movement.map_or(0, |movement| movement.to),
            was_autoplaying,
            celebrating_since: is_animated.then_some(cx.clock.uptime()),
        }
    }

    /// Returns the celebration's progress from 0 to 1, or `None` if it is not running.
    fn celebration_progress(&self, cx: &Context) -> Option<f32> {
        let elapsed = cx.clock.uptime().saturating_sub(self.celebrating_since?);
        (elapsed < CELEBRATION_DURATION).then(|| elapsed.div_duration_f32(CELEBRATION_DURATION))
    }
}

impl Screen for WinScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            Binding::yes("key-keep-going").with_extra_keys(&[Key::Enter]),
            Binding::no("key-end-round"),
            cx.prefs.keys().share_binding(),
            cx.prefs.undo_binding(),
            Binding::escape_to_go_back(super::back_label(cx)),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Yes if self.was_autoplaying => Outcome::replace(PlayScreen::autoplaying()),
            Action::Yes => Outcome::ShowCurrentRound,
            Action::Share => ShareScreen::open_current(),
            Action::No => {
                cx.play().end_round();
                Outcome::ShowCurrentRound
            }
            Action::Undo => {
                cx.play().undo_win();
                Outcome::ShowCurrentRound
            }
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let (page, palette) = (current_board_layout(cx), cx.prefs.palette());
        // The celebration is drawn only after the winning move's animation has finished.
        let is_animation_done = next_frame_time(cx).is_none();
        let progress = self.celebration_progress(cx).filter(|_| is_animation_done);
        let outlined_cells = Vec::from_iter(is_animation_done.then_some(self.winning_cell));
        let pulse = progress
            .map(|progress| (self.winning_cell, (progress * WINNING_TILE_PULSE_COUNT).fract()));
        let board = animated_board_view(&page, cx)
            .with_marked_cells(&outlined_cells, palette.text)
            .with_pulsing_tile(pulse);
        render_round(frame, &page, board, palette.accent, cx, overlay);
        let mut panel = Panel::new(page.body, &cx.prefs);
        fill_panel(&mut panel, cx);
        panel.render(frame, overlay);
        if let Some(progress) = progress {
            let excluded_areas = [page.board, page.score];
            frame.render_widget(Confetti { progress, excluded_areas, palette }, frame.area());
        }
        page.footer
    }

    /// Ends the celebration on any input, without consuming the input.
    fn intercept_input(&mut self, _: &Input, _: &mut Context) -> Option<Outcome> {
        self.celebrating_since = None;
        None
    }

    fn next_tick_time(&self, cx: &Context) -> Option<Duration> {
        next_frame_time(cx).or(self
            .celebration_progress(cx)
            .map(|_| cx.clock.uptime() + CELEBRATION_FRAME_INTERVAL))
    }

    fn shows_current_round(&self) -> bool {
        true
    }

    fn displayed_board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        vec![
            tr!(cx.prefs.texts(), "game-win", time = time_taken_text(cx)),
            tr!(cx.prefs.texts(), "game-win-note", tile = cx.current.setup().target()),
        ]
    }
}

fn fill_panel(panel: &mut Panel, cx: &Context) {
    let (current, (texts, palette)) = (&cx.current, cx.prefs.look());
    let (tile, time) = (current.setup().target(), time_taken_text(cx));
    let fastest = is_fastest_win(cx).then(|| texts.get("game-fastest"));
    let praise = milestone::first_ever_tile_message(cx).or(fastest);
    if panel.is_compact() {
        let win_message = tr!(texts, "game-win", time = time);
        panel.add_banner([win_message].into_iter().chain(praise), palette.accent);
    } else {
        panel.add_banner([texts.get("game-you-win")], palette.accent);
        let time_text = format!(" {}", tr!(texts, "game-won-in", time = time));
        let mut line = palette.emphasize_value(&time_text, &time, Style::new().bold());
        line.spans.insert(0, palette.tile_badge(tile));
        let praise = panel.capitalize_and_wrap(&praise.unwrap_or_default(), palette.good.into());
        panel.add_lines(Priority::Useful, [vec![line], praise].concat());
    }
    let tally = current.round().metadata.tutor_tally;
    if !tally.is_empty() {
        panel.add_text(
            Priority::Extra,
            &tr!(texts, "tutor-stops", count = tally.stops),
            palette.muted_style(),
        );
    }
    if current.kind().is_practice() {
        panel.add_text(Priority::Extra, &texts.get("game-unranked"), palette.muted_style());
    }
    let answers = [
        Button("Y", texts.get("game-go-on"), Action::Yes),
        Button("N", texts.get("game-end-round"), Action::No),
    ];
    panel.add_question(&texts.get("game-keep-going"), answers, Some(0));
}

fn time_taken_text(cx: &Context) -> String {
    format_seconds(cx.current.round().metadata.played_ms / 1000)
}

/// Returns whether this win is faster than all the player's earlier wins with this shape and
/// target. Returns `false` for a first win.
fn is_fastest_win(cx: &Context) -> bool {
    let (round, target) = (cx.current.round(), cx.current.setup().target());
    let earlier = cx.standing().leaderboard().unwrap_or_default().into_iter().filter(|other| {
        !cx.current.is_same_round(other)
            && other.target == target
            && cx.standing().results().owns(other)
    });
    earlier
        .filter_map(|other| other.ms_to_win())
        .min()
        .is_some_and(|ms| round.metadata.played_ms < ms)
}
