//! Does a table of counts, from anywhere, fit the exact odds?
//!
//! ```
//! use pokerodds::Conclusion;
//! use pokerodds::fit::{CountTable, Options};
//!
//! let table = CountTable::new([("Pair", 4_250), ("Trips", 330), ("other", 5_420)])?;
//! assert_eq!(table.fit(&Options::default())?.verdict, Conclusion::Biased);
//! # Ok::<(), pokerodds::Error>(())
//! ```

mod groups;
mod label;
mod result;
mod table;

pub(crate) use label::Label;
pub use result::{Fit, FitRows, Options};
pub use table::CountTable;
pub(crate) use table::{Entry, Figure};
#[cfg(feature = "input")]
pub(crate) use table::{Stated, TitledHands};
