# shellcheck shell=sh
for lines in 100 1000; do
    file=$(homework $lines)
    snailfish -e "trace sum(load(\"$file\"))" >steps.log
    snailfish -e "let lines = load(\"$file\"); let total = lines[0]
        for i in range(1, $lines) do let total = total + lines[i]; print total end" >sums.log
    row "check every step of the sum of $lines lines" snailfish check steps.log
    row "check the running sums of $lines lines" snailfish check --homework "$file" sums.log
    for part in 1 2; do
        # An answer that is just too low seldom has a cause, so every two mistakes are tried.
        answer=$(($(snailfish solve --part $part "$file") - 1))
        row "diagnose part $part of $lines lines" \
            sh -c "snailfish diagnose $file --part $part --answer $answer; [ \$? -eq 1 ]"
    done
done
row "test a right solver" snailfish test -- snailfish solve -
