//! A hint on a board page, as the game and the replay both show it.

use ratatui::style::Style;

use super::panel::{Need, Panel};
use crate::app::Context;
use crate::coach::Tip;
use crate::game::Direction;
use crate::text::tr;
use crate::widgets::board::BoardView;

/// Points out the move. With none to point out, it marks the tiles that the words are about.
pub fn decorate<'a>(tip: &'a Tip, board: BoardView<'a>, cx: &Context) -> BoardView<'a> {
    let cells = tip
        .why
        .reason
        .as_ref()
        .filter(|_| tip.way().is_none())
        .map_or(&[][..], |reason| &reason.before);
    board.arrows(tip.way()).marks(cells, cx.palette.accent)
}

pub fn explain(panel: &mut Panel, tip: &Tip, cx: &Context) {
    let example = |way: Direction| {
        cx.texts.labelled(
            &cx.texts.get("review-example"),
            &format!("{} {}", cx.texts.way(way), way.arrow()),
        )
    };
    let detail = tip.detail(&cx.texts).or(tip.advice.best().map(example)).unwrap_or_default();
    let headline = tip.headline(&cx.texts);
    if !panel.is_compact() {
        panel.say(Need::Vital, &headline, cx.palette.strong());
        panel.say(Need::Vital, &detail, Style::new());
    } else if tip.way().is_none() {
        // This detail has a colon of its own, so it cannot run on.
        panel.say(Need::Vital, &headline, cx.palette.strong());
        panel.say(Need::Useful, &detail, cx.palette.quiet());
    } else {
        panel.headed(Need::Vital, [&headline, &detail], cx.palette.strong());
    }
    if let (None, Some(rule)) = (&tip.why.reason, tip.rule(&cx.texts)) {
        panel.say(Need::Extra, &rule, cx.palette.quiet());
    }
    panel.teach(&tip.why);
}

pub fn narrate(tip: &Tip, cx: &Context) -> Vec<String> {
    let (texts, words) = (&cx.texts, tip.words(&cx.texts));
    // It always begins with a move, for a listener who wants only that.
    let mut lines = match tip.advice.best().filter(|_| tip.way().is_none()) {
        Some(way) => vec![tr!(texts, "game-hint", way = texts.way(way)), words],
        None => vec![tr!(texts, "game-hint", way = words)],
    };
    lines.extend(tip.why.line.as_ref().map(|line| line.words(texts)));
    lines
}
