#include "base/spelling.h"

#include "base/buffer.h"

#include <ctype.h>
#include <string.h>

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Whether that many insertions, deletions, replacements or swaps turn `a` into `b`. */
static bool within_edits(const char *a, const char *b, size_t edits)
{
    while (*a && same_letter(*a, *b)) {
        a++;
        b++;
    }
    if (!*a || !*b) {
        return strlen(a) + strlen(b) <= edits;
    }
    if (edits == 0) {
        return false;
    }
    bool is_swap = same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
    return within_edits(a + 1, b, edits - 1) || within_edits(a, b + 1, edits - 1) ||
           within_edits(a + 1, b + 1, edits - 1) ||
           (is_swap && within_edits(a + 2, b + 2, edits - 1));
}

void spelling_offer(Spelling *spelling, const char *candidate)
{
    /* Any two short names are a few edits apart, which says nothing. */
    size_t length = strlen(spelling->typed);
    size_t allowed = length >= 6 ? 2 : length / 3;
    for (size_t edits = 0; edits <= allowed; edits++) {
        bool is_closer = !spelling->closest || edits < spelling->distance;
        if (is_closer && within_edits(spelling->typed, candidate, edits)) {
            spelling->closest = candidate;
            spelling->distance = edits;
        }
    }
}

bool spelling_is_listed(const char *word, size_t length, const char *list)
{
    Buffer spaced = {0};
    buffer_printf(&spaced, " %.*s ", (int)length, word);
    bool is_listed = strstr(list, spaced.text) != NULL;
    buffer_free(&spaced);
    return is_listed;
}
