//! The exact odds of every category in one game.

use serde::Serialize;

use super::Luck;
use crate::error::Result;
use crate::poker::{Category, Game, RoundOdds, Seating, combinations, enumerate};
use crate::simulation::Hands;
use crate::stats::Alpha;

/// All that `pokerodds odds` shows.
///
/// ```
/// use pokerodds::{Alpha, Category, Game, odds::OddsTable};
///
/// let odds = OddsTable::new(Game::FiveCard).in_hands(200, 1, Alpha::default())?;
/// let full_house = odds.categories.iter().find(|row| row.category == Category::FullHouse).unwrap();
/// assert_eq!((full_house.count, full_house.luck.unwrap().usual_high), (3_744, 2));
/// # Ok::<(), pokerodds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct OddsTable {
    /// The game.
    pub game: Game,
    /// How many different hands a player can hold.
    pub combinations: u64,
    /// Whether the counts come from looking at every hand, and not from combinatorics.
    pub enumerated: bool,
    /// What the rows' [`Luck`] is worked out for.
    #[serde(flatten)]
    pub sample: Option<Sample>,
    /// A row for each category, best first.
    pub categories: Vec<CategoryOdds>,
}

/// A number of hands from fair deals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sample {
    /// How many hands, in whole rounds.
    pub hands: u64,
    /// How many seats they are shared among.
    pub players: usize,
    /// The chance that a count falls outside its usual range.
    pub alpha: Alpha,
}

/// One row of an [`OddsTable`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CategoryOdds {
    /// The kind of hand.
    pub category: Category,
    /// How many of the different hands are of that kind.
    pub count: u64,
    /// The chance for one hand.
    pub exact_probability: f64,
    /// The same, as one in so many.
    pub one_in: f64,
    /// What the table's [`Sample`] should show.
    #[serde(flatten)]
    pub luck: Option<Luck>,
    /// The game again, so that the rows of several tables can be stacked.
    pub game: Game,
}

impl OddsTable {
    /// The odds by combinatorics.
    pub fn new(game: Game) -> Self {
        Self::of(game, false)
    }

    /// The same odds, by classifying every possible hand on the current rayon pool.
    pub fn enumerated(game: Game) -> Self {
        Self::of(game, true)
    }

    fn of(game: Game, enumerated: bool) -> Self {
        let counts = if enumerated { enumerate } else { combinations }(game.hand_size());
        let row = |category| CategoryOdds {
            category,
            count: counts[category],
            exact_probability: counts.share(category),
            one_in: counts.total() as f64 / counts[category] as f64,
            luck: None,
            game,
        };
        let categories = Category::ALL.map(row).into();
        Self { game, combinations: counts.total(), enumerated, sample: None, categories }
    }

    /// Adds what this many hands should show, dealt in whole rounds to so many players.
    pub fn in_hands(mut self, hands: u64, players: usize, alpha: Alpha) -> Result<Self> {
        let seating = Seating::new(self.game, players)?;
        let rounds = Hands::new(hands)?.in_rounds(seating);
        let (hands, odds) = (rounds.hands(seating), RoundOdds::new(seating));
        for CategoryOdds { category, luck, .. } in &mut self.categories {
            let count = odds.count(*category, rounds.0);
            *luck = Some(Luck::new(hands, odds.probability(*category), &count, alpha));
        }
        Ok(Self { sample: Some(Sample { hands, players, alpha }), ..self })
    }
}
