## `to` never replaces what a view did not write, and `to!` does.
$ cp examples/sample.txt input.txt; snailfish -e 'trace sum(load("input.txt")) to "input.txt"' 2>said
[status 2]
$ grep -o "error.*" said; tail -n 1 said
error: 'input.txt' already exists, and holds something else
hint: name another file, or write `to!` in place of `to` to replace it
$ cmp input.txt examples/sample.txt && snailfish -e 'trace [10,1] to! "input.txt"' && grep -c split input.txt
1

## A figure replaces a figure, in every format that has comments, even with CRLF line ends.
$ for kind in svg dot mmd tex; do
>     snailfish -e "draw [1,2] to \"a.$kind\"; draw [3,77] to \"a.$kind\"" && grep -q 77 a.$kind || echo $kind
> done
> snailfish -e 'trace [10,1] to "a.html"; trace [11,1] to "a.html"'
> awk '{ printf "%s\r\n", $0 }' a.tex >crlf.tex; snailfish -e 'draw [1,2] to "crlf.tex"'

## The signature counts only as the whole of the last line.
$ { echo before; cat a.tex; echo after; } >lecture.tex; snailfish -e 'draw [1,2] to "lecture.tex"' 2>/dev/null
[status 2]
$ { printf 'mine '; tail -n 1 a.tex; } >quote.tex; snailfish -e 'draw [1,2] to "quote.tex"' 2>/dev/null
[status 2]

## A figure with no signature, text and JSON are replaced only by the same again.
$ sed '$d' a.svg >bare.svg; snailfish -e 'draw [3,78] to "bare.svg"' 2>/dev/null
[status 2]
$ snailfish -e 'draw [3,77] to "bare.svg"' && cmp a.svg bare.svg
$ for round in 1 2; do snailfish -e 'trace [1,900] to "t.txt"; trace [1,900] to "t.jsonl"'; done
$ { cat t.txt; echo my remark; } >longer.txt; snailfish -e 'trace [1,900] to "longer.txt"' 2>/dev/null
[status 2]
$ sed '$d' t.txt >shorter.txt; snailfish -e 'trace [1,900] to "shorter.txt"' 2>/dev/null
[status 2]

## An empty file has nothing to lose. A replaced file keeps its links and its permissions.
$ : >empty.txt; chmod 600 empty.txt; ln -s empty.txt link.txt; snailfish -e 'trace [1,900] to "link.txt"'
> cmp t.txt empty.txt && test -h link.txt && find empty.txt -perm 600
empty.txt

## A failed write or a signal leaves the old file, and no temporary one.
## The size limit would cut the counts of a build for coverage too, so they get no folder to go to.
$ mkdir kept; echo old >kept/t.txt
> (ulimit -f 1; GCOV_PREFIX=kept/t.txt snailfish -e 'trace [1,9000] to! "kept/t.txt"' 2>&1 | grep -o 'error: .*')
> ls -A kept; cat kept/t.txt
error: cannot write 'kept/t.txt': File too large
t.txt
old
$ mkfifo pipe; for signal in TERM HUP; do
>     with_hangups snailfish -e 'trace sum(load("pipe")) to! "kept/t.txt"' &
>     { ls -A kept | grep -c snailfish; kill -s $signal $!; } 3>pipe
>     wait $! 2>/dev/null; kill -l $?; ls -A kept; cat kept/t.txt
> done
1
TERM
t.txt
old
1
HUP
t.txt
old

## A signal that is ignored, as under nohup, stays so.
$ trap '' HUP; snailfish -e 'trace sum(load("pipe")) to! "kept/t.txt"' &
> { kill -s HUP $!; printf '[1,2]\n[3,4]\n' >&3; } 3>pipe
> wait $!; grep -c '\[\[1,2\],\[3,4\]\]' kept/t.txt
1

## --sealed writes nothing, and reads only the files on the command line, under any name.
$ snailfish --sealed -e 'len(load(args[0])); len(load("./examples/../examples/sample.txt"))' examples/sample.txt
10
10
$ for code in 'load("t.txt")' 'load("missing")' 'load("-")' 'draw 1 to "new.svg"' 'draw 1 to! args[0]'; do
>     snailfish --sealed -e "$code" input.txt 2>&1 | grep -o 'error.*'
> done; test ! -f new.svg
error: cannot read 't.txt': --sealed allows only the files on the command line
error: cannot read 'missing': --sealed allows only the files on the command line
error: cannot read '-': --sealed allows only the files on the command line
error: cannot write 'new.svg': --sealed allows no writing
error: cannot write 'input.txt': --sealed allows no writing
$ echo '6 * 7' >answer.sf; snailfish --sealed answer.sf; snailfish --sealed <answer.sf
42
42
$ printf ':load answer.sf\n:save new.sf\n:edit new.sf\n' | snailfish --sealed -i
snailfish: error: cannot read 'answer.sf': --sealed allows only the files on the command line
snailfish: error: cannot write 'new.sf': --sealed allows no writing
snailfish: error: cannot write 'new.sf': --sealed allows no writing

## `import` and `run` obey it too, and `try` cannot get round it.
$ mkdir sub; echo 'import "../answer.sf"' >sub/main.sf; snailfish --sealed sub/main.sf answer.sf
42
$ snailfish --sealed sub/main.sf 2>&1 | grep -o 'error.*'
error: cannot read 'sub/../answer.sf': --sealed allows only the files on the command line
$ echo 'draw 1 to "new.svg"' >writer.sf
> snailfish --sealed -e 'try(fn() = run("answer.sf")); try(fn() = run(args[0]))' writer.sf; test ! -f new.svg
{false, "cannot read 'answer.sf': --sealed allows only the files on the command line"}
{false, "cannot write 'new.svg': --sealed allows no writing"}
