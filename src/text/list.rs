//! The names of word lists as numbers, and sets of them.

/// The most word lists that a pack may have.
pub const MAX_LISTS: usize = 1024;

/// A word list of one [`Lexicon`](super::Lexicon).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ListId(pub(super) u16);

/// Some word lists, as a bit for each.
#[derive(Debug, Clone, Default)]
pub struct ListSet([u64; MAX_LISTS / 64]);

impl ListId {
    /// A number below [`Lexicon::list_count`](super::Lexicon::list_count), for tables with a
    /// row per list.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl ListSet {
    /// Adds `list`.
    pub fn insert(&mut self, list: ListId) {
        self.0[list.index() / 64] |= 1 << (list.index() % 64);
    }

    /// Whether it holds `list`.
    pub fn contains(&self, list: ListId) -> bool {
        self.0[list.index() / 64] >> (list.index() % 64) & 1 == 1
    }

    /// Whether any list is in both sets.
    pub fn meets(&self, other: &Self) -> bool {
        let pairs = self.0.iter().zip(&other.0);
        pairs.fold(0, |shared, (own, other)| shared | own & other) != 0
    }

    /// The lists that are in both sets, in order.
    pub fn shared_with(&self, other: &Self) -> impl Iterator<Item = ListId> {
        (0..self.0.len()).flat_map(move |word| {
            ones(self.0[word] & other.0[word]).map(move |bit| ListId((word * 64 + bit) as u16))
        })
    }

    /// Its lists, in order.
    pub fn iter(&self) -> impl Iterator<Item = ListId> {
        self.shared_with(self)
    }
}

impl FromIterator<ListId> for ListSet {
    fn from_iter<I: IntoIterator<Item = ListId>>(lists: I) -> Self {
        let mut set = Self::default();
        lists.into_iter().for_each(|list| set.insert(list));
        set
    }
}

impl From<ListId> for ListSet {
    fn from(list: ListId) -> Self {
        Self::from_iter([list])
    }
}

/// The positions of the bits that are set, lowest first.
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(position as usize)
    })
}
