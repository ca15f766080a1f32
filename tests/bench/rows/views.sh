# shellcheck shell=sh
for lines in 100 1000; do
    file=$(homework $lines)
    for view in 'trace sum(lines)' 'trace sum(lines) as json' 'explain sum(lines)' \
        'for x in lines do draw x end' 'for x in lines do draw x as svg end'; do
        row "$view, $lines lines" snailfish -e "let lines = load(\"$file\"); $view"
    done
done
for leaf in 20 200; do
    row "explain [1,$leaf] as svg" snailfish -e "explain [1,$leaf] as svg"
done
