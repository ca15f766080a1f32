# shellcheck shell=sh

# A version manager's wrapper would add its own start-up to Python's time.
python=$(python3 -c 'import sys; print(sys.executable)' 2>/dev/null || echo python3)

row 'start-up: -e 1' snailfish -e 1

row 'recursion: fib(32)' snailfish -e 'fn fib(n) = if n < 2 then n else fib(n - 1) + fib(n - 2); fib(32)'
beside CPython "$python" -c 'def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
print(fib(32))'

row 'recursion: 200,000 magnitudes by match' snailfish -e '
    fn weight(n) = match n { [l, r] => 3 * weight(l) + 2 * weight(r), v => v }
    let lines = load(args[0])
    sum({weight(x) for i in range(200) for x in lines})' "$(homework 1000)"
beside CPython "$python" -c 'import sys
def weight(n): return 3 * weight(n[0]) + 2 * weight(n[1]) if type(n) is list else n
lines = [eval(line) for line in open(sys.argv[1])]
print(sum([weight(x) for i in range(200) for x in lines]))' "$(homework 1000)"

row 'comprehension: 4,000,000 rounds' snailfish -e \
    'sum({x * y % 7 for x in range(2000) for y in range(2000) if (x + y) % 3 == 0})'
beside CPython "$python" -c \
    'print(sum([x * y % 7 for x in range(2000) for y in range(2000) if (x + y) % 3 == 0]))'

row 'comprehension: 1,000,000 of mag(a + b)' snailfish -e \
    'let lines = load(args[0]); max({mag(a + b) for a in lines for b in lines})' "$(homework 1000)"

for lines in 100000 1000000; do
    awk '{ print "let x" NR % 1000 " = mag(" $0 " + [1,2])" }' "$(homework $lines)" >long.sf
    row "a script of $lines lines" snailfish long.sf
done
row 'reduce([1,1000000]): 1,348,980 steps' snailfish -e 'reduce([1,1000000])'
