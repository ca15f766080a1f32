## The figure in the docs is what the program draws today.
$ snailfish -e 'explain [[[[4,3],4],4],[7,[[8,4],9]]] + [1,1] to "figure.svg"'
> cmp figure.svg examples/../docs/reduction.svg

## A trace aligns `start:` like the other labels, and its step numbers run on.
$ snailfish -e 'trace 15'
start:          15
after split:    [7,8]
$ snailfish -e 'trace [1,1] + [2,10] + [3,3] as json'
{"step":0,"action":"add","path":null,"number":[[1,1],[2,10]]}
{"step":1,"action":"split","path":"RR","number":[[1,1],[2,[5,5]]]}
{"step":2,"action":"add","path":null,"number":[[[1,1],[2,[5,5]]],[3,3]]}
$ snailfish -e 'trace 10 as json'
{"step":0,"action":"start","path":null,"number":10}
{"step":1,"action":"split","path":"","number":[5,5]}

## explain marks the operands, says why nothing fires, and counts over all the additions.
$ snailfish -e 'explain [1,1] + [2,10] + [3,3]'
step 0   [[1,1],[2,10]]
          └───┘ └────┘
...
step 2   [[[1,1],[2,[5,5]]],[3,3]]
...
         nothing can explode or split.
         That took 0 explosions and 0 splits.

In all, 2 reductions took 0 explosions and 1 split.
$ snailfish -e 'set depth = 2; set strategy = "rightmost"; explain [1,2] + [[3,4],5]'
These are not the puzzle's rules: depth 2, strategy rightmost.
...
         No pair is inside 2 pairs and no regular number is 10 or more, so
...

## Without a terminal, step is explain.
$ snailfish -e 'step [9,9] + [[[[1,2],3],4],15]' >step.txt
> snailfish -e 'explain [9,9] + [[[[1,2],3],4],15]' | cmp - step.txt && grep -c '^step' step.txt
4

## A magnitude too wide for braces names its pairs.
$ snailfish -e 'let a = [[[1,1],[1,1]],[[1,1],[1,1]]]; let b = [a,a]; set depth = 9; explain mag([b,b])' | tail -n 4
  [[[1,1],[1,1]],[[1,1],[1,1]]] gives 3 × 25 + 2 × 25 = 125
  the pair at R gives 3 × 125 + 2 × 125 = 625
  the whole gives 3 × 625 + 2 × 625 = 3125
The magnitude is 3125.

## Outside a UTF-8 locale everything is ASCII.
$ LC_ALL=C snailfish -e 'draw [1,2]; explain mag([1,2])'
[1,2]
depth
0    .-+-.
1    1   2
2
3
~~~~~~~~~~~ pairs below this line explode
Reduced: nothing can explode or split.
...
  '---'  3 * 1 + 2 * 2 = 7
The magnitude is 7.

## Figures mark their edges and the next redex.
$ snailfish -e 'draw [1,12] to "tree.dot"; draw [1,12] to "tree.MMD"; draw [1,12] to "tree.tex"'
> grep -e '->' tree.dot; grep -c 'label="12".*xlabel="splits"' tree.dot
    n0 -> n1 [label="L"];
    n0 -> n2 [label="R"];
1
$ grep -v classDef tree.MMD
flowchart TD
    n0((" "))
    n1("1")
    n0 ---|L| n1
    n2("12 splits"):::splits
    n0 ---|R| n2
%% Written by snailfish, which may replace this file.
$ sed -n 's/^\\node.* {\(.*\)};$/\1/p' tree.tex | tail -n 7
L
R
\bfseries splits
1
\bfseries 12
\fontfamily{cmtt}\selectfont [1,12]
Next, 12 at R splits.

## Each value that finds a neighbour gets an arrow: a curve and its head.
$ snailfish -e 'draw [[6,[5,[4,[3,2]]]],1] as tikz' | grep -cE 'controls|cycle'
4
$ snailfish -e 'draw [7,[6,[5,[4,[3,2]]]]] as tikz' | grep -cE 'controls|lost'
2

## A strip has a frame for each state, and one for a magnitude.
$ snailfish -e 'trace [1,2] + [3,14] as svg; explain mag([1,2] + [3,14]) as svg' |
> sed -n 's/.*font-size="16".*>\(.*\)<.*/\1/p'
0. after addition
1. after split
Step 1: split
Result
Magnitude: 179
$ snailfish -e 'set split = 20; trace [1,2] + [3,14] as svg' | grep -c "not the puzzle's rules: split 20"
1

## What is not possible is an error that lists what is.
$ snailfish -e 'trace [1,2] as dot' 2>&1 | grep -v '^    '
...
  trace can be written as: text (.txt), svg (.svg), json (.jsonl), html (.html)
hint: dot is for: draw, graph
$ snailfish -e 'draw [1,2] as mermiad' 2>&1 | tail -n 1
hint: did you mean `mermaid`?
$ snailfish -e 'draw [1,2] to "tree.png"' 2>errors; echo $?; grep -c "extension '.png'" errors; test ! -e tree.png
2
1
$ snailfish -e 'draw [1,2] as dot to "tree.gv"; draw [1,2] to "tree"'; head -n 1 tree.gv; head -n 1 tree
digraph snailfish {
[1,2]

## A limit is refused, and costs no file.
$ echo old >strip.svg; snailfish -e 'trace [1,100000] to "strip.svg"' 2>&1 | grep -c 'more than 1,000 frames'; cat strip.svg
1
old
$ snailfish -e 'let a = 1; for i in range(14) do let a = [a,a] end; draw a' 2>&1 | grep -c 'more than 10,000 regular'
1

## A clause that the view cannot use is refused.
$ for view in 'trace 10 marking {}' 'draw 10 under "puzzle"' 'compare 10' 'compare 10 by next under "puzzle"' \
>   'compare 10 under "puzzle"' 'trace 10 by 3' 'trace 10 showing "mag"'; do snailfish -e "$view" 2>&1 | head -n 1; done
-e:1:18: error: only `draw` takes `marking`
-e:1:15: error: only `compare` takes `under`
-e:1:1: error: `compare` needs `under`, and what to compare
-e:1:15: error: `compare` does not take `by`
-e:1:18: error: `compare` needs two strategies or mistakes, or more
-e:1:13: error: what follows `by` must be a function, but this is an integer: 3
-e:1:18: error: what follows `showing` must be a function, but this is a string: "mag"

## A comparison as a figure has a frame for each state of each reduction.
$ snailfish -e 'compare [10,11] under "puzzle", "split-above-ten" as svg' | grep -o '[0-9]\. [a-z-]*'
0. puzzle
1. puzzle
2. puzzle
0. split-above-ten
1. split-above-ten

## A graph that Mermaid would not draw is refused.
$ snailfish -e 'graph [100,100] as mermaid'
-e:1:1: error: limit reached: the diagram has more than 500 edges
...
[status 3]
