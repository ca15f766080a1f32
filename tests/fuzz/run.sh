#!/bin/sh
# run.sh BUILD OPTIONS NAME...   runs those fuzzers, each from a corpus of the project's own files.
# A corpus grows in BUILD/fuzz/corpus, and an input that fails is kept in BUILD/fuzz.
set -eu

build=$1
options=$2
shift 2
snailfish=$build/snailfish

seed_script() {
    find tests/scripts examples -name '*.sf' -exec cp {} "$1" \;
    for view in 'draw [[1,12],3] as svg' 'explain mag([[[[4,3],4],4],9] + [1,1])' 'graph [10,11] as dot' \
        'trace 25 as json' 'explain 25 as html' 'trace [1,19] as svg' 'draw 7 as tikz' 'step 11'; do
        echo "$view" >"$1/view-$(echo "$view" | cksum | cut -d ' ' -f 1)"
    done
}

seed_prompt() {
    seed_script "$1"
    printf ':vars\nhelp(rules)\n:time 1 +\n2\n:load "a b"\n:r\n? normal form\n:reset\nexit()\n' >"$1/commands"
}

seed_homework() {
    cp examples/sample.txt "$1"
    printf '\357\273\277# title\r\n[ 10, [1,2] ]\r\n\r\n[1,[2,[3,[4,[5,6]]]]]' >"$1/untidy"
}

seed_log() {
    for view in trace explain; do
        "$snailfish" -e "let x = load(\"examples/sample.txt\"); $view x[6] + x[1]" >"$1/$view"
    done
    "$snailfish" --set strategy=leftmost -e 'trace [[[[3,1],[8,2]],[8,7]],7] + [[7,[[2,8],[9,2]]],8]' >"$1/wrong"
    printf '  [1,1]\n+ [2,2]\n= [[1,1],[2,2]]\n\033[1m3: ((11, 2), 3)\n11 splits\n(((5 . 6) . 2) . 3)\n' >"$1/styles"
    cp tests/fixtures/logs/*.log examples/logs/*.log "$1"
    printf "['[', 11, 2, ']']\\n[Open, Open, 5, 6, Close, 2, Close]\\n[5, 6, 2] [2, 2, 1]\\n" >"$1/lists"
}

seed_output() {
    for _ in 1 2 3 4 5 6; do
        printf 'Day 18\n\033[1mPart one\033[0m: 4,140 (12 ms)\n06:14:00 p2=7 (1, 2) [[1,2],3] -0.5\n'
    done >"$1/styles"
}

seed_sheet() {
    for level in 1 2 3; do
        "$snailfish" worksheet --seed 1 --count 3 --level $level --key >"$1/key-$level"
    done
    "$snailfish" worksheet --seed 1 --count 4 --topics trees,depth,confluence,termination --key >"$1/topics"
    printf 'Class 1\nID;Last name;First name\n007;"Lee; Jr";Kim\n8;Lee;Kim\n' >"$1/roster"
    printf 'snailfish class, format 1\nsheet,file,student,ID\n"%s",Kim,Kim,7\n' "$(head -n 1 "$1/key-1")" >"$1/record"
}

# The sanitizers make stack frames several times larger.
# shellcheck disable=SC3045 # every shell that can run clang has it
ulimit -s 65520

for name in "$@"; do
    corpus=$build/fuzz/corpus/$name
    mkdir -p "$corpus"
    "seed_$name" "$corpus"
    log=$build/fuzz/$name.log
    # shellcheck disable=SC2086 # the options are a list of words
    if ! "$build/fuzz/tests/fuzz/$name" $options -max_len=4096 -timeout=20 \
        -artifact_prefix="$build/fuzz/$name-" "$corpus" 2>"$log"; then
        tail -n 60 "$log"
        exit 1
    fi
    echo "$name: $(tail -n 1 "$log")"
done
