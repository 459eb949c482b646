#!/usr/bin/env bash
# Tests the kernels of CPUs that this x86-64 Linux machine is not, under qemu.
# Needs Debian's qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross, and Rust's standard library
# for aarch64-unknown-linux-gnu.
set -euo pipefail
cd "$(dirname "$0")/.."
target_dir=${CARGO_TARGET_DIR:-target}
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc

# usage: check TARGET EMULATOR KERNEL_IT_PICKS KERNEL_IT_LACKS
check() {
    local target=$1 picks=$3 lacks=$4 emulator status=0
    read -ra emulator <<<"$2"
    echo "== $2"
    cargo test --locked --lib --target "$target" --config "target.$target.runner = '$2'" lanes::
    cargo build --locked --target "$target"
    local pokerodds=("${emulator[@]}" "$target_dir/$target/debug/pokerodds")

    "${pokerodds[@]}" --seed 1 --format csv | cmp - results/half-million.csv
    "${pokerodds[@]}" --hands 5 --format json | grep "\"kernel\": \"$picks\""
    "${pokerodds[@]}" --kernel "$lacks" || status=$?
    [[ $status -eq 2 ]]
}

check aarch64-unknown-linux-gnu "qemu-aarch64 -L /usr/aarch64-linux-gnu" neon avx2
check x86_64-unknown-linux-gnu "qemu-x86_64 -cpu Haswell,check=off" avx2 avx512
check x86_64-unknown-linux-gnu "qemu-x86_64 -cpu qemu64" portable avx2
