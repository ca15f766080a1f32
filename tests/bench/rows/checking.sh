# shellcheck shell=sh
for lines in 100 1000; do
    file=$(homework $lines)
    snailfish -e "trace sum(load(\"$file\"))" >steps.log
    sed 's/[0-9][0-9]*/Leaf(&)/g; s/\[/Pair(/g; s/]/)/g' steps.log >trees.log
    snailfish -e "let lines = load(\"$file\"); let total = lines[0]
        for i in range(1, $lines) do let total = total + lines[i]; print total end" >sums.log
    row "check every step of the sum of $lines lines" snailfish check steps.log
    row "the same as Pair(Leaf(1), Leaf(2))" snailfish check trees.log
    row "check the running sums of $lines lines" snailfish check --homework "$file" sums.log
done
