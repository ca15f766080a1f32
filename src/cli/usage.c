#include "cli/usage.h"

#include "base/wrap.h"

enum { HELP_COLUMNS = 80, TERM_COLUMNS = 24 };

/* A term, and beside it (or below it, if it is long) what it means. */
static void append_entry(Buffer *help, const Buffer *term, const char *meaning)
{
    bool fits = term->length + 4 <= TERM_COLUMNS;
    buffer_printf(help, "  %s%s", buffer_text(term), fits ? "" : "\n");
    buffer_append_repeated(help, " ", fits ? TERM_COLUMNS - 2 - term->length : TERM_COLUMNS);
    wrap_append(help, meaning, TERM_COLUMNS, HELP_COLUMNS);
}

static void append_options(Buffer *help, const Option *options)
{
    for (const Option *option = options; option && option->name; option++) {
        Buffer term = {0};
        option_append_term(&term, option);
        append_entry(help, &term, option->help);
        buffer_free(&term);
    }
}

static void append_commands(Buffer *help)
{
    for (const CommandGroup *const *group = command_groups; *group; group++) {
        buffer_printf(help, "\n%s:\n", (*group)->title);
        for (const Command *const *command = (*group)->commands; *command; command++) {
            Buffer term = {0};
            buffer_append(&term, (*command)->name);
            append_entry(help, &term, (*command)->summary);
            buffer_free(&term);
        }
    }
    buffer_append(
        help,
        "\n`snailfish COMMAND --help` describes a command, `help` in the REPL the language.\n");
}

void usage_print(const Command *command, FILE *out)
{
    Buffer help = {0};
    if (command->name) {
        buffer_printf(&help, "usage: snailfish %s %s\n\n", command->name, command->usage);
    } else {
        buffer_printf(&help, "usage: snailfish %s\n       snailfish COMMAND ...\n\n",
                      command->usage);
    }
    wrap_append(&help, command->description, 0, HELP_COLUMNS);
    buffer_append(&help, "\nOptions:\n");
    append_options(&help, command->options);
    append_options(&help, common_options);
    if (!command->name) {
        append_commands(&help);
    }
    buffer_write(&help, out);
    buffer_free(&help);
}
