#include "cli/arguments.h"

#include "base/integer.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

const Option common_options[] = {
    {"color", "auto|always|never", "when to use colour (default: on a terminal)", 0},
    {"help", NULL, "show this help", 'h'},
    {0},
};

void option_append_term(Buffer *buffer, const Option *option)
{
    if (option->letter) {
        buffer_printf(buffer, "-%c, ", option->letter);
    }
    buffer_printf(buffer, "--%s", option->name);
    if (option->value) {
        buffer_printf(buffer, " %s", option->value);
    }
}

/* Where the codes of long options start. */
enum { FIRST_LONG_CODE = 256 };

/* Our options in the two forms that getopt_long() wants. */
typedef struct {
    ARRAY(const Option *) options;
    ARRAY(struct option) long_forms;
    Buffer short_forms;
} Table;

static void add_options(Table *table, const Option *options)
{
    for (const Option *option = options; option && option->name; option++) {
        int code = option->letter ? option->letter : FIRST_LONG_CODE + (int)table->options.count;
        int takes = option->value ? required_argument : no_argument;
        ARRAY_PUSH(&table->options, option);
        ARRAY_PUSH(&table->long_forms, ((struct option){option->name, takes, NULL, code}));
        if (option->letter) {
            buffer_printf(&table->short_forms, "%c%s", option->letter, option->value ? ":" : "");
        }
    }
}

static const Option *option_for(const Table *table, int code)
{
    for (size_t i = 0; i < table->options.count; i++) {
        if (table->long_forms.items[i].val == code) {
            return table->options.items[i];
        }
    }
    return NULL;
}

static void refuse_option(const Table *table, const char *last_word, Error *error)
{
    const Option *known = option_for(table, optopt);
    if (known) {
        error_set(error, ERROR_USAGE, "--%s %s%s", known->name,
                  known->value ? "needs a value: " : "takes no value",
                  known->value ? known->value : "");
    } else if (optopt) {
        error_set(error, ERROR_USAGE, "unknown option '-%c'", optopt);
    } else {
        error_set(error, ERROR_USAGE, "unknown option '%s'", last_word);
    }
}

/* getopt_long() is told to stop at each operand, since C libraries differ in how they go on. */
static bool read_words(int argc, char **argv, const Table *table, bool stops_at_operand,
                       Arguments *arguments, Error *error)
{
    const char *short_forms = buffer_text(&table->short_forms);
    optind = 0;
    for (int next = 1;; next = optind) {
        int code = getopt_long(argc, argv, short_forms, table->long_forms.items, NULL);
        const Option *option = option_for(table, code);
        if (option) {
            ARRAY_PUSH(&arguments->given, ((GivenOption){option, optarg}));
        } else if (code != -1) {
            refuse_option(table, argv[optind - 1], error);
            return false;
        } else if (optind == next && optind < argc && !stops_at_operand) {
            ARRAY_PUSH(&arguments->operands, argv[optind++]);
        } else {
            arguments->has_separator = optind > next;
            break;
        }
    }
    for (int i = optind; i < argc; i++) {
        ARRAY_PUSH(&arguments->operands, argv[i]);
    }
    return true;
}

bool arguments_parse(int argc, char **argv, const Option *options, bool stops_at_operand,
                     Arguments *arguments, Error *error)
{
    Table table = {0};
    buffer_append(&table.short_forms, "+:");
    add_options(&table, options);
    add_options(&table, common_options);
    ARRAY_PUSH(&table.long_forms, (struct option){0});

    *arguments = (Arguments){0};
    bool is_read = read_words(argc, argv, &table, stops_at_operand, arguments, error);
    free(table.options.items);
    free(table.long_forms.items);
    buffer_free(&table.short_forms);
    return is_read;
}

void arguments_free(Arguments *arguments)
{
    free(arguments->given.items);
    free(arguments->operands.items);
    *arguments = (Arguments){0};
}

static const GivenOption *last_given(const Arguments *arguments, const char *name)
{
    for (size_t i = arguments->given.count; i > 0; i--) {
        if (strcmp(arguments->given.items[i - 1].option->name, name) == 0) {
            return &arguments->given.items[i - 1];
        }
    }
    return NULL;
}

bool arguments_has(const Arguments *arguments, const char *name)
{
    return last_given(arguments, name) != NULL;
}

const char *arguments_text(const Arguments *arguments, const char *name)
{
    const GivenOption *given = last_given(arguments, name);
    return given ? given->value : NULL;
}

StringList arguments_all(const Arguments *arguments, const char *name)
{
    StringList values = {0};
    for (size_t i = 0; i < arguments->given.count; i++) {
        if (strcmp(arguments->given.items[i].option->name, name) == 0) {
            ARRAY_PUSH(&values, arguments->given.items[i].value);
        }
    }
    return values;
}

bool arguments_integer(const Arguments *arguments, const char *name, int64_t lowest,
                       int64_t highest, int64_t *value, Error *error)
{
    const char *text = arguments_text(arguments, name);
    if (text &&
        (!integer_from_digits(text, strlen(text), value) || *value < lowest || *value > highest)) {
        error_set(error, ERROR_USAGE,
                  "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                  lowest, highest, text);
        return false;
    }
    return true;
}
