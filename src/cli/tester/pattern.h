/* --pattern: finding a solver's answers with a POSIX extended regular expression. */
#ifndef CLI_TESTER_PATTERN_H
#define CLI_TESTER_PATTERN_H

#include "debug/trial/trial.h"

#include <regex.h>

enum { PATTERN_BY_LINE, PATTERN_OVER_LINES, PATTERN_READINGS };

typedef struct {
    AnswerPattern pattern;
    regex_t readings[PATTERN_READINGS];
} RegexPattern;

/* It needs a group for each part, or one for `only_part`. On failure there is nothing to free. */
bool regex_pattern_compile(RegexPattern *pattern, const char *text, int only_part, Error *error);
void regex_pattern_free(RegexPattern *pattern);

#endif
