## repeat N TEXT prints TEXT that many times.
$ echo 'awk -v n="$1" -v text="$2" "BEGIN { while (n-- > 0) printf \"%s\", text }"' >repeat

## Nesting of the source.
$ for opener in '[' '(' '{' 'not ' '-' 'f(' 'if true then 1 else ' 'for x in {} do '; do
>     sh repeat 100000 "$opener" | snailfish 2>&1 | sed -n '1s/.*error: //p'
> done | uniq -c | sed 's/^ *//'
8 limit reached: the source's nesting has more than 1,000 levels
$ { sh repeat 1000 '['; printf 1; sh repeat 1000 ',1]'; printf '\nprint depth(_)\n'; } | snailfish | tail -n 1
1000
$ sh repeat 100000 '[' | snailfish solve - 2>&1 | head -n 1
<stdin>:1:1001: error: limit reached: the number's nesting has more than 1,000 levels

## Length is not nesting.
$ { printf 0; sh repeat 100000 ' + 1'; } | snailfish
100000
$ { printf 'is_reduced([1,1]'; sh repeat 100000 ' + [1,1]'; printf ')'; } | snailfish
true
$ { printf 'len({}'; sh repeat 100000 ' + {1}'; printf ')'; } | snailfish
100000
$ { printf 'if false do'; sh repeat 100000 ' else if false do'; printf ' else 7 end'; } | snailfish
7
$ { echo 'let n = 0'; sh repeat 100000 'let n = n + 2\n'; echo n; } | snailfish
200000

## Values and calls.
$ for code in 'let a = [1,1]; for i in range(60) do let a = [a, a] end' \
>     'let a = [1,1]; for i in range(2000) do let a = [a, 1] end' \
>     'let a = {1}; for i in range(60) do let a = {a, a} end' \
>     'let a = range(15000000); a + a' \
>     'let a = {}; for i in range(2000) do let a = {a} end' \
>     'let a = "x"; for i in range(60) do let a = a + a end' \
>     'str(range(10000000))' 'range(1000000000000)' 'fn f(x) = f(x); f(1)' \
>     'fn f(x) = max('"$(sh repeat 30 x,)"'f(x)); f(1)' 'steps([1,100000000000])' \
>     'set steps = 1000; reduce([1,100000000000])'; do
>     snailfish -e "$code" 2>&1 | sed -n '1s/.*limit reached: //p'
> done
the number's size is more than 1,000,000 regular numbers
the number's nesting has more than 1,000 levels
the list's length, with the lists in it, is more than 20,000,000 items
the list's length, with the lists in it, is more than 20,000,000 items
the list's nesting has more than 1,000 levels
the string's length is more than 10,000,000 bytes
the string's length is more than 10,000,000 bytes
the list's length, with the lists in it, is more than 20,000,000 items
the call depth is more than 1,000,000 calls
the calls in progress hold more than 20,000,000 values
the depths of these states add up to more than 2,500,000 levels
the reduction takes more than 1,000 steps
