//! Any text is a list of different cards or one line of error, and its spelling does not matter.

#![no_main]

use pokerodds::{Card, CardSet, Deck};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let outcome = Card::parse_many(text);
    for same in [text.to_ascii_uppercase(), text.replace(',', ";"), format!("[ {text}\n]")] {
        assert_eq!(Card::parse_many(&same).ok(), outcome.clone().ok(), "{same}");
    }
    match outcome {
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
        Ok(cards) => {
            let run_together: String = cards.iter().map(Card::to_string).collect();
            assert_eq!(Card::parse_many(&run_together).as_ref(), Ok(&cards));
            assert_eq!(text.parse::<Card>().is_ok(), cards.len() == 1);
            assert_eq!(text.parse::<Deck>().is_ok(), cards.len() == 52);

            let set = CardSet::from_iter(cards.iter().copied());
            assert_eq!(set.len(), cards.len());
            let best = set.best_five().and_then(|five| CardSet::from_iter(five).strength());
            assert_eq!(best, set.strength());
        }
    }
});
