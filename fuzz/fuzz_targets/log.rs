//! Any bytes give sound decks or one line of error. The last byte picks the options.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&choices, log)) = bytes.split_last() {
        pokerodds::internals::log_properties::holds_for_any_log(log, choices);
    }
});
