## What users of other languages type gets a hint that is true.
$ for code in '1 in {1}' 'if 1 not in {1} do end' 'lambda x: x' 'map({1}, \x -> x)' 'x += 1' 'def f(x):' 'if x > 1:' \
>     'if true then print 1' 'if true do 1 elif false do 2 end' 'if true do 1 else do 2 end' '7 // 2' '2 ** 3' \
>     'xs[0] = 1' 'xs[::-1]' '1 if true else 2' 'sum(x for x in xs)' 'xs.append(1)' '{1..5}' '{1} ++ {2}' 'a /= b' \
>     'sorted({1})' 'head({1})' 'None' \
>     '[x | x <- xs]' 'length xs' 'f"{x}"' 'import math' 'it' 'put({}, "a", 1)' 'fn f(x) { x }' '// why' \
>     'for i, x in {} do end' 'let (a, b) = 1' 'if {1} do end' '"%d" % 1' 'let xs = {1}; xs(0)' 'return 1' 'break' \
>     'let f = fn g(x) = x' 'fn f() do import "a" end' 'match {} { {..a, b} => 1 }' 'fn f(x) do x end; print f(1)'; do
>     printf '%s\n' "$code"; snailfish -e "$code" 2>&1 | tail -n 1
> done
1 in {1}
hint: contains(xs, x) says whether x is in xs
if 1 not in {1} do end
hint: contains(xs, x) says whether x is in xs
lambda x: x
hint: a function without a name is written fn(x) = x + 1
map({1}, \x -> x)
hint: a function without a name is written fn(x) = x + 1
x += 1
hint: a name is bound again by `let`: let x = x + 1
def f(x):
hint: a function is fn f(x) = ..., or fn f(x) do ... end
if x > 1:
hint: a block is `do ... end`, with no colon, and {x} + xs puts x in front of a list
if true then print 1
hint: `then` chooses a value; for statements, write if c do ... else ... end
if true do 1 elif false do 2 end
hint: write `else if`, on one line
if true do 1 else do 2 end
hint: `else` needs no `do`: if c do ... else ... end
7 // 2
hint: / already rounds down, and # starts a comment
2 ** 3
hint: there is no power: fold(range(n), 1, fn(p, i) = p * x) works one out
xs[0] = 1
hint: no value changes: let xs = put(xs, i, value) binds a changed copy
xs[::-1]
hint: reverse(xs) goes backwards, and a comprehension can pick every other item
1 if true else 2
hint: a choice of values is written if c then a else b
sum(x for x in xs)
hint: a comprehension goes in braces: sum({mag(x) for x in xs})
xs.append(1)
hint: there are no methods: write mag(x), or xs + {x}; a file's name needs quotes
{1..5}
hint: range(a, b) counts from a, up to but without b
{1} ++ {2}
hint: + joins lists and strings too, and `let n = n + 1` counts
a /= b
hint: `a != b` says that they differ, and `let x = x / 2` binds a name again
sorted({1})
hint: sort(xs) and sort(xs, key) give the list in order
head({1})
hint: write xs[0], xs[-1], xs[1:] or xs[:n]
None
hint: there is no empty value: use false, or {}, or a bare `return`
[x | x <- xs]
hint: `or` joins conditions, and a comprehension is {2 * x for x in xs if x > 0}
length xs
hint: a call is written f(x), a definition fn f(x) = ..., and a string with values in it format("{}", x)
f"{x}"
hint: a call is written f(x), a definition fn f(x) = ..., and a string with values in it format("{}", x)
import math
hint: `import` takes the name of a file, in quotes: import "helpers.sf"
it
hint: _ is the value of the last bare expression
put({}, "a", 1)
hint: a map takes other keys, and the empty one is {:}
fn f(x) { x }
hint: a body is `= expression`, or `do ... end`
// why
hint: # starts a comment
for i, x in {} do end
hint: {i, x} takes a list apart, and [l, r] a pair
let (a, b) = 1
hint: {i, x} takes a list apart, and [l, r] a pair
if {1} do end
hint: len(xs) > 0 says whether it has anything in it
"%d" % 1
hint: format("{} and {}", a, b) puts values into a string
let xs = {1}; xs(0)
hint: an index goes in square brackets: xs[0]
return 1
hint: it belongs in the body of fn name(x) do ... end
break
hint: `break` and `continue` belong in the body of a `for` or a `while`
let f = fn g(x) = x
hint: a function in an expression has no name: fn(x) = x + 1
fn f() do import "a" end
hint: move this above the function, or use run(file)
match {} { {..a, b} => 1 }
hint: xs[-1] is the last item, and xs[:-1] all the others
fn f(x) do x end; print f(1)
hint: in a body with `do`, only `return e` gives one
