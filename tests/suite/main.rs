//! The command and the public API, as users meet them. It is one binary, so that it links once.

mod common;

mod architecture;
mod audit;
mod audit_library;
mod bias;
mod checkpoints;
mod docs;
mod eval;
mod findings;
mod help;
mod odds;
mod output;
mod released_api;
mod released_outputs;
mod rng;
mod seeds;
mod shards;
mod simulate;
mod stored_format;
