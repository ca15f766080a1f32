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
>     pupil $mistake <out$level/Pupil-$i.txt >in$level/$i.txt
>     i=$((i + 1))
> done
> snailfish mark --class out$level-keys in$level/* 2>&1 >marks.csv | grep -o '^ *[0-9][0-9]*  [a-z-]*' | sort
> END
$ sh class.sh 2 | tee summary
    3  carry-lost
    3  carry-misplaced
    3  depth-off-by-one
    3  leftmost-action
    3  split-above-ten
    3  split-rounding
    3  splits-before-recheck
    3  weights-swapped
$ grep ',19,19,' marks.csv | cut -d, -f1 | xargs
Pupil 18 Pupil 19 Pupil 28 Pupil 29 Pupil 38 Pupil 39
$ sh class.sh 3 | cmp - summary
## One step cannot show what someone does after a split.
$ sh class.sh 1 | diff - summary | sed -n 's/^[<>] *//p'
3  splits-before-recheck
## Every topic can be answered in full at every level.
$ for level in 1 2 3; do
>     snailfish worksheet --seed 3 --level $level --count 44 --topics 1,2,3,4,5,6,7,8,9,10,11 | pupil >topics$level
> done; snailfish mark topics? 2>&1 >/dev/null | cat; snailfish mark topics? 2>/dev/null | cut -d, -f4,5
Marked 3 sheets, with a mean score of 100%.
score,out_of
48,48
64,64
112,112
