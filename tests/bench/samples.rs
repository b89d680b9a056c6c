//! Collects named series of measurements and prints tables of their medians.

use std::time::Duration;

/// Named series of measurements, in the order in which the names were first added.
#[derive(Default)]
pub struct Samples(Vec<(&'static str, Vec<f64>)>);

impl Samples {
    pub fn add(&mut self, name: &'static str, value: f64) {
        match self.0.iter_mut().find(|series| series.0 == name) {
            Some(series) => series.1.push(value),
            None => self.0.push((name, vec![value])),
        }
    }

    pub fn add_time(&mut self, name: &'static str, time: Duration) {
        self.add(name, time.as_secs_f64() * 1000.0);
    }

    fn sorted_values(&self, name: &str) -> Vec<f64> {
        let series = self.0.iter().filter(|series| series.0 == name);
        let mut values: Vec<_> = series.flat_map(|series| series.1.clone()).collect();
        values.sort_by(f64::total_cmp);
        values
    }

    /// Returns the median of the series `name`, or NaN if it has no samples.
    fn median(&self, name: &str) -> f64 {
        let values = self.sorted_values(name);
        values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
    }

    /// Prints each median, and its ratio to the baseline's.
    pub fn print_comparison(&self, title: &str, baseline: &Self, baseline_title: &str) {
        println!("\n{title:<40}{:>12}{baseline_title:>12}{:>12}", "median", "ratio");
        for (name, _) in &self.0 {
            let (ours, theirs) = (self.median(name), baseline.median(name));
            println!(
                "{name:<40}{}{}{}",
                format_table_cell(ours),
                format_table_cell(theirs),
                format_table_cell(ours / theirs)
            );
        }
    }

    pub fn print_median_and_worst(&self, title: &str) {
        println!("\n{title:<40}{:>12}{:>12}", "median", "worst");
        for (name, values) in &self.0 {
            let worst = values.iter().copied().fold(0.0, f64::max);
            println!(
                "{name:<40}{}{}",
                format_table_cell(self.median(name)),
                format_table_cell(worst)
            );
        }
    }
}

fn format_table_cell(value: f64) -> String {
    let decimals = if value.fract() == 0.0 || value >= 100.0 { 0 } else { 3 };
    if value.is_finite() { format!("{value:>12.decimals$}") } else { format!("{:>12}", "-") }
}
