//! Shows a hint in the panel beside the board. The game, the replay and the editor share this code.

use ratatui::style::Style;

use super::panel::{Panel, Priority};
use crate::app::Context;
use crate::coach::Tip;
use crate::text::tr;

pub fn explain(panel: &mut Panel, tip: &Tip, cx: &Context) {
    let Context { texts, palette, .. } = cx;
    let detail = tip.detail(texts).unwrap_or_default();
    panel.add_with_headline(
        Priority::Required,
        [&tip.headline(texts), &detail],
        palette.bold_style(),
    );
    for (warning, priority) in
        tip.warning_words(texts).iter().zip([Priority::Useful, Priority::Extra])
    {
        panel.add_text(priority, warning, Style::new());
    }
    let priority =
        if tip.recovery_words(texts).is_some() { Priority::Useful } else { Priority::Extra };
    panel.add_text(priority, &tip.rule(texts).unwrap_or_default(), palette.quiet());
    if tip.why.has_example_line() {
        panel.add_variation_key_hint(tip.why.line.as_ref());
    }
}

pub fn narrate(tip: &Tip, cx: &Context) -> Vec<String> {
    let hint = tr!(cx.texts, "game-hint", direction = tip.words(&cx.texts));
    let line = tip.why.line.as_ref().map(|line| line.words(&cx.texts));
    [hint].into_iter().chain(line).collect()
}
