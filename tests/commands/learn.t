## Every lesson and every worked answer can be shown, within 80 columns.
$ awk 'BEGIN { while (i++ < 21) print "skip" }' >skips
> LC_ALL=C snailfish learn --seed 1 <skips >course; grep '^Part' course; tail -n 2 course
Part 1 of 10: Numbers are trees
Part 2 of 10: Depth
Part 3 of 10: Magnitude
Part 4 of 10: Split
Part 5 of 10: Explode
Part 6 of 10: The neighbours of an explosion
Part 7 of 10: Which rule goes first
Part 8 of 10: Addition
Part 9 of 10: Strategies
Part 10 of 10: Confluence
That was the whole course. For more questions: snailfish learn practice
...
$ grep -cE '@|[^ -~]|.{81}' course
0
[status 1]
## A typing error, an empty line and a hint cost nothing. A wrong answer brings a similar question.
$ printf '%s\n' '[[3,[7,2]]' '' HINT '[[3,[7,2]],11]' '[[3,[7,2]],[6,5]]' quit |
> snailfish learn split --seed 1
...
Give the whole number after one step:
  [[3,[7,2]],11]
...
  Could not read that: the number is cut short: expected a regular number or
...
That does not count. Try again, or type hint, skip or quit.
Type the whole number, such as [[1,2],[3,4]]; or hint, skip or quit.
Hint: Copy the rest of the number as it is. Next, 11 at R splits into its half
rounded down and its half rounded up.
That is not a new state. Now take a step.
Not quite.
...
  split-rounding: it puts the larger half on the left. The left half is rounded
...
Here is another like it.
Give the whole number after one step:
...
To go on from here: snailfish learn split
You got 0 of 1 right.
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
$ snailfish learn practice --seed 1 <skips | grep -c '^Skipped'
21
$ snailfish learn 10 | tail -n 1; snailfish learn Order | tail -n 1
To go on from here: snailfish learn confluence
To go on from here: snailfish learn order
$ snailfish learn neighbors
snailfish: error: there is no topic 'neighbors'
hint: did you mean 'neighbours'?
[status 2]
$ snailfish learn algebra
snailfish: error: there is no topic 'algebra'
hint: choose from trees, depth, magnitude, split, explode, neighbours, order, addition, strategies, confluence, practice
[status 2]
