## From a school's export to the marks. The roster's columns and its order come back.
$ printf '%s\r\n' 'Class 10b;;;' '' 'ID;Last name;First name;Email' '0071;Díaz;Ana;ana@school.example' \
>     '102;Lee;Kim;' '103;Lee;Kim;' '104;Hill;Sam;' '105;Roy;Eve;' '106;Fox;Max;' '107;Wu;Li;' '108;Orr;Bo;' >roster.csv
$ snailfish worksheet --seed 7 --count 3 --names roster.csv --out out/ && LC_ALL=C ls out out-keys | xargs -n 5
Line 1 gets no sheet: Class 10b
Wrote 8 sheets and their keys.
out: Ana-Díaz.txt Bo-Orr.txt Eve-Roy.txt Kim-Lee-2.txt
Kim-Lee.txt Li-Wu.txt Max-Fox.txt Sam-Hill.txt out-keys:
Ana-Díaz.key.txt Bo-Orr.key.txt Eve-Roy.key.txt Kim-Lee-2.key.txt Kim-Lee.key.txt
Li-Wu.key.txt Max-Fox.key.txt Sam-Hill.key.txt class.txt
$ mkdir in; pupil <out/Ana-Díaz.txt >in/a.txt
> pupil weights-swapped <out/Kim-Lee.txt >in/z.txt; pupil <out/Kim-Lee-2.txt >in/b.txt
> sed 's/Ana Díaz/Sam Hill/' in/a.txt >in/c.txt
> pupil weights-swapped <out/Eve-Roy.txt >in/d.txt; pupil <out/Eve-Roy.txt >in/e.txt
> pupil weights-swapped <out/Max-Fox.txt | sed 's/count 3/count 2/; /^question 3/,$d' >in/f.txt
> printf 'PK\3\4\0word/document.xml' >'in/wu_4711_Li-Wu (1).docx'
> snailfish worksheet --seed 7 --count 3 | sed 's/^name:/& A Visitor/' | pupil >in/y.txt
$ snailfish mark --class out-keys --feedback letters in/* >marks.csv
snailfish: error: this is a Word document; ask the student to save it as plain text (.txt)
  in 'in/wu_4711_Li-Wu (1).docx'
Marked 7 sheets, with a mean score of 90%; 1 could not be read; 1 student handed
in nothing.
...
[status 2]
$ head -c 3 marks.csv | od -A n -t x1 | xargs; tail -c +4 marks.csv | cut -d, -f1-3,5,7-
ef bb bf
ID,Last name,First name,file,score,out_of,q1,q2,q3,note
"=""0071""",Díaz,Ana,in/a.txt,3,3,1,1,1,their sheet was handed in by Sam Hill
102,Lee,Kim,in/z.txt,2,3,1,1,0,
103,Lee,Kim,in/b.txt,3,3,1,1,1,
104,Hill,Sam,in/c.txt,3,3,1,1,1,has someone else's sheet: it was made for Ana Díaz
105,Roy,Eve,in/e.txt,3,3,1,1,1,"handed in twice; not counted: in/d.txt, with 2 of 3"
106,Fox,Max,in/f.txt,2,3,1,1,0,"the header was changed; q3 is missing"
107,Wu,Li,in/wu_4711_Li-Wu (1).docx,,,,,,"not marked: this is a Word document; ask the student to save it as plain text (.txt)"
108,Orr,Bo,,,,,,,handed in nothing
,,,in/y.txt,3,3,1,1,1,'A Visitor' is not in the class
## Each letter bears the name of the sheet that was handed out.
$ head -n 1 letters/Kim-Lee.feedback.txt; head -n 1 letters/Kim-Lee-2.feedback.txt
Feedback for Kim Lee: 2 out of 3
Feedback for Kim Lee: 3 out of 3
$ cp in/z.txt Kim-Lee.txt; cp in/b.txt Kim-Lee-2.txt
> snailfish mark --feedback alone Kim-Lee-2.txt >/dev/null 2>&1; ls alone | cat
> snailfish mark --feedback both Kim-Lee-2.txt Kim-Lee.txt >/dev/null 2>&1; diff both/Kim-Lee.feedback.txt letters
Kim-Lee-2.feedback.txt
## What was handed out overrules any header.
$ sed '1s/seed [0-9]*/seed 1/' in/e.txt >seed; sed '1s/level 1/level 9/' in/e.txt >level; sed 1d in/e.txt >none
> sed 's/Eve Roy/roy, Eve/' in/e.txt >nickname
> for file in seed level none nickname; do snailfish mark --class out-keys $file 2>/dev/null | grep Roy | cut -d, -f7,12; done
3,the header was changed
3,the header was changed
3,the header was changed
3,"signed 'roy
## A name is known without its accents or with them apart, and so is one in a site's file names.
$ sed "s/Ana Díaz/Ana Di$(printf '\314\201')az/" in/a.txt >apart; sed 's/Ana Díaz/diaz ana/' in/a.txt >bare
> mkdir 'Ana Díaz_17_submission'; echo %PDF- | tee 'Ana Díaz_17_submission/scan.pdf' >'Week 1 - Ana Diaz.pdf'
> for file in apart bare; do snailfish mark --class out-keys $file 2>/dev/null | grep 0071 | cut -d, -f7,12; done
> for file in Ana*/* Week*; do snailfish mark --class out-keys "$file" 2>/dev/null | grep 0071 | cut -d, -f5; done
3,
3,signed 'diaz ana'
Ana Díaz_17_submission/scan.pdf
Week 1 - Ana Diaz.pdf
## Nobody gets another's marks: not by a name that is not theirs, nor by a copy of their own file.
$ sed 's/Eve Roy/Sammy/' in/e.txt >Eve-Roy.txt; snailfish mark --class out-keys Eve-Roy.txt 2>/dev/null | grep Eve | cut -d, -f3,7,12
Eve,,"handed in nothing; their sheet was handed in by Sammy"
,3,"'Sammy' is not in the class; has someone else's sheet: it was made for Eve Roy"
$ cp in/e.txt hill_104_Sam-Hill.txt; snailfish mark --class out-keys in/d.txt hill* 2>/dev/null | grep Eve | cut -d, -f5,7,12-
in/d.txt,2,"handed in twice; not counted: hill_104_Sam-Hill.txt, with 3 of 3 (the file is named after Sam Hill)"
## Answers count before the blank sheet, its key, or last week's sheet.
$ sed '1s/seed [0-9]*/seed 1/' in/e.txt >old.txt
> snailfish mark --class out-keys in/d.txt out/Eve-Roy.txt out-keys/Eve-Roy.key.txt old.txt 2>/dev/null | grep Eve | cut -d, -f5,7
in/d.txt,2
## Names, files and seeds are the same in every locale, and an ID may come as it goes.
$ printf '%s\n' Name,ID 'Zoë,="0071"' ZOË,72 | LC_ALL=C snailfish worksheet --seed 7 --count 1 --names - --out plain
Wrote 2 sheets and their keys.
$ LC_ALL=C snailfish mark --class plain-keys plain/ZOË-2.txt 2>/dev/null | sed 1d | cut -d, -f1-4
Zoë,"=""0071""",,
ZOË,72,plain/ZOË-2.txt,46015605463
## Without the class, the returns are compared with each other.
$ snailfish mark in/a.txt in/c.txt in/f.txt 2>/dev/null | cut -d, -f2,9
name,note
Ana Díaz,has the same personal sheet as Sam Hill
Sam Hill,has the same personal sheet as Ana Díaz
Max Fox,has fewer questions than the others
$ mkdir older; for file in a b c e z; do sed '/^personal copy/d' in/$file.txt >older/$file; done
> snailfish mark older/* 2>/dev/null | grep -c 'same personal sheet'
2
$ sed 's/A Visitor/Another/' in/y.txt | snailfish mark - in/y.txt 2>/dev/null | cut -d, -f2,9
name,note
Another,
A Visitor,
## A latecomer joins the record, and the same sheets in another format add nobody.
$ printf 'Name,ID\nJo Late,109\n' | snailfish worksheet --seed 7 --count 3 --names - --out out
Wrote 1 sheet and its key.
$ snailfish worksheet --seed 7 --count 3 --as html --names roster.csv --out out
Line 1 gets no sheet: Class 10b
Wrote 8 sheets and their keys.
$ pupil <out/Jo-Late.txt | snailfish mark --class out-keys - 2>/dev/null | cut -d, -f1,3,5,8 | sed -n '9,$p'
108,Bo,,
109,,Jo Late,3
$ snailfish mark --class out in/a.txt
snailfish: error: 'out' holds no record of a class
hint: name the folder of keys, DIR-keys, that `snailfish worksheet --names FILE --out DIR` made
[status 2]
$ mkdir other; echo 'Mondays at ten' >other/class.txt; snailfish mark --class other in/a.txt
snailfish: error: 'other/class.txt' is not the record of a class
hint: `snailfish worksheet --names` writes one among the keys
[status 2]
## The keys are never among the sheets, however their folder is named.
$ mkdir here; cd here; echo Ana | snailfish worksheet --seed 7 --names - --out . && ls . ../here-keys | xargs
Wrote 1 sheet and its key.
.: Ana.txt ../here-keys: Ana.key.txt class.txt
## A write that fails leaves nothing in the way of the next try.
$ (trap '' XFSZ; ulimit -f 6; GCOV_PREFIX=roster.csv snailfish worksheet --seed 7 --level 3 --names roster.csv --out full 2>&1 | head -n 1 | cut -d "'" -f 1,3); ls -d full* 2>/dev/null | cat
snailfish: error: cannot write ': File too large
$ printf 'Who,ID\nAna,7\n' | snailfish worksheet --seed 7 --names - --out x
<stdin>:1:1: error: it is unclear which column holds the names
    Who,ID
    ^~~~~~
hint: above the students, title one column 'Name', or two 'First name' and 'Last name'
[status 2]
