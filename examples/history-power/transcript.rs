//! A simulated deal, written as PokerStars writes its hands.

use std::fmt::{self, Display, Formatter};

use pokerodds::Card;
use pokerodds::history::Street;

use super::table::Deal;

/// The deal with this number, from 0. Hands come a minute apart, and the player is `Hero`.
pub struct Transcript<'a>(pub &'a Deal, pub u64);

impl Display for Transcript<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.opening(f)?;
        self.betting(f)?;
        self.ending(f)
    }
}

impl Transcript<'_> {
    fn opening(&self, f: &mut Formatter) -> fmt::Result {
        let (Self(deal, number), seats) = (self, self.0.holes.len());
        let (days, hour, minute) = (number / 1440, number / 60 % 24, number % 60);
        let (year, month, day) = (2024 + days / 336, 1 + days / 28 % 12, 1 + days % 28);
        write!(f, "PokerStars Hand #{}: Hold'em No Limit (50/100) - ", 250_000_000_000 + number)?;
        writeln!(f, "{year}/{month:02}/{day:02} {hour}:{minute:02}:00 ET")?;
        writeln!(f, "Table 'Simulation' {seats}-max Seat #{} is the button", seats.max(3) - 2)?;
        for seat in 0..seats {
            writeln!(f, "Seat {}: {} (1500 in chips)", seat + 1, self.name(seat))?;
        }
        writeln!(f, "{}: posts small blind 50", self.name(seats - 2))?;
        writeln!(f, "{}: posts big blind 100", self.name(seats - 1))?;
        writeln!(f, "*** HOLE CARDS ***\nDealt to Hero {}", bracketed(&deal.holes[deal.hero]))
    }

    fn betting(&self, f: &mut Formatter) -> fmt::Result {
        let Deal { holes, entered, live, board, .. } = self.0;
        let mut round =
            |seats: &[usize], stay: &[usize], [first, later]: [&str; 2], heading: &str| {
                write!(f, "{heading}")?;
                seats.iter().try_for_each(|seat| {
                    let place = stay.iter().position(|stays| stays == seat);
                    let action =
                        place.map_or("folds", |place| if place == 0 { first } else { later });
                    writeln!(f, "{}: {action}", self.name(*seat))
                })
            };
        let everyone = Vec::from_iter(0..holes.len());
        let flop = format!("*** FLOP *** {}\n", bracketed(&board[..3]));
        if self.0.street() == Street::Flop {
            round(&everyone, entered, ["raises 200 to 300", "calls 300"], "")?;
            round(entered, live, ["bets 1200 and is all-in", "calls 1200 and is all-in"], &flop)
        } else {
            let all_in = ["raises 1400 to 1500 and is all-in", "calls 1500 and is all-in"];
            round(&everyone, entered, all_in, "")?;
            if live.len() > 1 { write!(f, "{flop}") } else { Ok(()) }
        }
    }

    fn ending(&self, f: &mut Formatter) -> fmt::Result {
        let Deal { holes, entered, live, board, .. } = self.0;
        if live.len() > 1 {
            for (street, card) in [("TURN", 3), ("RIVER", 4)] {
                writeln!(f, "*** {street} *** {} [{}]", bracketed(&board[..card]), board[card])?;
            }
            writeln!(f, "*** SHOW DOWN ***")?;
            for &seat in live {
                writeln!(f, "{}: shows {}", self.name(seat), bracketed(&holes[seat]))?;
            }
        }
        let (winners, pot) = (self.0.winners(), 1500 * live.len());
        for &seat in &winners {
            writeln!(f, "{} collected {} from pot", self.name(seat), pot / winners.len())?;
        }
        writeln!(f, "*** SUMMARY ***\nTotal pot {pot} | Rake 0")?;
        for seat in 0..holes.len() {
            let outcome = match seat {
                _ if winners.contains(&seat) => "won",
                _ if entered.contains(&seat) => "lost",
                _ => "folded before Flop (didn't bet)",
            };
            writeln!(f, "Seat {}: {} {outcome}", seat + 1, self.name(seat))?;
        }
        writeln!(f, "\n")
    }

    fn name(&self, seat: usize) -> String {
        if seat == self.0.hero { "Hero".into() } else { format!("Opponent{}", seat + 1) }
    }
}

fn bracketed(cards: &[Card]) -> String {
    format!("[{}]", Vec::from_iter(cards.iter().map(Card::to_string)).join(" "))
}
