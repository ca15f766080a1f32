## The puzzle's sample, with its published answers.
$ snailfish solve examples/sample.txt
part 1: 4140
  the final sum is [[[[6,6],[7,6]],[[7,7],[7,0]]],[[[7,7],[7,7]],[[7,8],[9,9]]]]
part 2: 3993
  line 9 + line 1 is [[[[7,8],[6,6]],[[6,0],[7,7]]],[[[7,8],[8,8]],[[7,9],[0,6]]]]
$ snailfish solve --part 1 - <examples/sample.txt
4140
$ snailfish solve examples/sample.txt --part=2
3993

## As people save it: a byte-order mark, CRLF, spaces, comments, blank lines, no final newline.
$ printf '\357\273\277# day 18\r\n\r\n' >saved.txt
> awk '{ gsub(/,/, ", "); printf "%s %s # line", (NR > 1 ? "\r\n\r\n" : ""), $0 }' examples/sample.txt >>saved.txt
> snailfish solve saved.txt | cut -c 1-18
part 1: 4140
  the final sum is
part 2: 3993
  line 19 + line 3
$ tr '\n' '\r' <examples/sample.txt | snailfish solve --part 1 -
4140

## One line, unreduced and with several digits.
$ echo '[11,1]' | snailfish solve -
part 1: 83
  the final sum is [[5,6],1]
no part 2: it adds two different lines, and this homework has only one
$ echo '[11,1]' | snailfish solve --part 2 -
snailfish: error: there is no part 2: it adds two different lines, and this homework has only one
[status 3]

## Anything else names the line and the cause.
$ printf 'Day 18\n[1,2]\n' | snailfish solve -
<stdin>:1:1: error: this line is not a pair
    Day 18
    ^~~~~~
hint: a homework has one pair on each line, such as [[1,2],3]; start a title or a remark with #
[status 2]
$ echo '<!DOCTYPE html>' | snailfish solve -
...
hint: this looks like a web page saved by mistake: log in, then download the input again
[status 2]
$ printf '[1,2]\n[[1,2],3' | snailfish solve -
<stdin>:2:9: error: the number is cut short: expected ']'
    [[1,2],3
            ^
[status 2]
$ printf '[1,2]\n[1,2,3]\n' | snailfish solve -
<stdin>:2:5: error: expected ']', found ','
    [1,2,3]
        ^
hint: a pair has two elements
[status 2]
$ printf '[1,2][3,4]\n' | snailfish solve -
<stdin>:1:6: error: expected nothing after the number, found '['
...
[status 2]
$ printf '[1,\033[2J]\n' | snailfish solve -
<stdin>:1:4: error: expected a regular number or '[', found '\x1B'
    [1,\x1B[2J]
       ^~~~
[status 2]
$ printf '\377\376[\0001\000' | snailfish solve -
<stdin>:1:4: error: this file is saved as UTF-16
...
[status 2]
$ echo '# nothing' | snailfish solve -
snailfish: error: '<stdin>' holds no numbers
...
[status 2]
$ snailfish solve /dev/zero
/dev/zero:1:1: error: '/dev/zero' is not a text file: it holds NUL bytes
...
[status 2]
$ { snailfish -e 'for i in range(20000) do print [1,2] end'; printf '[\000'; } | snailfish solve -
<stdin>:20001:2: error: '<stdin>' is not a text file: it holds NUL bytes
...
[status 2]
$ printf '[1,2]\n[1,1000]\n[3,4]\n' | snailfish solve --set steps=100 - 2>&1 | grep while
  while adding number 2 of 3
$ snailfish solve examples
snailfish: error: cannot read 'examples': Is a directory
[status 2]
$ snailfish solve absent.txt
snailfish: error: cannot read 'absent.txt': No such file or directory
[status 2]

## Usage.
$ snailfish solve
snailfish: error: something is missing; usage: snailfish solve [--part 1|2] FILE
hint: see `snailfish solve --help`
[status 2]
$ snailfish solve --part 3 examples/sample.txt
snailfish: error: --part takes a whole number from 1 to 2, not '3'
[status 2]
$ snailfish solve --fast examples/sample.txt
snailfish: error: unknown option '--fast'
hint: see `snailfish solve --help`
[status 2]
