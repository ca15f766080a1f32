#include "cli/repl/completion.h"

#include "cli/repl/directive.h"
#include "core/strategy.h"
#include "lang/help.h"
#include "lang/syntax/token.h"

#include <readline/readline.h>
#include <string.h>

/* Readline's callbacks take no argument of ours. */
static const Session *completing;

typedef struct {
    const char *prefix;
    ARRAY(const char *) words;
} Offers;

static void offer(Offers *offers, const char *word)
{
    if (strncmp(word, offers->prefix, strlen(offers->prefix)) == 0) {
        ARRAY_PUSH(&offers->words, word);
    }
}

static void offer_section(Offers *offers, HelpSection section)
{
    for (size_t i = 0; help_entry(section, i); i++) {
        offer(offers, help_entry(section, i)->name);
    }
}

static void offer_directives(Offers *offers)
{
    for (size_t i = 0; directive_at(i); i++) {
        offer(offers, directive_at(i)->name);
    }
}

static void offer_code(Offers *offers)
{
    offer_section(offers, HELP_KEYWORDS);
    offer_section(offers, HELP_BUILTINS);
    const Symbols *symbols = interpreter_symbols(completing->interpreter);
    for (size_t i = 0; i < symbols->all.count; i++) {
        const Symbol *symbol = symbols->all.items[i];
        if (value_exists(symbol->value) || symbol->function) {
            offer(offers, symbol->name);
        }
    }
}

static void offer_first_words(Offers *offers)
{
    offer_code(offers);
    offer_directives(offers);
    offer(offers, "help");
    offer(offers, "quit");
    offer(offers, "exit");
}

static void offer_topics(Offers *offers)
{
    for (HelpSection section = 0; section < HELP_SECTION_COUNT; section++) {
        offer_section(offers, section);
    }
    offer_directives(offers);
    offer(offers, "rules");
}

static void offer_strategies(Offers *offers)
{
    for (StrategyId strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
        offer(offers, strategies[strategy].name);
    }
}

/* Readline's form: what all the words start with, then the words unless there is only one. */
static char **hand_over(const Offers *offers)
{
    size_t count = offers->words.count;
    if (count == 0) {
        return NULL;
    }
    const char *first = offers->words.items[0];
    size_t shared = strlen(first);
    char **matches = memory_zeroed(count + 2, sizeof *matches);
    for (size_t i = 0; count > 1 && i < count; i++) {
        const char *word = offers->words.items[i];
        matches[i + 1] = memory_copy_text(word, strlen(word));
        while (strncmp(word, first, shared) != 0) {
            shared--;
        }
    }
    matches[0] = memory_copy_text(first, shared);
    return matches;
}

/* The tokens of the statement so far, run together: "setstrategy=" or ":load". */
static Buffer context_before(size_t offset)
{
    char *text = memory_copy_text(rl_line_buffer, offset);
    Source line = source_from_string("", text);
    Buffer context = {0};
    for (Token token = token_scan(&line, 0); token.kind != TOKEN_END_OF_TEXT;
         token = token_scan(&line, token.span.end)) {
        bool ends_statement = token.kind == TOKEN_SEMICOLON || token.kind == TOKEN_DO;
        if (token.follows_newline) {
            buffer_truncate(&context, 0);
        }
        buffer_append_bytes(&context, line.text + token.span.start,
                            token.span.end - token.span.start);
        if (ends_statement || strcmp(buffer_text(&context), time_directive.name) == 0) {
            buffer_truncate(&context, 0);
        }
    }
    free(text);
    return context;
}

static bool names_a_file(const char *context)
{
    const Directive *directive = NULL;
    for (size_t i = 0; (directive = directive_at(i)); i++) {
        if (directive->operand == OPERAND_FILE &&
            strncmp(context, directive->name, strlen(directive->name)) == 0) {
            return true;
        }
    }
    return false;
}

/* False if the word is a file's name, which Readline can complete by itself. */
static bool offer_words(Offers *offers, const char *context)
{
    if (strcmp(context, "setstrategy=\"") == 0) {
        offer_strategies(offers);
    } else if (rl_completion_quote_character || names_a_file(context)) {
        return false;
    } else if (strcmp(context, "set") == 0) {
        offer_section(offers, HELP_SETTINGS);
    } else if (strcmp(context + (context[0] == ':'), "help") == 0) {
        offer_topics(offers);
    } else if (context[0]) {
        offer_code(offers);
    } else if (offers->prefix[0]) {
        offer_first_words(offers);
    } else {
        offer(offers, "    "); /* Tab indents */
    }
    return true;
}

static char **complete(const char *prefix, int start, int end)
{
    (void)end;
    rl_attempted_completion_over = 1;
    Offers offers = {.prefix = prefix};
    Buffer context = context_before((size_t)start);
    char **matches = offer_words(&offers, buffer_text(&context))
                         ? hand_over(&offers)
                         : rl_completion_matches(prefix, rl_filename_completion_function);
    rl_completion_append_character = prefix[0] == ':' ? ' ' : '\0';
    buffer_free(&context);
    free(offers.words.items);
    return matches;
}

/* In code, a word ends at any punctuation. A file's name goes on to the next space. */
static char *word_breaks(void)
{
    static char in_code[] = " \t\n\"[](){},;=+-*/%<>";
    static char in_file_name[] = " \t\n\"";
    Buffer context = context_before((size_t)rl_point);
    bool is_file_name = names_a_file(buffer_text(&context));
    buffer_free(&context);
    return is_file_name ? in_file_name : in_code;
}

void completion_start(const Session *session)
{
    completing = session;
    rl_attempted_completion_function = complete;
    rl_completion_word_break_hook = word_breaks;
    rl_completer_quote_characters = "\"";
    rl_filename_quote_characters = " ";
    rl_variable_bind("mark-symlinked-directories", "on");
    rl_variable_bind("expand-tilde", "on"); /* load() knows no ~ */
}

void completion_stop(void)
{
    completing = NULL;
    rl_attempted_completion_function = NULL;
    rl_completion_word_break_hook = NULL;
}
