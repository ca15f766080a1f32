## The first line that people try.
$ snailfish -e 'let a = [[1,2],3]; print mag(a + b)'
-e:1:34: error: 'b' is not defined
    let a = [[1,2],3]; print mag(a + b)
                                     ^
hint: define it first, for example: let b = [4,5]
[status 3]
$ snailfish -e 'print "before"; assert [1,2] + [3,4] == [1,2], "adding"; print "after"'
before
-e:1:24: error: assertion failed: adding
    print "before"; assert [1,2] + [3,4] == [1,2], "adding"; print "after"
                           ^~~~~~~~~~~~~~~~~~~~~~
  left:  [[1,2],[3,4]]
  right: [1,2]
[status 1]
$ snailfish -e 'fn half(n) = n / 0' -e 'print 1, half(4)'
-e:1:14: error: division by zero
    fn half(n) = n / 0
                 ^~~~~
  in the call of half at -e:2
[status 3]
$ echo oops >bad.txt; snailfish -e 'load("bad.txt")'
bad.txt:1:1: error: this line is not a pair
...
[status 2]
$ snailfish -e 'load("absent.txt")'
-e:1:1: error: cannot read 'absent.txt': No such file or directory
...
[status 2]

## One line of each, with its hint.
$ for code in '[1,2] + 3' '"a" + 1' '{} + 1' '[1,2] * 2' '"a" < 1' '[1,-2]' '[1,2][0]' '{1}[1]' '{1}[-2]' \
>     '{1}["a"]' 'if 1 then 2 else 3' 'not 0' '1 and true' 'for x in 3 do end' 'let lines = 1; line' \
>     'mag(1)(2)' '_' 'magnitude(1)' 'redcue(1)' 'f(1)' 'mag(1, 2)' 'mag("a")' 'mag(-1)' 'left(1)' \
>     'fn f(x) = x; f()' 'let [a, b] = 1' 'match 1 { 0 => 0 }' 'best({[1,1]})' 'best({1, 2})' \
>     'len([1,2])' 'max({})' 'max({[1,2], 3})' 'parse("[1,")' 'at(1, "X")' 'at(1, "L")' \
>     'fire([1,2], "L")' 'set dept = 2' 'set split = 1' 'set strategy = leftmost' 'set strategy = "x"' \
>     'assert false, 7' '9223372036854775807 + 1' '4294967296 * 4294967296' \
>     '-(-9223372036854775807 - 1)' 'mag([9223372036854775807,1])' \
>     'explode([9223372036854775807,[[[[1,1],1],1],1]])'; do
>     snailfish -e "$code" 2>&1 | grep -v '^    '
> done
-e:1:1: error: cannot add a pair and an integer
hint: reduce([x, n]) pairs them up and reduces; mag(x) + n adds integers
-e:1:1: error: cannot add a string and an integer
hint: str(x) turns any value into a string
-e:1:1: error: cannot add a list and an integer
hint: xs + {x} is the list with one more item
-e:1:1: error: this operator takes integers, not a pair
hint: mag(x) is the magnitude of a pair, as an integer
-e:1:1: error: there is no order between a string and an integer
-e:1:4: error: an element of a pair must be a pair or an integer of 0 or more, but this is a negative integer: -2
-e:1:1: error: only a list, a string or a map can be indexed, not a pair
hint: left(x) and right(x) take a pair apart, and + adds two pairs
-e:1:1: error: index 1 is outside a list of length 1
hint: the first item is xs[0] and the last is xs[-1]
-e:1:1: error: index -2 is outside a list of length 1
hint: the first item is xs[0] and the last is xs[-1]
-e:1:1: error: an index is an integer, not a string
-e:1:4: error: a condition must be a boolean, but this is an integer: 1
-e:1:5: error: what follows `not` must be a boolean, but this is an integer: 0
-e:1:1: error: each side of `and` must be a boolean, but this is an integer: 1
-e:1:10: error: what `for` goes through must be a list, a string or a map, but this is an integer: 3
hint: range(n) counts from 0
-e:1:16: error: 'line' is not defined
hint: did you mean 'lines'?
-e:1:1: error: what is called must be a function, but this is an integer: 1
-e:1:1: error: '_' is not defined
hint: _ is the value of the last bare expression, and there has been none
-e:1:1: error: there is no function 'magnitude'
hint: did you mean 'mag'?
-e:1:1: error: there is no function 'redcue'
hint: did you mean 'reduce'?
-e:1:1: error: there is no function 'f'
hint: define it before this runs: fn f(x) = ...
-e:1:1: error: mag cannot take 2 arguments
hint: it is called as mag(x)
-e:1:5: error: mag takes a pair or an integer of 0 or more here, not a string
hint: for example: mag([[1,2],3])
-e:1:5: error: mag takes a pair or an integer of 0 or more here, not a negative integer
hint: for example: mag([[1,2],3])
-e:1:6: error: left takes a pair here, not an integer
hint: for example: left([[1,2],3])
-e:1:14: error: f takes 1 argument, not 0
-e:1:5: error: this pattern does not fit 1
-e:1:1: error: no pattern here fits 1
-e:1:1: error: the best sum is chosen from a list of two or more pairs, and this one is too short
-e:1:1: error: the best sum is chosen from a list of two or more pairs, and this one holds something else
-e:1:5: error: len takes a list, a string or a map here, not a pair
hint: leaves(x) is a list of the regular numbers in a pair
-e:1:1: error: an empty list has no max
-e:1:1: error: there is no order between a pair and an integer
hint: mag(x) is the magnitude of a pair, as an integer
-e:1:1: error: this string is not a number: the number is cut short: expected a regular number or '['
  at character 4 of: [1,
-e:1:1: error: this is not a path: "X"
hint: a path is the turns from the root, such as "LLR"; "" is the root
-e:1:1: error: the path "L" goes on past a regular number
-e:1:1: error: nothing can explode or split at "L"
hint: redexes(x) lists the paths that can fire
-e:1:5: error: there is no setting 'dept'
hint: did you mean 'depth'?
-e:1:5: error: split is an integer, 2 or more
-e:1:16: error: 'leftmost' is not defined
hint: for example: set strategy = "puzzle"
-e:1:5: error: the strategy is one of "puzzle", "leftmost", "rightmost", "split-first", "random", or a function of 1 argument
-e:1:8: error: assertion failed: 7
-e:1:1: error: integer overflow: the result does not fit in 64 bits
-e:1:1: error: integer overflow: the result does not fit in 64 bits
-e:1:1: error: integer overflow: the result does not fit in 64 bits
-e:1:1: error: integer overflow: the magnitude does not fit in 64 bits
-e:1:1: error: integer overflow: an explosion takes a leaf past 64 bits
$ for code in 'load(args[0])' 'True'; do snailfish -e "$code" 2>&1 | tail -n 1; done
hint: if the list is `args`, give the script its arguments: snailfish FILE.sf ARG...
hint: the booleans are true and false, in lower case
