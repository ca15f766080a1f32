# shellcheck shell=sh
for lines in 100 1000; do
    row "the player of a sum of $lines lines" \
        snailfish -e "trace sum(load(\"$(homework $lines)\")) to \"player.html\""
done
