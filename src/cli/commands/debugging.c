#include "cli/commands/debugging.h"

#include "cli/streams.h"
#include "cli/terminal.h"
#include "debug/small_homework.h"

const CommandGroup debugging_commands = {
    "Find the bug in your own solver",
    (const Command *const[]){&check_command, &diagnose_command, &test_command, NULL},
};

bool debugging_load_lines(const char *path, Lines *lines, Error *error)
{
    Input input;
    bool is_read = input_open(&input, path, error) && small_homework_read(&input, lines, error);
    input_close(&input);
    return is_read;
}

Writer debugging_open_report(const Arguments *arguments)
{
    return (Writer){.style = terminal_style(stdout, terminal_colour_mode(arguments))};
}

void debugging_close_report(Writer *report)
{
    fputs(buffer_text(&report->text), stdout);
    buffer_free(&report->text);
}
