## A right solver passes every line, however it takes its input.
$ snailfish test --seed 1 -- planted | grep -v '^ok' | sed 's/all 2[0-9][0-9] /all 2xx /'
Part 1 is read from the last integer labelled part 1 on standard output.
Part 2 is read from the last integer labelled part 2 on standard output.


Your solver got both parts right on all 2xx inputs (--seed 1).
$ snailfish test --part 2 -- planted file={} >report; echo $?; grep -c '^skip' report
0
0
[status 1]
$ mkdir day; cd day; snailfish test --input ../inputs/18.txt -- planted file=../inputs/18.txt >report; echo $?; ls ..
0
build
day
examples
report

## Each planted bug fails just the lines of its row, and only those in the catalogue are named.
$ tail -n +2 "$FIXTURES/solvers/verdicts.tsv" | while IFS=$(printf '\t') read -r bugs lines names; do
>     snailfish test --timeout 2 -- planted $bugs >report
>     found="$? $(grep '^FAIL' report | cut -c 6- | xargs) / $(grep '^  [a-z-]*: it ' report | cut -d : -f 1 | xargs)"
>     [ "$found" = "1 $lines / ${names#-}" ] || echo "$bugs: $found"
> done

## The command that it suggests works the expected answer out.
$ snailfish test --part 2 -- planted self >report; grep '^Part 2:' report
> sh -c "$(grep 'snailfish -e' report)" | grep -o 'magnitude is [0-9]*'
Part 2: expected 31, found 35.
magnitude is 31

## A crash shows the error, wherever it stands.
$ snailfish test -- sh -c 'cat >input; count() { for i in 1 2 3 4 5 6 7; do echo "$1 $i"; done; }
>     { count step; echo "TypeError: no left"; count at; } >&2; exit 9'
...
FAIL pairing/two-lines
skip pairing/operand-order
...
Your solver crashes (status 9) on this input:
...
    step 5
...
    TypeError: no left
...
    at 7
...
[status 1]
$ snailfish test -- sh -c 'kill -TERM $$' | grep -o 'crashes (Terminated'
crashes (Terminated
$ snailfish test --timeout 0.1 -- sleep 600 | grep '^Your'
Your solver does not end within 0.1 s on this input:
$ snailfish test -- yes | grep '^Your'
Your solver prints more than 16 MB on this input:

## No verdict: it reads no input or another file, does one part, or hides its answers.
$ snailfish test -- planted file=input.txt
No verdict on either part: your solver read nothing from standard input. If it
...
    cannot open input.txt
[status 2]
$ snailfish test -- planted file=examples/sample.txt
No verdict on either part: the answer never changes. Perhaps the input is pasted
...
[status 2]
$ snailfish test -- sh -c 'planted | head -n 1'
...
No verdict on part 2: no answer is printed for it. If your solver does only part
1, say so with --part 1.
...
[status 2]
$ snailfish test -- sh -c 'planted >answers; echo "AssertionError: want 3494" >&2; exit 1'
No verdict on either part: your solver stops at an assertion on every input. If
...
[status 2]
$ muddled() { snailfish test "$@" -- sh -c 'planted weights | { read -r _ _ a; read -r _ _ b; echo "$a$b $a"; echo "$b $b$a"; }'; }
> muddled | head -n 1
> muddled --pattern ' ([0-9]+)\n([0-9]+)' | grep -o 'Likely mistake: [a-z-]*'
> muddled --pattern '^([0-9]+) [0-9]+$' --part 2 | grep -o 'Likely mistake: [a-z-]*'
> muddled --pattern 'a(b)|(c)' | head -n 1
No verdict on either part: it is unclear which integer is the answer. --pattern
Likely mistake: weights-swapped
Likely mistake: weights-swapped
No verdict on either part: --pattern matches no integer for it.

## Nor if it counts on 100 lines, whether it stops at fewer or makes up the rest.
$ for habit in hundred padded; do snailfish test -- planted $habit >report; echo $?; head -n 1 report; done
2
No verdict on either part: your solver does better on 100 lines than on a few,
2
No verdict on either part: your solver does better on 100 lines than on a few,

## With --input, no write reaches the user's files, even through a link, and nothing is left.
$ mkdir -p temporary outside/deep home; cd home
> echo mine | tee input.txt notes.txt ../outside/deep/data.txt >/dev/null
> ln -s "$PWD/notes.txt" link; ln -s ../outside out; ln -s .. up; ln -s "$PWD/../absent" dangling
> TMPDIR=$PWD/../temporary snailfish test --input input.txt -- sh -c '
>     test -s out/deep/data.txt && test -s link && planted weights <input.txt
>     for f in notes.txt link out/deep/data.txt up/new dangling new "$1"; do echo changed >"$f"; done
>     mkdir -p locked/in; chmod 500 locked' sh "$(pwd -P)/notes.txt" | grep -o 'Likely mistake: [a-z-]*'
> cat input.txt notes.txt ../outside/deep/data.txt; ls ../temporary; ls -d new ../new ../absent 2>/dev/null | wc -l | tr -d ' '
Likely mistake: weights-swapped
mine
mine
mine
0
$ (TMPDIR=$PWD/temporary snailfish test -- sh -c 'kill -TERM $PPID; sleep 600' {}; echo $?) 2>/dev/null; ls temporary
143

## It finds the files of its project that lie outside its folder, and they are copies too.
$ mkdir -p project/.git project/common project/2021/18; echo 'solve() { planted weights; }' >project/common/util.sh
> cd project/2021/18; snailfish test --input input.txt -- sh -c '
>     . ../../common/util.sh; solve <input.txt; echo "# changed" >>../../common/util.sh' | grep -o 'Likely mistake: [a-z-]*'
> cat ../../common/util.sh
Likely mistake: weights-swapped
solve() { planted weights; }

## Bad usage.
$ snailfish test -- ./missing
snailfish: error: cannot run './missing': No such file or directory
...
[status 2]
$ for name in /absent/input.txt a/../../input.txt .; do snailfish test --input $name -- planted 2>&1 | head -n 1; done
snailfish: error: --input takes a plain relative path, not '/absent/input.txt'
snailfish: error: --input takes a plain relative path, not 'a/../../input.txt'
snailfish: error: --input takes a plain relative path, not '.'
$ snailfish test --timeout 0 -- planted
snailfish: error: --timeout takes seconds, above 0 and up to 86400, not '0'
[status 2]
$ snailfish test --pattern '([0-9]+)' -- planted
snailfish: error: --pattern needs one group for each part, and has 1
...
[status 2]
$ snailfish test --pattern '(' -- planted 2>&1 | cut -d : -f 1-3
snailfish: error: --pattern is no regular expression
