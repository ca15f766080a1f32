#include "course/questions/result.h"

#include "base/integer.h"
#include "base/memory.h"

#include <ctype.h>
#include <string.h>

enum { NO_RESULT = -1 };

typedef struct {
    int64_t right;
    bool has_seen_right;
    int64_t best;
} Search;

static const char digits[] = "0123456789";

/* What may stand between two integers that belong together. A mere space leaves it unclear. */
static const char *const links[] = {"*", "+", "/", "x", "X", "\u00D7", "\u00B7", ""};

static const char *past_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

/* Where the next integer starts, if a link and perhaps some brackets lead to it; or else NULL. */
static const char *linked_integer(const char *text)
{
    if (text[0] == '.' && isdigit((unsigned char)text[1])) {
        return text + 1;
    }
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        size_t length = strlen(links[i]);
        const char *link = length > 0 ? text + strspn(text, " \t)]") : text;
        if (strncmp(link, links[i], length) == 0) {
            const char *next = link + length + strspn(link + length, length > 0 ? " \t([" : " \t");
            if (isdigit((unsigned char)*next)) {
                return next;
            }
        }
    }
    return NULL;
}

/* The last character before `text` that is no space, or a space if there is none. */
static int mark_before(const char *line, const char *text)
{
    while (text > line && isspace((unsigned char)text[-1])) {
        text--;
    }
    return text > line ? text[-1] : ' ';
}

/* Returns the end of the integer, which outside brackets may be written 1,384. */
static const char *read_integer(const char *start, bool is_bracketed, int64_t *value)
{
    enum { GROUP = 3, THOUSAND = 1000 };
    const char *end = start + strspn(start, digits);
    bool has_group =
        !is_bracketed && end == start + 1 && *end == ',' && strspn(end + 1, digits) == GROUP;
    if (has_group && integer_from_digits(end + 1, GROUP, value)) {
        *value += (int64_t)(*start - '0') * THOUSAND;
        return end + 1 + GROUP;
    }
    if (!integer_from_digits(start, (size_t)(end - start), value)) {
        *value = NO_RESULT;
    }
    return end;
}

static bool stands_free(const char *line, const char *start, const char *end, bool is_bracketed)
{
    bool is_in_pair = is_bracketed && (mark_before(line, start) == ',' || *past_spaces(end) == ',');
    bool has_prefix = start > line && (isalpha((unsigned char)start[-1]) || start[-1] == '-');
    return !is_in_pair && !has_prefix && !isalpha((unsigned char)*end);
}

static void offer(Search *search, int64_t value, bool is_alone)
{
    search->has_seen_right |= value == search->right;
    if (is_alone || value > search->best) {
        search->best = value;
    }
}

static void read_line(Search *search, const char *line)
{
    const char *operand = NULL;
    int open = 0;
    for (const char *text = line; *text;) {
        if (!isdigit((unsigned char)*text)) {
            open += (*text == '[' || *text == '(') - (open > 0 && (*text == ']' || *text == ')'));
            text++;
            continue;
        }
        int64_t value = 0;
        const char *end = read_integer(text, open > 0, &value);
        bool is_operand = text == operand;
        operand = linked_integer(end);
        if (!is_operand && !operand && stands_free(line, text, end, open > 0)) {
            offer(search, value, mark_before(line, text) == ' ' && !end[strspn(end, " \t.!")]);
        }
        text = end;
    }
}

bool result_find(const Source *reply, int64_t right, int64_t *result, Error *typo)
{
    Search search = {.right = right, .best = NO_RESULT};
    Source rest = *reply;
    for (Source line; source_take_line(&rest, &line);) {
        char *text = memory_copy_text(line.text, line.length);
        read_line(&search, text);
        free(text);
    }
    if (search.has_seen_right && search.best != right) {
        error_set(typo, ERROR_SYNTAX, "it gives more than one result; give just one");
        return false;
    }
    *result = search.best;
    return search.best != NO_RESULT;
}
