//! The daily challenge: a 4x4 game whose seed is the player's local date.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::{RoundKind, RoundSummary, Scores, SortOrder, mean_score};
use crate::game::{Setup, Size};

/// Returns the time until the next local midnight, allowing for daylight saving changes.
pub fn time_until_next_challenge(now: Timestamp, zone: &TimeZone) -> Option<SignedDuration> {
    let midnight = zone.to_datetime(now).date().tomorrow().ok()?.to_zoned(zone.clone()).ok()?;
    Some(now.duration_until(midnight.timestamp()))
}

pub fn setup_for_date(date: Date) -> Setup {
    let digits = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
    Setup::classic((digits + i64::from(date.day())).unsigned_abs())
}

/// Returns the date of the daily challenge that spawns the same tiles as the setup `other`, if
/// there is one. The target tile is ignored.
pub fn challenge_date_of(other: &Setup) -> Option<Date> {
    let seed = other.seed();
    let date =
        Date::new(i16::try_from(seed / 10_000).ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8);
    date.ok().filter(|date| {
        date.year() >= 1970 && other.size() == Size::CLASSIC && other.start_board().is_none()
    })
}

/// Returns every player's ranked attempt at the challenge for `date`, best first.
pub fn results_on(date: Date, scores: &Scores) -> Vec<&RoundSummary> {
    let ranked = scores.rounds().iter().filter(|round| round.kind() == RoundKind::Daily(date));
    let mut results = Vec::from_iter(ranked);
    SortOrder::Score.sort(&mut results);
    results
}

/// One player's attempts at daily challenges. Each player has their own first attempts and streak.
pub struct DailyAttempts<'a>(Vec<&'a RoundSummary>);

impl<'a> DailyAttempts<'a> {
    pub(super) fn from_rounds(rounds: impl Iterator<Item = &'a RoundSummary>) -> Self {
        Self(rounds.filter(|round| round.daily.is_some()).collect())
    }

    fn attempts_on_date(&self, date: Date) -> impl Iterator<Item = &'a RoundSummary> {
        self.0.iter().copied().filter(move |round| round.daily == Some(date))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns each day's ranked (non-practice) attempt, for the days that have one.
    pub fn ranked_attempts_by_date(&self) -> BTreeMap<Date, &'a RoundSummary> {
        let ranked = self.0.iter().filter(|round| !round.practice);
        ranked.filter_map(|&round| Some((round.daily?, round))).collect()
    }

    /// Returns the first attempt at the challenge for `date`, which is the only one that is ranked.
    pub fn first_attempt(&self, date: Date) -> Option<&'a RoundSummary> {
        self.attempts_on_date(date).min_by_key(|round| round.attempt_sort_key())
    }

    /// Returns the first attempt if it is unfinished, or else the latest attempt if resumable.
    pub fn resumable_attempt(&self, date: Date) -> Option<&'a RoundSummary> {
        let latest = self.attempts_on_date(date).max_by_key(|round| round.last_played_sort_key());
        self.first_attempt(date).filter(|round| !round.finished).or(latest).filter(|r| r.resumable)
    }

    /// Returns whether `round` has the seed of a challenge that the player had already begun.
    pub fn is_repeat(&self, round: &RoundSummary) -> bool {
        let first = round.internal.seed_date.and_then(|date| self.first_attempt(date));
        first.is_some_and(|first| {
            first.attempt_sort_key() < round.attempt_sort_key()
                && !first.is_same_round_branch(round)
        })
    }

    /// Returns the number of consecutive days played. The last of them may be today, yesterday
    /// (today's challenge is still to be played) or tomorrow (the player has since moved to a time
    /// zone where the date is earlier).
    pub fn current_streak(&self, today: Date) -> usize {
        let days = days_back_from(today.tomorrow().unwrap_or(today));
        let played = self.ranked_attempts_by_date();
        days.take(3).find(|day| played.contains_key(day)).map_or(0, |last| streak_in(&played, last))
    }

    pub fn streak_up_to(&self, last: Date) -> usize {
        streak_in(&self.ranked_attempts_by_date(), last)
    }

    pub fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(self.ranked_attempts_by_date().into_keys());
        let streaks = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|after| after == *next));
        streaks.map(<[Date]>::len).max().unwrap_or(0)
    }

    pub fn mean_score(&self) -> Option<u64> {
        mean_score(self.ranked_attempts_by_date().into_values())
    }

    /// Returns the rounds needed to work out the current streak and today's status. A wrong clock
    /// may have misdated the latest attempt, so this keeps the streaks that end at each of the last
    /// four attempts.
    pub(super) fn recent_attempts(mut self) -> Vec<&'a RoundSummary> {
        self.0.sort_by_key(|round| Reverse(round.last_played_sort_key()));
        let todays = self.0.iter().take(4).filter_map(|round| round.daily);
        let days: BTreeSet<_> =
            todays.flat_map(|day| days_back_from(day).take(self.current_streak(day) + 1)).collect();
        self.0.retain(|round| round.daily.is_some_and(|day| days.contains(&day)));
        self.0
    }
}

fn streak_in(played: &BTreeMap<Date, &RoundSummary>, last: Date) -> usize {
    days_back_from(last).take_while(|day| played.contains_key(day)).count()
}

fn days_back_from(last: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(last), |day| day.yesterday().ok())
}

/// Marks every repeat of a daily challenge as practice. A repeat may not have been marked when it
/// was played, since the first attempt may have been on another machine and not yet synced.
pub(super) fn mark_repeated_attempts(rounds: &mut [RoundSummary]) {
    let mut first_tries = BTreeMap::new();
    for round in rounds.iter().filter(|round| round.daily.is_some()) {
        let first = first_tries
            .entry((round.daily, round.name.clone()))
            .or_insert(round.attempt_sort_key());
        *first = round.attempt_sort_key().min(*first);
    }
    for round in rounds.iter_mut().filter(|round| round.internal.seed_date.is_some()) {
        let first = first_tries.get(&(round.internal.seed_date, round.name.clone()));
        round.practice |= first.is_some_and(|&first| first < round.attempt_sort_key());
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    use crate::rounds::testing::fresh_round;

    #[test]
    fn the_next_challenge_starts_at_local_midnight_even_when_the_clocks_change() {
        let los_angeles = TimeZone::posix("PST8PDT,M3.2.0,M11.1.0").unwrap();
        let midnights =
            ["2026-12-24T00:00-08:00", "2026-03-08T00:00-08:00", "2026-11-01T00:00-07:00"];
        let hours = midnights.map(|now| {
            time_until_next_challenge(now.parse().unwrap(), &los_angeles).unwrap().as_hours()
        });
        assert_eq!(hours, [24, 23, 25]);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let played = |day: i8| RoundSummary {
            daily: Some(date(2026, 12, day)),
            practice: day == 9,
            ..fresh_round(day as u64, 0).summary()
        };
        let whole = Scores::new((1..=24).map(played).collect(), 0, Default::default());
        for rounds in [&whole.leaders(), whole.rounds()] {
            let streaks = [24, 25, 26].map(|day| {
                DailyAttempts::from_rounds(rounds.iter()).current_streak(date(2026, 12, day))
            });
            assert_eq!(streaks, [15, 15, 0]);
        }
        assert_eq!(whole.results_of(&"ada".into()).daily_attempts().longest_streak(), 15);
    }
}
