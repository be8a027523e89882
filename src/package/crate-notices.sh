#!/usr/bin/env bash
# Prints the licence files of each crate that is linked into the programs.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."
cargo=${CARGO:-cargo}

host=$("$cargo" -vV | sed -n 's/^host: //p')
folders=$("$cargo" metadata --quiet --locked --format-version 1 --filter-platform "$host" --all-features |
    grep -o '"manifest_path":"[^"]*' | sed 's/.*":"//; s,/Cargo.toml$,,')
crates=$("$cargo" tree --quiet --locked --all-features --edges normal,no-proc-macro --no-dedupe --prefix none \
    --format '{p} {l}' | sed 1d | sort -u)

echo "The programs contain Rust's standard library, which is MIT OR Apache-2.0, and these crates."
echo "The Apache License 2.0 is not repeated for each."
while read -r name version terms; do
    version=${version#v}
    # Vendored sources have no version in their folders' names, unless there are two.
    folder=$(grep -m 1 "/$name-$version\$" <<< "$folders" || grep -m 1 "/$name\$" <<< "$folders")
    files=$(find "$folder" -type f \( -iname '*licen[cs]e*' -o -iname 'copy*' -o -iname 'notice*' \) \
        ! -iname '*apache*' ! -name '*.rs' ! -name '*.py' ! -name '*.sh' | sort)
    [[ -n $files ]] || { echo "$name $version has no licence file" >&2; exit 1; }
    printf '\n== %s %s: %s\n' "$name" "$version" "$terms"
    while read -r file; do
        echo
        sed '/^ *Apache License$/,/limitations under the License/d' "$file"
    done <<< "$files"
done <<< "$crates"
