$ snailfish worksheet --seed 7 --level 2 | sed 's/^name:/name: Zoë Lee/' >blank.txt; pupil <blank.txt >right.txt
$ snailfish worksheet --seed 7 --count 2 --key >key.txt; snailfish mark right.txt blank.txt key.txt
file,name,seed,score,out_of,q1,q2,q3,q4,q5,q6,note
right.txt,Zoë Lee,7,19,19,4,4,1,1,5,4,
blank.txt,Zoë Lee,7,0,19,0,0,0,0,0,0,no answers found
key.txt,,7,2,2,1,1,,,,,answer key
Marked 3 sheets, with a mean score of 67%.
## The way that a sheet travelled changes no score.
$ mkdir way; cd way; s=../right.txt
> { printf '\357\273\277'; awk '{ printf "%s\r\n", $0 }' $s; } >notepad
> tr '\n' '\r' <$s >old-mac
> LC_ALL=C tr a-z A-Z <$s >upper
> sed 's/[],:[]/ & /g; s/ /  /g; s/^/ /; s/$/	/; G' $s >spaces
> sed "s/ /$(printf '\302\240')/g" $s >no-break
> { echo 'On Monday at 10:30, a teacher wrote:'; sed 's/^/> > /' $s; } >quoted
> { cat $s; sed 's/^/> /' ../blank.txt; } >top-posted
> sed '/^\[/s/,/, /g' $s | fold -s -w 44 >wrapped
> { sed '$d' $s; printf -- '-- \nName: Someone Else\n[[1,2],3] 555 0100\n'; } >signed
> awk '/^answer:/ { printf "answer: "; next } 1' $s >same-line
> awk '/^question/ { printf "%s ", $0; next } /^(#|answer)/ { next } 1' $s >after-heading
> sed 's/^#   \[.*/#   [1,1]/; s/Reduce this/Admire this/; s/([0-9] point/(9 point/' $s >edited
> sed 's/^question \([0-9]\).*/Q\1/; s/^\[/after step 1: [/' $s >retyped
> sed 's/^\[/step #1 [/' $s >numbered
> sed '/^#/d; s/^question \([0-9]\).*/q\1./' $s | awk '/^q/ { printf "%s ", $0; next } !/^answer/' >short
> sed 's/^234$/234 because: 3*24 + 2*81/; s/^\[12,8\]$/LRLR: it is too deep/' $s >reasoned
> awk '1; /^answer:/ { print "Question 6 was the hardest" }' $s >chatty
> sed "s/,/,$(printf '\342\200\213')/g" $s >zero-width
> { sed 's/Zoë/ZOË/' $s; sed 's/^/> /' ../blank.txt; } >shouted
> { sed '/^name/d' $s | sed '$d'; printf 'name: Zo\353\n'; } >latin-1
> snailfish mark * 2>/dev/null | cut -d, -f1,4,5,12
file,score,out_of,note
after-heading,19,19,
chatty,19,19,
edited,19,19,
latin-1,19,19,the name is not in UTF-8
no-break,19,19,
notepad,19,19,
numbered,19,19,
old-mac,19,19,
quoted,19,19,
reasoned,19,19,
retyped,19,19,
same-line,19,19,
short,19,19,
shouted,19,19,
signed,19,19,
spaces,19,19,
top-posted,19,19,
upper,19,19,
wrapped,19,19,
zero-width,19,19,
## A sheet that cannot be read gets a row, and the others are still marked.
$ sed '1s/format 1/format 2/' right.txt >newer; sed '1s/level 2/level 9/' right.txt >damaged
> sed 1d right.txt >headless; sed '/^question/d' right.txt >bare; cat right.txt key.txt >two
> sed 's/Zoë/Sam/' right.txt | cat right.txt - >pair; printf '\377\376s\000' >utf-16
> awk 'BEGIN { while (i++ < 100001) print "123456789" }' >huge
> snailfish mark newer damaged headless bare two pair utf-16 huge way absent right.txt 2>/dev/null
file,name,seed,score,out_of,q1,q2,q3,q4,q5,q6,note
newer,,,,,,,,,,,"not marked: the sheet has format 2, and this release knows only format 1"
damaged,,,,,,,,,,,"not marked: the header is damaged: it needs its seed, level and count"
headless,Zoë Lee,,,,,,,,,,"not marked: not a text worksheet: no line starts with 'snailfish worksheet, format'"
bare,Zoë Lee,,,,,,,,,,"not marked: the headings, such as 'question 1', are missing"
two,Zoë Lee,,,,,,,,,,not marked: the file holds two different sheets
pair,Zoë Lee,,,,,,,,,,not marked: the file holds the sheets of two people
utf-16,,,,,,,,,,,not marked: this file is saved as UTF-16
huge,,,,,,,,,,,"not marked: limit reached: the sheet has more than 1,000,000 bytes"
way,,,,,,,,,,,not marked: cannot read 'way': Is a directory
absent,,,,,,,,,,,not marked: cannot read 'absent': No such file or directory
right.txt,Zoë Lee,7,19,19,4,4,1,1,5,4,
[status 2]
$ snailfish mark newer
newer:1:1: error: the sheet has format 2, and this release knows only format 1
    snailfish worksheet, format 2, seed 7, level 2, count 6
    ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
file,name,seed,score,out_of,note
newer,,,,,"not marked: the sheet has format 2, and this release knows only format 1"
Marked 0 sheets; 1 could not be read.
[status 2]
## The teacher is told where to look.
$ sed '/^question 6/,$d; s/^234$/lots/' right.txt >cut.txt; snailfish mark cut.txt 2>/dev/null
file,name,seed,score,out_of,q1,q2,q3,q4,q5,q6,note
cut.txt,Zoë Lee,7,14,19,4,4,0,1,5,0,"q3 has text that could not be read; q6 is missing"
$ awk '/^answer:/ && !seen++ { print; getline; next } 1' right.txt | snailfish mark - 2>/dev/null | cut -d, -f4,12
score,note
19,q1 skips steps
$ sed 's/^234$/235/' right.txt | snailfish mark - 2>&1
file,name,seed,score,out_of,q1,q2,q3,q4,q5,q6,note
'-,Zoë Lee,7,18,19,4,4,0,1,5,4,
Marked 1 sheet, with a mean score of 95%.
Mistakes, by the sheets that show them:
    1  other: slips that fit no known mistake.
## A name may stand under its label, as answers do.
$ awk '/^name:/ { print "name:\n"; $0 = "Sam Hill" } 1' right.txt | snailfish mark - 2>/dev/null | cut -d, -f2,4
name,score
Sam Hill,19
## Names and file names stay text.
$ sed 's/^name:.*/name: =SUM(1,2)/' right.txt >./=a.txt; snailfish mark =a.txt 2>/dev/null
file,name,seed,score,out_of,q1,q2,q3,q4,q5,q6,note
'=a.txt,"'=SUM(1,2)",7,19,19,4,4,1,1,5,4,
## Feedback is named after the student, or else the file, and replaces nothing.
$ snailfish mark --feedback letters right.txt blank.txt cut.txt key.txt >/dev/null 2>&1; LC_ALL=C ls letters | cat
Zoë-Lee-2.feedback.txt
Zoë-Lee-3.feedback.txt
Zoë-Lee.feedback.txt
key.feedback.txt
$ sed -n 1,6p letters/Zoë-Lee.feedback.txt; grep -c 'No answer' letters/Zoë-Lee-2.feedback.txt; grep 'Could not' letters/*-3.*
Feedback for Zoë Lee: 19 out of 19
(snailfish worksheet, format 1, seed 7, level 2, count 6)

Question 1, 4 of 4. Reduce this number, one state a line:
  [9,[[[11,[6,1]],7],[1,2]]]
  Right.
6
  Could not read that: expected an integer, such as 27.
$ cksum letters/* >before; snailfish mark --feedback letters =a.txt blank.txt >/dev/null
Marked 2 sheets, with a mean score of 50%.
snailfish: error: 'letters/Zoë-Lee.feedback.txt' is already there, so no file was written
hint: name another folder, or move the old files away
[status 2]
$ cksum letters/* | cmp - before
