//! Presents the tutor's notes, in the panel beside the board and in the line mode.

use ratatui::style::Style;

use crate::app::Context;
use crate::app::screens::panel::{Panel, Priority};
use crate::app::tutor::{Note, NoteSubject};
use crate::controls::Control;
use crate::text::{Texts, tr};

/// Returns the note's headline and the sentence that explains it.
fn words(Note { subject, mistake }: &Note, texts: &Texts) -> [String; 2] {
    let direction = mistake.played.direction;
    match subject {
        NoteSubject::Trap(_) => {
            // List every trap, since naming only one could steer the player into another.
            let traps = Vec::from_iter(
                mistake.advice.hidden_blunders().map(|direction| texts.direction_name(direction)),
            );
            [tr!(texts, "tutor-trap", direction = traps.join(", ")), mistake.fault(texts)]
        }
        NoteSubject::Blunder(_) => {
            [tr!(texts, "review-played", arrow = direction.arrow()), mistake.fault(texts)]
        }
        NoteSubject::Habit(kind) => [texts.get("tutor-habit"), kind.name(texts)],
    }
}

pub fn explain(panel: &mut Panel, note: &Note, cx: &Context) {
    let Context { texts, palette, .. } = cx;
    let [headline, sentence] = words(note, texts);
    panel.add_with_headline(
        Priority::Required,
        [&headline, &sentence],
        Style::new().fg(palette.danger).bold(),
    );
    let undo = cx.settings.keys.keys(Control::Undo).first().copied();
    let better = tr!(texts, "review-better", arrow = note.mistake.best.direction.arrow());
    let advice = match (note.subject, undo) {
        (NoteSubject::Habit(kind), _) => kind.remedy(texts),
        (NoteSubject::Blunder(_), Some(key)) => {
            texts.sentences([better, tr!(texts, "game-take-back", key = key)])
        }
        _ => better,
    };
    // Show the variation only for a trap. Other notes are about an earlier board, so their arrows
    // would be mistaken for advice on the current one.
    let line =
        note.mistake.why.line.as_ref().filter(|_| matches!(note.subject, NoteSubject::Trap(_)));
    panel.add_text(Priority::Extra, &advice, Style::new());
    panel.add_variation_key_hint(line);
}

pub fn narrate(note: &Note, texts: &Texts) -> String {
    let [headline, sentence] = words(note, texts);
    match note.subject {
        NoteSubject::Trap(_) => texts.prefix_with_label(&headline, &sentence),
        NoteSubject::Blunder(_) => note.mistake.explain(texts),
        NoteSubject::Habit(kind) => {
            texts.sentences([texts.prefix_with_label(&headline, &sentence), kind.remedy(texts)])
        }
    }
}
