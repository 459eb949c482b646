//! Audits all the decks of a log or a built-in shuffle, with progress and a way to cancel.

use super::{Audit, CardNames, Summary, Warning};
use crate::error::{Error, ErrorKind, Result, Setting};
use crate::poker::{Game, Seating};
use crate::progress::{Monitor, Progress};
use crate::stats::Alpha;

/// How many decks pass between calls of the monitor.
const STRIDE: u64 = 256;

/// How a log or a built-in shuffle is audited.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The chance of calling a fair shuffle biased.
    pub alpha: Alpha,
    /// Stop after this many decks. Otherwise all of a log is audited, or 10,000 of a built-in shuffle.
    pub rounds: Option<u64>,
    /// How the tests of poker hands deal each deck, if not as five-card.
    pub game: Option<Game>,
    /// How many players they deal to, if not five, or as many as a partial deal serves.
    pub players: Option<usize>,
}

/// Deals that are known to be sound: each holds different cards of one deck, and equally many.
pub(crate) trait DeckSource {
    fn names(&self) -> CardNames;

    /// How many cards each deal shows.
    fn dealt(&self) -> usize;

    fn next_deck(&mut self) -> Result<Option<&[u16]>>;

    /// How much of the source has been used, if it knows its own size.
    fn progress(&self) -> Option<Progress> {
        None
    }

    /// Whether it holds decks that it has already taken in. Cancelling waits for them, so that none is lost.
    fn has_buffered_decks(&self) -> bool {
        false
    }
}

impl Options {
    /// `start` is the order before each shuffle, if it is known.
    pub(crate) fn audit(
        &self,
        source: &mut dyn DeckSource,
        start: Option<Vec<usize>>,
        monitor: &mut dyn Monitor,
    ) -> Result<Summary> {
        let mut audit = Audit::of(source.names()).alpha(self.alpha);
        audit.seating = self.seating(source)?;
        if let Some(order) = start {
            audit = audit.starting_order(order)?;
        }
        let complete = match self.feed(&mut audit, source, monitor) {
            Err(error) if error.kind() == ErrorKind::Cancelled && audit.decks() > 0 => false,
            fed => fed?,
        };
        let mut summary = Summary { complete, ..audit.finish()?.into() };
        if !complete {
            summary.warnings.insert(0, Warning::Cancelled(summary.decks));
        }
        Ok(summary)
    }

    /// Gives false if the monitor cancelled it.
    fn feed(
        &self,
        audit: &mut Audit,
        source: &mut dyn DeckSource,
        monitor: &mut dyn Monitor,
    ) -> Result<bool> {
        for done in 1..=self.rounds.unwrap_or(u64::MAX) {
            let Some(deck) = source.next_deck()? else { break };
            audit.add_checked(deck);
            if done.is_multiple_of(STRIDE) {
                let in_decks = Progress { done, total: self.rounds, unit: "decks" };
                let progress = source.progress().filter(|_| self.rounds.is_none());
                if monitor(progress.unwrap_or(in_decks)).is_break() && !source.has_buffered_decks()
                {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Who gets which card, if the options say.
    fn seating(&self, source: &dyn DeckSource) -> Result<Option<Seating>> {
        if self.game.is_none() && self.players.is_none() {
            return Ok(None);
        }
        let both = format!("{} and {}", Setting("game"), Setting("players"));
        if !source.names().is_standard() {
            let cause = "poker hands need the 52 playing cards, written as such";
            return Err(Error::setting(cause, format_args!("leave out {both}")));
        }
        let (game, dealt) = (self.game.unwrap_or_default(), source.dealt());
        let served = dealt.saturating_sub(game.shared_cards()) / game.own_cards();
        let usual = if dealt < source.names().count() { served.max(1) } else { 5 };
        let seating = Seating::new(game, self.players.unwrap_or(usual))?;
        if seating.cards_dealt() > dealt {
            return Err(Error::setting(
                format_args!(
                    "{game} for {} takes {} cards, but the log shows {dealt} of each deck",
                    seating.players(),
                    seating.cards_dealt()
                ),
                format_args!("check {both}"),
            ));
        }
        Ok(Some(seating))
    }
}
