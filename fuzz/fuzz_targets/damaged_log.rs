//! Damage to one line of a good log never loses or changes a deck in silence.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [style, place, length, ref damage @ ..] = *bytes {
        pokerodds::internals::log_properties::damage_is_never_silent(style, place, length, damage);
    }
});
