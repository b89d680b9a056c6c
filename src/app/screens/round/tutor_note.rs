//! Shows the tutor's notes, which warn of bad moves and habits during play. They appear in the
//! panel beside the board, or as text in line mode (`--plain`).

use ratatui::style::Style;

use crate::app::Preferences;
use crate::app::screens::panel::{Panel, Priority};
use crate::app::tutor::{NoteSubject, TutorNote};
use crate::controls::Control;
use crate::text::{Texts, tr};

/// Returns the note's headline and the sentence that explains it.
fn headline_and_sentence(TutorNote { subject, mistake }: &TutorNote, texts: &Texts) -> [String; 2] {
    let direction = mistake.played.direction;
    match subject {
        NoteSubject::Trap(_) => {
            // A trap is a bad move that looks harmless. List them all, since warning of only one
            // could steer the player into another.
            let traps = Vec::from_iter(
                mistake
                    .advice
                    .blunders_keeping_corner()
                    .map(|direction| texts.direction_name(direction)),
            );
            [
                tr!(texts, "tutor-trap", direction = traps.join(", ")),
                mistake.describe_drawback(texts),
            ]
        }
        NoteSubject::Blunder(_) => [
            tr!(texts, "review-played", arrow = direction.arrow()),
            mistake.describe_drawback(texts),
        ],
        NoteSubject::Habit(kind) => [texts.get("tutor-habit"), kind.name(texts)],
    }
}

pub fn add_to_panel(panel: &mut Panel, note: &TutorNote, prefs: &Preferences) {
    let (texts, palette) = prefs.look();
    let [headline, sentence] = headline_and_sentence(note, texts);
    panel.add_with_headline(
        Priority::Required,
        [&headline, &sentence],
        Style::new().fg(palette.danger).bold(),
    );
    let undo = prefs.keys().keys_for(Control::Undo).first().copied();
    let better = tr!(texts, "review-better", arrow = note.mistake.best.direction.arrow());
    let advice = match (note.subject, undo) {
        (NoteSubject::Habit(kind), _) => kind.remedy_text(texts),
        (NoteSubject::Blunder(_), Some(key)) => {
            texts.join_sentences([better, tr!(texts, "game-take-back", key = key)])
        }
        _ => better,
    };
    // Show the example moves only when warning of a move not yet played (a trap). Other notes are
    // about an earlier board, so their moves would be mistaken for advice on the current one.
    let variation = note
        .mistake
        .explanation
        .good_line
        .as_ref()
        .filter(|_| matches!(note.subject, NoteSubject::Trap(_)));
    panel.add_text(Priority::Extra, &advice, Style::new());
    panel.add_variation_key_hint(variation);
}

pub fn line_mode_text(note: &TutorNote, texts: &Texts) -> String {
    let [headline, sentence] = headline_and_sentence(note, texts);
    match note.subject {
        NoteSubject::Trap(_) => texts.prefix_with_label(&headline, &sentence),
        NoteSubject::Blunder(_) => note.mistake.describe(texts),
        NoteSubject::Habit(kind) => texts.join_sentences([
            texts.prefix_with_label(&headline, &sentence),
            kind.remedy_text(texts),
        ]),
    }
}
