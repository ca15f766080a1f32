# shellcheck shell=sh
for lines in 100 1000; do
    file=$(homework $lines)
    for view in 'trace sum(lines)' 'trace sum(lines) as json' 'explain sum(lines)' \
        'trace sum(lines) showing mag' \
        'for x in lines do draw x end' 'for x in lines do draw x as svg end'; do
        row "$view, $lines lines" snailfish -e "let lines = load(\"$file\"); $view"
    done
done
for leaf in 20 200; do
    row "explain [1,$leaf] as svg" snailfish -e "explain [1,$leaf] as svg"
done
for steps in 100000 1000000; do
    row "trace by a function, $steps steps" snailfish -e "trace $steps by fn(n) = max({n - 1, 0})"
done
