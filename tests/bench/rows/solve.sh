# shellcheck shell=sh disable=SC2154 # run.sh defines the variables

# solve_row LABEL FILE PART   times ours and, if there is one, the peer, which must agree.
solve_row() {
    row "$1" snailfish solve --part "$3" "$2"
    [ -n "${PEER:-}" ] || return 0
    # shellcheck disable=SC2086 # PEER is a list of words
    set -- "$(snailfish solve --part "$3" "$2")" $PEER "$2" "$3"
    answer=$1
    shift
    if [ "$("$@")" != "$answer" ]; then
        echo "$* does not print $answer" >&2
        exit 1
    fi
    beside peer "$@"
}

repeated() {
    snailfish -e "for i in range($1) do print [[9,[[2,5],[5,4]]],[[[5,7],[2,5]],9]] end" >"repeated-$1.txt"
    echo "repeated-$1.txt"
}

# Lines that are all different, and all of one mass: each leaf's neighbour makes it up to 9.
equally_heavy() {
    snailfish --set seed="$SEED" -e '
        fn twins() = let n = leaves(random())[0] in [n, 9 - n]
        fn line() = [[[[4,5],twins()],[twins(),twins()]],[[twins(),twins()],[twins(),[5,4]]]]' \
        -e "for i in range($1) do print line() end" >"heavy-$1.txt"
    echo "heavy-$1.txt"
}

row 'an empty process' true
row 'both parts, 100 lines' snailfish solve "$(homework 100)"
printf '%-56s %10.3f ms\n' 'both parts, 100 lines, in process' "$(solve_in_process "$(homework 100)")"
solve_row 'part 2, 100 lines' "$(homework 100)" 2
solve_row 'part 2, 1,000 lines' "$(homework 1000)" 2
solve_row 'part 2, 10,000 lines' "$(homework 10000)" 2
row '  the same in a script' snailfish -e 'mag(best(load(args[0])))' "$(homework 10000)"
solve_row 'part 2, 2,000 lines, one repeated' "$(repeated 2000)" 2
solve_row 'part 2, 2,000 lines, equally heavy' "$(equally_heavy 2000)" 2
solve_row 'part 1, 100,000 lines' "$(homework 100000)" 1
solve_row 'part 1, 1,000,000 lines' "$(homework 1000000)" 1
row '  the same in a script' snailfish -e 'mag(sum(load(args[0])))' "$(homework 1000000)"
solve_row 'part 1, 1,000,000 lines, one repeated' "$(repeated 1000000)" 1
sed 's/,/, /g' "$(homework 1000000)" >spaced.txt
row 'part 1, 1,000,000 lines with spaces' snailfish solve --part 1 spaced.txt
row 'both parts, 100 lines, on the stepper' snailfish solve --set strategy=leftmost "$(homework 100)"
