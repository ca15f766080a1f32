## A program with a syntax error runs nothing.
$ snailfish -e 'print 1' -e 'print [1,2,3]'
-e:2:11: error: a pair has two elements
    print [1,2,3]
              ^
hint: pairs nest, as in [[1,2],3], and a list of any length is {1, 2, 3}
[status 2]
$ snailfish -e 'let a = [[1,2],3'
-e:1:9: error: this '[' is never closed
    let a = [[1,2],3
            ^
hint: the text ends where ']' should follow
[status 2]
$ snailfish -e 'print mag([1,2]' -e 'print 2'
-e:2:1: error: expected ',' or ')', found 'print'
    print 2
    ^~~~~
hint: the '(' at line 1, column 10 is still open
[status 2]

## The caret follows the width of the characters.
$ snailfish -e 'print "蝸牛é" @'
-e:1:13: error: expected the end of the statement, found '@'
    print "蝸牛é" @
                  ^
[status 2]

## One line of each, with its hint.
$ for code in '[1]' '1 +' 'a = 5' '1 < 2 < 3' '1.5' '"open' '"\q"' "'a'" 'a && b' 'print(1, 2)' \
>     'let end = 1' 'let [a, a] = 1' 'for x in {} do fn f() = 1 end' 'for x in {} do' 'end' \
>     'mag [1,2]' '[x for x in xs]' 'step' 'find' 'find a b' 'fn f = 1' 'if true then 1' \
>     '123456789012345678901234567890'; do
>     snailfish -e "$code" 2>&1 | grep -v '^    '
> done
-e:1:3: error: a pair has two elements
hint: pairs nest, as in [[1,2],3], and a list of any length is {1, 2, 3}
-e:1:4: error: expected an expression, but the text ends here
-e:1:3: error: expected the end of the statement, found '='
hint: `let a = ...` binds a name, and `a == b` compares
-e:1:7: error: comparisons cannot be chained
hint: write a < b and b < c
-e:1:1: error: there are no fractions, only integers
hint: / rounds down, and a comma separates the two elements of a pair: [1,2]
-e:1:1: error: this string is not closed on its line
hint: write a line break in a string as \n
-e:1:2: error: unknown escape in a string
hint: the escapes are \n, \r, \t, \" and \\
-e:1:1: error: expected an expression, found '''
hint: a string goes between plain double quotes, like "this"
-e:1:3: error: expected the end of the statement, found '&'
hint: the logical operators are `and`, `or` and `not`
-e:1:8: error: expected ')', found ','
hint: a pair is [a, b], a list is {a, b}, and `print a, b` needs no brackets
-e:1:5: error: this word is a keyword, so it cannot be a name
-e:1:9: error: this name is bound twice
hint: give each a name of its own, or _ to a part that is not needed
-e:1:16: error: a function is defined at the top level only
hint: move it out of the block, or bind a value: let f = fn(x) = ...
-e:1:1: error: this 'for' is never closed
hint: the text ends where 'end' should follow
-e:1:1: error: this 'end' closes no block
-e:1:5: error: something is missing before this pair
hint: write a + b to add, f([1,2]) to call a function, or a comma between items
-e:1:4: error: expected ',', found 'for'
hint: a comprehension goes in braces: {mag(x) for x in xs}
-e:1:1: error: `step` needs something to show
hint: try `step [[[[1,2],3],4],5] + [6,7]`; `print step` shows a variable of that name
-e:1:1: error: `find` needs names and a condition
hint: for example: find a, b where a + b != b + a
-e:1:8: error: expected ',' or 'where', found 'b'
-e:1:6: error: expected '(', found '='
hint: a function is written fn name(x) = ..., and a name is bound by `let`
-e:1:15: error: expected 'else', but the text ends here
-e:1:1: error: this integer does not fit in 64 bits
hint: the largest is 9223372036854775807
$ printf 'let a = 5\n  - 2\n' | snailfish 2>&1 | head -n 1; printf 'let a = 5;\n  - 2\n' | snailfish
<stdin>:2:3: error: this line may go on from the last, or stand alone
-2
$ for code in 'let a = 1\n+ 2' 'if true then print 1' 'match 1 { 0 => 0\n[l, r] => 1 }' 'draw 1 to "f" as svg'; do
>     printf "$code" | snailfish 2>&1 | tail -n 1
> done
hint: to go on to the next line, end the line before with the operator
hint: `then` chooses a value; for statements, write if c do ... else ... end
hint: a comma goes between the arms of a match
hint: a view's clauses come in the order by, showing, marking, under, as, to
