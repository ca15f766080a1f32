#include "describe/describe.h"

#include "cli/command.h"
#include "lang/help.h"

#include <limits.h>
#include <string.h>

static const unsigned char closing_sections[] = {
#include "describe/man_page_end.roff.inc"
    0};

/* Writes a line of text, a `request` before it, so that roff takes none of it for markup. */
static void write_line(FILE *out, const char *request, const char *text)
{
    static const char *const escapes[UCHAR_MAX + 1] = {
        ['\\'] = "\\e", ['-'] = "\\-", ['"'] = "\\(dq", ['`'] = "\\(ga", ['\''] = "\\(aq",
    };
    fprintf(out, "%s\\&", request);
    for (; *text; text++) {
        if (*text == '\n') {
            fputs(text[1] == '\n' ? "\n.sp\n\\&" : "\n.br\n\\&", out);
            text += text[1] == '\n';
        } else if (escapes[(unsigned char)*text]) {
            fputs(escapes[(unsigned char)*text], out);
        } else {
            fputc(*text, out);
        }
    }
    fputc('\n', out);
}

static void write_options(FILE *out, const Option *options)
{
    for (const Option *option = options; option && option->name; option++) {
        Buffer term = {0};
        option_append_term(&term, option);
        write_line(out, ".TP\n.B ", buffer_text(&term));
        write_line(out, "", option->help);
        buffer_free(&term);
    }
}

static void write_commands(FILE *out)
{
    fputs(".SH COMMANDS\n", out);
    const Command *command = NULL;
    for (size_t i = 0; (command = command_at(i)); i++) {
        fprintf(out, ".SS snailfish %s ", command->name);
        write_line(out, "", command->usage);
        write_line(out, "", command->description);
        write_options(out, command->options);
    }
}

static void write_language(FILE *out)
{
    static const char *const titles[HELP_SECTION_COUNT] = {
        [HELP_KEYWORDS] = "Statements and expressions",
        [HELP_BUILTINS] = "Built-in functions",
        [HELP_SETTINGS] = "Settings",
    };
    fputs(".SH LANGUAGE\n", out);
    for (HelpSection section = 0; section < HELP_SECTION_COUNT; section++) {
        write_line(out, ".SS ", titles[section]);
        const char *previous = "";
        const HelpEntry *entry = NULL;
        for (size_t i = 0; (entry = help_entry(section, i)); i++) {
            if (strcmp(entry->signature, previous) != 0) {
                write_line(out, ".TP\n.B ", entry->signature);
                write_line(out, "", entry->summary);
            }
            previous = entry->signature;
        }
    }
}

void describe_man_page(FILE *out)
{
    fputs(".TH SNAILFISH 1 \"\" \"snailfish " SNAILFISH_VERSION "\"\n.ad l\n.nh\n", out);
    fprintf(out, ".SH NAME\nsnailfish \\- %s\n", program_command.summary);
    write_line(out, ".SH SYNOPSIS\n.B snailfish\n", program_command.usage);
    write_line(out, ".br\n.B snailfish\n", "COMMAND ...");
    write_line(out, ".SH DESCRIPTION\n", program_command.description);
    fputs(".SH OPTIONS\n", out);
    write_options(out, program_command.options);
    write_options(out, common_options);
    write_commands(out);
    write_language(out);
    fputs((const char *)closing_sections, out);
}
