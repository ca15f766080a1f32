## The whole course, with a pupil that shares no code with the tutor and reads only what it says.
$ cat >take <<'END'
> #!/bin/sh
> rm -f answers; mkfifo answers
> LC_ALL=C snailfish learn $2 --seed "${3:-1}" <answers | tee course | pupil "$1" >answers
> END
> chmod +x take
$ ./take none; grep '^Part' course; tail -n 3 course
Part 1 of 11: Numbers are trees
Part 2 of 11: Depth
Part 3 of 11: Magnitude
Part 4 of 11: Split
Part 5 of 11: Explode
Part 6 of 11: The neighbours of an explosion
Part 7 of 11: Which rule goes first
Part 8 of 11: Addition
Part 9 of 11: Strategies
Part 10 of 11: Confluence
Part 11 of 11: Why reduction ends
That was the whole course. For more questions: snailfish learn practice
To explore on your own, run snailfish and type: step [[[[4,3],4],4],7] + [9,9]
You got 23 of 23 right.
$ grep -cE '@|[^ -~]|.{81}' course
0
[status 1]
$ for seed in 2 3 4 5 6 7 8 9; do ./take none trees $seed; tail -n 1 course; done | uniq
You got 23 of 23 right.
## One who never learns is taught again, asked something easier, and at last let go.
$ ./take weights-swapped; grep -E '^(Not quite|Here is an|Here is one|Let us|Now you)' course | uniq; tail -n 4 course
Not quite.
Here is another like it.
Not quite.
Let us look at it another way.
Here is an easier one.
Not quite.
Here is another like it.
Not quite.
Here is one that is worked out for you.
Now you try one.
Not quite.
Here is another like it.
Not quite.
Let us leave this for now. It often comes easier later.
You got 21 of 27 right.

Topics to revisit:
  snailfish learn magnitude    Magnitude
## This one can find a redex but not fire it, so it goes down a rung and climbs back.
$ ./take carries-dropped explode; grep -m 1 -o 'carries-dropped: you' course; cat course
carries-dropped: you
...
Right.
...
Here is an easier one.
Give the part that explodes or splits first:
...
Now one that is a little harder.
Give the whole number after one step:
...
Part 6 of 11: The neighbours of an explosion
...
$ grep -cE '@|[^ -~]|.{81}' course
0
[status 1]
## Every worked answer can be shown, within 80 columns. What was skipped is to be revisited.
$ awk 'BEGIN { while (i++ < 23) print "skip" }' >skips
> LC_ALL=C snailfish learn --seed 1 <skips >course; grep -c '^  snailfish learn' course; grep -cE '[^ -~]|.{81}' course
11
0
[status 1]
$ snailfish learn practice --seed 1 <skips | grep -c '^Skipped'
23
## A typing error, two answers, an empty line and a hint cost nothing.
$ printf '%s\n' '[[3,[7,2]]' '[[3,[7,2]],[6,5]] or [[3,[7,2]],[5,6]]' '' HINT '[[3,[7,2]],11]' '[[3,[7,2]],[6,5]]' quit |
> snailfish learn split --seed 1
...
Give the whole number after one step:
  [[3,[7,2]],11]
...
  Could not read that: the number is cut short: expected a regular number or a
...
That does not count. Try again, or type hint, skip or quit.
  That is unclear: it offers more than one answer; give just one.
That does not count. Try again, or type hint, skip or quit.
Type the whole number, such as [[1,2],[3,4]]; or hint, skip or quit.
Hint: Copy the rest of the number as it is. Next, 11 at R splits into its half
rounded down and its half rounded up.
That is not a new state. Now take a step.
Not quite.
...
  split-rounding: you put the larger half on the left. The left half is rounded
...
Here is another like it.
Give the whole number after one step:
...
To go on from here: snailfish learn split
You got 0 of 1 right.

Topics to revisit:
  snailfish learn split        Split
## A derivation is taken line by line, and ends by itself.
$ printf '%s\n' '[[2,8],[[[4,[3,1]],8],7]]' '[[2,8],[[[7,0],9],7]]' | snailfish learn addition --seed 1
...
  [2,8] + [[[4,[3,1]],8],7]
...
Right so far. What comes next?
Right. The number is reduced.
...
You got 1 of 1 right.
## Repeating the sum shows how to start.
$ echo '[2,8] + [[[4,[3,1]],8],7]' | snailfish learn addition --seed 1 | grep -A1 'Could not'
  Could not read that: expected one whole number, such as [[1,2],[3,4]] for
  [1,2] + [3,4].
$ snailfish learn 10 | tail -n 1; snailfish learn Order | tail -n 1
To go on from here: snailfish learn confluence
To go on from here: snailfish learn order
## A line with two states is asked again, but one state is a try at the next step, however it looks.
$ printf '%s\n' skip '[[2,[[15,0],6]],1] or [[2,[[14,0],6]],1]' '[[2,[[15,0],6]],1]' '[[2,[[7,8],6]],1]' |
> snailfish learn order --seed 1 | grep -E '^(That does not|Right so|Not quite)'
That does not count. Try again, or type hint, skip or quit.
Right so far. What comes next?
Not quite.
$ snailfish learn neighbors
snailfish: error: there is no topic 'neighbors'
hint: did you mean 'neighbours'?
[status 2]
$ snailfish learn algebra
snailfish: error: there is no topic 'algebra'
hint: choose from trees, depth, magnitude, split, explode, neighbours, order, addition, strategies, confluence, termination, practice
[status 2]
