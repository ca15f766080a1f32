/* What could stand at the cursor. */
#include "lang/help.h"
#include "lang/syntax/token.h"
#include "session/manual.h"
#include "session/request.h"
#include "view/view.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const Session *session;
    Source text; /* up to the cursor */
    Completions found;
} Completer;

static void offer(Completer *completer, const char *word, const char *summary)
{
    const char *prefix = completer->text.text + completer->found.start;
    if (strncmp(word, prefix, strlen(prefix)) == 0) {
        ARRAY_PUSH(&completer->found.words, ((Completion){word, summary}));
    }
}

static void offer_section(Completer *completer, HelpSection section)
{
    for (size_t i = 0; help_entry(section, i); i++) {
        offer(completer, help_entry(section, i)->name, help_entry(section, i)->summary);
    }
}

static void offer_directives(Completer *completer)
{
    for (size_t i = 0; directive_at(i); i++) {
        offer(completer, directive_at(i)->name, directive_at(i)->summary);
    }
}

static void offer_code(Completer *completer)
{
    offer_section(completer, HELP_KEYWORDS);
    offer_section(completer, HELP_BUILTINS);
    const Symbols *symbols = interpreter_symbols(completer->session->interpreter);
    for (size_t i = 0; i < symbols->all.count; i++) {
        const Symbol *symbol = symbols->all.items[i];
        if (symbol_is_users(symbol)) {
            offer(completer, symbol->name, NULL);
        }
    }
}

static void offer_first_words(Completer *completer)
{
    offer_code(completer);
    offer_directives(completer);
    for (size_t i = 0; request_word(i); i++) {
        offer(completer, request_word(i), NULL);
    }
}

static void offer_topics(Completer *completer)
{
    for (HelpSection section = 0; section < HELP_SECTION_COUNT; section++) {
        offer_section(completer, section);
    }
    for (size_t i = 0; manual_term(i); i++) {
        offer(completer, manual_term(i)->name, manual_term(i)->summary);
    }
    offer_directives(completer);
    offer(completer, "rules", NULL);
}

/* The last few tokens of a text, the very last first. Missing ones are TOKEN_END_OF_TEXT. */
typedef struct {
    Token last[3];
    bool has_under;
} Trail;

static Trail trail_before(const Source *text, size_t end)
{
    Trail trail = {0};
    for (Token token = token_scan(text, 0); token.span.start < end;
         token = token_scan(text, token.span.end)) {
        trail = (Trail){{token, trail.last[0], trail.last[1]},
                        trail.has_under || source_spells(text, token.span, "under")};
    }
    return trail;
}

static void offer_choices(Completer *completer, SettingId setting)
{
    for (size_t i = 0; settings_choice(setting, i); i++) {
        offer(completer, settings_choice(setting, i), NULL);
    }
}

/* A string is a setting's value after `NAME =` or `under`, and otherwise most likely a file. */
static void complete_string(Completer *completer, const Trail *trail)
{
    completer->found.start = trail->last[0].span.start + 1;
    for (SettingId id = 0; trail->last[1].kind == TOKEN_ASSIGN && id < SETTING_COUNT; id++) {
        if (source_spells(&completer->text, trail->last[2].span, settings_help(id)->name)) {
            offer_choices(completer, id);
            return;
        }
    }
    if (source_spells(&completer->text, trail->last[1].span, "under") ||
        (trail->has_under && trail->last[1].kind == TOKEN_COMMA)) {
        offer_choices(completer, SETTING_STRATEGY);
        offer_choices(completer, SETTING_MISTAKE);
    } else {
        completer->found.is_file_name = true;
    }
}

/* Where the name at the end begins. A command's name has a colon before it. */
static size_t word_start(const Source *text, bool may_have_colon)
{
    size_t start = text->length;
    while (start > 0 &&
           (isalnum((unsigned char)text->text[start - 1]) || text->text[start - 1] == '_')) {
        start--;
    }
    return start - (may_have_colon && start > 0 && text->text[start - 1] == ':');
}

static bool is_help(const Source *text, Token token)
{
    return source_spells(text, token.span, "help") || source_spells(text, token.span, "?");
}

static void complete_word(Completer *completer)
{
    const Source *text = &completer->text;
    completer->found.start = word_start(text, true);
    Token before = trail_before(text, completer->found.start).last[0];
    if (before.kind == TOKEN_END_OF_TEXT) {
        offer_first_words(completer);
    } else if (is_help(text, before)) {
        offer_topics(completer);
    } else if (source_spells(text, before.span, "set") ||
               source_spells(text, before.span, "with")) {
        offer_section(completer, HELP_SETTINGS);
    } else if (source_spells(text, before.span, "as")) {
        for (FormatKind format = 0; format < FORMAT_COUNT; format++) {
            offer(completer, format_name(format), NULL);
        }
    } else {
        completer->found.start = word_start(text, false);
        offer_code(completer);
    }
}

Completions session_complete(const Session *session, const char *typed)
{
    const char *line_end = strrchr(typed, '\n');
    const char *line = line_end ? line_end + 1 : typed;
    Completer completer = {session, source_from_string("", line), {0}};
    Trail trail = trail_before(&completer.text, completer.text.length);
    const Directive *directive = request_directive(&completer.text);
    const char *blank = strrchr(line + strspn(line, " "), ' ');
    if (trail.last[0].kind == TOKEN_OPEN_STRING) {
        complete_string(&completer, &trail);
    } else if (directive && directive_takes_file(directive) && blank) {
        completer.found = (Completions){(size_t)(blank + 1 - line), .is_file_name = true};
    } else {
        complete_word(&completer);
    }
    completer.found.start += (size_t)(line - typed);
    return completer.found;
}
