#include "support/model_program.h"

#include "base/random.h"
#include "support/model_tree.h"

#include <string.h>

static const char sort_letters[] = "ilrsmg";

/* `kind` is the letter of a sort, `*` for any sort, `b` for a condition or `;` for a statement.
 * In the text, `@x` is a part of kind x, `$x` a name of that sort, and `^` the first name again.
 * There `*` is the form's own sort, or one sort that is drawn for all its parts; `o` is a statement
 * in a loop. */
static const struct {
    Form form;
    char kind;
    const char *text;
} templates[] = {
    {FORM_NAME, '*', "$*"},
    {FORM_NAME, '*', "$*"},
    {FORM_DIGIT, 'i', "#"},
    {FORM_EMPTY, 'l', "{}"},
    {FORM_EMPTY, 'm', "{:}"},
    {FORM_WRAP, 'l', "{@i}"},
    {FORM_WRAP, 'r', "{@l}"},
    {FORM_TWO, 'l', "{@i, @i}"},
    {FORM_ADD, 'i', "(@i + @i)"},
    {FORM_SUBTRACT, 'i', "(@i - @i)"},
    {FORM_MULTIPLY, 'i', "(@i * @i % 97)"},
    {FORM_HALVE, 'i', "(@i / 2)"},
    {FORM_LEN, 'i', "len(@l)"},
    {FORM_LEN, 'i', "len(@m)"},
    {FORM_JOIN, 'l', "(@l + @l)"},
    {FORM_JOIN, 'l', "(@l + @l)"},
    {FORM_JOIN, 'r', "(@r + @r)"},
    {FORM_JOIN, 's', "(@s + @s)"},
    {FORM_STR, 's', "str(@i)"},
    {FORM_FROM, 'l', "@l[@i:]"},
    {FORM_FROM, 'r', "@r[@i:]"},
    {FORM_FROM, 's', "@s[@i:]"},
    {FORM_UP_TO, 'l', "@l[:@i]"},
    {FORM_UP_TO, 's', "@s[:@i]"},
    {FORM_LAST, 'i', "({0} + @l)[-1]"},
    {FORM_LAST, 'l', "({{}} + @r)[-1]"},
    {FORM_SORT, 'l', "sort(@l)"},
    {FORM_RANGE, 'l', "range(#)"},
    {FORM_PUT_KEY, 'm', "put(@m, @i, @l)"},
    {FORM_GET, 'l', "get(@m, @i, {})"},
    {FORM_KEYS, 'l', "keys(@m)"},
    {FORM_LESS, 'b', "@i < @i"},
    {FORM_LESS, 'b', "@l < @l"},
    {FORM_EQUAL, 'b', "@i == @i"},
    {FORM_EQUAL, 'b', "@r == @r"},
    {FORM_AND, 'b', "(@b and @b)"},
    {FORM_OR, 'b', "(@b or @b)"},
    {FORM_NOT, 'b', "(not @b)"},
    {FORM_CHOICE, '*', "(if @b then @* else @*)"},
    {FORM_LET_IN, '*', "(let $i = @i in @*)"},
    {FORM_LET_IN, '*', "(let $l = @l in @*)"},
    {FORM_MATCH, '*', "match @l { {$i, ..$l} => @*, _ => @* }"},
    {FORM_COMPREHENSION, 'l', "{@i for $i in @l if @b}"},
    {FORM_LAMBDA, 'g', "(fn($i) = @l)"},
    {FORM_APPLY, 'l', "@g(@i)"},
    {FORM_CALL, 'l', "f(@i, @l)"},
    {FORM_LET, ';', "let $* = @*\n"},
    {FORM_LET, ';', "let $* = @*\n"},
    {FORM_UPDATE, ';', "let $l = ^ + @l\n"},
    {FORM_UPDATE, ';', "let $s = ^ + @s\n"},
    {FORM_PUT_KEY, ';', "let $m = put(^, @i, @l)\n"},
    {FORM_PUT_ITEM, ';', "if len($l) > 0 do let ^ = ^; let ^ = put(^, -1, @i) end\n"},
    {FORM_LET_TWO, ';', "let {$i, $l} = {@i, @l}\n"},
    {FORM_PRINT, ';', "print @*\n"},
    {FORM_BOTH, ';', "@;@;"},
    {FORM_BOTH, ';', "@;@;"},
    {FORM_IF, ';', "if @b do\n@;else\n@;end\n"},
    {FORM_FOR, ';', "for $i in @l do\n@o@oend\n"},
    {FORM_WHILE, ';', "while $i < # do\nlet ^ = ^ + 1\n@o@oend\n"},
    {FORM_BREAK, ';', "break\n"},
    {FORM_CONTINUE, ';', "continue\n"},
    {FORM_RETURN, ';', "return @l\n"},
};

typedef struct {
    Random random;
    Arena arena;
    Buffer *text;
    bool is_in_function;
} Drawer;

static const Tree *draw(Drawer *drawer, char kind, int depth, bool is_in_loop);

static int draw_below(Drawer *drawer, size_t bound)
{
    return (int)random_below(&drawer->random, bound);
}

static Sort sort_of(char letter)
{
    const char *found = strchr(sort_letters, letter);
    return found ? (Sort)(found - sort_letters) : SORT_INTEGER;
}

static void append_name(Buffer *text, int name)
{
    buffer_printf(text, "%c%d", sort_letters[name / NAMES_PER_SORT], name % NAMES_PER_SORT);
}

static bool may_stand(const Drawer *drawer, size_t row, char kind, int depth, bool is_in_loop)
{
    Form form = templates[row].form;
    bool is_value = strchr(sort_letters, kind) != NULL;
    bool is_simple = is_value ? !strchr(templates[row].text, '@')
                              : form == FORM_LESS || form == FORM_LET || form == FORM_UPDATE;
    return (templates[row].kind == kind || (templates[row].kind == '*' && is_value)) &&
           (depth > 0 || is_simple) &&
           (is_in_loop || (form != FORM_BREAK && form != FORM_CONTINUE)) &&
           form != (drawer->is_in_function ? FORM_CALL : FORM_RETURN);
}

static void fill(Drawer *drawer, Tree *tree, const char *text, int depth, bool is_in_loop)
{
    int names = 0;
    int parts = 0;
    for (; *text; text++) {
        char letter = *(text[1] == '*' ? &sort_letters[tree->sort] : &text[1]);
        if (*text == '@') {
            tree->parts[parts++] = letter == 'o' ? draw(drawer, ';', depth - 1, true)
                                                 : draw(drawer, letter, depth - 1, is_in_loop);
            text++;
        } else if (*text == '$') {
            tree->names[names] =
                (int)sort_of(letter) * NAMES_PER_SORT + draw_below(drawer, NAMES_PER_SORT);
            append_name(drawer->text, tree->names[names++]);
            text++;
        } else if (*text == '^') {
            append_name(drawer->text, tree->names[0]);
        } else if (*text == '#') {
            buffer_printf(drawer->text, "%d", tree->digit);
        } else {
            buffer_append_char(drawer->text, *text);
        }
    }
}

static const Tree *draw(Drawer *drawer, char kind, int depth, bool is_in_loop)
{
    size_t row = 0;
    do {
        row = (size_t)draw_below(drawer, COUNT_OF(templates));
    } while (!may_stand(drawer, row, kind, depth, is_in_loop));
    Tree *tree = arena_allocate(&drawer->arena, sizeof *tree);
    *tree = (Tree){templates[row].form, sort_of(kind), .digit = draw_below(drawer, 10)};
    if (kind == ';') {
        tree->sort =
            (Sort)draw_below(drawer, tree->form == FORM_PRINT ? SORT_FUNCTION : SORT_COUNT);
    }
    fill(drawer, tree, templates[row].text, depth, is_in_loop);
    return tree;
}

static const Tree *draw_statements(Drawer *drawer, int count)
{
    enum { DEPTH = 4 };
    const Tree *first = draw(drawer, ';', DEPTH, false);
    if (count == 1) {
        return first;
    }
    Tree *both = arena_allocate(&drawer->arena, sizeof *both);
    *both = (Tree){.form = FORM_BOTH, .parts = {first, draw_statements(drawer, count - 1)}};
    return both;
}

bool model_program(uint64_t seed, Buffer *text, Buffer *output)
{
    static const char *const starts[] = {"0", "{}", "{}", "\"\"", "{:}", "fn(x) = {}"};
    Drawer drawer = {.random = {seed}, .text = text, .is_in_function = true};
    for (int name = 0; name < NAME_COUNT; name++) {
        buffer_append(text, "let ");
        append_name(text, name);
        buffer_printf(text, " = %s\n", starts[name / NAMES_PER_SORT]);
    }
    buffer_append(text, "fn f(i0, l0) do\n");
    const Tree *body = draw_statements(&drawer, 6);
    buffer_append(text, "return l0\nend\n");
    drawer.is_in_function = false;
    const Tree *main = draw_statements(&drawer, 20);
    for (int name = 0; name < SORT_FUNCTION * NAMES_PER_SORT; name++) {
        buffer_append(text, "print ");
        append_name(text, name);
        buffer_append_char(text, '\n');
    }
    bool is_modest = model_run(&drawer.arena, main, body, output);
    arena_free(&drawer.arena);
    return is_modest;
}
