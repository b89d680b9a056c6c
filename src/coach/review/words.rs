//! A mistake's reason in plain words.

use super::{Mistake, Reason};
use crate::text::{Texts, tr};

impl Mistake {
    pub fn explain(&self, texts: &Texts) -> String {
        let (played, best) = (texts.way(self.played), texts.way(self.best));
        let sentence = match self.reason {
            Reason::Risk { played: risk, best: 0.0 } => {
                tr!(
                    texts,
                    "review-risk-safe",
                    played = played,
                    odds = odds(risk, texts),
                    best = best
                )
            }
            Reason::Risk { played: risk, best: least } => {
                let (odds, least) = (odds(risk, texts), odds(least, texts));
                tr!(
                    texts,
                    "review-risk-less",
                    played = played,
                    odds = odds,
                    best = best,
                    least = least
                )
            }
            Reason::LastChance => tr!(texts, "review-last-chance", played = played, best = best),
            Reason::LeftCorner => tr!(texts, "review-corner", played = played, best = best),
            Reason::Prospects => {
                let percent = (self.cost * 100.0).round();
                tr!(texts, "review-worse", played = played, percent = percent, best = best)
            }
        };
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }
}

fn odds(chance: f32, texts: &Texts) -> String {
    let key = match (chance * 10.0).round() as u8 {
        0 => "review-seldom",
        1 => "review-once",
        10 if chance > 0.9999 => "review-always",
        10 => "review-nearly-always",
        tenths => return tr!(texts, "review-tenths", tenths = tenths),
    };
    texts.get(key)
}
