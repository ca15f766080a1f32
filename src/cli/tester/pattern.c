#include "cli/tester/pattern.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_GROUPS = 2, MESSAGE_BYTES = 100 };

/* What a group took in the last match in which it had a part. */
static bool find_last(const regex_t *regex, const char *text, size_t group, Span *answer)
{
    bool is_found = false;
    regmatch_t matches[1 + MOST_GROUPS];
    for (size_t from = 0; text[from];) {
        int flags = from > 0 && text[from - 1] != '\n' ? REG_NOTBOL : 0;
        if (regexec(regex, text + from, COUNT_OF(matches), matches, flags) != 0) {
            break;
        }
        if (matches[group].rm_eo > matches[group].rm_so) {
            *answer =
                (Span){from + (size_t)matches[group].rm_so, from + (size_t)matches[group].rm_eo};
            is_found = true;
        }
        from += matches[0].rm_eo > 0 ? (size_t)matches[0].rm_eo : 1;
    }
    return is_found;
}

static bool find(const AnswerPattern *self, const char *output, int part, Span *answer)
{
    const regex_t *readings = ((const RegexPattern *)self)->readings;
    size_t group = readings[0].re_nsub == 1 ? 1 : (size_t)part;
    return find_last(&readings[PATTERN_BY_LINE], output, group, answer) ||
           find_last(&readings[PATTERN_OVER_LINES], output, group, answer);
}

/* POSIX has no way to write a line end but the character itself. */
static Buffer with_line_ends(const char *text)
{
    Buffer spelt = {0};
    while (*text) {
        size_t length = text[0] == '\\' && text[1] ? 2 : 1;
        bool is_line_end = strncmp(text, "\\n", 2) == 0;
        buffer_append_bytes(&spelt, is_line_end ? "\n" : text, is_line_end ? 1 : length);
        text += length;
    }
    return spelt;
}

static bool compile(regex_t *regex, const char *text, int flags, Error *error)
{
    Buffer spelt = with_line_ends(text);
    int fault = regcomp(regex, buffer_text(&spelt), REG_EXTENDED | flags);
    buffer_free(&spelt);
    if (fault != 0) {
        char message[MESSAGE_BYTES];
        regerror(fault, regex, message, sizeof message);
        error_set(error, ERROR_USAGE, "--pattern is no regular expression: %s", message);
    }
    return fault == 0;
}

bool regex_pattern_compile(RegexPattern *pattern, const char *text, int only_part, Error *error)
{
    pattern->pattern.find = find;
    if (!compile(&pattern->readings[PATTERN_BY_LINE], text, REG_NEWLINE, error)) {
        return false;
    }
    size_t groups = pattern->readings[PATTERN_BY_LINE].re_nsub;
    if (groups != MOST_GROUPS && (groups != 1 || only_part == 0)) {
        error_set(error, ERROR_USAGE, "--pattern needs one group for each part, and has %zu",
                  groups);
        error_hint(error, "such as 'sum ([0-9]+).*best ([0-9]+)'; with --part, one is enough");
    } else if (compile(&pattern->readings[PATTERN_OVER_LINES], text, 0, error)) {
        return true;
    }
    regfree(&pattern->readings[PATTERN_BY_LINE]);
    return false;
}

void regex_pattern_free(RegexPattern *pattern)
{
    for (size_t i = 0; i < PATTERN_READINGS; i++) {
        regfree(&pattern->readings[i]);
    }
}
