//! What people call the rows of a table of counts.

use crate::equity::Range;
use crate::poker::Category;

/// The meaning of a row's name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Label {
    /// A plain `straight flush` holds the royal ones unless they have a row of their own.
    Category(Category),
    /// The name says whether the royal ones are among them.
    StraightFlush {
        with_royals: bool,
    },
    StartingHands(Range),
    /// Every hand that no other row counts.
    Other,
    Total,
}

/// Each in the form that [`normalised`] gives.
const NAMES: [(Category, &str); 10] = [
    (Category::RoyalFlush, "royal flush, royal, royal straight flush, rf"),
    (Category::StraightFlush, "straight flush, str flush, st flush, sf"),
    (Category::FourOfAKind, "4 of a kind, 4 of kind, 4 kind, 4 oak, quad"),
    (Category::FullHouse, "full house, full boat, boat, fh"),
    (Category::Flush, "flush"),
    (Category::Straight, "straight"),
    (Category::ThreeOfAKind, "3 of a kind, 3 of kind, 3 kind, 3 oak, trip, triple, set"),
    (Category::TwoPair, "2 pair"),
    (Category::OnePair, "1 pair, pair, a pair, single pair, 2 of a kind"),
    (Category::HighCard, "high card, hi card, nothing, no pair, no hand, none, bust, junk, nil"),
];
const OTHER: &str = "other, all other, other hand, all other hand, rest, the rest, everything else";
const TOTAL: &str = "total, grand total, sum, all, all hand, total hand, hand, hand dealt, \
    hand played, number of hand, total hand dealt, sample, sample size, n, summe, gesamt, somme, totale";
const DEALS: &str = "deal, total deal, number of deal, round, trial, iteration, simulation";

impl Label {
    /// `None` for a name that is unknown. A bare number is a pocket pair here, so ask only of names.
    pub(crate) fn of(name: &str) -> Option<Self> {
        if let Some((one, other)) = name.split_once('/') {
            return Self::of(one).filter(|label| Self::of(other).as_ref() == Some(label));
        }
        let (main, remark) = name.split_once('(').unwrap_or((name, ""));
        let (plain, remark) = (normalised(without_type(main)), normalised(remark));
        let is_apart = ["ex", "no", "without"].iter().any(|word| remark.starts_with(word));
        let category =
            |name| NAMES.iter().find(|(_, names)| is_among(names, name)).map(|row| row.0);
        match category(&plain) {
            Some(own) if remark.is_empty() || category(&remark) == Some(own) => {
                Some(Self::Category(own))
            }
            Some(Category::StraightFlush) if remark.contains("royal") => {
                let with_royals =
                    !is_apart && ["inc", "with"].iter().any(|word| remark.contains(word));
                (is_apart || with_royals).then_some(Self::StraightFlush { with_royals })
            }
            Some(own @ (Category::Flush | Category::Straight))
                if is_apart && remark.contains("straightflush") =>
            {
                Some(Self::Category(own))
            }
            _ if !remark.is_empty() => None,
            _ if is_among(OTHER, &plain) => Some(Self::Other),
            _ if is_among(TOTAL, &plain) || counts_deals(name) => Some(Self::Total),
            _ => starting_hands(name, &plain).map(Self::StartingHands),
        }
    }
}

/// Whether a total's name, such as `Trials`, may count deals to several players.
pub(super) fn counts_deals(name: &str) -> bool {
    is_among(DEALS, &normalised(name))
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(", ").any(|known| known.replace(' ', "") == name)
}

/// `FLUSH`, from a program's `HandRank.FLUSH`.
fn without_type(name: &str) -> &str {
    let is_type = |prefix: &str| {
        ["hand", "rank", "type", "categor"].iter().any(|word| prefix.to_lowercase().contains(word))
    };
    name.rsplit_once(['.', ':']).filter(|(prefix, _)| is_type(prefix)).map_or(name, |(_, own)| own)
}

fn starting_hands(name: &str, plain: &str) -> Option<Range> {
    let name = &name.to_lowercase().replace(" suited", "s").replace(" offsuit", "o");
    match plain {
        "pocketpair" => "22+",
        "pocketace" => "AA",
        // In a table, a percentage is a figure and no range.
        _ if name.contains('%') => return None,
        _ => name,
    }
    .parse()
    .ok()
}

/// In lower case and the singular, with digits for numbers and nothing between the words.
fn normalised(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let joined: String = words.map(singular).collect();
    let digits = [("one", "1"), ("two", "2"), ("three", "3"), ("four", "4")];
    let spelled = digits.iter().find_map(|(word, digit)| Some((digit, joined.strip_prefix(word)?)));
    spelled.map_or_else(|| joined.clone(), |(digit, rest)| format!("{digit}{rest}"))
}

fn singular(word: &str) -> &str {
    let plain = word.strip_suffix("es").filter(|stem| stem.ends_with("sh"));
    plain.or(word.strip_suffix('s')).unwrap_or(word)
}
