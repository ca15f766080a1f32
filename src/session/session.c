#include "session/session.h"

#include "base/display.h"
#include "lang/builtins/builtin.h"
#include "lang/value/list.h"
#include "lang/value/string.h"
#include "session/preview.h"
#include "session/step_viewer/recorder.h"
#include "view/terminal/ink.h"

#include <string.h>

enum { MOST_SHOWN_CHARACTERS = 2000 };

const Rules *session_rules(const Session *session)
{
    return &interpreter_settings(session->interpreter)->reducer.rules;
}

const Symbol *session_find(const Session *session, const char *name)
{
    static const Symbol unbound = {0};
    const Symbols *symbols = interpreter_symbols(session->interpreter);
    for (size_t i = 0; i < symbols->all.count; i++) {
        if (strcmp(symbols->all.items[i]->name, name) == 0) {
            return symbols->all.items[i];
        }
    }
    return &unbound;
}

bool symbol_has_users_value(const Symbol *symbol)
{
    Value value = symbol->value;
    bool is_empty_list = value.type == VALUE_LIST && list_count(value.list) == 0;
    return value_exists(value) && !(is_empty_list && strcmp(symbol->name, "args") == 0);
}

Source symbol_definition(const Symbol *symbol)
{
    const Function *function = symbol->function;
    return function && !function_is_builtin(function) ? function_text(function) : (Source){0};
}

bool symbol_is_users(const Symbol *symbol)
{
    return value_exists(symbol->value) || symbol_definition(symbol).length > 0;
}

void session_remark(const Session *session, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);

    Writer *out = session->out;
    Paragraph paragraph = writer_begin_paragraph(out);
    ink_switch(&out->text, INK_FAINT, &out->style);
    display_append(&out->text, buffer_text(&text), text.length);
    ink_switch(&out->text, INK_PLAIN, &out->style);
    writer_end_paragraph(out, paragraph);
    buffer_free(&text);
}

static bool bind_arguments(const Session *session, const StringList *words, Error *error)
{
    List *list = list_new(0);
    bool is_complete = true;
    for (size_t i = 0; is_complete && i < words->count; i++) {
        const char *word = words->items[i];
        is_complete = list_append(list, value_string(word, strlen(word), error), error);
    }
    interpreter_bind(session->interpreter, "args", list_finish(list, is_complete));
    return is_complete;
}

static bool restart_settings(Session *session, const StringList *arguments, Error *error)
{
    Settings *settings = interpreter_settings(session->interpreter);
    settings_reset(settings);
    interpreter_forget_imports(session->interpreter);
    session->fresh_seed = session_rules(session)->seed;
    const StringList *assignments = &session->options.settings;
    for (size_t i = 0; i < assignments->count; i++) {
        if (!settings_assign(settings, assignments->items[i], error)) {
            return false;
        }
    }
    return bind_arguments(session, arguments, error);
}

bool session_reset(Session *session, Error *error)
{
    if (session->interpreter) {
        interpreter_free(session->interpreter);
    }
    session->first_good_rules = session->kept_rules.count;
    session->interpreter = interpreter_new(&session->frontend->host);
    buffer_truncate(&session->last_file_list, 0);
    return restart_settings(session, &session->options.arguments, error);
}

static Viewer *open_step_viewer(Host *host, const Canvas *canvas, Number **shown)
{
    Frontend *frontend = (Frontend *)host;
    return frontend->walk ? step_recorder_open(frontend, canvas, shown) : NULL;
}

Session *session_new(Frontend *frontend, const SessionOptions *options, Error *error)
{
    Session *session = memory_allocate(sizeof *session);
    *session = (Session){.frontend = frontend, .out = frontend->host.out, .options = *options};
    frontend->session = session;
    frontend->host.open_step_viewer = open_step_viewer;
    if (!session_reset(session, error)) {
        session_free(session);
        return NULL;
    }
    return session;
}

void session_free(Session *session)
{
    if (!session) {
        return;
    }
    session->frontend->session = NULL;
    interpreter_free(session->interpreter);
    free(session->kept_rules.items);
    entry_clear(&session->entry);
    buffer_free(&session->note);
    buffer_free(&session->last_file);
    buffer_free(&session->last_file_list);
    buffer_free(&session->last_entry);
    buffer_free(&session->typed);
    buffer_free(&session->prompt);
    free(session);
}

bool session_run(Session *session, const Source *script, Error *error)
{
    return interpreter_run_source(session->interpreter, script, error);
}

size_t session_keep_rules(Session *session, const Rules *rules)
{
    ARRAY_PUSH(&session->kept_rules, *rules);
    return session->kept_rules.count - 1;
}

bool session_film_detour(const Session *session, size_t kept, const Detour *detour, Buffer *film,
                         Error *error)
{
    if (kept < session->first_good_rules || kept >= session->kept_rules.count) {
        error_set(error, ERROR_RUNTIME, "this player's rules are gone; run its entry again");
        return false;
    }
    return detour_append_film(film, detour, &session->kept_rules.items[kept], error);
}

/* What a name stood for before a script that must not see it. */
typedef struct {
    Value value;
    Value function;
} HiddenName;

/* NO_VALUE if there is none. */
static Value builtin_named(const char *name)
{
    const Builtin *builtin = NULL;
    for (size_t i = 0; (builtin = builtin_at(i)); i++) {
        if (strcmp(builtin->help.name, name) == 0) {
            return function_from_builtin(builtin);
        }
    }
    return NO_VALUE;
}

static HiddenName hide_name(Symbol *symbol)
{
    HiddenName hidden = {symbol->value, NO_VALUE};
    symbol->value = NO_VALUE;
    if (symbol_definition(symbol).length > 0) {
        hidden.function = value_retain(function_as_value(symbol->function));
        symbol_define(symbol, builtin_named(symbol->name));
    }
    return hidden;
}

static void restore_name(Symbol *symbol, HiddenName hidden)
{
    if (symbol_is_users(symbol)) {
        value_release(hidden.value);
        value_release(hidden.function);
        return;
    }
    symbol->value = hidden.value;
    if (value_exists(hidden.function)) {
        symbol_define(symbol, hidden.function);
    }
}

bool session_run_afresh(Session *session, const Source *script, const StringList *arguments,
                        Error *error)
{
    const Symbols *symbols = interpreter_symbols(session->interpreter);
    ARRAY(HiddenName) hidden = {0};
    for (size_t i = 0; i < symbols->all.count; i++) {
        ARRAY_PUSH(&hidden, hide_name(symbols->all.items[i]));
    }
    bool has_run =
        restart_settings(session, arguments, error) && session_run(session, script, error);
    for (size_t i = 0; i < hidden.count; i++) {
        restore_name(symbols->all.items[i], hidden.items[i]);
    }
    free(hidden.items);
    return has_run;
}

static bool show(Host *host, const Shown *shown, Error *error)
{
    Session *session = ((Frontend *)host)->session;
    const Rules *rules = session_rules(session);
    preview_write(&(Preview){session->out, rules, MOST_SHOWN_CHARACTERS}, shown->value);
    buffer_append_char(&session->out->text, '\n');

    buffer_truncate(&session->note, 0);
    if (shown->given_a_sum) {
        buffer_printf(&session->note, "a + b is already reduced; %s([a,b]) takes it unreduced",
                      shown->given_a_sum);
    } else if (shown->value.type == VALUE_PAIR && redex_exists(shown->value.pair, rules)) {
        buffer_append(&session->note, "not reduced; reduce(_) reduces it, and `trace _` shows how");
    }
    return writer_flush(session->out, error);
}

bool session_run_entry(Session *session, const Program *program, Error *error)
{
    Host *host = &session->frontend->host;
    buffer_truncate(&session->note, 0);
    host->show = show;
    bool has_run = interpreter_run(session->interpreter, program, error);
    host->show = NULL;
    if (has_run && session->note.length > 0) {
        session_remark(session, "note: %s", buffer_text(&session->note));
    }
    return has_run;
}
