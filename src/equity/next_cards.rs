//! The equity after each next card, and which cards are outs.

use std::ops::ControlFlow;

use super::exact::{Plan, Work};
use super::spot::Table;
use super::tally::{MeanShare, Tally, fraction};
use super::{Method, NextCard};
use crate::cards::Card;

/// How a player would fare if no more cards came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Behind,
    Level,
    Ahead,
}

/// `None` unless every hand is known.
fn standings(table: &Table) -> Option<Vec<Standing>> {
    let plan = table.is_all_known().then(|| Plan::new(table.clone(), 0))?;
    let tally = plan.run(false, &mut |_| ControlFlow::Continue(()))?;
    let shares: Vec<f64> = tally.players.iter().map(|player| player.all.equity()).collect();
    let most = shares.iter().copied().fold(0.0, f64::max);
    let leaders = shares.iter().filter(|&&share| share == most).count();
    let leading = if leaders == 1 { Standing::Ahead } else { Standing::Level };
    Some(
        shares
            .iter()
            .map(|&share| if share == most { leading } else { Standing::Behind })
            .collect(),
    )
}

/// For each card, highest first, the plan that counts its equity. They are made as they are needed, since
/// wide ranges make them large.
fn plans(table: &Table) -> impl Iterator<Item = (Card, Plan)> {
    let cards: Vec<Card> = table.free().iter().collect();
    cards.into_iter().rev().map(|card| (card, Plan::new(table.after(card), table.to_come() - 1)))
}

/// The work of [`exact`], unless that is more than `limit`.
pub(super) fn work(table: &Table, limit: Work) -> Option<Work> {
    plans(table).try_fold(0, |total, (_, plan)| Some(total + plan.work(limit - total)?))
}

/// Counts every deal after each card, unless `advance` cancels.
pub(super) fn exact(
    table: &Table,
    advance: &mut dyn FnMut(Work) -> ControlFlow<()>,
) -> Option<Vec<NextCard>> {
    let now = standings(table);
    let mut by_player = vec![Vec::new(); table.seats.len()];
    for (card, plan) in plans(table) {
        let (tally, after) = (plan.run(false, advance)?, standings(&plan.table));
        for (at, cards) in by_player.iter_mut().enumerate() {
            let is_out = now.as_ref().zip(after.as_ref()).map(|(now, after)| after[at] > now[at]);
            cards.push((card, tally.players[at].all, is_out));
        }
    }
    Some(rows(Method::Exact, &by_player))
}

/// From the first card that each trial dealt.
pub(super) fn sampled(tally: &Tally) -> Vec<NextCard> {
    let by_player = tally.players.iter().map(|player| {
        let cards = player.by_next_card.iter().enumerate().rev();
        cards.map(|(index, &mean)| (Card::from_index(index), mean, None)).collect()
    });
    rows(Method::Sampled, &by_player.collect::<Vec<_>>())
}

/// A card, a player's share of the pot after it, and whether it is an out.
type After = (Card, MeanShare, Option<bool>);

fn rows(method: Method, by_player: &[Vec<After>]) -> Vec<NextCard> {
    let mut rows = Vec::new();
    for (cards, player) in by_player.iter().zip(1..) {
        let whole = cards.iter().map(|(_, mean, _)| mean.weight).sum();
        rows.extend(cards.iter().filter(|(_, mean, _)| mean.weight > 0.0).map(
            |&(card, mean, is_out)| NextCard {
                player,
                card,
                probability: fraction(mean.weight, whole),
                equity: mean.equity(),
                std_error: method.std_error(&mean),
                is_out,
            },
        ));
    }
    rows
}
