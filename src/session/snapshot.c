#include "session/snapshot.h"

#include "base/bounds.h"
#include "lang/value/value_text.h"

#include <string.h>

/* Gathers text, but no more than can be read again. */
typedef struct {
    Writer writer;
    Buffer *script;
} ScriptWriter;

static bool gather(Writer *writer, const Buffer *text, Error *error)
{
    Buffer *script = ((ScriptWriter *)writer)->script;
    if (script->length + text->length > MAX_TEXT_BYTES) {
        error_set_limit(error, "the script would have", MAX_TEXT_BYTES, "byte");
        return false;
    }
    buffer_append_bytes(script, buffer_text(text), text->length);
    return true;
}

static void write_function(Writer *out, const Symbol *symbol)
{
    Source text = symbol_definition(symbol);
    if (text.length > 0) {
        buffer_append_bytes(&out->text, text.text, text.length);
        buffer_append_char(&out->text, '\n');
    }
}

static bool write_value(Writer *out, const Symbol *symbol, Error *error)
{
    if (!symbol_has_users_value(symbol)) {
        return true;
    }
    /* Only a bare expression binds `_`. */
    if (strcmp(symbol->name, "_") != 0) {
        buffer_printf(&out->text, "let %s = ", symbol->name);
    }
    bool is_written = value_write_source(out, symbol->value, error);
    buffer_append_char(&out->text, '\n');
    is_written = is_written && writer_flush(out, error);
    if (!is_written && error->class == ERROR_LIMIT) {
        error_hint(error, "'%s' does not fit; bind it to something smaller", symbol->name);
    }
    return is_written;
}

/* A seed that nobody chose is left out: random() would start again, and repeat itself. */
static bool write_settings(Writer *out, const Session *session, Error *error)
{
    const Settings *settings = interpreter_settings(session->interpreter);
    bool is_seed_chosen = session_rules(session)->seed != session->fresh_seed;
    bool is_written = true;
    for (SettingId id = 0; is_written && id < SETTING_COUNT; id++) {
        if (id != SETTING_SEED || is_seed_chosen) {
            is_written = settings_write(out, settings, settings_help(id)->name, error);
        }
    }
    return is_written;
}

static bool write_all(Writer *out, const Session *session, Error *error)
{
    const Symbols *symbols = interpreter_symbols(session->interpreter);
    for (size_t i = 0; i < symbols->all.count; i++) {
        write_function(out, symbols->all.items[i]);
    }
    for (size_t i = 0; i < symbols->all.count; i++) {
        if (!write_value(out, symbols->all.items[i], error)) {
            return false;
        }
    }
    return write_settings(out, session, error) && writer_flush(out, error);
}

/* A value may be nested more deeply than a script can spell. */
static bool check_readable(const Buffer *script, Error *error)
{
    Source source = source_from_string("<the script>", buffer_text(script));
    if (script_check(&source, error) != SCRIPT_COMPLETE) {
        error_hint(error, "this could not be loaded again, so nothing was saved");
        return false;
    }
    return true;
}

bool snapshot_take(const Session *session, Buffer *script, Error *error)
{
    ScriptWriter out = {{.send = gather}, script};
    bool is_taken = write_all(&out.writer, session, error) && check_readable(script, error);
    buffer_free(&out.writer.text);
    return is_taken;
}
