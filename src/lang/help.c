#include "lang/help.h"

#include "base/memory.h"
#include "lang/builtins/builtin.h"

/* Words that belong together share all but their name. */
#define ABOUT_FOR                                                                               \
    "for pattern in xs do statements end",                                                      \
        "Runs the statements for each item, character or key; in braces, {e for x in xs if c} " \
        "builds a list.",                                                                       \
        "for x in {n * n for n in range(4) if n > 2} do print x end", "9"
#define ABOUT_IF                                                                                  \
    "if c then a else b, or if c do statements else statements end",                              \
        "With `then` it chooses a value. With `do` it chooses statements, and `else if` goes on " \
        "to another condition.",                                                                  \
        "if is_pair(7) do print 1 else print if true then 2 else 3 end", "2"
#define ABOUT_WHILE                                                                              \
    "while condition do statements end",                                                         \
        "Repeats the statements. In any loop, `break` leaves it and `continue` starts its next " \
        "round.",                                                                                \
        "let n = 1; while true do let n = 2 * n; if n > 9 do break end end; n", "16"
#define ABOUT_CLAUSES                                                                             \
    "VIEW x by f showing g marking paths",                                                        \
        "`by` shows the system in which f gives the numbers that can follow one, `showing` adds " \
        "g(state) to each state, and `marking` has `draw` mark just those places.",               \
        "trace [10,1] showing mag", NULL
#define ABOUT_COMPARE                                                                              \
    "compare a + b under s, t, ...",                                                               \
        "Reduces under each strategy, mistake or strategy function, side by side, and says where " \
        "they part and whether they end alike.",                                                   \
        "compare [10,11] under \"puzzle\", \"split-above-ten\"", NULL
#define ABOUT_LET                                                                                \
    "let pattern = value",                                                                       \
        "Binds names, which in a function are local; `let pattern = value in e` binds them for " \
        "that expression only.",                                                                 \
        "let [l, r] = [[1,2],3]; let n = mag(l) in n + r", "10"
#define ABOUT_LOGIC                                                                   \
    "a and b, a or b, not a", "Combine booleans, stopping once the answer is known.", \
        "not (true and false) or 1 / 0 == 0", "true"
#define ABOUT_BOOLEANS "true, false", "The two booleans.", "(1 < 2) == true", "true"
#define ABOUT_FIND                                                                                \
    "find names where condition",                                                                 \
        "Searches reduced pairs for small ones that satisfy the condition, and binds the names; " \
        "`find any` tries unreduced ones too.",                                                   \
        "find a, b where a + b != b + a", NULL
#define ABOUT_FORMATS                                                                           \
    "VIEW expression as FORMAT to \"FILE\"",                                                    \
        "`as` names a view's format (text, svg, dot, mermaid, tikz, json or html), and `to` "   \
        "writes it to a file, whose extension is then the default format. `to!` also replaces " \
        "a file that no view wrote.",                                                           \
        "draw [1,[2,3]] as mermaid", NULL

static const HelpEntry keywords[] = {
    {"let", ABOUT_LET},
    {"in", ABOUT_LET},
    {"fn", "fn name(parameters) = expression, or fn name(parameters) do statements end",
     "Defines a function, which may call itself. Without a name it is a value, which captures the "
     "locals that it uses.",
     "fn adder(n) = fn(x) = x + n; adder(1)(2)", "3"},
    {"return", "return value",
     "Ends a function whose body is `do ... end`, with that value or with none.",
     "fn first_big(xs) do for x in xs do if x > 9 do return x end end end; first_big({3, 12})",
     "12"},
    {"import", "import \"FILE\"", "Runs a script once, named relative to the one that imports it.",
     "import \"examples/helpers.sf\"; decimal(7, 2)", "3.5"},
    {"print", "print a, b, ...", "Prints values in full, with a space between them.",
     "print \"magnitude\", mag([9,1])", "magnitude 29"},
    {"assert", "assert condition, message",
     "Stops with an error if the condition is false; the message is optional.",
     "assert mag([9,1]) == 29, \"3 * 9 + 2 * 1\"; print \"passed\"", "passed"},
    {"for", ABOUT_FOR},
    {"do", ABOUT_FOR},
    {"end", ABOUT_FOR},
    {"while", ABOUT_WHILE},
    {"break", ABOUT_WHILE},
    {"continue", ABOUT_WHILE},
    {"if", ABOUT_IF},
    {"then", ABOUT_IF},
    {"else", ABOUT_IF},
    {"match", "match value { pattern => result, ... }",
     "Takes the first arm whose pattern fits, and whose `if` holds: [p, p], {p, ..rest}, a "
     "constant, a name or _.",
     "match [1,[2,3]] { [0, _] => 0, [_, r] => r }", "[2,3]"},
    {"and", ABOUT_LOGIC},
    {"or", ABOUT_LOGIC},
    {"not", ABOUT_LOGIC},
    {"true", ABOUT_BOOLEANS},
    {"false", ABOUT_BOOLEANS},
    {"set", "set name = value",
     "Changes a setting; `set name` shows one, and `set` alone lists them all.",
     "set split = 5; reduce(5)", "[2,3]"},
    {"with", "with name = value, ... in expression",
     "Changes settings for one expression, and for the functions that it calls.",
     "with split = 5 in reduce(5)", "[2,3]"},
    {"trace", "trace expression", "Prints each state of each reduction, as the puzzle does.",
     "trace 15", "start:          15\nafter split:    [7,8]"},
    {"explain", "explain expression",
     "Goes through each reduction, and says what each step does and why it goes first.",
     "explain [[[[4,3],4],4],[7,[[8,4],9]]] + [1,1]", NULL},
    {"draw", "draw number", "Draws a number as a tree, with its next redex marked.",
     "draw [[[[[9,8],1],2],3],4]", NULL},
    {"step", "step expression", "Moves forwards and back through each reduction, a key at a time.",
     "step [[[[4,3],4],4],[7,[[8,4],9]]] + [1,1]", NULL},
    {"graph", "graph a + b",
     "Explores every order in which the redexes could fire, and reports the normal forms.",
     "graph [[[[1,2],[3,4]],5],6] + [7,8]", NULL},
    {"compare", ABOUT_COMPARE},
    {"under", ABOUT_COMPARE},
    {"by", ABOUT_CLAUSES},
    {"showing", ABOUT_CLAUSES},
    {"marking", ABOUT_CLAUSES},
    {"as", ABOUT_FORMATS},
    {"to", ABOUT_FORMATS},
    {"find", ABOUT_FIND},
    {"where", ABOUT_FIND},
};

const HelpEntry *help_entry(HelpSection section, size_t index)
{
    if (section == HELP_KEYWORDS) {
        return index < COUNT_OF(keywords) ? &keywords[index] : NULL;
    }
    if (section == HELP_BUILTINS) {
        const Builtin *builtin = builtin_at(index);
        return builtin ? &builtin->help : NULL;
    }
    return settings_help(index);
}
