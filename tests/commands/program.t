## Where a program can come from, and its arguments.
$ echo 'print args' >a.sf; snailfish a.sf one --two
{"one", "--two"}
$ snailfish -e 'fn f(x) =' -e '  x + 1' -e 'print f(1), args' solve
2 {"solve"}
$ echo 'print 1' | snailfish; echo 'print args' | snailfish - x
1
{"x"}
$ cp a.sf ./-a.sf; cp a.sf solve; snailfish -- -a.sf; snailfish -- solve
{}
{}
$ printf '\357\273\277#!/usr/bin/env snailfish\r\nprint 1 +\r\n2 # caf\351\r\nprint 4' >w.sf; snailfish w.sf
3
4
$ snailfish -e 'print len(load("-"))' <examples/sample.txt
10
$ snailfish examples/homework.sf examples/sample.txt
part 1: 4140
part 2: 3993

## A homework is not a script.
$ snailfish examples/sample.txt
snailfish: error: 'examples/sample.txt' is a homework, not a script
hint: `snailfish solve examples/sample.txt` solves it, and load("examples/sample.txt") makes it a list
[status 2]
$ echo '[1,2]' | snailfish
[1,2]

## Settings, on either side of a command's name.
$ snailfish --set depth=2 --set split=5 -e '[1,2] + [[3,4],5]'
[[3,3],[0,4]]
$ snailfish --set strategy=leftmost solve examples/sample.txt | grep -v '^ '
not the puzzle's rules: strategy leftmost
part 1: 4266
part 2: 4083
$ snailfish solve --set 'strategy="leftmost"' --part 1 examples/sample.txt 2>/dev/null
4266
$ snailfish --set depth=0 -e 1
snailfish: error: depth is an integer from 1 to 1000
[status 2]
$ snailfish --set depth -e 1
snailfish: error: --set takes NAME=VALUE, not 'depth'
[status 2]
$ test "$(snailfish -e 'random(); random()')" != "$(snailfish -e 'random(); random()')"

## Usage.
$ snailfish --version | sed 's/[0-9][0-9]*/N/g'
snailfish N.N.N
$ snailfish --help | grep -c -e '--eval CODE' -e '^  solve '
2
$ snailfish solve --help | head -n 1
usage: snailfish solve [--part 1|2] FILE
$ snailfish -e
snailfish: error: --eval needs a value: CODE
hint: see `snailfish --help`
[status 2]
$ snailfish -x
snailfish: error: unknown option '-x'
...
[status 2]
$ snailfish --color=pink -e 1
snailfish: error: --color takes auto, always or never
[status 2]
$ snailfish slove examples/sample.txt
snailfish: error: cannot read 'slove': No such file or directory
hint: did you mean `snailfish solve`?
[status 2]

## A closed pipe is quiet, and a failed write is an error.
$ snailfish -e 'for i in range(10000000) do print i end' | head -n 1
0
$ snailfish -e 'print 1' >&-
snailfish: error: cannot write the output: Bad file descriptor
[status 2]

## A view sent to the standard output, by any name, replaces nothing.
$ echo kept >log; snailfish -e 'print 1; trace 10 to "/dev/stdout"; trace 7 to "-"; print 2' >>log; cat log
kept
1
start:          10
after split:    [5,5]
start:          7
2
$ ln -s later.txt link.txt; snailfish -e 'trace 7 to "link.txt"'; cat later.txt
start:          7
$ echo kept >k.txt; snailfish -e 'trace "x" to "k.txt"'; cat k.txt
-e:1:1: error: this reduces nothing, so no file was written
...
kept
