/* What shells, editors and the reference need to know of the program's words. */
#include "describe/describe.h"

#include "cli/command.h"
#include "lang/help.h"

static const unsigned char bash_completion[] = {
#include "describe/completion.bash.inc"
    0};

static const unsigned char vim_syntax[] = {
#include "describe/syntax.vim.inc"
    0};

/* An option that takes a value is written --name=VALUE. */
static void write_option_words(FILE *out, const Option *options)
{
    for (const Option *option = options; option && option->name; option++) {
        fprintf(out, " --%s%s%s", option->name, option->value ? "=" : "",
                option->value ? option->value : "");
    }
}

static void write_options_case(FILE *out, const char *pattern, const Command *command)
{
    fprintf(out, "    %s) echo '", pattern);
    write_option_words(out, command->options);
    write_option_words(out, common_options);
    fputs("' ;;\n", out);
}

static void write_names(FILE *out, const char *before, HelpSection section, const char *after)
{
    fputs(before, out);
    for (size_t i = 0; help_entry(section, i); i++) {
        fprintf(out, " %s", help_entry(section, i)->name);
    }
    fputs(after, out);
}

void describe_bash_completion(FILE *out)
{
    fputs((const char *)bash_completion, out);
    fputs("\n_snailfish_commands() {\n    echo", out);
    for (size_t i = 0; command_at(i); i++) {
        fprintf(out, " %s", command_at(i)->name);
    }
    write_names(out, "\n}\n\n_snailfish_settings() {\n    echo", HELP_SETTINGS, "\n}\n");
    fputs("\n_snailfish_options() {\n    case $1 in\n", out);
    for (size_t i = 0; command_at(i); i++) {
        write_options_case(out, command_at(i)->name, command_at(i));
    }
    write_options_case(out, "*", &program_command);
    fputs("    esac\n}\n", out);
}

/* `syntax keyword` would take `contains` and `fold` for its own options. */
static void write_vim_matches(FILE *out, const char *group, HelpSection section)
{
    for (size_t i = 0; help_entry(section, i); i++) {
        fprintf(out, "syntax match %s /\\<%s\\k\\@!/\n", group, help_entry(section, i)->name);
    }
}

void describe_vim_syntax(FILE *out)
{
    fputs((const char *)vim_syntax, out);
    write_vim_matches(out, "snailfishBuiltin", HELP_BUILTINS);
    write_vim_matches(out, "snailfishKeyword", HELP_KEYWORDS);
}

void describe_reference_rows(FILE *out)
{
    for (HelpSection section = HELP_BUILTINS; section <= HELP_SETTINGS; section++) {
        const HelpEntry *entry = NULL;
        for (size_t i = 0; (entry = help_entry(section, i)); i++) {
            fprintf(out, "| `%s` | %s |", entry->signature, entry->summary);
            if (section == HELP_BUILTINS) {
                fprintf(out, " `%s` | `%s` |", entry->example, entry->result);
            }
            fputc('\n', out);
        }
    }
}
