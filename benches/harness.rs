//! Times rivals in short alternating turns.
//!
//! A shared machine's speed drifts by more than the differences worth measuring. Turns that follow each
//! other see much the same machine, so the ratio within a round holds even where the rates do not.

use std::time::{Duration, Instant};

const ROUNDS: usize = 301;
/// Short enough that most turns are not interrupted, so that the median is of those.
const TURN: Duration = Duration::from_millis(1);

/// Some ways to do one job. The first is the baseline.
///
/// ```
/// Race::new("Seven cards", "hands").entry("theirs", || theirs(&hands)).entry("ours", || ours(&hands)).run();
/// ```
pub struct Race<'a> {
    title: String,
    unit: &'static str,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    name: String,
    work: Box<dyn FnMut() -> u64 + 'a>,
    rates: Vec<f64>,
}

impl<'a> Race<'a> {
    /// `unit` is what the entries count, in the plural.
    pub fn new(title: impl Into<String>, unit: &'static str) -> Self {
        Self { title: title.into(), unit, entries: Vec::new() }
    }

    /// `work` does a batch, ideally in under a millisecond, and returns how many units that was. It
    /// must pass its results through [`std::hint::black_box`].
    #[must_use]
    pub fn entry(mut self, name: impl Into<String>, work: impl FnMut() -> u64 + 'a) -> Self {
        self.entries.push(Entry { name: name.into(), work: Box::new(work), rates: Vec::new() });
        self
    }

    /// Prints a Markdown table of each entry's median rate and its median ratio to the baseline.
    pub fn run(mut self) {
        // The first turn fills caches and lazy tables, and is not counted.
        for entry in &mut self.entries {
            turn(&mut entry.work);
        }
        for _ in 0..ROUNDS {
            for entry in &mut self.entries {
                entry.rates.push(turn(&mut entry.work));
            }
        }
        let Some(baseline) = self.entries.first() else { return };
        println!("| {} | Million {} a second | Ratio |", self.title, self.unit);
        println!("|---|--:|--:|");
        for entry in &self.entries {
            let ratios = entry.rates.iter().zip(&baseline.rates).map(|(rate, base)| rate / base);
            let (rate, ratio) = (median(entry.rates.clone()), median(ratios.collect()));
            println!("| {} | {:.1} | {ratio:.2} |", entry.name, rate / 1e6);
        }
        println!();
    }
}

/// Units a second.
fn turn(work: &mut dyn FnMut() -> u64) -> f64 {
    let (start, mut units) = (Instant::now(), 0);
    while start.elapsed() < TURN {
        units += work();
    }
    units as f64 / start.elapsed().as_secs_f64()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
