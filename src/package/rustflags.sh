#!/usr/bin/env bash
# Prints those flags for smaller programs that work with this compiler, linker and C library.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
echo 'fn main() {}' > "$work/probe.rs"

flags=(
    # A panic aborts, so nothing unwinds.
    -Cforce-unwind-tables=no
    "-Clink-arg=-Wl,--no-eh-frame-hdr,-T,$(cd "$(dirname "$0")" && pwd)/no-unwinding.ld"
    # The relocations of Unicode's tables take 250 KB, unless they are packed.
    '-Clink-arg=-Wl,-z,pack-relative-relocs'
    '-Clink-arg=-Wl,--icf=all'
)
for flag in "${flags[@]}"; do
    # RUSTFLAGS has no way to quote a path.
    [[ $flag != *[[:space:]]* ]] || continue
    if "${RUSTC:-rustc}" -Cpanic=abort "$flag" -o "$work/probe" "$work/probe.rs" 2> /dev/null &&
        "$work/probe" 2> /dev/null; then
        printf '%s ' "$flag"
    fi
done
