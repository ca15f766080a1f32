/* A command line, read against a table of options. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"

#include <stdint.h>

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls its value, or NULL for a flag */
    const char *help;
    char letter; /* its short form, or 0 */
} Option;

typedef struct {
    const Option *option;
    const char *value;
} GivenOption;

typedef struct {
    ARRAY(GivenOption) given; /* in the order typed */
    StringList operands;
    bool has_separator; /* "--" ended the options */
} Arguments;

/* What every command takes, then {0}. */
extern const Option common_options[];

/* As the help shows it: "-e, --eval CODE". */
void option_append_term(Buffer *buffer, const Option *option);

bool arguments_parse(int argc, char **argv, const Option *options, bool stops_at_operand,
                     Arguments *arguments, Error *error);
void arguments_free(Arguments *arguments);

bool arguments_has(const Arguments *arguments, const char *name);

/* The last value given for an option, or NULL. */
const char *arguments_text(const Arguments *arguments, const char *name);

/* Every value given for an option, in order. The caller frees its items. */
StringList arguments_all(const Arguments *arguments, const char *name);

/* Reads an option as a whole number in a range. If it was not given, `value` keeps its default. */
bool arguments_integer(const Arguments *arguments, const char *name, int64_t lowest,
                       int64_t highest, int64_t *value, Error *error);

#endif
