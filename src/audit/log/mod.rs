//! Reads decks from logs as people really write them.
