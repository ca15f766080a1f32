# shellcheck shell=sh

for states in 100000 1000000; do
    row "graph, up to $states states" snailfish --set states=$states \
        -e 'let x = load(args[0]); graph x[0] + x[1] + x[2] + x[3]' "$(homework 100)"
done
row 'find: not associative' snailfish -e 'find a, b, c where (a + b) + c != a + (b + c)'
row 'find: not confluent' snailfish -e 'find a, b where len(normal_forms([a,b])) > 1'
row 'find: over 100 steps' snailfish -e 'find a, b where len(steps([a,b])) > 101'
for tries in 10000 100000; do
    row "find: nothing in $tries tries" snailfish --set tries=$tries -e 'find a, b where not is_reduced(a + b)'
done
row 'find any: not confluent' snailfish -e 'find any x where len(normal_forms(x)) > 1'
for states in 10000 100000; do
    row "graph by a function, $states states" snailfish --set states=$states \
        -e 'graph [0,0] by fn(x) = {[left(x) + 1, right(x)], [left(x), right(x) + 1]}'
done
for leaf in 200 2000; do
    row "compare [1,$leaf] under three" snailfish \
        -e "compare [1,$leaf] under \"puzzle\", \"leftmost\", \"carry-lost\""
done
