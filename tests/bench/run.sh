#!/bin/sh
# run.sh BUILD   prints a table of times. Each file in rows/ adds the rows of one feature.
set -eu

root=$PWD
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
export PATH="$build:$build/tests/bench:$build/tests/tools:$PATH" XDG_STATE_HOME="$scratch"
SEED=${SEED:-$$}

# homework LINES   prints the name of a file of that many lines, shaped like real ones.
homework() {
    [ -f "homework-$1.txt" ] ||
        snailfish --set seed="$SEED" -e "for i in range($1) do print random() end" >"homework-$1.txt"
    echo "homework-$1.txt"
}

# row LABEL COMMAND...   times a command. It reads the file $input, if that is set.
row() {
    label=$1
    shift
    result=$(measure "${input:-/dev/null}" "$@")
    ours=${result% *}
    printf '%-56s %10.2f ms %5s MB\n' "$label" "$ours" "${result#* }"
}

# beside LABEL COMMAND...   times another program on the job of the row above, if it is installed.
beside() {
    label=$1
    shift
    command -v "$1" >/dev/null || return 0
    result=$(measure "${input:-/dev/null}" "$@")
    ratio=$(awk "BEGIN { print ${result% *} / $ours }")
    printf '  %-54s %10.2f ms %5s MB %7.1f times ours\n' "$label" "${result% *}" "${result#* }" "$ratio"
}

echo "Median time and peak memory of whole processes, with SEED=$SEED."
cd "$scratch"
for rows in "$root"/tests/bench/rows/*"${ONLY:-}"*.sh; do
    printf '\n%s\n' "$(basename "$rows" .sh)"
    input=
    # shellcheck source=/dev/null
    . "$rows"
done
