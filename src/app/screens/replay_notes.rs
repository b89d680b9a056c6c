//! What the coach adds to a replay: the chance at each step, the mistakes, and a hint on request.

use ratatui::style::Style;

use super::panel::{Need, Panel};
use crate::app::{Answer, Context, Effect, Job};
use crate::coach::{Explanation, Mistake, Review, Tip};
use crate::game::{Direction, Game};
use crate::text::{percent, tr};

#[derive(Debug, Default)]
pub struct ReplayNotes {
    /// `None` until the coach has been through the game.
    pub review: Option<Review>,
    ticket: u64,
    /// The last hint asked for. It shows for as long as its board does.
    hint: Option<Tip>,
}

impl ReplayNotes {
    pub fn ask_for_review(&mut self, game: &Game, cx: &mut Context) {
        if self.review.is_none() {
            let mut game = Box::new(game.clone());
            game.seek(usize::MAX);
            self.ticket = cx.random_number();
            cx.effects.push(Effect::Coach(Job::Review { ticket: self.ticket, game }));
        }
    }

    pub fn take(&mut self, answer: Answer, game: &Game, cx: &mut Context) {
        match answer {
            Answer::Review { ticket, review } if ticket == self.ticket => {
                self.review = Some(*review)
            }
            Answer::Tip(tip) => {
                self.hint = Some(*tip);
                // The hint has taken the place of a review that was under way.
                self.ask_for_review(game, cx);
            }
            _ => {}
        }
    }

    pub fn hint(&self, game: &Game) -> Option<&Tip> {
        self.hint.as_ref().filter(|tip| tip.advice.board == *game.board())
    }

    /// What lies behind the hint or the mistake that is on show.
    pub fn why(&self, game: &Game) -> Option<&Explanation> {
        self.hint(game).map(|tip| &tip.why).or(self.mistake(game).map(|mistake| &mistake.why))
    }

    /// For each mistake, the number of steps before it.
    pub fn marks(&self) -> Vec<usize> {
        self.review
            .iter()
            .flat_map(|review| &review.mistakes)
            .map(|mistake| mistake.step - 1)
            .collect()
    }

    /// The nearest mark after or before this many steps.
    pub fn next_mark(&self, steps: usize, way: Direction) -> Option<usize> {
        let marks = self.marks().into_iter();
        if way == Direction::Right {
            marks.filter(|&mark| mark > steps).min()
        } else {
            marks.filter(|&mark| mark < steps).max()
        }
    }

    /// The mistake that is about to be made.
    pub fn mistake(&self, game: &Game) -> Option<&Mistake> {
        self.review.as_ref()?.mistakes.iter().find(|mistake| mistake.step == game.steps() + 1)
    }

    /// `Played ← · 2048: 41%`, of the step that led to this board, or of the mistake made on it.
    pub fn step_in_view(&self, game: &Game, cx: &Context) -> Vec<String> {
        let nth = self.mistake(game).map_or(game.steps(), |mistake| mistake.step).checked_sub(1);
        let label = if self.mistake(game).is_some() { "replay-next" } else { "review-played" };
        let played = nth
            .and_then(|nth| game.all_moves().get(nth))
            .map(|way| tr!(cx.texts, label, arrow = way.arrow()));
        let moment = self.review.as_ref().and_then(|review| review.moments.get(nth?));
        let chance = moment
            .and_then(|moment| Some(format!("{}: {}%", moment.goal, percent(moment.chance?))));
        played.into_iter().chain(chance).collect()
    }

    /// The coming mistake.
    pub fn explain(&self, panel: &mut Panel, mistake: &Mistake, cx: &Context) {
        let Some(review) = &self.review else { return };
        let Context { texts, palette, .. } = cx;
        let [fault, merit] = mistake.sentences(texts);
        panel.say(Need::Useful, &review.heading(mistake, texts), Style::new().bold());
        panel.say(Need::Vital, &fault, Style::new().fg(palette.danger));
        panel.say(Need::Useful, &merit, Style::new().fg(palette.accent));
        panel.teach(&mistake.why);
    }
}
