//! The time of the update in progress, and local dates.

use std::cell::LazyCell;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::CurrentTime;
use crate::rounds::daily;
use crate::text::{Texts, format_relative_date};

pub struct Clock {
    now: CurrentTime,
    /// Found lazily, because that is slower than the rest of start-up and few screens need it.
    time_zone: LazyCell<TimeZone>,
}

impl Clock {
    pub fn new(now: CurrentTime, find_time_zone: fn() -> TimeZone) -> Self {
        Self { now, time_zone: LazyCell::new(find_time_zone) }
    }

    pub(in crate::app) fn set(&mut self, now: CurrentTime) {
        self.now = now;
    }

    pub fn now(&self) -> CurrentTime {
        self.now
    }

    pub fn uptime(&self) -> Duration {
        self.now.uptime
    }

    pub fn wall(&self) -> Timestamp {
        self.now.wall_clock
    }

    pub fn time_zone(&self) -> &TimeZone {
        &self.time_zone
    }

    pub fn today(&self) -> Date {
        self.date_of(self.wall())
    }

    /// Returns what the uptime will be when the local date next changes.
    pub fn uptime_at_midnight(&self) -> Option<Duration> {
        let wait = daily::time_until_next_challenge(self.wall(), &self.time_zone)?;
        Some(self.uptime() + wait.unsigned_abs())
    }

    pub fn date_of(&self, moment: Timestamp) -> Date {
        self.time_zone.to_datetime(moment).date()
    }

    /// Returns a label such as `yesterday` for the local date of `moment`.
    pub fn date_label(&self, moment: Timestamp, texts: &Texts) -> String {
        format_relative_date(self.date_of(moment), self.today(), texts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rounds::testing::noon_plus_secs;

    #[test]
    fn today_is_the_local_date() {
        let now = CurrentTime { uptime: Duration::ZERO, wall_clock: noon_plus_secs(0) };
        let clock = Clock::new(now, || TimeZone::fixed(jiff::tz::offset(13)));
        assert_eq!(clock.today(), jiff::civil::date(2026, 12, 26));
    }
}
