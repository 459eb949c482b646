//! Small numbers for the few different keys among many.

/// Numbers keys from 0, in the order that they are first seen.
///
/// It is looked up once for every class of board, where a `HashMap` would take most of the time.
pub(super) struct Numbering {
    keys: Vec<u64>,
    /// Open addressing, at most a quarter full. Each entry is a key's number plus one, or 0.
    table: Vec<u32>,
}

impl Default for Numbering {
    fn default() -> Self {
        Self { keys: Vec::new(), table: vec![0; Self::FIRST_SIZE] }
    }
}

impl Numbering {
    const FIRST_SIZE: usize = 256;

    /// The keys, by number.
    pub(super) fn keys(&self) -> &[u64] {
        &self.keys
    }

    pub(super) fn clear(&mut self) {
        self.keys.clear();
        self.table.truncate(Self::FIRST_SIZE);
        self.table.fill(0);
    }

    #[inline]
    pub(super) fn number(&mut self, key: u64) -> usize {
        let mask = self.table.len() - 1;
        let mixed = (key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut at = (mixed >> 40) as usize & mask;
        loop {
            match self.table[at] as usize {
                0 => return self.insert(key, at),
                entry if self.keys[entry - 1] == key => return entry - 1,
                _ => at = (at + 1) & mask,
            }
        }
    }

    #[cold]
    fn insert(&mut self, key: u64, at: usize) -> usize {
        self.keys.push(key);
        self.table[at] = self.keys.len() as u32;
        if 4 * self.keys.len() > self.table.len() {
            self.table = vec![0; 4 * self.table.len()];
            for key in std::mem::take(&mut self.keys) {
                self.number(key);
            }
        }
        self.keys.len() - 1
    }
}
