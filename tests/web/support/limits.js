/* Scripts that press on the stack and the memory, of which a browser gives less. */

const nested = (open, core, close, depth) => open.repeat(depth) + core + close.repeat(depth);
const DEEP = "let x = 1; for i in range(999) do let x = [x,1] end";

export const LIMITS = [
  { name: "deep brackets", status: 0, script: `print ${nested("(", "1", ")", 990)}` },
  { name: "too deep brackets", status: 2, script: `print ${nested("(", "1", ")", 5000)}` },
  { name: "a deep pair", status: 0, script: `print ${nested("[1,", "1", "]", 990)}` },
  {
    name: "too deep operators",
    status: 2,
    script: nested("x or x and x == x + x * f(1,", "1", ")", 2000),
  },
  { name: "deep lists", status: 0, script: `print ${nested("{", "1", "}", 990)}` },
  { name: "deep calls in the source", status: 0, script: `print ${nested("abs(", "1", ")", 990)}` },
  { name: "deep blocks", status: 0, script: nested("for i in {1} do ", "print 1", " end", 200) },
  { name: "a deep number", status: 0, script: `${DEEP}; print reduce(x), x == x; draw x as dot` },
  { name: "a deep player", status: 0, script: `${DEEP}; trace explode(x) to "deep.html"` },
  { name: "too deep a number", status: 3, script: `${DEEP}; print [[x,1],1]` },
  {
    name: "a deep recursion",
    status: 0,
    script: "fn f(n) = if n == 0 then 0 else 1 + f(n - 1)\nprint f(900000)",
  },
  { name: "an endless recursion", status: 3, script: "fn f(n) = 1 + f(n)\nprint f(0)" },
  { name: "one through a built-in", status: 3, script: "fn f(n) = map({n}, f)\nprint f(0)" },
  { name: "one through sort", status: 3, script: "fn f(n) = sort({n, n}, f)\nprint f(0)" },
  { name: "an overflow", status: 3, script: "print 9223372036854775807 * 2" },
  { name: "too long a list", status: 3, script: "print len({0} * 5000000000)" },
  { name: "too long a string", status: 3, script: 'print len("ab" * 4294967297)' },
  { name: "an index past 32 bits", status: 3, script: "print {1,2}[4294967296]" },
  { name: "too many steps", status: 3, script: "set steps = 1000; print reduce([1,1000000])" },
  {
    name: "too many leaves",
    status: 3,
    script: "let x = 1; for i in range(40) do let x = [x,x] end",
  },
];
