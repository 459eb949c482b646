//! Deals for the unit tests.

use super::DealShape;
use crate::random::{Generator, Seed, Source};
use crate::shuffle::Shuffle;
use crate::stats::CellModel;

pub(super) fn fair_deals(shape: DealShape, seed: u64) -> impl Iterator<Item = Vec<u16>> {
    let mut random = Source::native(Generator::Xoshiro, Seed::new(seed).unwrap()).unwrap();
    let mut deck = Vec::from_iter(0..shape.cards as u16);
    std::iter::repeat_with(move || {
        Shuffle::FisherYates.apply(&mut deck, &mut random);
        deck[..shape.dealt].to_vec()
    })
}

pub(super) fn every_deal(shape: DealShape) -> Vec<Vec<u16>> {
    (0..shape.dealt).fold(vec![Vec::new()], |deals, _| {
        let longer = deals.iter().flat_map(|deal: &Vec<u16>| {
            let unused = (0..shape.cards as u16).filter(|card| !deal.contains(card));
            unused.map(|card| [deal.as_slice(), &[card]].concat())
        });
        longer.collect()
    })
}

pub(super) const SMALL_SHAPES: [DealShape; 5] = [
    DealShape { cards: 3, dealt: 3 },
    DealShape { cards: 4, dealt: 2 },
    DealShape { cards: 5, dealt: 3 },
    DealShape { cards: 5, dealt: 5 },
    DealShape { cards: 6, dealt: 4 },
];

/// The rows and columns that one deal marks.
type Marks = [(u16, u16)];

/// Checks the first three power sums of a spectrum, which are all that its tails use, against every
/// pair and triangle of deals. `marks` gives the cells that a deal marks.
pub(super) fn assert_spectrum(
    shape: DealShape,
    cell_model: &CellModel,
    marks: impl Fn(&[u16]) -> Vec<(u16, u16)>,
) {
    let deals = Vec::from_iter(every_deal(shape).iter().map(|deal| marks(deal)));
    let kernel = |a: &Marks, b: &Marks| {
        let shared = a.iter().filter(|cell| b.contains(cell)).count();
        shared as f64 - cell_model.cells * cell_model.chance * cell_model.chance
    };
    let kernels =
        Vec::from_iter(deals.iter().map(|a| Vec::from_iter(deals.iter().map(|b| kernel(a, b)))));
    let mean =
        |of: &dyn Fn(usize) -> f64| (0..deals.len()).map(of).sum::<f64>() / deals.len() as f64;
    let mean_product = |a: usize, b: usize| {
        kernels[a].iter().zip(&kernels[b]).map(|(x, y)| x * y).sum::<f64>() / deals.len() as f64
    };
    let counted = [
        mean(&|a| kernels[a][a]),
        mean(&|a| mean(&|b| kernels[a][b].powi(2))),
        mean(&|a| mean(&|b| kernels[a][b] * mean_product(a, b))),
    ];
    for (power, counted) in (1..).zip(counted) {
        let trace = cell_model.spectrum.iter().map(|(value, times)| times * value.powi(power));
        assert!((trace.sum::<f64>() - counted).abs() < 1e-9, "{shape:?}, power {power}");
    }
}
