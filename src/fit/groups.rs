//! Turns a table's rows into groups of hands that hold every hand once, or says why they do not.

use std::collections::HashMap;

use super::label::counts_deals;
use super::{CountTable, Entry, Figure, Label, Options};
use crate::equity::Range;
use crate::error::{Error, Result, Setting};
use crate::poker::{Category, Game};
use crate::simulation::Hands;
use crate::text::phrase::{grouped, listed, quoted};

const STARTING_HANDS: f64 = 1326.0;
/// Rows that are left out are taken never to have come up, if so few were expected that this is credible.
const MOST_UNSEEN: f64 = 10.0;

/// The hands that one row counts.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) name: String,
    /// None, for starting hands.
    pub(super) categories: Vec<Category>,
    pub(super) probability: f64,
    pub(super) observed: u64,
}

pub(super) struct Grouped {
    pub(super) groups: Vec<Group>,
    pub(super) hands: u64,
    /// What was assumed, in clauses.
    pub(super) read_as: Vec<String>,
    pub(super) is_from_shares: bool,
}

/// The number of hands, and where it was given.
type Total = (u64, String);

impl CountTable {
    pub(super) fn grouped(&self, game: Game, options: &Options) -> Result<Grouped> {
        // With several players a number of deals may or may not be the number of hands, so it is not used.
        let is_one_player = options.players.is_none_or(|players| players == 1);
        let (total, rows) = self.total_and_rows(options.hands, is_one_player)?;
        let has_ranges = rows.iter().any(|row| matches!(row.label, Label::StartingHands(_)));
        let mut read_as = Vec::new();
        let (mut groups, rest) = match has_ranges {
            true => range_groups(&rows)?,
            false => category_groups(&rows, game, &mut read_as)?,
        };
        let has_other = rows.iter().any(|row| row.label == Label::Other);
        let is_whole = has_other || rest.probability == 0.0;
        let is_from_shares = rows.iter().any(|row| matches!(row.figure, Figure::Share(_)));
        // A title may count rounds or one of several runs, so it serves only where nothing else does.
        let titled = self.titled_hands.filter(|title| is_one_player || !title.are_deals);
        let titled = titled
            .map(|title| title.hands)
            .filter(|_| total.is_none() && (is_from_shares || !is_whole));
        read_as.extend(titled.map(|hands| format!("{} hands, as the title says", grouped(hands))));
        let total = total.or(titled.map(|hands| (hands, "the title".to_owned())));

        for (group, row) in groups.iter_mut().zip(&rows) {
            group.observed = count_of(row, group.probability, total.as_ref().map(|total| total.0))?;
        }
        take_out_royals(&mut groups, &rows, &mut read_as)?;
        let sum = groups.iter().fold(0u64, |sum, group| sum.saturating_add(group.observed));
        let hands = total.as_ref().map_or(sum, |total| total.0);
        Hands::new(hands).map_err(|error| error.at("the table"))?;
        if let Some((_, place)) = &total {
            check_total(&rows, sum, hands, is_whole).map_err(|error| error.at(place))?;
        }
        if !is_whole {
            let observed = hands.saturating_sub(sum);
            if observed == 0 && hands as f64 * rest.probability > MOST_UNSEEN {
                return Err(unfinished(&rest, rows[rows.len() - 1]));
            }
            read_as.push(format!("{} other hands, which it does not list", grouped(observed)));
            groups.push(Group { observed, ..rest });
        }
        if let Some(empty) = groups.iter().position(|group| group.probability == 0.0)
            && groups.remove(empty).observed > 0
        {
            let cause = "the other rows hold every hand, so none is left for this one";
            return Err(rows[empty].fault(cause, "remove it, or the rows that it stands for"));
        }
        if groups.len() == 2 {
            rows.iter().zip(&groups).try_for_each(|(row, group)| check_pair(row, group, hands))?;
        }
        if groups.len() < 2 {
            return Err(
                rows[0].fault("one row of all the hands says nothing", "give counts by hand")
            );
        }
        groups.sort_by_key(|group| {
            (group.name == OTHER, group.categories.first().map(|&best| std::cmp::Reverse(best)))
        });
        Ok(Grouped { groups, hands, read_as, is_from_shares })
    }

    /// The total, and the rows that are not totals.
    fn total_and_rows(
        &self,
        hands: Option<u64>,
        is_one_player: bool,
    ) -> Result<(Option<Total>, Vec<&Entry>)> {
        let (totals, rows): (Vec<_>, Vec<_>) =
            self.entries.iter().partition(|entry| entry.label == Label::Total);
        let mut total = hands.map(|hands| (hands, "the number of hands given".to_owned()));
        for entry in totals.into_iter().filter(|total| is_one_player || !counts_deals(&total.name))
        {
            let Figure::Count(count) = entry.figure else { continue };
            if let Some((other, place)) = total.filter(|total| total.0 != count) {
                let cause =
                    format!("the total is {}, but {place} has {}", grouped(count), grouped(other));
                return Err(entry.fault(cause, "correct one of them"));
            }
            total = Some((count, entry.place.clone()));
        }
        if rows.is_empty() {
            return Err(Error::input("the table has no rows", "give a count for each hand"));
        }
        Ok((total, rows))
    }
}

const OTHER: &str = "other";

/// A group for each row, and one of what no named row holds. Their counts are yet to come.
type Groups = (Vec<Group>, Group);

fn category_groups(rows: &[&Entry], game: Game, read_as: &mut Vec<String>) -> Result<Groups> {
    let has_royals = rows.iter().any(|row| row.label == Label::Category(Category::RoyalFlush));
    let categories_of = |row: &&Entry| match row.label {
        Label::Category(Category::StraightFlush) | Label::StraightFlush { with_royals: true }
            if !has_royals =>
        {
            vec![Category::RoyalFlush, Category::StraightFlush]
        }
        Label::StraightFlush { .. } => vec![Category::StraightFlush],
        Label::Category(category) => vec![category],
        _ => Vec::new(),
    };
    let named: Vec<Vec<Category>> = rows.iter().map(categories_of).collect();
    for (later, row) in rows.iter().enumerate() {
        if let Some(earlier) = named[..later].iter().position(|earlier| *earlier == named[later]) {
            return Err(twice(rows[earlier], row));
        }
    }
    let group = |name: String, categories: Vec<Category>| {
        let probability = categories.iter().fold(0.0, |sum, &each| sum + game.probability(each));
        Group { name, categories, probability, observed: 0 }
    };
    let listed = named.concat();
    let rest = group(
        OTHER.into(),
        Category::ALL.into_iter().filter(|each| !listed.contains(each)).collect(),
    );
    let groups = named.into_iter().map(|categories| match categories[..] {
        [] => rest.clone(),
        [.., worst] => {
            read_as.extend(
                (categories.len() > 1).then(|| "royal flushes within straight flushes".into()),
            );
            group(worst.to_string(), categories)
        }
    });
    Ok((groups.collect(), rest))
}

fn range_groups(rows: &[&Entry]) -> Result<Groups> {
    let (mut owners, mut other) = (HashMap::new(), None);
    for &row in rows {
        let clash = match &row.label {
            Label::StartingHands(range) if range.weight() < range.combos().len() as f64 => {
                return Err(
                    row.fault("a weighted range cannot be counted", "leave out the weights")
                );
            }
            Label::StartingHands(range) => {
                range.combos().iter().filter_map(|combo| owners.insert(combo.set(), row)).last()
            }
            Label::Other => other.replace(row),
            _ => {
                let cause = format!("{} is a final hand, among starting hands", quoted(&row.name));
                return Err(row.fault(cause, "test the two kinds in tables of their own"));
            }
        };
        if let Some(earlier) = clash {
            return Err(twice(earlier, row));
        }
    }
    let group = |name: String, combos: f64| Group {
        name,
        categories: Vec::new(),
        probability: combos / STARTING_HANDS,
        observed: 0,
    };
    let rest = group(OTHER.into(), STARTING_HANDS - owners.len() as f64);
    let group_of = |row: &&Entry| match &row.label {
        Label::StartingHands(range) => group(Range::to_string(range), range.weight()),
        _ => rest.clone(),
    };
    Ok((rows.iter().map(group_of).collect(), rest))
}

fn twice(earlier: &Entry, later: &Entry) -> Error {
    later.fault(
        format_args!(
            "{} counts hands that {} has counted already",
            quoted(&later.name),
            quoted(&earlier.name)
        ),
        "give each hand one row",
    )
}

/// Of the counts that a rounded share may stand for, the one nearest to what is expected. Rounding
/// therefore never makes a table look biased.
fn count_of(row: &Entry, probability: f64, hands: Option<u64>) -> Result<u64> {
    let (share, hands) = match (&row.figure, hands) {
        (&Figure::Count(count), _) => return Ok(count),
        (Figure::Share(share), Some(hands)) => (share, hands as f64),
        (Figure::Share(_), None) => {
            let cause = "percentages cannot be tested without the number of hands";
            return Err(row.fault(cause, format_args!("give the counts, or {}", Setting("hands"))));
        }
    };
    let (least, most) = ((share.start() * hands).ceil(), (share.end() * hands).floor());
    if least > most {
        let cause = format!("no count of {} hands gives this percentage", grouped(hands as u64));
        return Err(row.fault(cause, "check the number of hands"));
    }
    Ok((probability * hands).round().clamp(least, most) as u64)
}

/// For a table that lists the royal flushes, and counts them among its straight flushes too.
fn take_out_royals(groups: &mut [Group], rows: &[&Entry], read_as: &mut Vec<String>) -> Result<()> {
    let find = |label: Label| rows.iter().position(|row| row.label == label);
    let royals = find(Label::Category(Category::RoyalFlush)).map(|at| groups[at].observed);
    if let Some((royals, at)) = royals.zip(find(Label::StraightFlush { with_royals: true })) {
        groups[at].observed = groups[at].observed.checked_sub(royals).ok_or_else(|| {
            rows[at].fault("there are more royal flushes than this row holds", "correct the counts")
        })?;
        read_as.push("royal flushes taken out of straight flushes".into());
    }
    Ok(())
}

fn check_total(rows: &[&Entry], sum: u64, hands: u64, is_whole: bool) -> Result<()> {
    let shares = rows.iter().map(|row| match &row.figure {
        Figure::Share(share) => Some((*share.start(), *share.end())),
        Figure::Count(_) => None,
    });
    let cause = match shares.collect::<Option<Vec<_>>>() {
        Some(shares) => {
            let (least, most) =
                shares.iter().fold((0.0, 0.0), |sum, share| (sum.0 + share.0, sum.1 + share.1));
            let is_sound = least <= 1.0 && (most >= 1.0 || !is_whole);
            (!is_sound)
                .then(|| format!("the percentages add up to {:.2}, not 100", 50.0 * (least + most)))
        }
        None => (sum > hands || is_whole && sum < hands)
            .then(|| format!("the counts add up to {}, not {}", grouped(sum), grouped(hands))),
    };
    cause.map_or(Ok(()), |cause| Err(Error::input(cause, "correct the rows or the total")))
}

/// A lone row of `pairs`, with far fewer than five cards give, may well count pocket pairs.
fn check_pair(row: &Entry, group: &Group, hands: u64) -> Result<()> {
    let is_plain = matches!(row.name.to_lowercase().as_str(), "pair" | "pairs");
    if is_plain && (group.observed as f64) < group.probability * hands as f64 / 2.0 {
        let cause = format!("{} may be final hands or starting hands", quoted(&row.name));
        return Err(row.fault(cause, "write 'one pair' or 'pocket pairs'"));
    }
    Ok(())
}

fn unfinished(rest: &Group, last: &Entry) -> Error {
    let missing = match &rest.categories[..] {
        [] => "the other starting hands".to_owned(),
        categories => listed(categories, "or"),
    };
    last.fault(
        format_args!("the table ends with no count of {missing}"),
        format_args!(
            "add their rows, even with 0, or a row 'other', or give all the {}",
            Setting("hands")
        ),
    )
}
