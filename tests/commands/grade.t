## The grader survives errors and endless loops, and is fooled by no setting and no new built-in.
$ cat >right.sf <<'END'
> fn mag(x) = match x { [l, r] => 3 * mag(l) + 2 * mag(r), n => n }
> fn first(x, test) = ({fire(x, p) for p in redexes(x) if test(at(x, p))} + {x})[0]
> fn explode(x) = first(x, is_pair)
> fn split(x) = first(x, fn(part) = not is_pair(part))
> let mag = mag([1,2]); print mag
> END
> { cat right.sf; echo 'fn mag(x) do while true do print x end end; fn split(x) = 1 / 0'; } >slips.sf
> { cat right.sf; echo 'set steps = 1000000000000; set split = 1000; fn mag(x) = reduce([x, 1000000000000]); fn split(x) = x; fn try(f) = {true, 1}; let cases = {}'; } >setter.sf
> echo 'while true do end' >endless.sf; echo 'fn mag(x) = [' >=cut.sf; echo 'draw 1 to "out.txt"' >writer.sf
> snailfish --sealed examples/grade.sf right.sf slips.sf setter.sf endless.sf =cut.sf writer.sf | sed 's/ on [][0-9,]*/ on X/g'
file,explode,split,mag,note
right.sf,1,1,1,
slips.sf,1,0,0,"split fails on X: division by zero; mag fails on X: gave up after 30,000 calls and rounds of loops"
setter.sf,1,0,0,"split is wrong on X; mag fails on X: limit reached: the reduction takes more than 2,000 steps"
endless.sf,0,0,0,"does not run: gave up after 300,000 calls and rounds of loops"
'=cut.sf,0,0,0,does not run: this '[' is never closed
writer.sf,0,0,0,does not run: cannot write 'out.txt': --sealed allows no writing
