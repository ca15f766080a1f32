## A class of 30 at each level. Pupil N makes mistake N mod 10, where the last two are none.
## The pupils are a program of their own, which shares nothing with the table of mistakes.
$ cat >class.sh <<'END'
> level=$1
> set -- leftmost-action splits-before-recheck split-above-ten split-rounding depth-off-by-one \
>     carry-lost carry-misplaced weights-swapped none none
> awk 'BEGIN { for (i = 10; i < 40; i++) print "Pupil", i }' >names.txt
> snailfish worksheet --seed 1 --level $level --names names.txt --out out$level 2>/dev/null
> mkdir in$level
> i=10
> for mistake in "$@" "$@" "$@"; do
>     pupil $mistake <out$level/Pupil-$i.txt >in$level/$i.$mistake
>     i=$((i + 1))
> done
> snailfish mark --feedback letters$level in$level/* >marks$level.csv 2>summary$level
> for file in in$level/*; do
>     name=${file#*/}
>     letter=letters$level/Pupil-${name%.*}.feedback.txt
>     if grep -q "^  ${name#*.}: " $letter; then echo "${name#*.} is named"
>     elif grep -q ': \([0-9]*\) out of \1$' $letter; then echo "${name#*.} has full marks"
>     else echo "$name is missed"; fi
> done | sort | uniq -c | sed 's/^ *//'
> END
$ sh class.sh 2
3 carry-lost is named
3 carry-misplaced is named
3 depth-off-by-one is named
3 leftmost-action is named
6 none has full marks
3 split-above-ten is named
3 split-rounding is named
3 splits-before-recheck is named
3 weights-swapped is named
$ sh class.sh 3 | grep -c 'is named$'
8
## One step cannot show what someone does after a split.
$ sh class.sh 1 | grep -v '^3 .* is named$'
6 none has full marks
3 splits-before-recheck has full marks
## The summary finds the three pupils behind each mistake, and blames nobody else.
$ cat summary2 summary3 | awk '/^ *[0-9]+  / { count[$1]++ } END { for (n in count) print n, count[n] }'
3 16
