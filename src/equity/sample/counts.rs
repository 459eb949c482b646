//! Adds a block's trials to a tally.

use super::Sampler;
use super::batch::Played;
use super::layout::{Layout, card_of};
use super::strength::level_of;
use crate::equity::StartingHand;
use crate::equity::spot::MAX_PLAYERS;
use crate::equity::tally::{MeanShare, POT, Tally, Winners};

/// One deal on one board. All but the winners are left at 0 unless a breakdown is wanted.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trial {
    pub(super) winners: Winners,
    /// The level of each player's final hand.
    pub(super) levels: [u8; MAX_PLAYERS],
    /// The index of each player's [`StartingHand`].
    pub(super) starting_hands: [u8; MAX_PLAYERS],
    /// The index of the first card that was dealt to the board.
    pub(super) next_card: u8,
}

impl Trial {
    /// The trial in a lane, unless it was rejected.
    #[inline]
    pub(super) fn of(layout: &Layout, played: &Played, lane: usize) -> Option<Self> {
        let winners = Winners { high: played.high.get(lane), low: played.low.get(lane) };
        let mut trial = (winners.high != 0).then_some(Self { winners, ..Self::default() })?;
        let card = |slot: usize| card_of(played.cards[slot].get(lane) as u8);
        for (player, (majors, hole)) in played.majors.iter().zip(&layout.holes).enumerate() {
            trial.levels[player] = level_of(majors.get(lane)) as u8;
            trial.starting_hands[player] =
                StartingHand::of([card(hole[0]), card(hole[1])]).index() as u8;
            trial.next_card = card(layout.board[0]).index() as u8;
        }
        Some(trial)
    }

    fn shares(&self) -> [u32; MAX_PLAYERS] {
        let mut shares = [0; MAX_PLAYERS];
        self.winners.shares().for_each(|(player, share)| shares[player] = share);
        shares
    }
}

/// One player's whole numbers, over some trials of equal weight.
#[derive(Clone, Copy, Default)]
struct Pots {
    wins: u64,
    ties: u64,
    shares: u64,
    squares: u64,
}

impl Pots {
    #[inline]
    fn add(&mut self, share: u32, times: u64) {
        *(if share == POT { &mut self.wins } else { &mut self.ties }) += times;
        self.shares += u64::from(share) * times;
        self.squares += u64::from(share * share) * times;
    }
}

/// A block's tally, as it grows. Trials that are independent may be added in bulk, with the same result.
pub(super) struct Counts<'a> {
    sampler: &'a Sampler,
    tally: Tally,
    target: u64,
    bulk_trials: u64,
    bulk: [Pots; MAX_PLAYERS],
}

impl<'a> Counts<'a> {
    pub(super) fn new(sampler: &'a Sampler, target: u64) -> Self {
        let tally = Tally::new(sampler.layout.holes.len(), sampler.breakdown);
        Self { sampler, tally, target, bulk_trials: 0, bulk: Default::default() }
    }

    /// How many more trials there is room for.
    #[inline]
    pub(super) fn wanted(&self) -> u64 {
        self.target - self.tally.showdowns
    }

    /// Each of these trials must also be given to [`Counts::add_wins`] or [`Counts::add_pot`].
    #[inline]
    pub(super) fn add_trials(&mut self, trials: u64) {
        self.tally.showdowns += trials;
        self.bulk_trials += trials;
    }

    pub(super) fn add_wins(&mut self, player: usize, wins: u64) {
        self.bulk[player].add(POT, wins);
    }

    #[inline]
    pub(super) fn add_pot(&mut self, winners: Winners) {
        winners.shares().for_each(|(player, share)| self.bulk[player].add(share, 1));
    }

    /// Adds as many as there is room for of one deal's trials. They are one observation, since they share
    /// the deal's luck.
    pub(super) fn add_deal(&mut self, weight: f64, trials: &mut Vec<Trial>) {
        trials.truncate(self.wanted() as usize);
        if trials.is_empty() {
            return;
        }
        self.tally.showdowns += trials.len() as u64;
        let mut pots = [Pots::default(); MAX_PLAYERS];
        for trial in trials.iter() {
            trial.winners.shares().for_each(|(player, share)| pots[player].add(share, 1));
        }
        let whole = weight * trials.len() as f64;
        let by_hand = self.sampler.breakdown && !self.sampler.layout.rules.is_omaha();
        for ((player, pots), hand) in
            self.tally.players.iter_mut().zip(pots).zip(trials[0].starting_hands)
        {
            player.all.add(whole, weight * pots.shares as f64);
            player.wins += weight * pots.wins as f64;
            player.ties += weight * pots.ties as f64;
            if by_hand {
                player.by_starting_hand[usize::from(hand)].add(whole, weight * pots.shares as f64);
            }
        }
        if self.sampler.breakdown {
            self.break_down(weight, trials);
        }
    }

    fn break_down(&mut self, weight: f64, trials: &mut [Trial]) {
        trials.sort_by_key(|trial| trial.next_card);
        for trials in trials.chunk_by(|first, second| first.next_card == second.next_card) {
            let mut shares = [0; MAX_PLAYERS];
            for trial in trials {
                for (at, (player, share)) in
                    self.tally.players.iter_mut().zip(trial.shares()).enumerate()
                {
                    player.by_level[usize::from(trial.levels[at])]
                        .add(weight, weight * f64::from(share));
                    shares[at] += share;
                }
            }
            for (player, shares) in self.tally.players.iter_mut().zip(shares) {
                let mean = &mut player.by_next_card[usize::from(trials[0].next_card)];
                mean.add(weight * trials.len() as f64, weight * f64::from(shares));
            }
        }
    }

    pub(super) fn into_tally(mut self) -> Tally {
        for (player, pots) in self.tally.players.iter_mut().zip(self.bulk) {
            player.all.merge(&MeanShare::of_trials(
                self.bulk_trials as f64,
                pots.shares as f64,
                pots.squares as f64,
            ));
            player.wins += pots.wins as f64;
            player.ties += pots.ties as f64;
        }
        self.tally
    }
}
