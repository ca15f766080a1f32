## A right solver passes, however it takes its input.
$ snailfish test --seed 1 -- planted
Your solver got both parts right on all 58 inputs (--seed 1).
$ snailfish test --seed 2 -- planted file={}
Your solver got both parts right on all 58 inputs (--seed 2).
$ mkdir day; cd day; snailfish test --seed 3 --input ../inputs/18.txt -- planted file=../inputs/18.txt; ls ..
Your solver got both parts right on all 58 inputs (--seed 3).
build
day
examples

## Each planted bug is named.
$ for bug in leftmost drain sweep above-ten flipped floors ceilings deep shallow lost far lazy \
>     forwards backwards self weights 'forwards self'; do
>     snailfish test -- planted $bug | sed -n 's/^Likely mistake: \([^,]*\),.*/\1/p; /^Or/p'
> done
leftmost-action
splits-before-recheck
splits-before-recheck
split-above-ten
split-rounding
split-rounding
split-rounding
depth-off-by-one
depth-off-by-one
carry-lost
carry-misplaced
reduce-at-end
one-order
one-order
self-pair
weights-swapped
one-order together with self-pair

## One that never ends on some inputs is named by its answers to the others.
$ snailfish test -- sh -c 'planted spray log | awk "NR > 2000 { exit 1 } /Part/"' | grep -o '^Likely[^,]*'
Likely mistake: carry-misplaced

## The command that it suggests works the expected answer out.
$ snailfish test --part 2 -- planted self >report
> expected=$(sed -n 's/^Part 2: expected \([0-9]*\).*/\1/p' report)
> sh -c "$(grep 'snailfish -e' report)" | grep -c "magnitude is $expected\."
1

## A bug that is not in the table is shrunk, and no cause is claimed.
$ snailfish test --part 1 -- sh -c 'tr 7 6 | planted' | sed -n '/^    \[/y/[],0/    /; /^    *7/s/ //gp; /^No known/p'
7
No known mistake, alone or with one other, could be matched to its answers.

## A solver may skip equal lines in part 2, so shrinking never makes two lines equal.
$ snailfish test --part 2 -- sh -c 'planted | awk "END { print \$3 + 10 }"' | grep '^    \[' | uniq | grep -c .
2

## One part only.
$ snailfish test -- sh -c 'planted | head -n 1'
Your solver fails on this input:
...
If it solves only part 1, say so with --part 1.
[status 1]
$ snailfish test --seed 1 --part 2 -- sh -c 'planted | sed -n "s/Part 2: //p"'
Your solver got part 2 right on all 58 inputs (--seed 1).

## Crashes, hangs, floods, and solvers that take no notice of their input.
$ snailfish test -- planted crash
Your solver crashes (status 70) on this input:
...
Its standard error:
    no room to split
...
[status 1]
$ snailfish test -- sh -c 'kill -TERM $$' | head -n 1 | cut -c 1-31
Your solver crashes (Terminated
$ snailfish test --timeout 0.1 -- sleep 600 | head -n 1
Your solver does not end within 0.1 s (--timeout) on this input:
$ snailfish test -- cat /dev/zero | head -n 1
Your solver prints more than 16 MB on this input:
$ snailfish test -- planted file=examples/sample.txt | head -n 1
Your solver seems to ignore its input: two different ones gave the same answers.
$ snailfish test -- planted file=input.txt
...
    cannot open input.txt
It read nothing from standard input.
...
[status 1]

## One that is right at first, and then always says 0, does not ignore its input.
$ snailfish test -- sh -c 'planted log | awk "/^explode/ { lost = 1 } /^Part/ { print lost ? 0 : \$3 }"' | head -n 1
Your solver fails on this input:

## The answers are known by their own words, so a mistake is named among other figures too.
$ snailfish test -- sh -c 'planted leftmost | sed "s/Part 1/sum/; s/Part 2/max/"; echo total 17' | grep -o '^Likely[^,]*'
Likely mistake: leftmost-action

## With --input, no write reaches the user's files, even through a link, and nothing is left.
$ mkdir -p temporary outside/deep home; cd home
> echo mine | tee input.txt notes.txt ../outside/deep/data.txt >/dev/null
> ln -s "$PWD/notes.txt" link; ln -s ../outside out; ln -s .. up; ln -s "$PWD/../absent" dangling
> TMPDIR=$PWD/../temporary snailfish test --seed 1 --input input.txt -- sh -c '
>     test -s out/deep/data.txt && test -s link && planted <input.txt
>     for f in notes.txt link out/deep/data.txt up/new dangling new "$1"; do echo changed >"$f"; done
>     mkdir -p locked/in; chmod 500 locked' sh "$(pwd -P)/notes.txt"
> cat input.txt notes.txt ../outside/deep/data.txt; ls ../temporary; ls -d new ../new ../absent 2>/dev/null | wc -l | tr -d ' '
Your solver got both parts right on all 58 inputs (--seed 1).
mine
mine
mine
0
$ (TMPDIR=$PWD/temporary snailfish test -- sh -c 'kill -TERM $PPID; sleep 600' {}; echo $?) 2>/dev/null; ls temporary
143

## Bad usage.
$ snailfish test -- ./missing
snailfish: error: cannot run './missing': No such file or directory
...
[status 2]
$ for name in /absent/input.txt a/../../input.txt .; do snailfish test --input $name -- planted 2>&1 | head -n 1; done
snailfish: error: --input takes a plain relative path, not '/absent/input.txt'
snailfish: error: --input takes a plain relative path, not 'a/../../input.txt'
snailfish: error: --input takes a plain relative path, not '.'
$ snailfish test --timeout 0 -- planted
snailfish: error: --timeout takes seconds, above 0 and up to 86400, not '0'
[status 2]
