/* pupil [MISTAKE] < SHEET
 *
 * Fills in a text worksheet, making one mistake throughout if it is given one. Given what the tutor
 * says in place of a sheet, it answers that, a line at a time. It shares nothing
 * with the product: like a student with a pencil, it rewrites the text of the number.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_BYTES = 400 };

typedef struct {
    const char *mistake;
    char heading[LINE_BYTES]; /* of the question in hand */
    char text[LINE_BYTES];
    bool has_just_split;
    char other_form[LINE_BYTES]; /* the second normal form, which is still to be given */
} Pupil;

static bool makes(const Pupil *pupil, const char *mistake)
{
    return strcmp(pupil->mistake, mistake) == 0;
}

static size_t digits_at(const char *at)
{
    return strspn(at, "0123456789");
}

static void overwrite(char *at, size_t length, const char *replacement)
{
    size_t size = strlen(replacement);
    memmove(at + size, at + length, strlen(at + length) + 1);
    for (size_t i = 0; i < size; i++) {
        at[i] = replacement[i];
    }
}

static bool asks(const Pupil *pupil, const char *words)
{
    return strstr(pupil->heading, words) != NULL;
}

static int depth_at(const Pupil *pupil, const char *place)
{
    int open = 0;
    for (const char *at = pupil->text; at < place; at++) {
        open += (*at == '[') - (*at == ']');
    }
    return open;
}

static bool explodes(const Pupil *pupil, const char *at)
{
    return *at == '[' && at[1 + strcspn(at + 1, "[]")] == ']' &&
           depth_at(pupil, at) >= 4 + makes(pupil, "depth-off-by-one");
}

static bool splits(const Pupil *pupil, const char *at)
{
    return digits_at(at) > 1 && strtol(at, NULL, 10) > 9 + makes(pupil, "split-above-ten");
}

static char *find(Pupil *pupil, bool (*fires)(const Pupil *, const char *))
{
    char *found = NULL;
    for (char *at = pupil->text; *at && (!found || asks(pupil, "rightmost")); at++) {
        found = fires(pupil, at) ? at : found;
    }
    return found;
}

static char *first_redex(Pupil *pupil)
{
    char *explosion = find(pupil, explodes);
    char *split = find(pupil, splits);
    if (!explosion || !split) {
        return explosion ? explosion : split;
    }
    bool prefers_split =
        asks(pupil, "split-first") ||
        ((makes(pupil, "leftmost-action") || asks(pupil, "leftmost")) && split < explosion) ||
        (makes(pupil, "splits-before-recheck") && pupil->has_just_split);
    return prefers_split ? split : explosion;
}

/* Carries a value from the bracket at `edge`: to the left if `way` is -1, to the right if 1. */
static void carry(Pupil *pupil, const char *edge, int way, long value)
{
    char *text = pupil->text;
    long at = edge - text;
    while (at >= 0 && text[at] != '\0' && text[at] != ',') {
        at += way;
    }
    if (at < 0 || text[at] == '\0') {
        return;
    }
    at += way;
    if (makes(pupil, "carries-dropped") ||
        (!isdigit((unsigned char)text[at]) && makes(pupil, "carry-lost"))) {
        return;
    }
    if (!isdigit((unsigned char)text[at]) && makes(pupil, "carry-misplaced")) {
        for (int open = way; open != 0; open += (text[at] == '[') - (text[at] == ']')) {
            at += way;
        }
        way = -way;
    }
    while (!isdigit((unsigned char)text[at])) {
        at += way;
    }
    while (isdigit((unsigned char)text[at - 1])) {
        at--;
    }
    char sum[24];
    snprintf(sum, sizeof sum, "%ld", strtol(text + at, NULL, 10) + value);
    overwrite(text + at, digits_at(text + at), sum);
}

static void fire(Pupil *pupil, char *at)
{
    pupil->has_just_split = *at != '[';
    if (pupil->has_just_split) {
        long value = strtol(at, NULL, 10);
        long left = (value + makes(pupil, "split-rounding")) / 2;
        char halves[48];
        snprintf(halves, sizeof halves, "[%ld,%ld]", left, value - left);
        overwrite(at, digits_at(at), halves);
    } else {
        long left = strtol(at + 1, NULL, 10);
        long right = strtol(strchr(at, ',') + 1, NULL, 10);
        overwrite(at, strcspn(at, "]") + 1, "0");
        carry(pupil, at, 1, right);
        carry(pupil, at, -1, left);
    }
}

static bool step(Pupil *pupil)
{
    char *at = first_redex(pupil);
    if (at) {
        fire(pupil, at);
    }
    return at != NULL;
}

/* Tries every order of steps, for an end that is not `known`. */
static void find_other_form(const Pupil *pupil, const char *known, char *other)
{
    bool is_end = true;
    for (size_t i = 0; pupil->text[i]; i++) {
        if (explodes(pupil, pupil->text + i) || splits(pupil, pupil->text + i)) {
            Pupil copy = *pupil;
            fire(&copy, copy.text + i);
            find_other_form(&copy, known, other);
            is_end = false;
        }
    }
    if (is_end && strcmp(pupil->text, known) != 0) {
        memcpy(other, pupil->text, LINE_BYTES);
    }
}

static int length_of_part(const char *at)
{
    int length = (int)digits_at(at);
    for (int open = 0; length == 0 || open > 0; length++) {
        open += (at[length] == '[') - (at[length] == ']');
    }
    return length;
}

static const char *follow(const char *at, const char *path)
{
    for (; *path == 'L' || *path == 'R'; path++) {
        at += *path == 'L' ? 1 : 2 + length_of_part(at + 1);
    }
    return at;
}

/* The heading ends with the part and a colon. */
static int depth_of_part(const Pupil *pupil)
{
    const char *part = strrchr(pupil->heading, ' ') + 1;
    size_t length = strcspn(part, ":");
    const char *at = pupil->text;
    while (strncmp(at, part, length) != 0) {
        at++;
    }
    return depth_at(pupil, at);
}

static long total(char *at)
{
    long sum = 0;
    while ((at = strpbrk(at, "0123456789")) != NULL) {
        sum += strtol(at, &at, 10);
    }
    return sum;
}

static long magnitude(const Pupil *pupil, char **at)
{
    if (**at != '[') {
        return strtol(*at, at, 10);
    }
    ++*at;
    long left = magnitude(pupil, at);
    ++*at;
    long right = magnitude(pupil, at);
    ++*at;
    return makes(pupil, "weights-swapped") ? 2 * left + 3 * right : 3 * left + 2 * right;
}

static void give_result(Pupil *pupil)
{
    Pupil reduced = *pupil;
    while (step(&reduced)) {
    }
    if (asks(pupil, "total")) {
        printf("%ld\n", total(reduced.text));
    } else {
        puts(reduced.text);
        find_other_form(pupil, reduced.text, pupil->other_form);
    }
}

static void begin_answer(Pupil *pupil)
{
    char *at = pupil->text;
    if (asks(pupil, "magnitude")) {
        printf("%ld\n", magnitude(pupil, &at));
    } else if (asks(pupil, "depth")) {
        printf("%d\n", depth_of_part(pupil));
    } else if (asks(pupil, "stands at")) {
        const char *part = follow(at, strrchr(pupil->heading, ' ') + 1);
        printf("%.*s\n", length_of_part(part), part);
    } else if (asks(pupil, "total") || asks(pupil, "normal forms")) {
        give_result(pupil);
    } else if (!first_redex(pupil)) {
        printf("%s\n", asks(pupil, "Add") && !makes(pupil, "depth-off-by-one") ? at : "reduced");
    } else if (asks(pupil, "splits first")) {
        at = first_redex(pupil);
        printf("%.*s\n", length_of_part(at), at);
    } else {
        step(pupil);
        puts(pupil->text);
    }
}

/* False if there is no more to say. */
static bool go_on(Pupil *pupil)
{
    if (*pupil->other_form) {
        puts(pupil->other_form);
        *pupil->other_form = '\0';
        return true;
    }
    return asks(pupil, "one state a line") && step(pupil) && puts(pupil->text) >= 0;
}

static void copy_subject(Pupil *pupil, const char *line)
{
    const char *start = strchr(line, '[');
    snprintf(pupil->text, sizeof pupil->text, strchr(line, '+') ? "[%.*s]" : "%.*s",
             (int)strcspn(start, "\n"), start);
    char *plus = strstr(pupil->text, " + ");
    if (plus) {
        overwrite(plus, 3, ",");
    }
    pupil->has_just_split = false;
    *pupil->other_form = '\0';
}

static bool starts(const char *line, const char *words)
{
    return strncmp(line, words, strlen(words)) == 0;
}

static void fill_in(Pupil *pupil, const char *line)
{
    fputs(line, stdout);
    if (starts(line, "question ")) {
        memcpy(pupil->heading, line, LINE_BYTES);
    } else if (starts(line, "#   [")) {
        copy_subject(pupil, line);
    } else if (strcmp(line, "answer:\n") == 0) {
        begin_answer(pupil);
        while (go_on(pupil)) {
        }
    }
}

static void converse(Pupil *pupil, char *line)
{
    if (starts(line, "Here is one that is worked out")) {
        (void)!fgets(line, LINE_BYTES, stdin);
    } else if (strstr(line, ":\n") && (starts(line, "Give ") || starts(line, "In this number") ||
                                       starts(line, "Reduce this") || starts(line, "Add and"))) {
        memcpy(pupil->heading, line, LINE_BYTES);
        if (fgets(line, LINE_BYTES, stdin)) {
            copy_subject(pupil, line);
            begin_answer(pupil);
        }
    } else if ((starts(line, "Right so far") || starts(line, "That is one of")) && !go_on(pupil)) {
        puts("reduced");
    } else if (starts(line, "That does not count") || starts(line, "That is not a new state")) {
        puts("quit");
    }
    fflush(stdout);
}

int main(int argc, char **argv)
{
    Pupil pupil = {.mistake = argc > 1 ? argv[1] : ""};
    bool has_tutor = false;
    for (char line[LINE_BYTES]; fgets(line, sizeof line, stdin);) {
        has_tutor |= strstr(line, "Type hint, skip or quit") != NULL;
        if (has_tutor) {
            converse(&pupil, line);
        } else {
            fill_in(&pupil, line);
        }
    }
    return 0;
}
