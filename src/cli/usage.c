#include "cli/usage.h"

#include <string.h>

enum { TERM_COLUMNS = 24 };

/* A term, and beside it (or below it, if it is long) what it means. */
static void write_entry(Writer *help, const char *term, const char *meaning)
{
    bool fits = strlen(term) + 4 <= TERM_COLUMNS;
    buffer_printf(&help->text, "  %s%s", term, fits ? "" : "\n");
    buffer_append_repeated(&help->text, " ", fits ? TERM_COLUMNS - 2 - strlen(term) : TERM_COLUMNS);
    writer_say(help, "%s", meaning);
}

static void write_options(Writer *help, const Option *options)
{
    for (const Option *option = options; option && option->name; option++) {
        Buffer term = {0};
        option_append_term(&term, option);
        write_entry(help, buffer_text(&term), option->help);
        buffer_free(&term);
    }
}

static void write_commands(Writer *help)
{
    for (const CommandGroup *const *group = command_groups; *group; group++) {
        buffer_printf(&help->text, "\n%s:\n", (*group)->title);
        for (const Command *const *command = (*group)->commands; *command; command++) {
            write_entry(help, (*command)->name, (*command)->summary);
        }
    }
    buffer_append(
        &help->text,
        "\n`snailfish COMMAND --help` describes a command, `help` in the REPL the language.\n");
}

void usage_print(const Command *command, FILE *out)
{
    Writer help = {.style = {.columns = LONGEST_PROSE_LINE}};
    if (command->name) {
        buffer_printf(&help.text, "usage: snailfish %s %s\n\n", command->name, command->usage);
    } else {
        buffer_printf(&help.text, "usage: snailfish %s\n       snailfish COMMAND ...\n\n",
                      command->usage);
    }
    writer_say(&help, "%s", command->description);
    buffer_append(&help.text, "\nOptions:\n");
    write_options(&help, command->options);
    write_options(&help, common_options);
    if (!command->name) {
        write_commands(&help);
    }
    fputs(buffer_text(&help.text), out);
    buffer_free(&help.text);
}
