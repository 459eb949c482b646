//! The full evaluator: what a hand is worth at a showdown.
