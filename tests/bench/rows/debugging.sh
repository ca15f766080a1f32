# shellcheck shell=sh
for lines in 100 1000; do
    file=$(homework $lines)
    for part in 1 2; do
        # An answer that is just too low seldom has a cause, so every two mistakes are tried.
        answer=$(($(snailfish solve --part $part "$file") - 1))
        row "diagnose part $part of $lines lines" \
            sh -c "snailfish diagnose $file --part $part --answer $answer; [ \$? -eq 1 ]"
    done
done
row "test a right solver" snailfish test -- snailfish solve -
row "test a wrong solver" sh -c "snailfish test -- snailfish --set strategy=leftmost solve -; [ \$? -eq 1 ]"
