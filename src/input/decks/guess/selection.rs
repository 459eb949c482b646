//! Finds which of the cards written for a deal are audited, and who holds them.

use std::collections::BTreeSet;

use super::deals::{Deal, Deals};
use super::rows::MOST_SORTS;
use super::{Sample, commonest, shared_cards};
use crate::audit::HandRows;
use crate::error::{Error, Result};
use crate::input::decks::boundary::Boundary;
use crate::input::decks::faults;
use crate::input::decks::layout::Selection;
use crate::input::decks::options::FIRST;
use crate::poker::Game;
use crate::text::Named;

pub(super) fn find(sample: &Sample<'_>, deals: &Deals<'_>) -> Result<Selection> {
    let lengths = || deals.all.iter().map(|deal| deal.written.len());
    let echoes = deals.echoes.clone();
    if let Some(first) = sample.options.first {
        let places = Vec::from_iter(deals.places(lengths().max().unwrap_or(0)).take(first));
        if places.len() < first {
            return Err(
                sample.locate(&deals.all[0].rows[0], faults::too_short(places.len(), first))
            );
        }
        return Ok(Selection {
            written: places[first - 1] + 1,
            lengths_may_differ: true,
            echoes,
            places,
            hands: None,
        });
    }
    let written =
        commonest(lengths().map(|length| (length, length))).map_or(0, |(length, _)| length);
    let (usual, odd): (Vec<_>, Vec<_>) =
        deals.all.iter().partition(|deal| deal.written.len() == written);
    // An empty line may stray into a whole deck.
    let has_strays = matches!(deals.boundary, Some(Boundary::Gap(_)))
        && shared_cards(&Vec::from_iter(deals.all.iter().map(|deal| &deal.written))).is_some();
    if odd.len() > 2 && odd.len() * 10 > deals.all.len() && !has_strays {
        return Err(sample.locate(&odd[0].rows[0], lengths_differ(sample, deals)));
    }
    let places = Vec::from_iter(deals.places(written));
    let (places, hands) = as_hands(usual[0], &places, &echoes)
        .map_or((places, None), |(places, hands)| (places, Some(hands)));
    Ok(Selection { written, lengths_may_differ: false, echoes, places, hands })
}

fn lengths_differ(sample: &Sample<'_>, deals: &Deals<'_>) -> Error {
    let lengths =
        BTreeSet::from_iter(deals.all.iter().map(|deal| deals.places(deal.written.len()).count()));
    let (fewest, most) = (lengths.first().unwrap_or(&0), lengths.last().unwrap_or(&0));
    let cause = format!("the deals have from {fewest} to {most} cards");
    let runs = Vec::from_iter(deals.all.iter().map(|deal| deal.rows[0].run));
    let labels = BTreeSet::from_iter(runs.iter().map(|run| run.label.word));
    match runs
        .iter()
        .find_map(|run| run.before_word.filter(|word| word.is_joker() || word.is_null()))
    {
        Some(word) => faults::not_a_card(word),
        None if labels.len() > 1
            && labels.len() <= MOST_SORTS.max(lengths.len())
            && sample.options.label.is_empty() =>
        {
            sample.choose_among(&cause, &runs)
        }
        None => {
            Error::input(cause, format_args!("give {FIRST} {fewest} to audit that many of each"))
        }
    }
}

/// The places seat by seat and then the board's, if the deal's rows are the hands of some game.
fn as_hands(
    deal: &Deal<'_>,
    places: &[usize],
    echoes: &[(usize, usize)],
) -> Option<(Vec<usize>, HandRows)> {
    let row_of = Vec::from_iter(
        deal.rows.iter().enumerate().flat_map(|(index, row)| row.items.iter().map(move |_| index)),
    );
    let is_shared = |place: usize| echoes.iter().any(|&(_, first)| first == place);
    let pieces = || {
        places.chunk_by(|&one, &next| {
            row_of[one] == row_of[next] && is_shared(one) == is_shared(next)
        })
    };
    Game::VALUES.iter().find_map(|game| {
        let (own_cards, shared_cards) = (game.own_cards(), game.shared_cards());
        let (hands, board): (Vec<_>, Vec<_>) =
            pieces().partition(|piece| piece.len() == own_cards && !is_shared(piece[0]));
        let (players, board) = (hands.len(), board.concat());
        let is_game = board.len() == shared_cards && players > usize::from(board.is_empty());
        is_game.then(|| {
            ([hands.concat(), board].concat(), HandRows { players, own_cards, shared_cards })
        })
    })
}
