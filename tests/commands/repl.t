## A pipe is a program, which an error ends. With -i it is entries, with no banner or history.
$ printf '1\nnothing\n2\n' | snailfish 2>/dev/null
1
[status 3]
$ printf '1\nnothing\n\n[1,2,3]\n2\n' | snailfish -i 2>/dev/null; ls -A
1
2
build
examples

## CRLF, a byte-order mark and no final newline change nothing.
$ printf '\357\273\277let a = [1,\r\n2]\r\n:vars\r\nmag(a)' | snailfish -i
a = [1,2]
7

## An entry that never ends is reported, and so is input that is no text.
$ printf 'mag([1,2]\n' | snailfish -i
<entry>:1:4: error: this '(' is never closed
...
$ snailfish -i </dev/zero
<stdin>:1:1: error: '<stdin>' is not a text file: it holds NUL bytes
...
[status 2]

## A program runs first, as a script does, and its error does not keep the prompt away.
$ echo 'a + 1' | snailfish -i -e 'let a = 1; [10,1]; b' 2>/dev/null
[10,1]
2

## Long entries end where they should, and a mistake in one does not swallow what follows.
$ awk 'BEGIN { print "len({"; for (i = 0; i < 50000; i++) print "[1,2],"; print "})"
>     for (i = 0; i < 50000; i++) print "1 +"; print "0"
>     print "for i in {1} do"; for (i = 0; i < 50000; i++) print "let a = i"; print "end"
>     print ":vars" }' | snailfish -i
50000
50000
_ = 50000
i = 1
a = 1
$ awk 'BEGIN { print "{"; for (i = 0; i < 2000; i++) print "1,"; print "?"
>     for (i = 0; i < 2000; i++) print "12345" }' | snailfish -i 2>/dev/null | tail -n 1
12345

## A loop gets one note, not one for each value.
$ echo 'for i in {10, 11} do [i,0] end' | snailfish -i
[10,0]
[11,0]
note: not reduced; reduce(_) reduces it, and `trace _` shows how

## What is cut is counted: 2,000 bytes are shown.
$ snailfish -i <<'END' | sed 's/^[^ ]* //'
> let s = "é"; for i in range(12) do let s = s + s end; s
> let a = [1,1]; for i in range(9) do let a = [a,a] end; {a, a}
> END
... 3,096 more characters
... 2,095 more characters, ... 1 more item}
$ echo 'print range(5000)' | snailfish -i | tail -c 12
4998, 4999}

## Control characters are not shown raw.
$ printf '"a\033[2Jb"\nfn f() = "\007"\n:vars\n' | snailfish -i
a\x1B[2Jb
_ = "a\x1B[2Jb"
fn f() = "\x07"

## The prompt's own words give way to the user's.
$ snailfish -i <<'END'
> let exit_code = 1; let help = 5; fn quit() = "still here"
> exit_code + 1
> help
> help * 2
> quit()
> help quit
> exit
> print "never"
> END
2
5
10
still here
fn quit() = "still here"
  :quit         Leaves, as do quit, exit and Ctrl-D.

$ printf 'help\n:help rules\n' | snailfish -i --set split=5
To begin
...
Built-ins
...
  :load FILE    Runs a script, or makes a homework a list.
...
1. Explode
...
Those are the puzzle's rules. Yours differ: split 5.

## A command ends an incomplete entry, but a name goes on with it.
$ printf 'let quit = 4\n1 +\nquit\n[1,\n:quit\n2\n' | snailfish -i
5
<entry>:1:1: error: this '[' is never closed
    [1,
    ^
hint: the text ends where an expression should follow

## Mistakes in commands.
$ printf 'help mga\nhelp zebra\n:sav x\n:zebra\n:load\n:reset now\n:load none.sf\n:time :time 1\n' |
>     snailfish -i 2>&1 | grep -v '^time: '
snailfish: error: there is no help on 'mga'
hint: did you mean `help mag`?
snailfish: error: there is no help on 'zebra'
hint: `help` alone lists the names
snailfish: error: there is no command ':sav'
hint: did you mean ':save'?
snailfish: error: there is no command ':zebra'
hint: `help` lists the commands
snailfish: error: this command is written `:load FILE`
snailfish: error: this command is written `:reset`
snailfish: error: cannot read 'none.sf': No such file or directory
snailfish: error: this entry is being timed already

$ echo ':t 1' | snailfish -i
snailfish: error: there is no command ':t'
hint: type(x) gives the type of a value

$ printf ':time 1 +\n2\n3\n' | snailfish -i | sed 's/[0-9.]* m*s$/N/'
3
time: N
3

## :reset goes back to the command line's settings.
$ printf 'let a = 1; fn f() = 1; set split = 3\n:reset\n:vars\nreduce(5)\n' | snailfish -i --set split=5
All names and settings are as at the start.
Nothing is bound yet. Try: let a = [1,2]
[2,3]

## :save writes the functions, the values and the settings.
$ snailfish -i --set seed=7 --set depth=3 <<'END' >/dev/null 2>&1; cat plain.sf
> let a = [1,2] + [3,4]; let b = missing; let c = 3
> fn f(x) =
>   x + a
> for i in range(5) do let text = str(i) + "\n"; set split = 5; assert i < 2 end
> :save plain.sf
> END
fn f(x) =
  x + a
let a = [[1,2],[3,4]]
let i = 2
let text = "2\n"
set depth = 3
set split = 5
...
set seed = 7
...

## What comes back is what was saved, whatever has become of the files and the settings.
$ printf '[1,2]\n[3,4]\n' >work.txt; echo 'fn f(x) = x + 1; let k = 1' >helpers.sf
> snailfish -i -e '' word >/dev/null <<END
> let random_one = random(); let name = args[0]; let read = load("work.txt")
> :load work.txt
> :load helpers.sf
> -9223372036854775807 - 1
> draw random_one to "random.svg"
> :save all.sf
> END
> echo '[5,5]' >work.txt; rm helpers.sf random.svg
> printf 'set split = 3\n:load all.sf\nprint name, read, lines, f(k), _; reduce([9,9])\n' | snailfish -i
> test ! -f random.svg && grep -c '^let random_one = \[' all.sf
-9223372036854775808
word {[1,2], [3,4]} {[1,2], [3,4]} 2 -9223372036854775808
[9,9]
1

$ printf 'let xs = range(2001)\n:save long.sf\n:reset\n:load long.sf\nxs == range(2001)\n' | snailfish -i | tail -n 1
true

## A seed that nobody chose is not saved, or random() would repeat itself.
$ grep -c seed all.sf
0
[status 1]

## What could not be loaded again is not saved.
$ snailfish -i <<'END' 2>&1 | tail -n 1; test ! -f deep.sf
> let a = 1; for i in range(990) do let a = [a,1] end; for i in range(990) do let a = {a} end
> :save deep.sf
> END
hint: this could not be loaded again, so nothing was saved

## It replaces a file only when told to.
$ echo kept >'my file.sf'; echo ':save my file.sf' | snailfish -i; cat 'my file.sf'
snailfish: error: 'my file.sf' already exists
hint: `:save! my file.sf` replaces it
kept
$ printf 'let a = 6\n:save! "my file.sf"\n:reset\n:load ~/my file.sf\na * 7\n' | snailfish -i | tail -n 1
42
$ echo ':save nowhere/a.sf' | snailfish -i
snailfish: error: cannot write 'nowhere/a.sf': No such file or directory
## A question mark asks for help.
$ echo '? left' | snailfish -i | sed -n 1p
left(pair)

## The terms have help, and a term may be several words.
$ printf 'help normal form\nhelp("redex")\nhelp :save! # why\nhelp normal\nhelp confluent\n' | snailfish -i
normal form
...
redex
...
  :save! FILE   Saves even if the file exists.
...
hint: did you mean `help normal form`?
...
hint: did you mean `help confluence`?

## :edit changes a file and loads it, and :reload loads it again. The path is one plain word.
$ echo 'echo "$TEXT" >"$1"' >editor; export VISUAL= EDITOR='sh editor' TEXT='let a = 6'
> printf ':edit -my $(file).sf\na * 7\nlet a = 0\n:reload\na\n:e\n' | snailfish -i; cat './-my $(file).sf'
Loaded '-my $(file).sf'.
42
Loaded '-my $(file).sf'.
6
Loaded '-my $(file).sf'.
let a = 6

## With no file it edits the last entry, which runs only if it has changed. No file is left.
$ mkdir temporary; echo 'sed s/^6/7/ "$1" >edited; cp edited "$1"' >editor
> printf '6 * 6\n\n:edit\n:edit\n' | TMPDIR=temporary VISUAL='sh editor' EDITOR=false snailfish -i; ls temporary
36
42
Nothing was changed, so nothing has run.
$ printf ':reload\n:edit\n' | VISUAL=false snailfish -i
snailfish: error: no file has been loaded yet
hint: `:load FILE` loads one, and `:edit FILE` writes one
snailfish: error: the editor `false` failed, so nothing has run
hint: $VISUAL or $EDITOR chooses it

## The script of -i counts as loaded, and a homework keeps its name.
$ echo 'print "ran"' >first.sf; printf ':r\n:l examples/sample.txt\n:r\nclear\n:vars\n' | snailfish -i first.sf | cut -c 1-18
ran
ran
Loaded 'first.sf'.
...
Loaded 'examples/s
_ = {[[[0,[5,8]],[
lines = {[[[0,[5,8

## Blocks go on over lines, however long they are, and `set NAME` does not.
$ snailfish -i <<'END'
> fn sign(n) do
>     if n < 0 do
>         return -1
>     else if n == 0 do return 0
>     end
>     return 1
> end
> let n = -1
> while n < 2 do
>     print sign(n); let n = n + 1
> end
> set depth
> 5
> END
-1
0
1
set depth = 4
5
$ awk 'BEGIN { print "if false do"; for (i = 0; i < 100; i++) print "else if " i " == 7 do 7 # with a remark that makes the entry a long one"
>     print "end"; print "1 / 0"; print "8" }' | snailfish -i 2>/dev/null
7
8

## Maps and functions are shown, harmlessly, and cut when long.
$ printf 'fn f(x) = x; let g = fn(x) = "\007"\n{"a": {:}, [1,2]: {f, g, mag}}\nhelp g\n' | snailfish -i
{"a": {:}, [1,2]: {<function f>, fn(x) = "\x07", <function mag>}}
g = fn(x) = "\x07"
$ echo '{n: n for n in range(1000, 2000)}' | snailfish -i | tail -c 31
1166: 1166, ... 833 more keys}

## :save keeps maps and functions, those that were replaced since and those of the rules too.
$ snailfish -i >/dev/null <<'END'
> fn adder(n) = fn(x) do  # a remark
>     return x + n
> end
> fn old(x) = 1; let first = old; fn old(x) = 2
> let table = {"add": adder(40), [1,2]: {mag, old, first}, {:}: "\r"}; let step = adder(1); let same = step
> set halves = fn(n) = [n - 1, 1]; set weights = [1,1]
> same
> :save functions.sf
> END
> snailfish -i <<'END'
> :load functions.sf
> print _ == step, same == step, table["add"](2), {f([3,4]) for f in table[[1,2]]}, reduce(10)
> table[{:}] == "\r"
> END
<function>
true true 42 {7, 2, 1} [9,1]
true

## It refuses a function that no script could give back.
$ echo 'fn f() = 1' >other.sf; snailfish -i <<'END' | cat; test ! -f refused.sf
> let m = {1: {mag}}; fn mag(x) = 0
> :save refused.sf
> let m = run("other.sf")
> :save refused.sf
> END
snailfish: error: the built-in 'mag' is hidden by a name of your own
hint: nothing was saved; give 'm' another value first
snailfish: error: a function from `run` cannot be written down without its file's names
hint: nothing was saved; give 'm' another value first

## :reload runs the imports again.
$ echo 'import "part.sf"' >whole.sf; echo 'print "part"' >part.sf; echo :reload | snailfish -i whole.sf
part
part
Loaded 'whole.sf'.
