$ snailfish diagnose examples/sample.txt --part 2 --answer 3993
3993 is right for part 2.

## Each planted bug that ends is named from its answer alone.
$ diagnose() {
>     file=$1 part=$2; shift 2
>     answer=$(planted "$@" <$file | sed -n "s/Part $part: //p")
>     snailfish diagnose $file --part $part --answer $answer | sed -n 's/ gives exactly this answer.//p'
> }
> for bug in leftmost drain sweep above-ten flipped floors deep shallow lost far lazy weights; do
>     diagnose examples/sample.txt 1 $bug
> done
> printf '[1,2]\n[3,4]\n[9,8]\n' >rising.txt
> printf '[9,8]\n[3,4]\n[1,2]\n' >falling.txt
> diagnose rising.txt 2 forwards; diagnose falling.txt 2 backwards; diagnose rising.txt 2 self
> for bug in leftmost shallow lost weights; do diagnose examples/sample.txt 2 $bug; done
> diagnose examples/sample.txt 1 leftmost flipped
> diagnose rising.txt 2 self weights
leftmost-action
splits-before-recheck
splits-before-recheck
split-above-ten
split-rounding
split-rounding
depth-off-by-one
depth-off-by-one
carry-lost
carry-misplaced
reduce-at-end
weights-swapped
one-order
one-order
self-pair
leftmost-action
depth-off-by-one
carry-lost
weights-swapped
leftmost-action together with split-rounding
self-pair together with weights-swapped

## The input that confirms a pair of mistakes does so.
$ answer=$(planted lost flipped <examples/sample.txt | sed -n 's/Part 1: //p')
> snailfish diagnose examples/sample.txt --part 1 --answer $answer >report
> grep '^    \[' report >tiny.txt
> right=$(planted <tiny.txt | sed -n 's/Part 1: //p')
> wrong=$(planted lost flipped <tiny.txt | sed -n 's/Part 1: //p')
> grep -c "should be $right. This bug makes it $wrong." report
1

## The right answer is kept back unless it is asked for.
$ snailfish diagnose examples/sample.txt --part 1 --answer 4266 | grep -c 4140
0
[status 1]
$ snailfish diagnose examples/sample.txt --part 1 --answer 4266 --reveal
4266 is too high for part 1.
The right answer is 4140.
...
[status 1]

$ snailfish diagnose examples/sample.txt --part 2 --answer 7
7 is too low for part 2.
No known mistake gives it on this file, alone or with one other.
...
[status 1]
$ snailfish diagnose examples/sample.txt --part 2 --answer 4140 | head -n 2
4140 is too high for part 2.
It is the right answer to part 1, though.

$ awk 'BEGIN { while (n++ < 201) print "[1,2]" }' | snailfish diagnose - --part 2 --answer 7 | sed -n 2p
No known mistake gives it on this file. Two together are tried on up to 200

## Nines everywhere give 5625, and the lightest leaf counts 16 times.
$ for answer in 5626 5,625 5624 5609 1 -3; do
>     snailfish diagnose examples/sample.txt --part 1 --answer=$answer | grep -c '^No reduced number'
> done
1
0
1
0
1
1

$ snailfish diagnose examples/sample.txt --part 3 --answer 7
snailfish: error: the part is 1 or 2, not '3'
[status 2]
$ snailfish diagnose examples/sample.txt --part 1 --answer '7 8'
snailfish: error: an answer is a whole number, not '7 8'
[status 2]
$ snailfish diagnose examples/sample.txt --answer 7
snailfish: error: diagnose needs both --part and --answer
...
[status 2]
$ echo '[1,2]' | snailfish diagnose - --part 2 --answer 7
snailfish: error: there is no part 2: this homework has only one line
[status 3]
$ awk 'BEGIN { while (n++ < 1001) print "[1,2]" }' | snailfish diagnose - --part 1 --answer 7
snailfish: error: limit reached: the homework has more than 1,000 lines
...
[status 3]

## No line may be heavier than a reduced one can be.
$ nines='[[[[9,9],[9,9]],[[9,9],[9,9]]],[[[9,9],[9,9]],[[9,9],[9,9]]]]'
> for line in "$nines" '[0,144]' '[1,144]' "[0,$nines]"; do
>     printf '[1,2]\n%s\n' "$line" | snailfish diagnose - --part 1 --answer 7 2>&1 | head -n 1
> done
7 is too low for part 1.
7 is too low for part 1.
snailfish: error: limit reached: a line's regular numbers add up to more than 144
snailfish: error: limit reached: a line has more than 16 regular numbers
