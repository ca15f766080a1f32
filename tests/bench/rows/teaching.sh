# shellcheck shell=sh

for sheets in 500 5000; do
    awk -v count=$sheets 'BEGIN { while (count) print "Student", count-- }' >"names-$sheets.txt"
    snailfish worksheet --seed "$SEED" --level 3 --names "names-$sheets.txt" --out "class-$sheets" 2>/dev/null
    row "mark $sheets full sheets of level 3" snailfish mark "class-$sheets-keys"/*.key.txt
    row "mark them as a class" snailfish mark --class "class-$sheets-keys" "class-$sheets-keys"/*.key.txt
done
for count in 5 50; do
    row "worksheet: $count questions and their key, as HTML" \
        snailfish worksheet --seed "$SEED" --level 3 --count $count --key --as html
done
row 'learn: the first lesson' snailfish learn
