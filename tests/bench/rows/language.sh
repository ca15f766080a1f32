# shellcheck shell=sh disable=SC2154 # run.sh defines the variables

row 'start-up: -e 1' snailfish -e 1

# Each script has a twin in Lua, which must print the same.
ratios=
for script in "$root"/tests/bench/language/*.sf; do
    set -- "${script%.sf}.lua" "$(homework 1000)"
    row "$(basename "$script" .sf)" snailfish "$script" "$2"
    command -v lua5.4 >/dev/null || continue
    if [ "$(snailfish "$script" "$2")" != "$(lua5.4 "$@")" ]; then
        echo "$script and its twin disagree" >&2
        exit 1
    fi
    beside 'Lua 5.4' lua5.4 "$@"
    ratios="$ratios $ratio"
done
echo "$ratios" | awk 'NF { for (i = 1; i <= NF; i++) sum += log($i); printf "geometric mean against Lua: %.2f\n", exp(sum / NF) }'

for rounds in 100000 1000000; do
    row "growing a list, a string and a map, $rounds rounds" snailfish -e 'let xs = {}; let text = ""; let m = {:}' \
        -e "for i in range($rounds) do" \
        -e 'let xs = xs + {i} + {i}; let text = text + str(i % 10); let m = put(m, i, i) end'
done
row 'a call 1,000,000 deep' snailfish -e 'fn f(n) = if n == 0 then 0 else 1 + f(n - 1); f(1000000)'
row 'a strategy in the language: reduce([1,100000])' snailfish -e \
    'with strategy = fn(x) = redexes(x)[0] in reduce([1,100000])'

row 'comprehension: 1,000,000 of mag(a + b)' snailfish -e \
    'let lines = load(args[0]); max({mag(a + b) for a in lines for b in lines})' "$(homework 1000)"

for lines in 100000 1000000; do
    awk '{ print "let x" NR % 1000 " = mag(" $0 " + [1,2])" }' "$(homework $lines)" >long.sf
    row "a script of $lines lines" snailfish long.sf
done
row 'reduce([1,1000000]): 1,348,980 steps' snailfish -e 'reduce([1,1000000])'
