#include "lang/help.h"

#include "base/memory.h"
#include "lang/builtins/builtin.h"

/* Words that belong together share all but their name. */
#define ABOUT_FOR                                                                                 \
    "for pattern in list do statements end",                                                      \
        "Runs the statements once for each item; in braces, {e for x in xs if c} builds a list.", \
        "for x in {n * n for n in range(4) if n > 2} do print x end", "9"
#define ABOUT_IF                                                \
    "if condition then a else b", "Chooses one of two values.", \
        "if is_pair(7) then \"pair\" else \"regular\"", "regular"
#define ABOUT_LET                                                                              \
    "let pattern = value",                                                                     \
        "Binds global names; `let pattern = value in e` binds them for that expression only.", \
        "let [l, r] = [[1,2],3]; let n = mag(l) in n + r", "10"
#define ABOUT_LOGIC                                                                   \
    "a and b, a or b, not a", "Combine booleans, stopping once the answer is known.", \
        "not (true and false) or 1 / 0 == 0", "true"
#define ABOUT_BOOLEANS "true, false", "The two booleans.", "(1 < 2) == true", "true"
#define ABOUT_FIND                                                                                \
    "find names where condition",                                                                 \
        "Searches reduced pairs for small ones that satisfy the condition, and binds the names.", \
        "find a, b where a + b != b + a", NULL
#define ABOUT_FORMATS                                                                         \
    "VIEW expression as FORMAT to \"FILE\"",                                                  \
        "`as` names a view's format (text, svg, dot, mermaid, tikz, json or html), and `to` " \
        "writes it to a file, whose extension is then the default format.",                   \
        "draw [1,[2,3]] as mermaid", NULL

static const HelpEntry keywords[] = {
    {"let", ABOUT_LET},
    {"in", ABOUT_LET},
    {"fn", "fn name(parameters) = expression", "Defines a function, which may call itself.",
     "fn double(x) = x + x; double([1,2])", "[[1,2],[1,2]]"},
    {"print", "print a, b, ...", "Prints values in full, with a space between them.",
     "print \"magnitude\", mag([9,1])", "magnitude 29"},
    {"assert", "assert condition, message",
     "Stops with an error if the condition is false; the message is optional.",
     "assert mag([9,1]) == 29, \"3 * 9 + 2 * 1\"; print \"passed\"", "passed"},
    {"for", ABOUT_FOR},
    {"do", ABOUT_FOR},
    {"end", ABOUT_FOR},
    {"if", ABOUT_IF},
    {"then", ABOUT_IF},
    {"else", ABOUT_IF},
    {"match", "match value { pattern => result, ... }",
     "Takes the first arm whose pattern fits: [p, p], an integer, a name or _.",
     "match [1,[2,3]] { [0, _] => 0, [_, r] => r }", "[2,3]"},
    {"and", ABOUT_LOGIC},
    {"or", ABOUT_LOGIC},
    {"not", ABOUT_LOGIC},
    {"true", ABOUT_BOOLEANS},
    {"false", ABOUT_BOOLEANS},
    {"set", "set name = value", "Changes a setting; `set` alone lists them all.",
     "set split = 5; reduce(5)", "[2,3]"},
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
