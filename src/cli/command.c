#include "cli/command.h"

#include "base/spelling.h"

#include <string.h>

const CommandGroup *const command_groups[] = {&solving_commands, &debugging_commands,
                                              &teaching_commands, NULL};

const Command *command_at(size_t index)
{
    for (const CommandGroup *const *group = command_groups; *group; group++) {
        for (const Command *const *command = (*group)->commands; *command; command++) {
            if (index-- == 0) {
                return *command;
            }
        }
    }
    return NULL;
}

static const Command *command_find(const char *name)
{
    size_t index = 0;
    while (command_at(index) && strcmp(command_at(index)->name, name) != 0) {
        index++;
    }
    return command_at(index);
}

const char *command_suggest(const char *typed)
{
    Spelling spelling = {.typed = typed};
    for (size_t i = 0; command_at(i); i++) {
        spelling_offer(&spelling, command_at(i)->name);
    }
    return spelling.closest;
}

static bool check_operands(const Command *command, const Arguments *arguments, Error *error)
{
    size_t count = arguments->operands.count;
    if (count < command->fewest_operands) {
        error_set(error, ERROR_USAGE, "something is missing; usage: snailfish %s %s", command->name,
                  command->usage);
        return false;
    }
    if (count > command->most_operands) {
        error_set(error, ERROR_USAGE, "unexpected argument '%s'",
                  arguments->operands.items[command->most_operands]);
        return false;
    }
    return true;
}

/* The first operand names a command, unless -e or -- has made it a program's. */
static const Command *named_command(const Arguments *arguments)
{
    if (arguments->operands.count == 0 || arguments->has_separator ||
        arguments_has(arguments, "eval")) {
        return NULL;
    }
    return command_find(arguments->operands.items[0]);
}

bool command_parse(int argc, char **argv, const Command **command, Arguments *arguments,
                   Error *error)
{
    *command = &program_command;
    if (!arguments_parse(argc, argv, program_command.options, true, arguments, error)) {
        return false;
    }
    const Command *named = named_command(arguments);
    if (!named) {
        return true;
    }
    /* Read the line again without the name, so that options may stand on either side of it. */
    size_t name_index = (size_t)argc - arguments->operands.count;
    memmove(argv + 1, argv, name_index * sizeof *argv);
    arguments_free(arguments);
    *command = named;
    return arguments_parse(argc - 1, argv + 1, named->options, named->passes_on_the_rest, arguments,
                           error) &&
           (arguments_has(arguments, "help") || check_operands(named, arguments, error));
}
