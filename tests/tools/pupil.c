/* pupil [MISTAKE] < SHEET
 *
 * Fills in a text worksheet, making one mistake throughout if it is given one. It shares nothing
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
    char text[LINE_BYTES];
    bool has_just_split;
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

static char *first_explosion(Pupil *pupil)
{
    int needed = makes(pupil, "depth-off-by-one") ? 5 : 4;
    int open = 0;
    for (char *at = pupil->text; *at; at++) {
        if (*at == '[' && open >= needed && at[1 + strcspn(at + 1, "[]")] == ']') {
            return at;
        }
        open += (*at == '[') - (*at == ']');
    }
    return NULL;
}

static char *first_split(Pupil *pupil)
{
    for (char *at = pupil->text; *at; at++) {
        if (digits_at(at) > 1 && strtol(at, NULL, 10) > 9 + makes(pupil, "split-above-ten")) {
            return at;
        }
    }
    return NULL;
}

static char *first_redex(Pupil *pupil)
{
    char *explosion = first_explosion(pupil);
    char *split = first_split(pupil);
    if (!explosion || !split) {
        return explosion ? explosion : split;
    }
    bool prefers_split = (makes(pupil, "leftmost-action") && split < explosion) ||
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
    if (!isdigit((unsigned char)text[at]) && makes(pupil, "carry-lost")) {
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

static bool step(Pupil *pupil)
{
    char *at = first_redex(pupil);
    if (!at) {
        return false;
    }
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
    return true;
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

static void answer(Pupil *pupil, const char *heading)
{
    char *at = pupil->text;
    if (strstr(heading, "magnitude")) {
        printf("%ld\n", magnitude(pupil, &at));
    } else if (!first_redex(pupil)) {
        puts("reduced");
    } else if (strstr(heading, "splits first")) {
        at = first_redex(pupil);
        printf("%.*s\n", (int)(*at == '[' ? strcspn(at, "]") + 1 : digits_at(at)), at);
    } else {
        bool goes_on = true;
        while (goes_on && step(pupil)) {
            puts(pupil->text);
            goes_on = strstr(heading, "one step") == NULL;
        }
    }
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
}

int main(int argc, char **argv)
{
    Pupil pupil = {.mistake = argc > 1 ? argv[1] : ""};
    char heading[LINE_BYTES] = "";
    for (char line[LINE_BYTES]; fgets(line, sizeof line, stdin);) {
        fputs(line, stdout);
        if (strncmp(line, "question ", 9) == 0) {
            memcpy(heading, line, sizeof line);
        } else if (strncmp(line, "#   [", 5) == 0) {
            copy_subject(&pupil, line);
        } else if (strcmp(line, "answer:\n") == 0) {
            answer(&pupil, heading);
        }
    }
    return 0;
}
