//! The sites whose hands are read.

use crate::text::phrase::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Site {
    PokerStars,
    GgPoker,
    Winamax,
    Acr,
    Ignition,
    Pacific,
    PartyPoker,
    PokerNow,
    /// A smaller site, an app or a converter that writes as PokerStars does.
    StarsStyle,
}

impl Site {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::PokerStars => "PokerStars",
            Self::GgPoker => "GGPoker",
            Self::Winamax => "Winamax",
            Self::Acr => "ACR",
            Self::Ignition => "Ignition",
            Self::Pacific => "888",
            Self::PartyPoker => "PartyPoker",
            Self::PokerNow => "PokerNow",
            Self::StarsStyle => "another site",
        }
    }
}

/// The sites whose hands are read, for help and messages: `PokerStars, GGPoker, … and PokerNow`.
pub(crate) fn sites() -> String {
    use Site::*;
    let sites = [PokerStars, GgPoker, Winamax, Acr, Ignition, Pacific, PartyPoker, PokerNow];
    listed(sites.map(Site::name), "and")
}
