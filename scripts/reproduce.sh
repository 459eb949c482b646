#!/usr/bin/env bash
# usage: reproduce.sh [--all]
# Rewrites results/, in a few minutes. --all adds the false-alarm and power tables and the trillion hands,
# which take about an hour on two cores.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ ${1:---all} == --all && $# -le 1 ]] || { echo "error: the only option is --all" >&2 && exit 2; }

cargo build --release --locked
pokerodds=$(realpath "${CARGO_TARGET_DIR:-target}/release/pokerodds")

"$pokerodds" --seed 1 -o results/half-million.csv -o results/half-million.md
"$pokerodds" --seed 1 --hands 10B -o results/ten-billion.csv -o results/ten-billion.md
scripts/findings.sh "$pokerodds" results/findings
[[ $# -eq 1 ]] || exit 0

SNAPSHOTS=overwrite cargo test --release --lib calibration -- --ignored
scripts/audit-power.py
for study in false-alarms power folded-cards; do
    cargo run --release --locked --example history-power "$study" >"results/history-$study.csv"
done

# The shards are kept, so that running this again resumes them.
shards=${CARGO_TARGET_DIR:-target}/trillion
mkdir -p "$shards"
for shard in {1..100}; do
    "$pokerodds" --seed 1 --hands 1e12 --shard "$shard/100" --checkpoint "$shards/$shard.json" >/dev/null
done
"$pokerodds" merge "$shards" -o results/trillion.json -o results/trillion.csv -o results/trillion.md
