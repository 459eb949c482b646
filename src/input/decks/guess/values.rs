//! A set of the values that a run may hold.

use crate::input::decks::record::NO_CARD;

const WORDS: usize = NO_CARD as usize / 64 + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Values([u64; WORDS]);

impl Values {
    pub(super) fn contains(&self, value: u16) -> bool {
        self.0[usize::from(value / 64)] >> (value % 64) & 1 == 1
    }

    /// Whether the value is new.
    pub(super) fn insert(&mut self, value: u16) -> bool {
        let is_new = !self.contains(value);
        self.0[usize::from(value / 64)] |= 1 << (value % 64);
        is_new
    }

    pub(super) fn sorted(&self) -> Vec<u16> {
        (0..=NO_CARD).filter(|&value| self.contains(value)).collect()
    }
}

impl<'a> Extend<&'a u16> for Values {
    fn extend<I: IntoIterator<Item = &'a u16>>(&mut self, values: I) {
        for &value in values {
            self.insert(value);
        }
    }
}

impl<'a> FromIterator<&'a u16> for Values {
    fn from_iter<I: IntoIterator<Item = &'a u16>>(values: I) -> Self {
        let mut set = Self::default();
        set.extend(values);
        set
    }
}
