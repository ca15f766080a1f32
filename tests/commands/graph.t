$ snailfish -e 'graph [[[[1,2],[3,4]],5],6] + [7,8]'
5 states, 2 normal forms

●─┐  1  [[[[[1,2],[3,4]],5],6],[7,8]]  LLLL → 2, LLLR → 3
● │  2  [[[[0,[5,4]],5],6],[7,8]]      LLLR → 4
│ ○  3  [[[[[1,5],0],9],6],[7,8]]      LLLL → 5
● │  4  [[[[5,0],9],6],[7,8]]          reduced
  ○  5  [[[[0,5],9],6],[7,8]]          reduced
(steps run downwards; ● is on the puzzle strategy's path)

normal form [[[[5,0],9],6],[7,8]], magnitude 677
  the puzzle strategy reaches it in 2 steps
  shortest path, 2 steps: explode LLLL, explode LLLR

normal form [[[[0,5],9],6],[7,8]], magnitude 542
  shortest path, 2 steps: explode LLLR, explode LLLL

a fork that never rejoins
  [[[[[1,2],[3,4]],5],6],[7,8]]
      ^^^^^ ~~~~~
  explode LLLL gives [[[[0,[5,4]],5],6],[7,8]]
    which can end only in [[[[5,0],9],6],[7,8]]
  explode LLLR gives [[[[[1,5],0],9],6],[7,8]]
    which can end only in [[[[0,5],9],6],[7,8]]

not confluent: the result depends on the order of the steps
$ snailfish -e 'graph [[[[4,3],4],4],[7,[[8,4],9]]] + [1,1]'
14 states, 1 normal form
...
confluent: every order of steps ends in the same number

## Equal states merge, and the drawing falls back to ASCII.
$ LC_ALL=C snailfish --set strategy=rightmost -e 'graph [10,11]'
not the puzzle's rules: strategy rightmost
4 states, 1 normal form

*-.  1  [10,11]        L -> 2, R -> 3
o |  2  [[5,5],11]     R -> 4
+-*  3  [10,[5,6]]     L -> 4
*    4  [[5,5],[5,6]]  reduced
...

## Only the outermost addition is left unreduced.
$ snailfish -e 'graph [10,1] + [1,1] + [0,12]' | grep ' 1  '
●  1  [[[[5,5],1],[1,1]],[0,12]]     RR → 2
$ snailfish -e 'graph 7 + 8' | grep 'shortest'
  shortest path, 1 step: split the root

## At the bound nothing is called confluent, and no list is partial.
$ snailfish --set states=3 -e 'graph [10,11]'
stopped at 3 states; the rest is unknown (`set states = N` looks further)

normal form [[5,5],[5,6]], magnitude 129
  the puzzle strategy reaches it in 2 steps

unknown whether another order of steps ends in another number
$ snailfish --set states=3 -e 'normal_forms([10,11])'
-e:1:1: error: limit reached: the reduction graph has more than 3 states
...
[status 3]

## Exports mark the strategy's path.
$ snailfish -e 'graph [10,11] as mermaid' | grep -e '==>' -e '-->' -e 's3\['
    s0 ==>|split L| s1
    s0 -->|split R| s2
    s1 ==>|split R| s3
    s2 -->|split L| s3
    s3[["[[5,5],[5,6]]<br>magnitude 129"]]
$ snailfish -e 'graph [10,11] to "g.dot"' && grep -e '->.*penwidth' g.dot | cut -c 1-12
    s0 -> s1
    s1 -> s3
$ snailfish -e 'graph [100,100] as svg'
-e:1:1: error: limit reached: this figure would have more than 500 states
...
[status 3]
$ snailfish -e 'graph 0 by fn(n) = range(60) as svg'
-e:1:1: error: limit reached: this figure would have more than 3,000 steps
...
[status 3]

## A figure goes through whatever `dot` is on the PATH.
$ mkdir bin; printf '#!/bin/sh\necho "$1"; read -r first; echo "$first"\n' >bin/dot; chmod +x bin/dot
> PATH=bin build/snailfish -e 'graph 10 as svg'
-Tsvg
digraph reductions {
$ echo old >g.svg; PATH=nowhere build/snailfish -e 'graph 10 to "g.svg"'; cat g.svg
-e:1:1: error: a graph as svg needs Graphviz, but its `dot` cannot be run: No such file or directory
...
old

## Few states with very many steps meet the bound too.
$ snailfish --set states=2000 -e 'normal_forms(0, fn(n) = range(n + 1, 2000))'
-e:1:1: error: limit reached: the reduction graph has more than 1,200,000 steps
...
[status 3]
