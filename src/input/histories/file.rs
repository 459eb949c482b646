//! One file or stream, cut into hands. Any site's may follow any other's.

use std::sync::Arc;

use super::collection::Collection;
use super::header::Header;
use super::open_hand::OpenHand;
use super::poker_now::Log;
use super::text::{TextHand, starts_deal};
use crate::error::Error;
use crate::history::SkipReason;

pub(super) struct FileReader<'a> {
    name: Arc<str>,
    collection: &'a mut Collection,
    reading: Reading,
    has_hands: bool,
}

enum Reading {
    Nothing,
    Text(TextHand),
    PokerNow(Box<Log>),
}

impl<'a> FileReader<'a> {
    pub(super) fn new(name: &str, collection: &'a mut Collection) -> Self {
        Self { name: name.into(), collection, reading: Reading::Nothing, has_hands: false }
    }

    /// `line` is trimmed.
    pub(super) fn line(&mut self, number: u64, line: &str) {
        if line.is_empty() {
            return;
        }
        if let Some(header) = Header::find(line) {
            return self.switch_to(Reading::Text(TextHand::new(&header, number)));
        }
        if let Some(mut log) = Log::open(line) {
            log.wanted = self.collection.wanted().to_vec();
            return self.switch_to(Reading::PokerNow(Box::new(log)));
        }
        match (&mut self.reading, starts_deal(line)) {
            (Reading::Text(hand), true) if !hand.is_dealt => hand.is_dealt = true,
            (_, true) => {
                self.switch_to(Reading::Nothing);
                self.has_hands = true;
                self.collection.skip(SkipReason::UnknownFormat, &self.name, number);
            }
            (Reading::Text(hand), false) => hand.line(line),
            (Reading::PokerNow(log), false) => {
                let hand = log.line(number, line);
                self.hand_on(hand);
            }
            (Reading::Nothing, false) => {}
        }
    }

    /// Says whether there was any hand, sound or not. `failure` is what stopped the reading before the end.
    pub(super) fn finish(mut self, failure: Option<Error>) -> bool {
        self.switch_to(Reading::Nothing);
        let reason = match failure {
            Some(error) if self.has_hands => format!("it was read only in part: {}", error.cause()),
            Some(error) => format!("{}; {}", error.cause(), error.remedy()),
            None if self.has_hands => return true,
            None => "it holds no hands of a known site".into(),
        };
        self.collection.skip_file(&self.name, reason);
        self.has_hands
    }

    fn switch_to(&mut self, next: Reading) {
        match std::mem::replace(&mut self.reading, next) {
            Reading::Nothing => {}
            Reading::Text(hand) => self.hand_on(Some(hand.finish())),
            Reading::PokerNow(mut log) => {
                self.hand_on(log.take_hand());
                self.collection.name_log(log.player());
            }
        }
    }

    fn hand_on(&mut self, hand: Option<OpenHand>) {
        if let Some(hand) = hand {
            self.has_hands = true;
            self.collection.add(&hand, &self.name);
        }
    }
}
