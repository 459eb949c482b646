//! A table of counts that is quick to add to.

/// Counts in rows and columns. A deck adds at most 1 to a cell.
///
/// The latest counts are held in bytes, so that the battery's tables fit the first-level cache.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    columns: usize,
    recent: Vec<u8>,
    settled: Vec<u64>,
    decks: u64,
}

/// One cell of a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GridCell {
    pub(crate) row: usize,
    pub(crate) column: usize,
    pub(crate) count: u64,
}

impl Grid {
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        let cells = rows * columns;
        Self { columns, recent: vec![0; cells], settled: vec![0; cells], decks: 0 }
    }

    /// Starts a deck, and lends the cells for it to add to, row after row.
    #[inline]
    pub(crate) fn next_deck(&mut self) -> &mut [u8] {
        if self.decks.is_multiple_of(u8::MAX.into()) {
            settle(&mut self.settled, &mut self.recent);
        }
        self.decks += 1;
        &mut self.recent
    }

    /// Adds a deck that marks these rows and columns.
    #[inline]
    pub(crate) fn mark(&mut self, marks: impl Iterator<Item = (usize, usize)>) {
        let columns = self.columns;
        let cells = self.next_deck();
        marks.for_each(|(row, column)| cells[row * columns + column] += 1);
    }

    pub(crate) fn decks(&self) -> u64 {
        self.decks
    }

    pub(crate) fn rows(&self) -> usize {
        self.recent.len() / self.columns
    }

    pub(crate) fn get(&self, row: usize, column: usize) -> u64 {
        let at = row * self.columns + column;
        self.settled[at] + u64::from(self.recent[at])
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = GridCell> + Clone {
        (0..self.rows()).flat_map(move |row| {
            (0..self.columns).map(move |column| GridCell {
                row,
                column,
                count: self.get(row, column),
            })
        })
    }
}

/// Inlined, it would lose the compiler's knowledge that the two slices do not overlap.
#[inline(never)]
fn settle(settled: &mut [u64], recent: &mut [u8]) {
    settled.iter_mut().zip(&*recent).for_each(|(total, &more)| *total += u64::from(more));
    recent.fill(0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_pass_what_a_byte_holds() {
        let mut grid = Grid::new(2, 3);
        (0..1000).for_each(|_| grid.mark([(1, 2)].into_iter()));
        assert_eq!((grid.get(1, 2), grid.get(0, 2), grid.decks()), (1000, 0, 1000));
    }
}
