//! Shows a hint in the panel beside the board. The game, the replay and the editor share this code.

use ratatui::style::Style;

use super::panel::{Panel, Priority};
use crate::app::Preferences;
use crate::coach::Tip;
use crate::text::tr;

pub fn add_to_panel(panel: &mut Panel, tip: &Tip, prefs: &Preferences) {
    let (texts, palette) = prefs.look();
    let detail = tip.detail_text(texts).unwrap_or_default();
    panel.add_with_headline(
        Priority::Required,
        [&tip.headline(texts), &detail],
        palette.bold_accent_style(),
    );
    for (warning, priority) in
        tip.warning_texts(texts).iter().zip([Priority::Useful, Priority::Extra])
    {
        panel.add_text(priority, warning, Style::new());
    }
    let priority =
        if tip.corner_recovery_text(texts).is_some() { Priority::Useful } else { Priority::Extra };
    panel.add_text(priority, &tip.rule_of_thumb(texts).unwrap_or_default(), palette.muted_style());
    if tip.explanation.has_example_line() {
        panel.add_variation_key_hint(tip.explanation.good_line.as_ref());
    }
}

pub fn line_mode_text(tip: &Tip, prefs: &Preferences) -> Vec<String> {
    let hint = tr!(prefs.texts(), "game-hint", direction = tip.describe(prefs.texts()));
    let variation = tip.explanation.good_line.as_ref().map(|line| line.describe(prefs.texts()));
    [hint].into_iter().chain(variation).collect()
}
