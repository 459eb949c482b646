//! Many runs side by side.
//!
//! ```
//! use pokerodds::{compare::Plan, unmonitored};
//!
//! let mut plan = Plan::default();
//! plan.shuffle = vec!["fisher-yates".parse()?, "riffle:3".parse()?];
//! (plan.hands, plan.seed) = (vec![20_000], vec![1, 2, 3]);
//! let runs = plan.run(unmonitored)?;
//! let biased: Vec<usize> = runs.settings().iter().map(|setting| setting.biased).collect();
//! assert_eq!(biased, [0, 3]);
//! # Ok::<(), pokerodds::Error>(())
//! ```

mod plan;
mod runs;

pub use plan::Plan;
pub use runs::{Runs, SettingSummary};
