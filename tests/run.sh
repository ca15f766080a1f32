#!/bin/sh
# run.sh BUILD UNIT_TEST...   runs every test, and ends with "N passed, N failed".
#
# There are four kinds; docs/testing.md shows how to write each.
#   unit tests    the cmocka programs that are named as arguments
#   scripts       .sf files, with what they should print in comments
#   transcripts   .t files: shell commands, each followed by its output
#   documents     the examples in the README and under docs/
set -eu

root=$PWD
build=$(cd "$1" && pwd)
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM

# No test may depend on, or touch, the settings and the history of whoever runs it.
unset NO_COLOR INPUTRC XDG_STATE_HOME COLUMNS LINES MAKEFLAGS MAKELEVEL
LC_ALL=$(locale -a | grep -iE '^(C|en_US)\.utf-?8$' | head -n 1)
export LC_ALL TERM=xterm HOME="$scratch/work" PATH="$build:$build/tests/tools:$PATH"
export CHECKOUT="$root" FIXTURES="$root/tests/fixtures"

passed=0
failed=0

# Each test starts in an empty directory that looks like the checkout to the docs' commands.
enter_fresh_directory() {
    cd "$root"
    rm -rf "$scratch/work"
    mkdir -p "$scratch/work/build"
    cd "$scratch/work"
    ln -s "$build/snailfish" build/snailfish
    ln -s "$root/examples" examples
}

fail() {
    failed=$((failed + 1))
    echo "FAILED $1"
    sed 's/^/    /' "$scratch/report"
}

run_unit_test() {
    status=0
    "$build/tests/${1##*tests/}" >"$scratch/output" 2>&1 </dev/null || status=$?
    passed=$((passed + $(grep -c '^\[ *OK \]' "$scratch/output" || true)))
    if [ $status -ne 0 ]; then
        grep -vE '^\[ *(RUN|OK) *\]' "$scratch/output" >"$scratch/report" || true
        fail "$1"
    fi
}

# Compares what a shell script prints with what is expected of it.
run_case() {
    sh "$2.sh" >"$scratch/output" 2>&1 </dev/null || true
    if awk -f "$root/tests/match.awk" "$2.expected" "$scratch/output"; then
        passed=$((passed + 1))
    else
        diff -u "$2.expected" "$scratch/output" | tail -n +3 | head -n 60 >"$scratch/report"
        fail "$1"
    fi
}

run_script() {
    cp "$root/$1" script.sf
    # An example runs where it lies, so that it can import those beside it.
    case $1 in
    examples/*) script=$1 ;;
    *) script=script.sf ;;
    esac
    echo "snailfish $script || echo \"[status \$?]\"" >"$scratch/script.sh"
    sed -n 's/^\(.*[[:space:]]\)\{0,1\}#> \{0,1\}//p' script.sf >"$scratch/script.expected"
    run_case "$1" "$scratch/script"
}

run_transcript() {
    rm -rf "$scratch/cases"
    mkdir "$scratch/cases"
    awk -v out="$scratch/cases" -f "$root/tests/split.awk" "$root/$1"
    for script in "$scratch"/cases/*.sh; do
        [ -f "$script" ] || continue
        run_case "$1:$(basename "$script" .sh | sed 's/^0*//')" "${script%.sh}"
    done
}

for test in "$@" $(find tests/scripts examples -name '*.sf' | sort) \
    $(find tests -name '*.t' | sort) $(find README.md docs -name '*.md' | sort); do
    case $test in *"${ONLY:-}"*) ;; *) continue ;; esac
    enter_fresh_directory
    case $test in
    *.sf) run_script "$test" ;;
    *.t | *.md) run_transcript "$test" ;;
    *) run_unit_test "$test" ;;
    esac
done

echo "$passed passed, $failed failed"
[ $failed -eq 0 ] && [ $passed -gt 0 ]
