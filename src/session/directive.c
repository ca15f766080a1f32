#include "session/directive.h"

#include "session/manual.h"
#include "session/preview.h"
#include "session/snapshot.h"

#include <string.h>

static bool refuse_here(const char *name, Error *error)
{
    error_set(error, ERROR_USAGE, "`%s` is not available here", name);
    return false;
}

static bool list_names(Session *session, const char *operand, Error *error)
{
    enum { ROOM_FOR_EACH = 70 };
    (void)operand;
    const Symbols *symbols = interpreter_symbols(session->interpreter);
    Writer *out = session->out;
    const Rules *rules = session_rules(session);
    size_t start = out->text.length;
    for (size_t i = 0; i < symbols->all.count; i++) {
        preview_write_variable(&(Preview){out, rules, ROOM_FOR_EACH}, symbols->all.items[i]);
    }
    for (size_t i = 0; i < symbols->all.count; i++) {
        preview_write_definition(&(Preview){out, rules, ROOM_FOR_EACH}, symbols->all.items[i]);
    }
    if (out->text.length == start) {
        session_remark(session, "Nothing is bound yet. Try: let a = [1,2]");
    }
    return writer_flush(out, error);
}

static bool load(Session *session, const char *path, Error *error)
{
    session_choose_file(session, path);
    return session_load(session, error);
}

static bool reload(Session *session, const char *operand, Error *error)
{
    (void)operand;
    if (session->last_file.length == 0) {
        error_set(error, ERROR_USAGE, "no file has been loaded yet");
        error_hint(error, "`:load FILE` loads one, and `:edit FILE` writes one");
        return false;
    }
    if (!session_load(session, error)) {
        return false;
    }
    session_remark(session, "Loaded '%s'.", session->last_file.text);
    return true;
}

static bool run_edited_entry(Session *session, Error *error)
{
    Source source = source_from_string(ENTRY_NAME, buffer_text(&session->last_entry));
    session_remember(session, &session->last_entry);
    Program *program = NULL;
    interpreter_parse(session->interpreter, &source, &program, error);
    bool has_run = program && session_run_entry(session, program, error);
    program_release(program);
    return has_run;
}

/* Whoever leaves the editor without a change has not asked to run the entry twice. */
static bool edit_last_entry(Session *session, Error *error)
{
    Buffer *entry = &session->last_entry;
    char *before = memory_copy_text(buffer_text(entry), entry->length);
    bool is_edited = session->frontend->edit_text(session->frontend, entry, error);
    bool is_same = strcmp(before, buffer_text(entry)) == 0;
    free(before);
    if (is_edited && is_same) {
        session_remark(session, "Nothing was changed, so nothing has run.");
        return true;
    }
    return is_edited && run_edited_entry(session, error);
}

static bool edit(Session *session, const char *path, Error *error)
{
    Frontend *frontend = session->frontend;
    if (!frontend->edit_file) {
        return refuse_here(":edit", error);
    }
    if (path[0]) {
        session_choose_file(session, path);
    }
    if (session->last_file.length == 0) {
        return edit_last_entry(session, error);
    }
    return frontend->edit_file(frontend, session->last_file.text, error) &&
           reload(session, "", error);
}

static bool write_snapshot(Session *session, const char *path, bool may_replace, Error *error)
{
    Frontend *frontend = session->frontend;
    if (!frontend->save) {
        return refuse_here(":save", error);
    }
    if (!may_replace && frontend->has_file && frontend->has_file(frontend, path)) {
        error_set(error, ERROR_FILE, "'%s' already exists", path);
        error_hint(error, "`:save! %s` replaces it", path);
        return false;
    }
    Buffer script = {0};
    bool is_saved = snapshot_take(session, &script, error) &&
                    frontend->save(frontend, path, &script, may_replace, error);
    buffer_free(&script);
    if (is_saved) {
        session_remark(session, "Saved. `:load %s` brings it all back.", path);
    }
    return is_saved;
}

static bool save(Session *session, const char *path, Error *error)
{
    return write_snapshot(session, path, false, error);
}

static bool save_over(Session *session, const char *path, Error *error)
{
    return write_snapshot(session, path, true, error);
}

static bool reset(Session *session, const char *operand, Error *error)
{
    (void)operand;
    session_remark(session, "All names and settings are as at the start.");
    return session_reset(session, error);
}

/* The prompt itself starts the timing, so this runs only for a second `:time`. */
static bool time_again(Session *session, const char *operand, Error *error)
{
    (void)session;
    (void)operand;
    error_set(error, ERROR_USAGE, "this entry is being timed already");
    return false;
}

static bool clear(Session *session, const char *operand, Error *error)
{
    (void)operand;
    (void)error;
    if (session->frontend->clear_screen) {
        session->frontend->clear_screen(session->frontend);
    }
    return true;
}

static bool quit(Session *session, const char *operand, Error *error)
{
    (void)operand;
    (void)error;
    session->is_over = true;
    return true;
}

static const Directive table[] = {
    {":vars", NULL, OPERAND_NONE, "Lists your names and functions.", list_names},
    {":load", ":l", OPERAND_FILE, "Runs a script, or makes a homework a list.", load},
    {":reload", ":r", OPERAND_NONE, "Loads the last file again.", reload},
    {":edit", ":e", OPERAND_ANY_FILE, "Edits and runs FILE, the last file, or the last entry.",
     edit},
    {":save", NULL, OPERAND_FILE, "Writes a script that rebuilds your names.", save},
    {":save!", NULL, OPERAND_FILE, "Saves even if the file exists.", save_over},
    {":reset", NULL, OPERAND_NONE, "Forgets all names and settings.", reset},
    {":time", NULL, OPERAND_ENTRY, "Runs the entry, and says how long it took.", time_again},
    {":clear", NULL, OPERAND_NONE, "Clears the screen, as do clear and Ctrl-L.", clear},
    {":help", ":?", OPERAND_TOPIC, "The same as help.", manual_show},
    {":quit", ":q", OPERAND_NONE, "Leaves, as do quit, exit and Ctrl-D.", quit},
};

const Directive *directive_at(size_t index)
{
    return index < COUNT_OF(table) ? &table[index] : NULL;
}

const Directive *directive_find(const Source *text, Span name)
{
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (source_spells(text, name, table[i].name) ||
            (table[i].short_name && source_spells(text, name, table[i].short_name))) {
            return &table[i];
        }
    }
    return NULL;
}

bool directive_takes_file(const Directive *directive)
{
    return directive->operand == OPERAND_FILE || directive->operand == OPERAND_ANY_FILE;
}

void directive_append_usage(Buffer *text, const Directive *directive)
{
    static const char *const operands[] = {
        [OPERAND_NONE] = "",        [OPERAND_TOPIC] = " [NAME]",
        [OPERAND_FILE] = " FILE",   [OPERAND_ANY_FILE] = " [FILE]",
        [OPERAND_ENTRY] = " ENTRY",
    };
    buffer_printf(text, "%s%s", directive->name, operands[directive->operand]);
}
