//! How a player is getting on: lately beside before, and what to practise next.

use std::collections::BTreeMap;

use super::{KeptReview, Learning, Topic};
use crate::coach::{Count, HabitKind};
use crate::game::Size;

/// How many rounds count as "lately", and how many earlier ones as "before".
const LATELY: usize = 10;
const BEFORE: usize = 30;
/// Advice follows fewer rounds, so that it moves on once a habit is mended.
const ADVISING: usize = 5;

/// A share from 0 to 1, lately and before. `None` where there is nothing to go by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend(pub [Option<f32>; 2]);

impl Trend {
    /// `share` gives a round's part and its whole. With few rounds, the newer half is "lately".
    pub fn of<T>(oldest_first: &[T], share: impl Fn(&T) -> (f32, f32)) -> Self {
        let split = oldest_first.len() - oldest_first.len().div_ceil(2).min(LATELY);
        let periods = [&oldest_first[split..], &oldest_first[split.saturating_sub(BEFORE)..split]];
        Self(periods.map(|rounds| {
            let add = |sum: (f32, f32), share: (f32, f32)| (sum.0 + share.0, sum.1 + share.1);
            let (part, whole) = rounds.iter().map(&share).fold((0.0, 0.0), add);
            (whole > 0.0).then(|| part / whole)
        }))
    }
}

impl Learning {
    /// Oldest first.
    pub fn reviews_of(&self, size: Size) -> Vec<&KeptReview> {
        let mut reviews: Vec<_> = self.reviews.iter().filter(|kept| kept.size == size).collect();
        reviews.sort_by_key(|review| review.round);
        reviews
    }

    /// How many of the latest reviews the trends draw on.
    pub fn reviews_in_trends(&self, size: Size) -> usize {
        self.reviews_of(size).len().min(LATELY + BEFORE)
    }

    pub fn accuracy(&self, size: Size) -> Trend {
        Trend::of(&self.reviews_of(size), |review| (review.accuracy, 100.0))
    }

    /// For each habit that a review has named, the share of its occasions on which it showed.
    pub fn habit_trends(&self, size: Size) -> Vec<(HabitKind, Trend)> {
        let reviews = self.reviews_of(size);
        let recent = &reviews[reviews.len().saturating_sub(LATELY + BEFORE)..];
        let is_named = |kind: &HabitKind| recent.iter().any(|review| review.habits.contains(kind));
        let trend = |kind| {
            Trend::of(&reviews, |review| {
                let count = review.habit_counts.get(&kind).copied().unwrap_or_default();
                (count.count as f32, count.out_of as f32)
            })
        };
        HabitKind::ALL.into_iter().filter(is_named).map(|kind| (kind, trend(kind))).collect()
    }

    /// How many of the drills tried on a topic were solved the last time.
    pub fn solved(&self, topic: Topic) -> Count {
        let lesson: Vec<_> = topic.lesson().drills().collect();
        let drills = self.drills().filter(|drill| topic.covers(drill)).chain(&lesson);
        let tried: Vec<_> = drills.map(|d| self.schedule(d)).filter(|s| s.tries > 0).collect();
        Count { count: tried.iter().filter(|s| s.is_solved()).count(), out_of: tried.len() }
    }

    pub fn has_taken(&self, topic: Topic) -> bool {
        topic.lesson().drills().all(|drill| self.schedule(&drill).tries > 0)
    }

    pub fn next_lesson(&self) -> Option<Topic> {
        Topic::ALL.into_iter().find(|&topic| !self.has_taken(topic))
    }

    /// The cure for the commonest costliest habit, or else mistake. With neither, the next lesson.
    pub fn to_practise(&self, size: Size) -> Option<Topic> {
        let reviews = self.reviews_of(size);
        let latest = || reviews.iter().rev().take(ADVISING);
        let habits = latest().filter_map(|review| review.habits.first().copied());
        let mistakes = latest().flat_map(|review| &review.kinds);
        commonest(habits.map(Topic::for_habit))
            .or_else(|| commonest(mistakes.filter_map(|&kind| Topic::for_mistake(kind))))
            .or_else(|| self.next_lesson())
    }
}

/// Of equals, the one that comes first in the course.
fn commonest(topics: impl Iterator<Item = Topic>) -> Option<Topic> {
    let mut counts = BTreeMap::<Topic, usize>::new();
    topics.for_each(|topic| *counts.entry(topic).or_default() += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(topic, _)| topic)
}
