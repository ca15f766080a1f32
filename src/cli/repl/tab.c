#include "cli/repl/tab.h"

#include <stdio.h>
#include <string.h>

#include <readline/readline.h> /* needs <stdio.h> first */

/* Readline's callbacks take no argument of ours. */
static const Session *completing;
static Completions found;

/* Readline looks for the start of the word itself, so name just the byte before it as a break. */
static char *find_completions(void)
{
    static char breaks[2];
    char *typed = memory_copy_text(rl_line_buffer, (size_t)rl_point);
    free(found.words.items);
    found = session_complete(completing, typed);
    breaks[0] = *(found.start > 0 ? &typed[found.start - 1] : "");
    free(typed);
    return breaks;
}

static char *next_word(const char *prefix, int index)
{
    (void)prefix;
    const char *word = (size_t)index < found.words.count ? found.words.items[index].word : NULL;
    return word ? memory_copy_text(word, strlen(word)) : NULL;
}

static char *indentation(const char *prefix, int index)
{
    (void)prefix;
    return index == 0 ? memory_copy_text("    ", 4) : NULL;
}

static bool is_at_line_start(int offset)
{
    while (offset > 0 && rl_line_buffer[offset - 1] == ' ') {
        offset--;
    }
    return offset == 0 || rl_line_buffer[offset - 1] == '\n';
}

static char **complete(const char *prefix, int start, int end)
{
    (void)start;
    rl_attempted_completion_over = 1;
    rl_completion_append_character = prefix[0] == ':' ? ' ' : '\0';
    if (found.is_file_name) {
        return rl_completion_matches(prefix, rl_filename_completion_function);
    }
    return rl_completion_matches(prefix, is_at_line_start(end) ? indentation : next_word);
}

void tab_complete_from(const Session *session)
{
    completing = session;
    rl_attempted_completion_function = complete;
    rl_completion_word_break_hook = find_completions;
    rl_completer_quote_characters = "\"";
    rl_filename_quote_characters = " ";
    rl_variable_bind("mark-symlinked-directories", "on");
    rl_variable_bind("expand-tilde", "on"); /* load() knows no ~ */
}
