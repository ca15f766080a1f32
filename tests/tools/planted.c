/* planted [BUG...] [log] [sums] [file=PATH]
 *
 * A solver of the puzzle with bugs to order, for testing the commands that find them. It shares
 * nothing with the product: a number here is a flat list of leaves, each with its depth and the
 * turns that lead to it. `log` prints every state of both parts, and `sums` the running sums.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LEAVES = 400, MOST_LINES = 100, NONE = -1 };

typedef struct {
    long value;
    int depth;
    unsigned long turns; /* the last turn is the lowest bit; 1 is to the right */
    bool is_half;        /* a split made it */
} Leaf;

typedef struct {
    int count;
    Leaf leaves[MOST_LEAVES];
} Flat;

/* The command line, which ends with NULL. */
typedef char *const *Words;

static bool has(Words words, const char *word)
{
    while (*words && strcmp(*words, word) != 0) {
        words++;
    }
    return *words != NULL;
}

static void parse(const char *text, Flat *flat)
{
    Leaf at = {0};
    for (flat->count = 0; *text; text++) {
        if (*text == '[') {
            at = (Leaf){0, at.depth + 1, at.turns * 2, false};
        } else if (*text == ']') {
            at = (Leaf){0, at.depth - 1, at.turns / 2, false};
        } else if (*text == ',') {
            at.turns |= 1;
        } else if (*text >= '0' && *text <= '9') {
            flat->leaves[flat->count++] = (Leaf){*text - '0', at.depth, at.turns, false};
        }
    }
}

/* How many turns in a row, from the leaf upwards, go to that side. */
static int run_of(const Leaf *leaf, unsigned long side)
{
    int length = 0;
    while (length < leaf->depth && (leaf->turns >> length & 1) == side) {
        length++;
    }
    return length;
}

static void show(bool is_wanted, const char *label, const Flat *flat)
{
    for (int i = 0; is_wanted && i < flat->count; i++) {
        const Leaf *leaf = &flat->leaves[i];
        printf("%s%.*s%ld%.*s%c", i == 0 ? label : "", run_of(leaf, 0),
               "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", leaf->value, run_of(leaf, 1),
               "]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]", i + 1 < flat->count ? ',' : '\n');
    }
}

/* The leaf that a value reaches first on its way to `next`, or NONE. */
static int find_neighbour(Words bugs, const Flat *flat, int next, int direction)
{
    if (next < 0 && has(bugs, "wrap")) {
        return flat->count - 1;
    }
    if (next == flat->count && has(bugs, "past-end")) {
        fputs("index out of range\n", stderr);
        exit(70);
    }
    while (has(bugs, "over-zeros") && next >= 0 && next < flat->count &&
           !flat->leaves[next].value) {
        next += direction;
    }
    return next < has(bugs, "not-first") || next >= flat->count ? NONE : next;
}

static void receive(Words bugs, Leaf *leaf, long value)
{
    if (has(bugs, "overwrite")) {
        leaf->value = 0;
    }
    leaf->value += value + (has(bugs, "fluke") && value == 7 && leaf->value == 1);
}

/* Adds `value` to the leaf `next`, or to others of the subtree that it begins in that direction. */
static void carry(Words bugs, Flat *flat, int next, int direction, long value)
{
    next = find_neighbour(bugs, flat, next, direction);
    if (next == NONE) {
        return;
    }
    unsigned long onwards = direction > 0;
    int top = flat->leaves[next].depth - run_of(&flat->leaves[next], !onwards);
    int last = next;
    while (flat->leaves[last].depth - run_of(&flat->leaves[last], onwards) > top) {
        last += direction;
    }
    bool is_lost = (has(bugs, "lost") && last != next) ||
                   (has(bugs, "one-level") && flat->leaves[next].depth > top + 1);
    for (int i = next; !is_lost && i != last + direction; i += direction) {
        if (has(bugs, "spray") || i == (has(bugs, "far") ? last : next)) {
            receive(bugs, &flat->leaves[i], value);
        }
    }
}

static int find_explosion(Words bugs, const Flat *flat)
{
    int deepest = 4 + has(bugs, "deep") - has(bugs, "shallow");
    int found = NONE;
    for (int i = 0; i + 1 < flat->count && (found == NONE || has(bugs, "rightmost")); i++) {
        const Leaf *leaf = &flat->leaves[i];
        bool is_pair = leaf[1].depth == leaf->depth && leaf->turns % 2 == 0;
        bool is_seen = !has(bugs, "zero-is-none") || (leaf[0].value && leaf[1].value);
        is_seen &= !has(bugs, "zeros-are-none") || leaf[0].value || leaf[1].value;
        is_seen &= !has(bugs, "left-pairs") || leaf->turns % 4 == 0;
        found = leaf->depth > deepest && is_pair && is_seen ? i : found;
    }
    return found;
}

static int find_split(Words bugs, const Flat *flat, int from)
{
    long least = 10 + has(bugs, "above-ten") - has(bugs, "nine");
    int found = NONE;
    for (int i = from; i < flat->count - has(bugs, "not-last"); i++) {
        long value = flat->leaves[i].value;
        if (value >= least && !(has(bugs, "teens") && value >= 20)) {
            if (!has(bugs, "largest")) {
                return i;
            }
            found = i;
            least = value + 1;
        }
    }
    return found;
}

static void explode(Words bugs, Flat *flat, int at)
{
    Leaf *leaf = &flat->leaves[at];
    if (!has(bugs, "one-up") || run_of(leaf, 0) <= 2) {
        carry(bugs, flat, at - 1, -1, leaf[has(bugs, "crossed")].value);
    }
    if (has(bugs, "twenties") && at > 0) {
        leaf[-1].value %= 20;
    }
    carry(bugs, flat, at + 2, 1, leaf[!has(bugs, "crossed")].value);
    *leaf = (Leaf){has(bugs, "leaves-one"), leaf->depth - 1, leaf->turns / 2, false};
    flat->count--;
    memmove(leaf + 1, leaf + 2, (size_t)(flat->count - at - 1) * sizeof *leaf);
    show(has(bugs, "log"), "explode: ", flat);
}

static void split(Words bugs, Flat *flat, int at)
{
    if (has(bugs, "crash") || flat->count == MOST_LEAVES) {
        fputs("no room to split\n", stderr);
        exit(70);
    }
    if (has(bugs, "hang")) {
        sleep(600);
    }
    Leaf *leaf = &flat->leaves[at];
    bool is_flipped = has(bugs, "flipped");
    long left = leaf->value / 2 + (is_flipped || has(bugs, "ceilings") ? leaf->value % 2 : 0);
    long right = leaf->value / 2 + (is_flipped || has(bugs, "floors") ? 0 : leaf->value % 2);
    memmove(leaf + 1, leaf, (size_t)(flat->count - at) * sizeof *leaf);
    flat->count++;
    leaf[1] = (Leaf){right, leaf->depth + 1, leaf->turns * 2 + 1, true};
    leaf[0] = (Leaf){left, leaf->depth + 1, leaf->turns * 2, true};
    show(has(bugs, "log"), "split: ", flat);
}

static void reduce(Words bugs, Flat *flat)
{
    for (int steps = 0; steps < 60 || !has(bugs, "impatient"); steps++) {
        int pair = find_explosion(bugs, flat);
        int large = find_split(bugs, flat, 0);
        if (pair != NONE && !(has(bugs, "leftmost") && large != NONE && large < pair)) {
            explode(bugs, flat, pair);
            if (has(bugs, "in-turn") && (large = find_split(bugs, flat, 0)) != NONE) {
                split(bugs, flat, large);
            }
            continue;
        }
        if (large == NONE) {
            return;
        }
        do {
            split(bugs, flat, large);
            large = find_split(bugs, flat, has(bugs, "sweep") ? large + 2 : 0);
        } while (large != NONE && (has(bugs, "drain") || has(bugs, "sweep")));
    }
}

static void join(Words bugs, Flat *sum, const Flat *line)
{
    for (int i = 0; i < line->count; i++) {
        Leaf *leaf = &sum->leaves[sum->count++];
        *leaf = line->leaves[i];
        leaf->turns |= 1UL << leaf->depth;
    }
    for (int i = 0; i < sum->count; i++) {
        sum->leaves[i].depth++;
    }
    show(has(bugs, "log"), "add: ", sum);
}

static long magnitude(Words bugs, const Flat *flat)
{
    unsigned long heavy_side = has(bugs, "weights");
    long total = 0;
    for (int i = 0; i < flat->count; i++) {
        if (has(bugs, "bad-halves") && flat->leaves[i].is_half) {
            exit(70);
        }
        long value = flat->leaves[i].value;
        for (int level = 0; level < flat->leaves[i].depth; level++) {
            value *= (flat->leaves[i].turns >> level & 1) == heavy_side ? 3 : 2;
        }
        total += value;
    }
    return total;
}

static long part_1(Words bugs, const Flat *lines, int count)
{
    Flat sum = lines[0];
    for (int i = 1; i < count && (i < 3 || !has(bugs, "three-lines")); i++) {
        join(bugs, &sum, &lines[i]);
        if (!has(bugs, "lazy") || i + 1 == count) {
            reduce(bugs, &sum);
        }
        show(has(bugs, "sums"), "sum: ", &sum);
    }
    return magnitude(bugs, &sum);
}

static bool tries(Words bugs, int first, int second)
{
    if (first == second) {
        return has(bugs, "self");
    }
    return !has(bugs, first < second ? "backwards" : "forwards") &&
           (abs(first - second) == 1 || !has(bugs, "adjacent"));
}

static long part_2(Words bugs, const Flat *lines, int count)
{
    long best = 0;
    for (int i = 0; i < count * count; i++) {
        if (!tries(bugs, i / count, i % count)) {
            continue;
        }
        Flat sum = lines[i / count];
        join(bugs, &sum, &lines[i % count]);
        if (!has(bugs, "unreduced")) {
            reduce(bugs, &sum);
        }
        best = magnitude(bugs, &sum) > best ? magnitude(bugs, &sum) : best;
    }
    return best;
}

int main(int argc, char **argv)
{
    const char *last = argv[argc - 1];
    if (strncmp(last, "file=", 5) == 0 && !freopen(last + 5, "r", stdin)) {
        fprintf(stderr, "cannot open %s\n", last + 5);
        return 1;
    }
    static Flat lines[MOST_LINES];
    int count = 0;
    for (char text[200]; count < MOST_LINES && fgets(text, sizeof text, stdin);) {
        parse(text, &lines[count++]);
    }
    if (has(argv, "hundred") && count < MOST_LINES) {
        return 70;
    }
    for (; has(argv, "padded") && count < MOST_LINES; count++) {
        lines[count] = lines[count - 1];
    }
    printf("Part 1: %ld\n", part_1(argv, lines, count));
    printf("Part 2: %ld\n", part_2(argv, lines, count));
    return 0;
}
