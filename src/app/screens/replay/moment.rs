//! Key moments: the points in a game that a review lists for the player, such as mistakes.

use crate::coach::{ChanceDecline, Habit, HabitKind, Mistake, Review};
use crate::learning::LessonTopic;
use crate::text::{Texts, capitalized, tr};

#[derive(Clone, Copy, Debug)]
pub enum KeyMoment<'a> {
    /// The steps over which a lost game went wrong, if no single move was to blame.
    Decline(&'a ChanceDecline),
    Mistake(&'a Mistake),
    /// The bad habit that cost the player the most, with the worst mistake that shows it.
    Habit(&'a Habit, &'a Mistake),
}

impl<'a> KeyMoment<'a> {
    /// Returns the review's moments in display order. The first shows where the game went wrong.
    pub fn all_in_review(review: &'a Review) -> Vec<Self> {
        let decline = review.decline.iter().filter(|_| review.turning_point().is_none());
        let mistakes = review.mistakes_in_display_order().into_iter().map(Self::Mistake);
        let habit = review.habits.first().and_then(|habit| {
            let example = habit.examples.iter().max_by(|a, b| a.cost.total_cmp(&b.cost))?;
            Some(Self::Habit(habit, example))
        });
        decline.map(Self::Decline).chain(mistakes).chain(habit).collect()
    }

    /// Returns the number of steps played to reach the board that is shown for this key moment.
    pub fn steps_played(self) -> usize {
        match self {
            Self::Decline(decline) => decline.last_step - 1,
            Self::Mistake(mistake) | Self::Habit(_, mistake) => mistake.step - 1,
        }
    }

    pub fn mistake(self) -> Option<&'a Mistake> {
        match self {
            Self::Decline(_) => None,
            Self::Mistake(mistake) | Self::Habit(_, mistake) => Some(mistake),
        }
    }

    /// Returns the topic of the lesson that covers this moment, if any.
    pub fn lesson_topic(self) -> Option<LessonTopic> {
        match self {
            Self::Habit(habit, _) => Some(LessonTopic::for_habit(habit.kind)),
            _ => LessonTopic::for_mistake(self.mistake()?.explanation.kind()),
        }
    }

    /// Returns the label and the detail shown for this key moment in the review's list, such as
    /// `Turning point` and `step 874`.
    pub fn list_row_cells(self, review: &Review, texts: &Texts) -> [String; 2] {
        match self {
            Self::Decline(ChanceDecline { first_step, last_step, .. }) => {
                [texts.get("moment-decline"), format!("{first_step}-{last_step}")]
            }
            Self::Mistake(mistake) => [
                review.mistake_label(mistake, texts),
                tr!(texts, "moment-step", step = mistake.step),
            ],
            Self::Habit(habit, _) => {
                let id =
                    if habit.kind == HabitKind::NoCorner { "moment-moves" } else { "moment-times" };
                [capitalized(&habit.kind.name(texts)), tr!(texts, id, count = habit.count.count)]
            }
        }
    }
}
