//! A mistake's reason in plain words.

use super::{Mistake, Reason};
use crate::player::Texts;

impl Mistake {
    pub fn explain(&self, texts: &Texts) -> String {
        let (played, best) = (texts.way(self.played), texts.way(self.best));
        let sentence = match self.reason {
            Reason::Risk { played: risk, best: 0.0 } => {
                texts.fill("review.risk_safe", &[&played, &odds(risk, texts), &best])
            }
            Reason::Risk { played: risk, best: least } => texts.fill(
                "review.risk_less",
                &[&played, &odds(risk, texts), &best, &odds(least, texts)],
            ),
            Reason::LastChance => texts.fill("review.last_chance", &[&played, &best]),
            Reason::LeftCorner => texts.fill("review.corner", &[&played, &best]),
            Reason::Prospects => {
                texts.fill("review.worse", &[&played, &(self.cost * 100.0).round(), &best])
            }
        };
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }
}

fn odds(chance: f32, texts: &Texts) -> String {
    let key = match (chance * 10.0).round() as u8 {
        0 => "review.seldom",
        1 => "review.once",
        10 if chance > 0.9999 => "review.always",
        10 => "review.nearly_always",
        tenths => return texts.fill("review.tenths", &[&tenths]),
    };
    texts.get(key).to_owned()
}
