//! The tutor: just after a blunder, it says why and offers undo. No key ever waits for it.

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use crate::app::{Context, Effect, Job};
use crate::coach::{Grade, Mistake};
use crate::controls::Control;
use crate::game::Step;
use crate::rounds::Change;
use crate::text::{dotted, tr};
use crate::widgets::{BoardPage, centered, wrapped_lines};

/// Has a step looked at, if the tutor is on.
pub fn submit(step: Step, cx: &mut Context) {
    if cx.settings.tutor {
        let target = cx.session.setup().target();
        cx.effects.push(Effect::Coach(Job::Check {
            board: step.before,
            target,
            played: step.direction,
        }));
    }
}

/// A tutor that says nothing tells the player that the move was fine. That is help too, so the
/// first move with the tutor on counts as a hint.
pub fn note_presence(cx: &mut Context) {
    if cx.settings.tutor && cx.session.round.details.hints == 0 {
        cx.perform(Change::Hint);
    }
}

pub fn hear(mistake: Mistake, cx: &mut Context) {
    if mistake.grade() == Grade::Blunder {
        cx.session.blunder = Some(mistake);
        if current(cx).is_some() {
            cx.perform(Change::Hint);
        }
    }
}

/// The blunder, for as long as it is the last step.
pub fn current(cx: &Context) -> Option<&Mistake> {
    let step = cx.session.motion?.step;
    cx.session
        .blunder
        .as_ref()
        .filter(|m| (m.board, m.played.direction) == (step.before, step.direction))
}

/// Beside the board if that room is free, and else in the two rows below it.
pub fn render(frame: &mut Frame, page: &BoardPage, may_use_panel: bool, cx: &Context) {
    let Some(blunder) = current(cx) else { return };
    let ([fault, _], danger) =
        (blunder.sentences(&cx.texts), Style::new().fg(cx.palette.danger).bold());
    let key = cx.settings.keys.keys(Control::Undo).first().map(ToString::to_string);
    let offer = key.map(|key| tr!(cx.texts, "game-take-back", key = key)).unwrap_or_default();
    match page.panel.filter(|_| may_use_panel) {
        Some(panel) => {
            let lines = [
                wrapped_lines(&fault, panel.width, danger),
                wrapped_lines(&offer, panel.width, Style::new()),
            ];
            let lines = lines.join(&Line::default());
            let area = centered(panel, u16::MAX, lines.len() as u16);
            frame.render_widget(Text::from(lines), area);
        }
        None => {
            let rows = page.status.union(page.detail);
            let words = dotted([fault, offer], 2 * rows.width - 8);
            frame.render_widget(
                Text::from(wrapped_lines(&words, rows.width, danger)).centered(),
                rows,
            );
        }
    }
}
