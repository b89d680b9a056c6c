//! The daily challenge: the 4x4 game whose seed is the UTC date.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::{Name, Summary};
use crate::game::{Setup, Size};

pub fn today(now: Timestamp) -> Date {
    Offset::UTC.to_datetime(now).date()
}

pub fn setup(date: Date) -> Setup {
    let digits = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
    Setup::classic((digits + i64::from(date.day())).unsigned_abs())
}

/// The day whose challenge deals the same tiles as `other`, whatever its target.
pub fn date_of(other: &Setup) -> Option<Date> {
    let seed = other.seed();
    let date =
        Date::new(i16::try_from(seed / 10_000).ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8);
    date.ok().filter(|date| {
        date.year() >= 1970 && other.size() == Size::CLASSIC && other.start().is_none()
    })
}

/// The command that deals a friend the same challenge.
pub fn share_command(date: Date) -> String {
    format!("{} play --seed {}", env!("CARGO_PKG_NAME"), setup(date).seed())
}

/// One player's tries at the challenges. Each name has its own first try, and its own streak.
pub struct Dailies<'a>(Vec<&'a Summary>);

impl<'a> Dailies<'a> {
    pub(super) fn of(name: &Name, rounds: &'a [Summary]) -> Self {
        Self(rounds.iter().filter(|round| round.daily.is_some() && round.name == *name).collect())
    }

    fn tries(&self, date: Date) -> impl Iterator<Item = &'a Summary> {
        self.0.iter().copied().filter(move |round| round.daily == Some(date))
    }

    /// The try that counts.
    pub fn first_try(&self, date: Date) -> Option<&'a Summary> {
        self.tries(date).min_by_key(|round| round.precedence())
    }

    /// The try that counts until it is finished, and then the latest, if that can go on.
    pub fn try_to_resume(&self, date: Date) -> Option<&'a Summary> {
        let latest = self.tries(date).max_by_key(|round| round.recency());
        self.first_try(date).filter(|round| !round.finished).or(latest).filter(|r| r.resumable)
    }

    /// Whether a round deals the tiles of a challenge that the player had begun before it.
    pub fn is_repeat(&self, round: &Summary) -> bool {
        let first = round.internal.seed_date.and_then(|date| self.first_try(date));
        first.is_some_and(|first| {
            first.precedence() < round.precedence() && !first.is_same_row(round)
        })
    }

    /// Days in a row on which the challenge was played. Today's may be still to come.
    pub fn streak(&self, today: Date) -> usize {
        let played: BTreeSet<Date> =
            self.0.iter().filter(|round| !round.practice).filter_map(|r| r.daily).collect();
        let last = if played.contains(&today) { Some(today) } else { today.yesterday().ok() };
        last.into_iter().flat_map(days_back_from).take_while(|day| played.contains(day)).count()
    }

    /// The rounds that decide the streak and today's challenge. The latest few days played each
    /// count as a possible today, since one may have come from a wrong clock.
    pub(super) fn recent(mut self) -> Vec<&'a Summary> {
        self.0.sort_by_key(|round| Reverse(round.recency()));
        let todays = self.0.iter().take(4).filter_map(|round| round.daily);
        let days: BTreeSet<_> =
            todays.flat_map(|day| days_back_from(day).take(self.streak(day) + 1)).collect();
        self.0.retain(|round| round.daily.is_some_and(|day| days.contains(&day)));
        self.0
    }
}

fn days_back_from(last: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(last), |day| day.yesterday().ok())
}

/// Makes every repeat practice. The window that played it may not have known of the first try,
/// which may even be on another machine.
pub(super) fn mark_repeats(rounds: &mut [Summary]) {
    let mut first_tries = BTreeMap::new();
    for round in rounds.iter().filter(|round| round.daily.is_some()) {
        let first =
            first_tries.entry((round.daily, round.name.clone())).or_insert(round.precedence());
        *first = round.precedence().min(*first);
    }
    for round in rounds.iter_mut().filter(|round| round.internal.seed_date.is_some()) {
        let first = first_tries.get(&(round.internal.seed_date, round.name.clone()));
        round.practice |= first.is_some_and(|&first| first < round.precedence());
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::rounds::Scores;
    use crate::rounds::testing::fresh_round;

    #[test]
    fn the_seed_is_the_utc_date() {
        let late_in_new_york = "2026-12-24T22:00:00-05:00".parse().unwrap();
        assert_eq!(setup(today(late_in_new_york)).seed(), 20261225);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let played = |day: i8| Summary {
            daily: Some(date(2026, 12, day)),
            practice: day == 9,
            ..fresh_round(day as u64, 0).summary()
        };
        let whole = Scores::new((1..=24).map(played).collect(), 0, Default::default());
        for rounds in [&whole.leaders(), whole.rounds()] {
            let streaks = [24, 25, 26]
                .map(|day| Dailies::of(&rounds[0].name, rounds).streak(date(2026, 12, day)));
            assert_eq!(streaks, [15, 15, 0]);
        }
    }
}
