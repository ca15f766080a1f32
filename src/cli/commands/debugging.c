#include "cli/commands/debugging.h"

#include "base/wrap.h"
#include "cli/streams.h"
#include "cli/terminal.h"
#include "debug/small_homework.h"
#include "text/homework.h"
#include "text/number_writer.h"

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

Report report_open(const Arguments *arguments)
{
    Style style = terminal_style(stdout, terminal_colour_mode(arguments));
    style.columns = style.columns < STYLE_DEFAULT_COLUMNS ? style.columns : STYLE_DEFAULT_COLUMNS;
    return (Report){.style = style};
}

void report_say(Report *report, const char *format, ...)
{
    Buffer sentences = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&sentences, format, arguments);
    va_end(arguments);
    wrap_append(&report->text, buffer_text(&sentences), 0, (size_t)report->style.columns);
    buffer_free(&sentences);
}

void report_lines(Report *report, const Lines *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        buffer_append(&report->text, "    ");
        number_append_text(&report->text, lines->items[i]);
        buffer_append_char(&report->text, '\n');
    }
}

void report_other_causes(Report *report, int part)
{
    report_say(report,
               "Some common bugs cannot be modelled, and are worth a look: %sa parent pointer left "
               "stale by a split or an addition, and a two-digit number read as one digit.",
               part == 2 ? "operands that an addition changes in place (part 2 uses each line many "
                           "times, so copy it), "
                         : "");
}

void report_close(Report *report)
{
    buffer_write(&report->text, stdout);
    buffer_free(&report->text);
}
