//! The daily challenge: the 4x4 game whose seed is the UTC date.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::Summary;
use crate::game::Setup;

pub fn today(now: Timestamp) -> Date {
    Offset::UTC.to_datetime(now).date()
}

pub fn setup(date: Date) -> Setup {
    let digits = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
    Setup::classic((digits + i64::from(date.day())).unsigned_abs())
}

/// The command that deals a friend the same challenge.
pub fn share_command(date: Date) -> String {
    format!("{} play --seed {}", env!("CARGO_PKG_NAME"), setup(date).seed())
}

/// The try that counts until it is finished, and then the latest, if that can go on.
pub fn try_to_resume(rounds: &[Summary], date: Date) -> Option<&Summary> {
    let latest = tries(rounds, date).max_by_key(|round| round.round);
    first_try(rounds, date).filter(|round| !round.finished).or(latest).filter(|r| r.resumable)
}

/// Whether `other` deals the tiles of a challenge that is finished, as its share line does.
pub fn is_repeated_by(rounds: &[Summary], other: &Setup) -> bool {
    let mut finished = rounds.iter().filter(|round| round.finished);
    finished.any(|round| round.daily.is_some_and(|date| setup(date) == *other))
}

/// The try that counts.
pub fn first_try(rounds: &[Summary], date: Date) -> Option<&Summary> {
    tries(rounds, date).min_by_key(|round| round.round)
}

fn tries(rounds: &[Summary], date: Date) -> impl Iterator<Item = &Summary> {
    rounds.iter().filter(move |round| round.daily == Some(date))
}

/// Days in a row on which the challenge was played. Today's may be still to come.
pub fn streak(rounds: &[Summary], today: Date) -> usize {
    let played: BTreeSet<Date> =
        rounds.iter().filter(|round| !round.practice).filter_map(|r| r.daily).collect();
    let last = if played.contains(&today) { Some(today) } else { today.yesterday().ok() };
    let days = std::iter::successors(last, |day| day.yesterday().ok());
    days.take_while(|day| played.contains(day)).count()
}

/// The rounds that decide the streak and the latest day's challenge.
pub fn recent(rounds: &[Summary]) -> impl Iterator<Item = &Summary> {
    let latest = rounds.iter().filter_map(|round| round.daily).max();
    let earliest = latest.and_then(|day| {
        std::iter::successors(Some(day), |day| day.yesterday().ok()).nth(streak(rounds, day))
    });
    rounds.iter().filter(move |round| round.daily.is_some() && round.daily >= earliest)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::rounds::Ledger;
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
        let whole = Ledger::new((1..=24).map(played).collect(), 0);
        for rounds in [whole.leaders().rounds(), whole.rounds()] {
            let streaks = [24, 25, 26].map(|day| streak(rounds, date(2026, 12, day)));
            assert_eq!(streaks, [15, 15, 0]);
        }
    }
}
