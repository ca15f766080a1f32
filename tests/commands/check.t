## A right solver's log passes: alone, with every step wanted, and against its homework.
$ planted log <examples/sample.txt >right.log
> steps=$(grep -cE '^(explode|split)' right.log)
> for options in '' --strict '--homework examples/sample.txt'; do
>     snailfish check $options right.log | tr -d , | sed "s/ $steps / ALL /"
> done
right.log: all right: checked ALL steps in 99 reductions
right.log: all right: checked ALL steps in 99 reductions
right.log: all right: checked ALL steps in 99 reductions

## Each planted bug is caught on the first line that differs from the right log, and named.
$ for bug in leftmost drain sweep above-ten flipped floors ceilings deep shallow lost far spray lazy; do
>     planted $bug log <examples/sample.txt | head -n 3000 >bug.log
>     line=$(cmp right.log bug.log | sed 's/.* //')
>     echo $bug: $(snailfish check bug.log | sed -n "s/^bug.log:$line: \([a-z ]*\).*/\1:/p; s/^  \([a-z-]*\): it .*/\1/p")
> done
leftmost: a legal step out of turn: leftmost-action
drain: a legal step out of turn: splits-before-recheck
sweep: a legal step out of turn: splits-before-recheck
above-ten: a legal step out of turn: split-above-ten
flipped: an illegal step: split-rounding
floors: an illegal step: split-rounding
ceilings: an illegal step: split-rounding
deep: stopped early: depth-off-by-one reduce-at-end
shallow: an illegal step: depth-off-by-one
lost: an illegal step: carry-lost
far: an illegal step: carry-misplaced
spray: an illegal step: carry-misplaced
lazy: stopped early: depth-off-by-one reduce-at-end

## The product's own views pass, whatever they show.
$ for seed in 1 2 3 4 5 6 7 8; do for view in trace explain; do
>     snailfish --set seed=$seed --color=always -e "let xs = {random() for i in range(6)}
>         $view mag(sum(xs)); $view best(xs); $view xs[0] + xs[1] + [1,1]; $view [1,$seed * 10]" |
>         snailfish check --strict - | cut -d : -f 2
> done; done | uniq -c | tr -d ' '
16allright
$ for view in trace explain; do snailfish -e "$view 15" | snailfish check --strict -; done
<stdin>: all right: checked 1 step in 1 reduction
<stdin>: all right: checked 1 step in 1 reduction

## The same log as other programs print it.
$ head -n 300 right.log >short.log
> grep -n '^add' short.log | sed -n '2s/:.*//p' >end
> head -n $(($(cat end) - 1)) right.log >one.log
> snailfish check - <one.log >verdict
> for style in 's/,/, /g; y/[]/()/' 's/,/ /g' 's/,/ . /g; y/[]/()/' 's/^/2021-12-18 06:14:00,123 [main] (12, 57) #3 /' \
>     's/\([0-9][0-9]\)/@[1;31m\1@[0m/g' 's/$/%/' p 's/^\(.*\): \(.*\)/("\1", 7, \2) took (0.25 ms)/' 's/: \(.*\)/: Some(\1) carry (40, 0)/'; do
>     sed "$style" one.log | tr '@%' '\033\r' | snailfish check --strict - | cmp - verdict
> done; cut -d : -f 2 verdict
 all right

## Skips are counted, unless every step is wanted.
$ snailfish -e 'trace [[[[4,3],4],4],[7,[[8,4],9]]] + [1,1]' >example.log
> sed 2d example.log | snailfish check -
<stdin>: all right: checked 4 steps in 1 reduction, with 1 more skipped
$ sed 2d example.log | snailfish check --strict -
<stdin>:2: steps are skipped: this state is 2 steps on, and --strict wants each
...
[status 1]

## A log that ends unreduced.
$ head -n 3 example.log | snailfish check -
<stdin>:3: the steps are right, but the log ends unreduced: it was cut, or the reduction stopped early
...
[status 1]

## Remarks that quote the state, the one before or the one to come; answers printed as a tuple.
$ awk '{ print } NR == 1 { print "looking at [[[4,3],4],4], which will be [[0,7],4]" }
>     NR == 2 { print "that was [[4,3],4]" } END { print "(4140, 3993)" }' example.log | snailfish check -
<stdin>: all right: checked 5 steps in 1 reduction

## Indices that look like an unreduced pair; the state before, recalled; a third operand that waits.
$ (cat example.log; echo 'lines (5, 12) [5, 12]'; cat example.log) | snailfish check -
<stdin>: all right: checked 10 steps in 2 reductions
$ awk 'NR > 1 { print $3, "was", last } { last = $3 }' example.log | snailfish check -
<stdin>: all right: checked 4 steps in 1 reduction
$ (echo '[[[[4,3],4],4],[7,[[8,4],9]]] + [1,1] + [2,2]'; sed 's/.*: */= /; s/$/ + [2,2]/' example.log) >waits.log
> snailfish check --homework examples/sample.txt waits.log >/dev/null || echo other homework
> printf '[[[[4,3],4],4],[7,[[8,4],9]]]\n[1,1]\n[2,2]\n' | snailfish check --homework - waits.log
other homework
waits.log: all right: checked 5 steps in 1 reduction

## The puzzle's blocks, on three lines or on one.
$ printf '  [[[[4,3],4],4],[7,[[8,4],9]]]\n+ [1,1]\n= [[[[0,7],4],[[7,8],[6,0]]],[8,1]]\n\n' >blocks.log
> echo '[1,1] + [2,2] + [3,3] + [4,4] + [5,5] = [[[[3,0],[5,3]],[4,4]],[5,5]]' >>blocks.log
> snailfish check blocks.log
blocks.log: all right: checked 2 steps in 2 reductions, with 5 more skipped
$ sed '3s/8,1/8,2/' blocks.log | snailfish check -
<stdin>:3: an illegal step
...
No known mistake gives this line and all before it.
...
[status 1]

## After a reduced state, a step that a known mistake takes is no new start.
$ printf '[[[[1,2],3],4],5]\n[[[0,5],4],5]\n' | snailfish check - | grep -o '^  depth[a-z-]*'
  depth-off-by-one

## Running sums need the homework, and may start with line 1.
$ planted sums <examples/sample.txt >sums.log; snailfish check sums.log
snailfish: error: there is no step to check in 'sums.log'
hint: print the whole number, such as [[1,2],3], on one line after each step; a log of sums alone needs --homework FILE
[status 2]
$ (head -n 1 examples/sample.txt; head -n 5 sums.log) | snailfish check --homework examples/sample.txt - | cut -d , -f 1
<stdin>: all right: checked 5 steps in 5 reductions
The running sum covers only 6 of the homework's 10 lines.
$ planted drain sums <examples/sample.txt | snailfish check --homework examples/sample.txt - | grep -o '^  splits[a-z-]*'
  splits-before-recheck

## With the homework, both parts pass with no starts shown, or with nothing but results.
$ grep -v '^add' right.log | snailfish check --strict --homework examples/sample.txt - | cut -d : -f 2
 all right
$ awk '/^add/ { print last } /,/ { last = $0 }' right.log | snailfish check --homework examples/sample.txt - | cut -d : -f 2
 all right
$ awk '/^explode/ { held = $0; next } held { print held; held = "" } /^split/ { print }' right.log |
>     snailfish check --homework examples/sample.txt - | cut -d : -f 2
 all right
$ awk '/^add/ { print last } /^split/ { print } /,/ { last = $0 } END { print last }' right.log |
>     snailfish check --homework examples/sample.txt - | cut -d : -f 2
 all right

## Wrong operands: a line left out, a line added to itself, one order only.
$ sed 3d examples/sample.txt | planted log | snailfish check --homework examples/sample.txt - | sed -n '1s/.*[0-9]: //p'
wrong operands: this is not the running sum and the next line, nor two different lines
$ for bug in self forwards backwards; do
>     planted $bug log <examples/sample.txt | snailfish check --homework examples/sample.txt - | grep -o '^  [a-z-]*: it[^.]*'
> done
  self-pair: it adds a line to itself in part 2
  one-order: it tries a + b in part 2 only when a is the earlier line
  one-order: it tries a + b in part 2 only when a is the later line
$ planted lazy log <examples/sample.txt | sed 1,8d | snailfish check --homework examples/sample.txt - | grep -o '^  reduce[a-z-]*'
  reduce-at-end

## Once part 1 is over, a line that an addition has changed is not compared with the running sum.
$ printf '[1,1]\n[2,2]\n[3,3]\n' >three.txt
> printf '%s\n' '[[1,1],[2,2]]' '[[[1,1],[2,2]],[3,3]]' '[[1,1],[2,2]]' '[1,5] + [3,3] = [[1,5],[3,3]]' |
>     snailfish check --homework three.txt - | grep -oE 'wrong operands|expected|changes in'
wrong operands
changes in

## What cannot be read is reported, and nobody is accused for it.
$ sed '2s/\[0,7\]/[0,7/; 4s/\[//' example.log | snailfish check -
<stdin>:2: warning: this looks like a state, but cannot be read: expected ']', found ','
    [[[[0,7,4],[7,[[8,4],9]]],[1,1]]
           ^
<stdin>:4: warning: this looks like a state, but cannot be read: this ']' closes nothing
    after split:    [[[0,7],4],[[7,8],[0,13]]],[1,1]]
                                                    ^
<stdin>: all that could be read is right: checked 3 steps in 1 reduction, with 2 more skipped

## An unreadable state that may hide an error is no pass, and 5.0 is 5.
$ (sed '4s/7,8/7.5,7.5/; 5,$s/7,8/7,7/' example.log) | snailfish check - 2>/dev/null
<stdin>:4: no verdict: this state cannot be read, and the log does not go on from the one before it
All that could be read is right: 3 steps in 2 reductions.
[status 2]
$ (sed '$s/8,1/8,NaN/' example.log; sed '3s/15/16/' example.log) | snailfish check - 2>/dev/null | grep '^[<L]'
<stdin>:9: an illegal step
Line 6 cannot be read, and may hide an earlier error.
$ awk '{ print } NR == 4 { print "stack [[0,1],[1]] at [12,5]" }' example.log | snailfish check - 2>/dev/null
<stdin>: all that could be read is right: checked 5 steps in 1 reduction
$ sed 's/[0-9][0-9]*/&.0/g' example.log | snailfish check --strict -
<stdin>: all right: checked 5 steps in 1 reduction

## A wrong state after "a + b" is no new start, though no known mistake gives it.
$ sum='[[[[4,3],4],4],[7,[[8,4],9]]] + [1,1]'
> (echo "adding $sum"; sed '1d; s/1,1/2,1/; s/8,1/9,1/' example.log) | snailfish check - | head -n 1
> printf '%s gives [[[[0,7],4],[[7,8],[6,0]]],[8,%s]]\n' "$sum" 1 "${sum%1]}2]" 3 | snailfish check - | head -n 1
<stdin>:2: an illegal step
<stdin>:2: an illegal step

## But "a + b" may sum up the steps above it, or be a candidate whose result is not shown.
$ sum='[[[[4,3],4],4],[7,[[8,4],9]]] + [1,1]'
> (sed 1d example.log; echo "that was $sum"; sed '1d; s/1,1/2,1/; s/8,1/9,1/' example.log) | snailfish check -
> (cat example.log; echo "try [1,1] + [2,2]"; echo "try ${sum%1]}2]"; tail -n 1 example.log | sed 's/8,1/8,5/') | snailfish check -
<stdin>: all right: checked 8 steps in 2 reductions
<stdin>: all right: checked 5 steps in 1 reduction

## "a + b = c" may end a reduction whose start and last steps are not shown.
$ (sed '1,3d; $d' example.log; echo '[[[[4,3],4],4],[7,[[8,4],9]]] + [1,1] = [[[[0,7],4],[[7,8],[6,0]]],[8,1]]') | snailfish check -
<stdin>: all right: checked 2 steps in 1 reduction

## A log that opens with a remark, and a parser that prints the parts of the homework's lines.
$ (echo 'exploding [12,5]'; cat example.log) | snailfish check -
<stdin>: all right: checked 5 steps in 1 reduction
$ (echo 'parsed [0,[5,8]]'; cat sums.log) | snailfish check --homework examples/sample.txt - | cut -d , -f 1
<stdin>: all right: checked 9 steps in 9 reductions

## Bad input.
$ snailfish check /dev/null 2>&1 | head -n 1; snailfish check missing.log
snailfish: error: there is no step to check in '/dev/null'
snailfish: error: cannot read 'missing.log': No such file or directory
[status 2]
$ snailfish check --homework - -
snailfish: error: the log and the homework cannot both be standard input
[status 2]

## A huge number is not reduced for long: it is no state, or the check stops.
$ { echo 'started (1639800000123, 4242)'; snailfish -e 'trace [10,1] + [1,1]'; } | snailfish check -
<stdin>: all right: checked 1 step in 1 reduction
$ snailfish -e 'let x = [1,1000000]; x; next(x); reduce(x)' | snailfish check -
...
[status 3]
