#include "support/log_writer.h"

#include "support/flat_solver.h"

#include <inttypes.h>
#include <string.h>

typedef enum { AS_TREE, AS_LEAF_LIST, AS_TWIN_LISTS } ListLayout;

typedef struct {
    ListLayout layout;
    const char *open, *between, *close; /* of a pair, or of a leaf in a list */
    const char *leaf_open, *leaf_close;
    const char *whole_open, *whole_close;
    int depth_offset;
    bool has_depth_first;
} Dialect;

static const Dialect dialects[LOG_DIALECT_COUNT] = {
    {AS_TREE, "[", ",", "]", "", "", "", "", 0, false},
    {AS_TREE, "[", ", ", "]", "", ".0", "", "", 0, false},
    {AS_TREE, "(", ", ", ")", "\033[31m", "\033[0m", "", "", 0, false},
    {AS_TREE, "[", " ", "]", "", "", "", "", 0, false},
    {AS_TREE, "(", " . ", ")", "", "", "", "", 0, false},
    {AS_TREE, "{", ", ", "}", "", "", "", "", 0, false},
    {AS_TREE, "Pair(", ", ", ")", "Leaf(", ")", "Some(", ")", 0, false},
    {AS_TREE, "Node(value=None, left=", ", right=", ")", "Node(value=", ", left=None)", "", "", 0,
     false},
    {AS_TREE, "Pair { depth: 3, l: ", ", r: ", " }", "Num(", ")", "", "", 0, false},
    {AS_TREE, "{\n  \"left\": ", ",\n  \"right\": ", "\n}", "", "", "", "", 0, false},
    {AS_TREE, "(P ", " ", ")", "(R ", ")", "", "", 0, false},
    {AS_TREE, "'[', ", ", ',', ", ", ']'", "", "", "[", "]", 0, false},
    {AS_TREE, "Open, ", ", ", ", Close", "Num(", ")", "[", "]", 0, false},
    {AS_TREE, "[ ", " , ", " ]", "", "", "[", "]", 0, false},
    {AS_LEAF_LIST, "[", ", ", "]", "", "", "[", "]", 0, false},
    {AS_LEAF_LIST, "Leaf { value: ", ", depth: ", " }", "", "", "[", "]", -1, false},
    {AS_LEAF_LIST, "{", " ", "}", "", "", "[", "]", 0, true},
    {AS_LEAF_LIST, "(", ", ", ")", "", "", "deque([", "])", -1, true},
    {AS_TWIN_LISTS, "", "] [", "", "", "", "[", "]", 0, false},
    {AS_TWIN_LISTS, "", "], values=[", "", "", "", "depths=[", "]", -1, true},
};

/* How to write one number. */
typedef struct {
    const Dialect *dialect;
    const Flat *flat;
    size_t broken_leaf;
    bool is_blank; /* rather than a fraction */
    Buffer *text;
} Pen;

static void write_field(const Pen *pen, size_t leaf, bool is_first)
{
    if (pen->dialect->has_depth_first == is_first) {
        buffer_printf(pen->text, "%d", pen->flat->leaves[leaf].depth + pen->dialect->depth_offset);
    } else if (leaf != pen->broken_leaf || !pen->is_blank) {
        buffer_printf(pen->text, "%" PRId64 "%s", pen->flat->leaves[leaf].value,
                      leaf == pen->broken_leaf ? ".5" : "");
    }
}

/* Returns the leaf after those that it wrote. */
static size_t write_tree(const Pen *pen, size_t leaf, int depth)
{
    const Dialect *dialect = pen->dialect;
    if (pen->flat->leaves[leaf].depth == depth) {
        buffer_append(pen->text, dialect->leaf_open);
        write_field(pen, leaf, true);
        buffer_append(pen->text, dialect->leaf_close);
        return leaf + 1;
    }
    buffer_append(pen->text, dialect->open);
    leaf = write_tree(pen, leaf, depth + 1);
    buffer_append(pen->text, dialect->between);
    leaf = write_tree(pen, leaf, depth + 1);
    buffer_append(pen->text, dialect->close);
    return leaf;
}

static void write_list(const Pen *pen, bool is_first)
{
    for (size_t leaf = 0; leaf < pen->flat->count; leaf++) {
        buffer_printf(pen->text, "%s%s", leaf > 0 ? ", " : "", pen->dialect->open);
        write_field(pen, leaf, is_first);
        if (pen->dialect->layout == AS_LEAF_LIST) {
            buffer_append(pen->text, pen->dialect->between);
            write_field(pen, leaf, false);
        }
        buffer_append(pen->text, pen->dialect->close);
    }
}

static void write_number(LogWriter *writer, const Flat *flat, size_t broken_leaf)
{
    Pen pen = {&dialects[writer->dialect], flat, broken_leaf, writer->spoiling == SPOIL_BLANK,
               &writer->text};
    buffer_append(pen.text, pen.dialect->whole_open);
    if (pen.dialect->layout == AS_TREE) {
        write_tree(&pen, 0, 0);
    } else {
        write_list(&pen, true);
    }
    if (pen.dialect->layout == AS_TWIN_LISTS) {
        buffer_append(pen.text, pen.dialect->between);
        write_list(&pen, false);
    }
    buffer_append(pen.text, pen.dialect->whole_close);
}

static void write_aside(LogWriter *writer, const char *before, const Flat *flat, const char *after)
{
    buffer_append(&writer->text, before);
    write_number(writer, flat, SIZE_MAX);
    buffer_append(&writer->text, after);
}

static void drop_one_of(LogWriter *writer, size_t from, const char *brackets)
{
    char *text = writer->text.text;
    size_t at = 0;
    do {
        at = from + random_below(&writer->random, writer->text.length - from);
    } while (!strchr(brackets, text[at]) || text[at - 1] == '\033');
    text[at] = ' ';
}

static Flat spoiled(Flat flat, size_t leaf, Spoiling spoiling)
{
    if (spoiling == SPOIL_VALUE) {
        flat.leaves[leaf].value++;
    } else if (spoiling == SPOIL_SHAPE) {
        memmove(&flat.leaves[leaf + 1], &flat.leaves[leaf],
                (flat.count++ - leaf) * sizeof *flat.leaves);
        flat.leaves[leaf].value += 2;
        flat.leaves[leaf].depth++;
        flat.leaves[leaf + 1].depth++;
    }
    return flat;
}

/* `is_anchored` says whether the lines before it settle what it must be. */
static void write_state(LogWriter *writer, const char *label, const Flat *state, bool is_anchored)
{
    bool may_spoil = (is_anchored || writer->has_homework) && state->count > 3;
    if (!may_spoil || writer->states++ != writer->victim || !writer->spoiling) {
        write_aside(writer, label, state, "\n");
        return;
    }
    buffer_append(&writer->text, label);
    size_t start = writer->text.length;
    writer->victim_line = 1;
    for (size_t i = 0; i < start; i++) {
        writer->victim_line += writer->text.text[i] == '\n';
    }
    size_t leaf = random_below(&writer->random, state->count);
    Flat wrong = spoiled(*state, leaf, writer->spoiling);
    bool breaks_leaf = writer->spoiling == SPOIL_FRACTION || writer->spoiling == SPOIL_BLANK;
    write_number(writer, &wrong, breaks_leaf ? leaf : SIZE_MAX);
    if (writer->spoiling == SPOIL_OPENER || writer->spoiling == SPOIL_CLOSER) {
        drop_one_of(writer, start, writer->spoiling == SPOIL_OPENER ? "[({" : "])}");
    }
    buffer_append_char(&writer->text, '\n');
}

/* The first leaf of the leftmost pair of two leaves that lie at least so deep, or the count. */
static size_t find_twins(const Flat *flat, int depth)
{
    size_t leaf = 0;
    while (leaf + 1 < flat->count && (flat->leaves[leaf].depth < depth ||
                                      flat->leaves[leaf].depth != flat->leaves[leaf + 1].depth)) {
        leaf++;
    }
    return leaf + 1 < flat->count ? leaf : flat->count;
}

static Flat with_twins_replaced(Flat flat, size_t leaf, int64_t value)
{
    memmove(&flat.leaves[leaf], &flat.leaves[leaf + 1],
            (--flat.count - leaf) * sizeof *flat.leaves);
    flat.leaves[leaf].value = value;
    flat.leaves[leaf].depth--;
    return flat;
}

static void write_left_edge(LogWriter *writer, Flat part)
{
    enum { WHOLE = 1 << 10 };
    while (part.leaves[0].depth > 1) {
        size_t count = 0;
        for (int filled = 0; filled < WHOLE; count++) {
            filled += WHOLE >> --part.leaves[count].depth;
        }
        part.count = count;
        write_aside(writer, "  visiting ", &part, "\n");
    }
}

static void write_folding(LogWriter *writer, Flat flat)
{
    while (flat.count > 2) {
        size_t leaf = find_twins(&flat, 1);
        flat = with_twins_replaced(flat, leaf,
                                   3 * flat.leaves[leaf].value + 2 * flat.leaves[leaf + 1].value);
        write_aside(writer, "folding ", &flat, "\n");
    }
}

static bool prints(const LogWriter *writer, Printing printing)
{
    return (writer->printing & printing) != 0;
}

static void write_opening(LogWriter *writer, const Flat *a, const Flat *b)
{
    if (prints(writer, PRINTS_OPERANDS)) {
        write_aside(writer, "left = ", a, "\n");
        write_aside(writer, "right = ", b, "\n");
    }
    if (prints(writer, PRINTS_SUM)) {
        write_aside(writer, "adding ", a, " + ");
        write_aside(writer, "", b, "\n");
    }
    if (prints(writer, PRINTS_BLOCK)) {
        write_aside(writer, "\n  ", a, "\n");
    }
    if (prints(writer, PRINTS_BLOCK | PRINTS_RUNNING_BLOCK)) {
        write_aside(writer, "+ ", b, "\n");
    }
}

/* Returns whether the log has shown anything of the reduction. */
static bool write_steps(LogWriter *writer, Flat *state, bool is_anchored)
{
    enum { EXPLODING_DEPTH = 5 };
    for (Flat next = *state; flat_step(&next); *state = next) {
        writer->steps++;
        size_t twins = find_twins(state, EXPLODING_DEPTH);
        bool explodes = twins < state->count;
        if (prints(writer, PRINTS_BEFORE_STEP)) {
            write_state(writer, "[12:00:01] [DEBUG] now ", state, is_anchored);
            is_anchored = true;
        }
        if (prints(writer, PRINTS_PARTS)) {
            write_left_edge(writer, *state);
        }
        if (prints(writer, PRINTS_HALF_STEPS) && explodes) {
            Flat half = with_twins_replaced(*state, twins, 0);
            write_aside(writer, "zeroed: ", &half, "\n");
        }
        if (prints(writer, PRINTS_NEW_PARTS)) {
            write_left_edge(writer, next);
        }
        if (prints(writer, explodes ? PRINTS_AFTER_EXPLOSION : PRINTS_AFTER_SPLIT)) {
            write_state(writer, explodes ? "after explode: " : "after split: ", &next, is_anchored);
            is_anchored = true;
        }
    }
    return is_anchored;
}

static Flat write_addition(LogWriter *writer, const Flat *a, const Flat *b)
{
    write_opening(writer, a, b);
    Flat state = flat_pair(a, b);
    Flat second = state;
    bool is_anchored = false;
    if (prints(writer, PRINTS_START)) {
        write_state(writer, "after addition: ", &state, false);
        is_anchored = flat_step(&second);
    }
    is_anchored = write_steps(writer, &state, is_anchored);
    if (prints(writer, PRINTS_RESULT)) {
        write_state(writer, "result: ", &state, is_anchored);
    }
    if (prints(writer, PRINTS_EQUATION | PRINTS_SUM_AFTER)) {
        write_aside(writer, "that was ", a, " + ");
        write_aside(writer, "", b, prints(writer, PRINTS_EQUATION) ? " " : "\n");
    }
    if (prints(writer, PRINTS_BLOCK | PRINTS_RUNNING_BLOCK | PRINTS_EQUATION)) {
        write_state(writer, "= ", &state, true);
    }
    if (prints(writer, PRINTS_MAGNITUDE)) {
        write_folding(writer, state);
    }
    return state;
}

void log_write_part(LogWriter *writer, const Lines *lines, int part)
{
    Flat sum = flat_from_number(lines->items[0]);
    if (part == 1 && prints(writer, PRINTS_RUNNING_BLOCK)) {
        write_aside(writer, "  ", &sum, "\n");
    }
    for (size_t i = 0; i < lines->count; i++) {
        Flat line = flat_from_number(lines->items[i]);
        if (part == 1 && i > 0) {
            sum = write_addition(writer, &sum, &line);
        }
        for (size_t j = 0; part == 2 && j < lines->count; j++) {
            Flat other = flat_from_number(lines->items[j]);
            if (i != j) {
                write_addition(writer, &line, &other);
            }
        }
    }
    buffer_printf(&writer->text, "Part %d: done in 0.25 s\n", part);
}
