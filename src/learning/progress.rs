//! A player's progress: recent results compared with earlier ones, and what to practise next.

use std::collections::BTreeMap;

use super::{LearningProgress, LessonTopic, ReviewSummary};
use crate::coach::{CountOutOf, HabitKind};
use crate::game::Size;

/// A trend compares up to `RECENT_ROUNDS` rounds with up to `EARLIER_ROUNDS` rounds before them.
const RECENT_ROUNDS: usize = 10;
const EARLIER_ROUNDS: usize = 30;
/// The suggested topic to practise is based on only this many recent rounds, so that it changes
/// soon after the player corrects a habit.
const ROUNDS_FOR_PRACTICE_ADVICE: usize = 5;

/// A ratio from 0 to 1 for the recent rounds, then for the earlier rounds. `None` means no data.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend(pub [Option<f32>; 2]);

impl Trend {
    /// Computes a ratio for the recent rounds and for the earlier ones. `fraction` returns one
    /// round's numerator and denominator. With few rounds, the newer half counts as recent.
    pub fn from_rounds<T>(oldest_first: &[T], fraction: impl Fn(&T) -> (f32, f32)) -> Self {
        let split = oldest_first.len() - oldest_first.len().div_ceil(2).min(RECENT_ROUNDS);
        let periods =
            [&oldest_first[split..], &oldest_first[split.saturating_sub(EARLIER_ROUNDS)..split]];
        Self(periods.map(|rounds| {
            let add = |sum: (f32, f32), share: (f32, f32)| (sum.0 + share.0, sum.1 + share.1);
            let (part, whole) = rounds.iter().map(&fraction).fold((0.0, 0.0), add);
            (whole > 0.0).then(|| part / whole)
        }))
    }
}

impl LearningProgress {
    /// Returns the reviews for one board size, oldest first.
    pub fn reviews_for_size(&self, size: Size) -> Vec<&ReviewSummary> {
        let mut reviews: Vec<_> = self.reviews.iter().filter(|kept| kept.size == size).collect();
        reviews.sort_by_key(|review| review.round);
        reviews
    }

    /// Returns how many of the latest reviews the trends are based on.
    pub fn count_reviews_in_trends(&self, size: Size) -> usize {
        self.reviews_for_size(size).len().min(RECENT_ROUNDS + EARLIER_ROUNDS)
    }

    pub fn accuracy_trend(&self, size: Size) -> Trend {
        Trend::from_rounds(&self.reviews_for_size(size), |review| (review.accuracy, 100.0))
    }

    /// Returns a trend for each habit that a recent review reported: how often the player showed
    /// the habit, out of the chances to do so.
    pub fn habit_trends(&self, size: Size) -> Vec<(HabitKind, Trend)> {
        let reviews = self.reviews_for_size(size);
        let recent = &reviews[reviews.len().saturating_sub(RECENT_ROUNDS + EARLIER_ROUNDS)..];
        let was_reported =
            |kind: &HabitKind| recent.iter().any(|review| review.habits.contains(kind));
        let trend = |kind| {
            Trend::from_rounds(&reviews, |review| {
                let count = review.habit_counts.get(&kind).copied().unwrap_or_default();
                (count.count as f32, count.out_of as f32)
            })
        };
        HabitKind::ALL.into_iter().filter(was_reported).map(|kind| (kind, trend(kind))).collect()
    }

    /// Counts the drills on `topic` whose last try was correct, out of those that have been tried.
    pub fn count_solved_drills(&self, topic: LessonTopic) -> CountOutOf {
        let lesson: Vec<_> = topic.lesson().drills().collect();
        let drills = self.all_drills().filter(|drill| topic.includes_drill(drill)).chain(&lesson);
        let tried: Vec<_> = drills.map(|d| self.schedule(d)).filter(|s| s.tries > 0).collect();
        CountOutOf { count: tried.iter().filter(|s| s.is_solved()).count(), out_of: tried.len() }
    }

    pub fn has_taken_lesson(&self, topic: LessonTopic) -> bool {
        topic.lesson().drills().all(|drill| self.schedule(&drill).tries > 0)
    }

    pub fn next_lesson(&self) -> Option<LessonTopic> {
        LessonTopic::ALL.into_iter().find(|&topic| !self.has_taken_lesson(topic))
    }

    /// Returns the lesson for the habit that was most often the costliest in recent reviews. Falls
    /// back to the lesson for the most common mistake, and then to the next lesson.
    pub fn topic_to_practise(&self, size: Size) -> Option<LessonTopic> {
        let reviews = self.reviews_for_size(size);
        let latest = || reviews.iter().rev().take(ROUNDS_FOR_PRACTICE_ADVICE);
        let habits = latest().filter_map(|review| review.habits.first().copied());
        let mistakes = latest().flat_map(|review| &review.kinds);
        most_common_topic(habits.map(LessonTopic::for_habit))
            .or_else(|| {
                most_common_topic(mistakes.filter_map(|&kind| LessonTopic::for_mistake(kind)))
            })
            .or_else(|| self.next_lesson())
    }
}

/// Returns the most frequent topic. A tie goes to the topic that comes first in the course.
fn most_common_topic(topics: impl Iterator<Item = LessonTopic>) -> Option<LessonTopic> {
    let mut counts = BTreeMap::<LessonTopic, usize>::new();
    topics.for_each(|topic| *counts.entry(topic).or_default() += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(topic, _)| topic)
}
