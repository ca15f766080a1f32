## An import runs once, and is named relative to the file that it stands in.
$ mkdir lib; ln -s lib link; echo 'print "loading"; fn half(n) = n / zero; let zero = 0' >lib/base.sf
> echo 'import "base.sf"; fn quarter(n) = half(half(n))' >lib/more.sf
> snailfish -e 'import "lib/more.sf"; import "link/../lib/base.sf"' -e 'map({8}, quarter)'
loading
lib/base.sf:1:31: error: division by zero
    print "loading"; fn half(n) = n / zero; let zero = 0
                                  ^~~~~~~~
  in the call of half at lib/more.sf:1
  in the call of map at -e:2
[status 3]
$ echo 'import "b.sf"' >a.sf; echo 'import "a.sf"' >b.sf; snailfish a.sf
b.sf:1:8: error: the imports go round in a cycle: 'a.sf' is still running
    import "a.sf"
           ^~~~~~
  in the import at a.sf:1
hint: move what the files share into one that imports neither
[status 3]
$ echo 'print [1,' >broken.sf; snailfish -e 'print 1; import "broken.sf"'
1
broken.sf:1:7: error: this '[' is never closed
    print [1,
          ^
  in the import at -e:1
hint: the text ends where an expression should follow
[status 2]

## A file that is run keeps to itself, and so do its functions.
$ echo 'print "noise"; set split = 2; fn mag(x) = 0; let n = 1; fn f(x) do print x; set depth = 1; return mag(x) + n end' >other.sf
> snailfish -e 'let n = 50; let m = run("other.sf"); print m, m["f"]([1,1]), mag([1,1]), [1,1] + [9,9]'
{"mag": <function mag>, "n": 1, "f": <function f>} 1 5 [[1,1],[9,9]]
$ snailfish --sealed -e 'print keys(run(args[0])), try(fn() = run("a.sf"))[0]' other.sf
{"mag", "n", "f"} false

## An error names the calls that led to it, and a recursion only once.
$ printf 'fn down(n) = if n == 0 then 1 / n else down(n - 1)\nfn start() = down(5000)\nstart()\n' >deep.sf; snailfish deep.sf
deep.sf:1:29: error: division by zero
    fn down(n) = if n == 0 then 1 / n else down(n - 1)
                                ^~~~~
  in the call of down at deep.sf:1, 5,000 times
  in the call of down at deep.sf:2
  in the call of start at deep.sf:3
[status 3]
$ snailfish -e 'fn even(n) = if n == 0 then {}[1:][0] else odd(n - 1); fn odd(n) = even(n - 1); even(100)' 2>&1 | grep call
  in the call of even at -e:1
  in the call of odd at -e:1
  in the call of even at -e:1
  in the call of odd at -e:1
  ... and 93 more calls
  in the call of odd at -e:1
  in the call of even at -e:1
  in the call of odd at -e:1
  in the call of even at -e:1
$ (ulimit -s 1024; snailfish -e 'fn f(n) = if n == 0 then 0 else 1 + f(n - 1); f(100000)')
100000

## A rule that returns nonsense is quoted.
$ snailfish -e 'set strategy = fn(x) = "RR"' -e 'reduce([10,1])'
-e:2:1: error: the strategy must give the path of a redex, but it gave "RR"
    reduce([10,1])
    ^~~~~~~~~~~~~~
  the function: fn(x) = "RR"
  was given:    [10,1]
[status 3]
$ for rule in 'halves = fn(n) = n' 'neighbour = fn(x, path, side) = path + "L"' 'halves = fn() = 1' 'weights = 3'; do
>     snailfish -e "set $rule; reduce([[[[[1,2],3],4],5],60])" 2>&1 | grep -v '^    '
> done
-e:1:25: error: the function for halves must give a pair, but it gave 60
  the function: fn(n) = n
  was given:    60
-e:1:49: error: the function for a neighbour must give false, or the path of a regular number outside the exploding pair, but it gave "LLLLL"
  the function: fn(x, path, side) = path + "L"
  was given:    {[[[[[1,2],3],4],5],60], "LLLL", "L"}
-e:1:5: error: the halves are "puzzle", or a function of 1 argument
-e:1:5: error: the weights are "puzzle", or a pair of two integers

## What a closure captured comes back as it was, even if one name hides what another holds.
$ printf 'fn both(mag, f) = fn(x) = {mag(x), f(x)}\nlet g = both(depth, mag)\n:save g.sf\n' | snailfish -i >/dev/null
> snailfish -e 'import "g.sf"; g([1,1])'
{1, 5}
