$ snailfish worksheet --seed 7 --level 2 | sed 's/^name:/name: Zoe Lee/' >blank.txt; pupil <blank.txt >right.txt
$ snailfish worksheet --seed 7 --count 2 --key >key.txt; snailfish mark right.txt blank.txt key.txt
file,name,seed,score,out_of,q1,q2,q3,q4,q5,q6,note
right.txt,Zoe Lee,7,19,19,4,4,1,1,5,4,
blank.txt,Zoe Lee,7,0,19,0,0,0,0,0,0,no answers found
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
> { sed '$d' $s; printf -- '-- \nName: Someone Else\n555 0100\n'; } >signed
> awk '/^answer:/ { printf "answer: "; next } 1' $s >same-line
> awk '/^question/ { printf "%s ", $0; next } /^(#|answer)/ { next } 1' $s >after-heading
> sed 's/^#   \[.*/#   [1,1]/; s/Reduce this/Admire this/; s/([0-9] point/(9 point/' $s >edited
> sed 's/^question \([0-9]\).*/Q\1/; s/^\[/after step 1: [/' $s >retyped
> sed 's/^\[/step #1 [/' $s >numbered
> sed 's/^\[\[/#1 [[/' $s >hashed
> sed '/^#/d; s/^question \([0-9]\).*/q\1./' $s | awk '/^q/ { printf "%s ", $0; next } !/^answer/' >short
> sed 's/^234$/234 because: 3*24 + 2*81/; s/^\[12,8\]$/LRLR: it is too deep/' $s >reasoned
> awk '1; /^answer:/ && !seen++ { print "Question 6 was the hardest" }' $s >chatty
> sed "s/,/,$(printf '\342\200\213')/g" $s >zero-width
> { sed 's/Zoe/ZOE/' $s; sed 's/^/> /' ../blank.txt; } >shouted
> { sed '/^name/d' $s | sed '$d'; printf 'name: Zo\353\n'; } >latin-1
> awk '1; /^\[/ { print "--"; print "-- " }' $s >divided
> awk '/^answer:/ { n = 0 } /^\[\[/ { printf "[%d] ", ++n } 1' $s | sed 's/^\[12,8\]$/12,8/' >labelled
> sed 's/^question [0-9]/*&*/; s/\* (.*/*/' $s >bold
> sed 's/^234$/3) &/; s/^\[12,8\]$/4. &/' $s >renumbered
> { sed '$d' $s; printf '%s\n' 'Kind regards,' Zoe 'Sent from my phone' 'On 3 May at 10:30, <t@school.example>' wrote:; } >phoned
> sed '/^\[/s/,/，/g; /^\[/s/]/】/g; s/^234$/２３４/; s/^question \([0-9]\).*/Question #\1：/' $s >wide
> snailfish mark * 2>/dev/null | sed 1d | cut -d, -f1,4,5,12
after-heading,19,19,
bold,19,19,
chatty,19,19,q1 has words for you to read: 'Question 6 was the hardest'
divided,19,19,
edited,19,19,
hashed,19,19,
labelled,19,19,
latin-1,19,19,the name is not in UTF-8
no-break,19,19,
notepad,19,19,
numbered,19,19,
old-mac,19,19,
phoned,19,19,
quoted,19,19,
reasoned,19,19,
renumbered,19,19,
retyped,19,19,"q4 has words for you to read: 'after step 1: [12
same-line,19,19,
short,19,19,
shouted,19,19,
signed,19,19,
spaces,19,19,
top-posted,19,19,
upper,19,19,
wide,19,19,
wrapped,19,19,
zero-width,19,19,
## A sheet that cannot be read gets a row, and the others are still marked.
$ sed '1s/format 1/format 3/' right.txt >newer; sed '1s/level 2/level 9/' right.txt >damaged
> sed 1d right.txt >headless; sed '/^question/d' right.txt >bare; cat right.txt key.txt >two
> sed 's/Zoe/Sam/' right.txt | cat right.txt - >pair; printf '\377\376s\000' >utf-16
> awk 'BEGIN { while (i++ < 100001) print "123456789" }' >huge
> snailfish mark newer damaged headless bare two pair utf-16 huge way absent right.txt 2>/dev/null
file,name,seed,score,out_of,q1,q2,q3,q4,q5,q6,note
newer,Zoe Lee,,,,,,,,,,"not marked: the sheet has format 3, and this release knows only formats 1 and 2"
damaged,Zoe Lee,,,,,,,,,,"not marked: the header is damaged: it needs its seed, level and count"
headless,Zoe Lee,,,,,,,,,,"not marked: not a text worksheet: no line starts with 'snailfish worksheet, format'"
bare,Zoe Lee,,,,,,,,,,"not marked: the headings, such as 'question 1', are missing"
two,Zoe Lee,,,,,,,,,,not marked: the file holds two different sheets
pair,Zoe Lee,,,,,,,,,,not marked: the file holds the sheets of two people
utf-16,,,,,,,,,,,not marked: this file is saved as UTF-16
huge,,,,,,,,,,,"not marked: limit reached: the sheet has more than 1,000,000 bytes"
way,,,,,,,,,,,not marked: cannot read 'way': Is a directory
absent,,,,,,,,,,,not marked: cannot read 'absent': No such file or directory
right.txt,Zoe Lee,7,19,19,4,4,1,1,5,4,
[status 2]
$ snailfish mark newer
newer:1:1: error: the sheet has format 3, and this release knows only formats 1 and 2
    snailfish worksheet, format 3, seed 7, level 2, count 6
    ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
file,name,seed,score,out_of,note
newer,Zoe Lee,,,,"not marked: the sheet has format 3, and this release knows only formats 1 and 2"
Marked 0 sheets; 1 could not be read.
[status 2]
## The teacher is told where to look.
$ sed '/^question 6/,$d; s/^234$/lots/' right.txt >cut.txt; snailfish mark cut.txt 2>/dev/null
file,name,seed,score,out_of,q1,q2,q3,q4,q5,q6,note
cut.txt,Zoe Lee,7,14,19,4,4,0,1,5,0,"q3 could not be read: expected an integer, such as 27; q6 is missing"
$ awk '/^answer:/ && !seen++ { print; getline; next } 1' right.txt | snailfish mark - 2>/dev/null | cut -d, -f4,12
score,note
18,q1 skips steps
$ sed 's/^234$/235/' right.txt | snailfish mark - 2>&1
file,name,seed,score,out_of,q1,q2,q3,q4,q5,q6,note
'-,Zoe Lee,7,18,19,4,4,0,1,5,4,
Marked 1 sheet, with a mean score of 95%.
Mistakes, by the sheets that show them:
    1  other: slips that fit no known mistake.
$ sed 's/count 6/count 2/; s/^234$/234 or 243/' right.txt | snailfish mark - 2>/dev/null | cut -d, -f4,5,12
score,out_of,note
18,19,"the header was changed; q3 offers more than one answer"
$ sed 's/^234$/243/' right.txt | cat right.txt - | snailfish mark - 2>/dev/null | cut -d, -f4,12
score,note
18,q3 offers more than one answer
$ sed 's/^234$/234 # or 243/' right.txt | snailfish mark - 2>/dev/null | cut -d, -f4,12
score,note
18,q3 offers more than one answer
$ sed 's/^234$/# 234/' right.txt >comment; { cat right.txt; echo 'PS: for question 3, or 243'; } >after
> { sed '/^question 6/q' right.txt; echo 'end of sheet'; sed '1,/^question 6/d' right.txt; } >below
> snailfish mark comment after below 2>/dev/null | sed 1d | cut -d, -f4,12-
18,"has answers in comments or outside the questions, which were not read"
19,"has answers in comments or outside the questions, which were not read"
15,"has answers in comments or outside the questions, which were not read"
$ sed 's/^234$/234 tai jotain/' right.txt | snailfish mark - 2>/dev/null | cut -d, -f4,12
score,note
19,q3 has words for you to read: '234 tai jotain'
## A label at odds with its place is followed only to a question that has no other answer.
$ sed 's/^\[12,8\]$/Q3: &/' right.txt >mislabelled; sed '/^234$/d; s/^\[12,8\]$/&\
> Q3: 234/' right.txt >misplaced; snailfish mark mislabelled misplaced 2>/dev/null | cut -d, -f8,9,12-
q3,q4,note
1,0,"q4 has lines labelled Q3, which were not marked"
1,1,"q4 has lines labelled Q3, which were marked as that"
$ { cat right.txt; echo 'Q7: 12'; } | snailfish mark - 2>/dev/null | cut -d, -f4,12-
score,note
19,"has answers in comments or outside the questions, which were not read"
## A document is named for what it is.
$ printf '%%PDF-1.7\n' >a; printf '{\\rtf1 snailfish' >b; printf '\320\317\021\340\0' >c; snailfish worksheet --as html >d
> snailfish mark a b c d 2>/dev/null
file,name,seed,score,out_of,note
a,,,,,"not marked: this is a PDF file; ask the student for the text file (.txt) with their answers"
b,,,,,"not marked: this is an RTF document; ask the student to save it as plain text (.txt)"
c,,,,,"not marked: this is a Word or other Office document; ask the student to save it as plain text (.txt)"
d,,,,,"not marked: this is a web page; ask the student for the file that its button ""Save my answers"" makes"
[status 2]
## A name may stand under its label, as answers do.
$ awk '/^name:/ { print "name:\n"; $0 = "Sam Hill" } 1' right.txt | snailfish mark - 2>/dev/null | cut -d, -f2,4
name,score
Sam Hill,19
## Names and file names stay text.
$ sed 's/^name:.*/name: =SUM(1,2)/' right.txt >./=a.txt; snailfish mark =a.txt 2>/dev/null
file,name,seed,score,out_of,q1,q2,q3,q4,q5,q6,note
'=a.txt,"'=SUM(1,2)",7,19,19,4,4,1,1,5,4,
## Feedback is named after the file where a name would not tell whose it is, and replaces nothing.
$ snailfish mark --feedback letters right.txt blank.txt cut.txt key.txt >/dev/null 2>&1; LC_ALL=C ls letters | cat
blank.feedback.txt
cut.feedback.txt
key.feedback.txt
right.feedback.txt
$ sed -n 1,6p letters/right.feedback.txt; grep -c 'No answer' letters/blank.feedback.txt; grep 'Could not' letters/cut.*
Feedback for Zoe Lee: 19 out of 19
(snailfish worksheet, format 1, seed 7, level 2, count 6)

Question 1, 4 of 4. Reduce this number, one state a line:
  [9,[[[11,[6,1]],7],[1,2]]]
  Right.
6
  Could not read that: expected an integer, such as 27.
$ cksum letters/* >before; snailfish mark --feedback letters =a.txt key.txt >/dev/null
Marked 2 sheets, with a mean score of 100%.
snailfish: error: 'letters/key.feedback.txt' is already there, so no file was written
hint: name another folder, or move the old files away
[status 2]
$ cksum letters/* | cmp - before
