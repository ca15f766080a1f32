## Format 1 is pinned: sheets that people hold are marked against these very questions.
## If this fails, mend the generator. Never change what is expected here.
$ for level in 1 2 3; do snailfish worksheet --seed 7 --level $level | sed -n '1p; s/^#   \[/[/p'; done
snailfish worksheet, format 1, seed 7, level 1, count 6
[[8,[6,6]],[5,15]]
[[2,4],[[[[8,9],7],6],1]]
[[[2,4],2],1]
[[[[15,[9,2]],[6,1]],1],3]
[[[4,2],10],[2,[9,11]]]
[4,[5,[1,[5,5]]]] + [4,9]
snailfish worksheet, format 1, seed 7, level 2, count 6
[9,[[[11,[6,1]],7],[1,2]]]
[9,4] + [[[7,5],[[3,3],9]],6]
[[4,6],[5,[9,3]]]
[[14,[[8,[12,8]],[1,[9,3]]]],[9,9]]
[[[[12,5],12],[7,6]],3]
[7,[[[3,2],[6,9]],8]] + [9,7]
snailfish worksheet, format 1, seed 7, level 3, count 6
[[[[8,7],[11,[4,6]]],8],4]
[[7,4],[[2,[8,3]],[6,[2,4]]]] + [4,4]
[[9,[6,2]],[9,[[4,5],[1,2]]]]
[[[[4,11],[12,2]],[4,11]],4]
[[17,[2,1]],[[[5,[14,5]],3],3]]
[2,1] + [[7,[[8,5],6]],[5,[[1,2],8]]]
$ for seed in 0 1 2 3 4 5 6 7 8 9223372036854775807; do for level in 1 2 3; do
>     snailfish worksheet --seed $seed --level $level --count 50
> done; done | grep '^#   \[' | cksum
1084425037 47378
$ echo 'Ana Díaz' | snailfish worksheet --seed 7 --names - --out pin && sed -n 1,4p pin/Ana-Díaz.txt
Wrote 1 sheet and its key.
snailfish worksheet, format 1, seed 82403172815, level 1, count 6
personal copy

name: Ana Díaz
## So is format 2.
$ for seed in 0 1 2 9223372036854775807; do for level in 1 2 3; do
>     snailfish worksheet --seed $seed --level $level --count 50 --topics 1,2,3,4,5,6,7,8,9,10,11
> done; done | grep -E '^(question|#   \[)' | cksum
3431240051 58616
$ snailfish worksheet --seed 7 --count 3 --topics 'confluence, Strategies' | grep -E '^(snailfish|question)'
snailfish worksheet, format 2, seed 7, level 1, count 3, topics strategies,confluence
question 1 (1 point). Give the part that explodes or splits first under the rightmost strategy:
question 2 (2 points). Give both normal forms of this number:
question 3 (1 point). Give the part that explodes or splits first under the rightmost strategy:
$ snailfish worksheet --topics split,practice
snailfish: error: there is no topic 'practice'
hint: choose from trees, depth, magnitude, split, explode, neighbours, order, addition, strategies, confluence, termination
[status 2]
## The text form is ASCII, and narrow enough for e-mail.
$ snailfish worksheet --seed 7 --level 3 --count 50 --key | LC_ALL=C grep -cE '[^ -~]|.{73}'
0
[status 1]
$ snailfish worksheet | grep -c '^snailfish worksheet, format 1, seed [0-9]*, level 1, count 6$'
1
## A page has a tree for each question, and either room to write or the answers.
$ snailfish worksheet --seed 7 --as html >s.html; grep -c '<svg' s.html; grep -c 'class="answer"' s.html
6
0
[status 1]
$ snailfish worksheet --seed 7 --as html --key >k.html; grep -c 'class="line"' k.html; grep -c 'class="answer"' k.html
0
7
$ snailfish worksheet --seed 7 --as tex >s.tex; grep -c 'begin{tikzpicture}' s.tex; grep -c '^.answer{' s.tex
6
0
[status 1]
$ snailfish worksheet --seed 7 --as tex --key >k.tex; grep -c '^.answerline' k.tex; grep -c '^.answer{' k.tex
0
7
## Each name gets a sheet of its own, even a namesake.
$ printf '\357\273\277Sam Lee\r\n\r\n# absent\r\n  sam lee \r\n../<Zoë>\r\n' >names.txt
$ snailfish worksheet --seed 7 --level 2 --names names.txt --out a/b && LC_ALL=C ls a/b | cat
Wrote 3 sheets and their keys.
Sam-Lee.txt
Zoë.txt
sam-lee-2.txt
$ snailfish mark a/b-keys/*.key.txt 2>/dev/null | cut -d, -f3 | sort -u | grep -c '[0-9]'
3
$ snailfish worksheet --seed 7 --as html --names names.txt --out a/b/ && grep -h 'Name:' a/b/Zoë.html
Wrote 3 sheets and their keys.
<label class="name">Name: <input id="name" dir="auto" required value="../&lt;Zoë&gt;"></label>
## Many file systems do not tell case apart.
$ printf 'Zoë\nZOË\n' | snailfish worksheet --seed 7 --names - --out plain && LC_ALL=C ls plain | cat
Wrote 2 sheets and their keys.
ZOË-2.txt
Zoë.txt
## Nothing is replaced, and nothing is written beside what would have been.
$ mkdir kept && echo mine >kept/Zoë.txt && snailfish worksheet --seed 7 --names names.txt --out kept
snailfish: error: 'kept/Zoë.txt' is already there, so no file was written
hint: name another folder, or move the old files away
[status 2]
$ ls kept* | cat; cat kept/*
Zoë.txt
mine
$ snailfish worksheet --seed 7 --names names.txt --out names.txt/x
snailfish: error: cannot make the folder 'names.txt/x': Not a directory
[status 2]
$ printf 'Zo\353\n' >latin.txt; snailfish worksheet --seed 7 --names latin.txt --out x
latin.txt:1:1: error: this line is not in UTF-8
    Zo\xEB
    ^~~~~~
hint: it may be in Latin-1 or Windows-1252 ("ANSI"); save it as UTF-8, which Excel calls "CSV UTF-8"
[status 2]
$ printf '%0101d\n' 0 | snailfish worksheet --seed 7 --names - --out x 2>&1 | sed -n 1p
<stdin>:1:1: error: limit reached: this name has more than 100 characters
$ echo | snailfish worksheet --seed 7 --names - --out x
snailfish: error: '<stdin>' holds no names
hint: write one name on each line
[status 2]
$ snailfish worksheet --seed 7 --names names.txt
snailfish: error: --names and --out go together
hint: one sheet goes to standard output: add `> sheet.txt` to save it
[status 2]
$ snailfish worksheet --key
snailfish: error: --key needs the --seed of the sheet that it answers
[status 2]
$ snailfish worksheet --seed 7 --as pdf
snailfish: error: --as takes text, html or tex
[status 2]
$ snailfish worksheet --seed 7 --level 4
snailfish: error: the level must be a whole number from 1 to 3, not '4'
[status 2]
$ snailfish worksheet --seed 7 --count 0
snailfish: error: the count must be a whole number from 1 to 50, not '0'
[status 2]
