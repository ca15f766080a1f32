## Each log of the fixtures gets its verdict: the status, and the line and the mistake if any.
$ cp "$FIXTURES"/logs/* .
> grep -v '^#' verdicts.tsv | while IFS="$(printf '\t')" read -r log options status line mistake; do
>     snailfish check $([ "$options" = - ] || echo $options) "$log" >report 2>&1
>     [ $? = "$status" ] && { [ "$line" = - ] || grep -q "^$log:$line:" report; } &&
>         { [ "$mistake" = - ] || grep -q "^  $mistake:" report; } || { echo "$log $options"; cat report; }
> done; test -s report

## A right solver's log passes: alone, with every step wanted, and against its homework.
$ planted log <examples/sample.txt >right.log
> steps=$(grep -cE '^(explode|split)' right.log)
> for options in '' --strict '--homework examples/sample.txt'; do
>     snailfish check $options right.log | tr -d , | grep -c "^right.log: all right: checked $steps steps in 99 reductions$"
> done
1
1
1

## Each planted bug is caught on the first line that differs from the right log, and named.
$ while read -r bug mistake; do
>     planted $bug log <examples/sample.txt | head -n 3000 >bug.log
>     line=$(cmp right.log bug.log | sed 's/.* //')
>     snailfish check bug.log >report
>     grep -q "^bug.log:$line:" report && grep -q "^  $mistake:" report || { echo $bug; cat report; }
> done <<END
> leftmost leftmost-action
> drain splits-before-recheck
> sweep splits-before-recheck
> above-ten split-above-ten
> flipped split-rounding
> floors split-rounding
> ceilings split-rounding
> deep depth-off-by-one
> shallow depth-off-by-one
> lost carry-lost
> far carry-misplaced
> spray carry-misplaced
> lazy reduce-at-end
> END

## With the homework, running sums show them too, and so does part 2's choice of lines.
$ planted drain sums <examples/sample.txt | snailfish check --homework examples/sample.txt -
...
  splits-before-recheck: it goes on splitting until no split is left, before it
...
[status 1]
$ for bug in self forwards backwards; do
>     planted $bug log <examples/sample.txt | snailfish check --homework examples/sample.txt - | grep '^  [a-z-]*: it'
> done
  self-pair: it adds a line to itself in part 2. The two lines must be different
  one-order: it tries a + b in part 2 only when a is the earlier line. Addition
  one-order: it tries a + b in part 2 only when a is the later line. Addition is
$ planted forwards log <examples/sample.txt | snailfish check --homework examples/sample.txt -
<stdin>: no verdict: it adds every two lines in one order only
...
[status 2]
$ planted sums <examples/sample.txt | head -n 5 | snailfish check --homework examples/sample.txt -
...
The running sum covers only 6 of the homework's 10 lines.

## Whatever stands around the numbers does no harm.
$ for style in 's/^/2021-12-18 06:14:00,123 [main] (12, 57) #3 /' 's/$/%/' p 's/.*/("step", 17, &) took (0.25 ms)/' \
>     's/.*/Some(&) carry (40, 0)/' "s/[0-9][0-9]*/'&'/g" 's/.*/{"at": 3, "pid": 7, "state": &}/'; do
>     head -n 6 result-changes.log | sed "$style" | tr % '\r' | snailfish check - | grep -c '^<stdin>: all right: checked 5 steps in 1 reduction$'
> done | uniq
1

## The product's own views pass, whatever they show.
$ for seed in 1 2 3 4 5 6 7 8; do for view in trace explain; do
>     snailfish --set seed=$seed --color=always -e "let xs = {random() for i in range(6)}
>         $view mag(sum(xs)); $view best(xs); $view xs[0] + xs[1] + [1,1]; $view [1,$seed * 10]" >view.log
>     snailfish check --strict view.log >report || cat report
> done; done
$ for view in trace explain; do snailfish -e "$view 15" | snailfish check --strict -; done
<stdin>: all right: checked 1 step in 1 reduction
The log was read as nested pairs.
<stdin>: all right: checked 1 step in 1 reduction
The log was read as nested pairs.

## What the report says of skips, of what went unchecked, and of the notation.
$ snailfish check skips.log; snailfish check --strict skips.log
skips.log: all right: checked 4 steps in 1 reduction, with 1 more skipped
The log was read as nested pairs.
skips.log:2: steps are skipped: this state is 2 steps on, and --strict wants each
...
[status 1]
$ snailfish check cut.log
cut.log:3: no verdict: this state is not reduced, and the log does not go on from it
...
[status 2]
$ snailfish check result-changes.log
result-changes.log:7: no verdict: this number is wrong, a subtree, or of an unshown addition
...
[status 2]
$ snailfish check --homework three.txt own-tests-first.log
...
Taken for samples or tests, and not for the homework: 1 reduction.
$ snailfish check --homework three.txt line-added-again.log
line-added-again.log:3: wrong operands: this is not the running sum and the next line, nor two different lines
...
[status 1]
$ snailfish check echoed-input.log
...
The log was read as lists of (value, depth), with depth from 1.

## What cannot be read never passes, and may hide an error.
$ snailfish check shortened.log
shortened.log:1: no verdict: this state is shortened
...
Print each state in full. In JavaScript, use JSON.stringify.
[status 2]
$ cat broken-remark.log stale-parent.log | snailfish check -
<stdin>:13: an illegal step
...
Line 4 cannot be read, and may hide an earlier error.
...
[status 1]
$ printf '%s' "$(head -n 2 cut.log; echo '[[[[0,7],4],[15,[0')" | snailfish check -
<stdin>:3: no verdict: this state is shortened
...
[status 2]

## A log with nothing to check is told what to print.
$ planted sums <examples/sample.txt | snailfish check -
snailfish: error: there is no step to check in '<stdin>'
hint: after each step, print the whole number on one line, as [[1,2],3] or as
its values and depths, [(1, 2), (2, 2), (3, 1)]
a log of sums alone needs --homework FILE
[status 2]
$ echo 'after split: <__main__.Pair object at 0x7f3a5c0d2e50>' | snailfish check -
snailfish: error: there is no step to check in '<stdin>'
hint: it has objects' addresses, not their contents: give your pair a method that
prints "[", the left side, ",", the right side and "]" (__repr__, toString, String)
[status 2]

## Bad input.
$ snailfish check missing.log
snailfish: error: cannot read 'missing.log': No such file or directory
[status 2]
$ snailfish check --homework - -
snailfish: error: the log and the homework cannot both be standard input
[status 2]

## An endless log is read only as far as its first wrong step.
$ (cat stale-parent.log; yes '[[1,2],3]') | snailfish check -
<stdin>:6: an illegal step
...
[status 1]

## Nor is one read for ever that gives nothing but doubts.
$ awk 'BEGIN { for (;;) print "= [[1,2],3]" }' | snailfish check -
<stdin>:1: no verdict: this number is wrong, a subtree, or of an unshown addition
...
[status 2]

## A huge number is not reduced for long: it is no state, or there is no verdict, or the check stops.
$ { echo 'started (1639800000123, 4242)'; snailfish -e 'trace [10,1] + [1,1]'; } | snailfish check -
<stdin>: all right: checked 1 step in 1 reduction
The log was read as nested pairs.
$ snailfish -e 'let x = [1,1000000]; x; next(x); reduce(x)' | snailfish check -
...
[status 2]
$ snailfish -e 'print [1,1000000], " + [1,1] =", [1,1000000] + [1,1]' | snailfish check -
...
[status 3]
