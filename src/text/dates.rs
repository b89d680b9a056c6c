//! Formats dates for display.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Texts, tr};

/// Formats a day as `today`, `yesterday`, `Dec 18` or, for another year, `2025-12-18`.
pub fn format_relative_date(day: Date, today: Date, texts: &Texts) -> String {
    if day == today {
        texts.get("date-today")
    } else if today.yesterday().is_ok_and(|yesterday| yesterday == day) {
        texts.get("date-yesterday")
    } else {
        format_date(day, today, texts)
    }
}

/// Formats a day as `Dec 18` or, for another year, `2025-12-18`.
pub fn format_date(day: Date, today: Date, texts: &Texts) -> String {
    // Last December needs no year in January, and a column of dates stays narrow.
    if day.year() == today.year() || (today.saturating_sub(6.months())..today).contains(&day) {
        tr!(texts, "date-short", month = day.month(), day = day.day())
    } else {
        day.to_string()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::text::Language;

    #[test]
    fn a_day_is_named_more_fully_the_further_back_it_lies() {
        let texts = Language::ENGLISH.load_texts();
        let days = [date(2026, 12, 25), date(2026, 12, 24), date(2026, 3, 8), date(2025, 12, 25)];
        let names = days.map(|day| format_relative_date(day, days[0], &texts));
        assert_eq!(names, ["today", "yesterday", "Mar 8", "2025-12-25"]);
    }
}
