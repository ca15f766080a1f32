#include "session/snapshot.h"

#include "base/bounds.h"
#include "lang/value/list.h"
#include "lang/value/map.h"
#include "lang/value/value_text.h"

#include <string.h>

typedef struct {
    Writer writer;
    Buffer *script;
    const Session *session;
    const Symbols *symbols;
    HashIndex written; /* the variables so far, by the address of a list, a map or a function */
} Snapshot;

/* Takes no more text than can be read again. */
static bool gather(Writer *writer, const Buffer *text, Error *error)
{
    Buffer *script = ((Snapshot *)writer)->script;
    if (script->length + text->length > MAX_TEXT_BYTES) {
        error_set_limit(error, "the script would have", MAX_TEXT_BYTES, "byte");
        return false;
    }
    buffer_append_bytes(script, buffer_text(text), text->length);
    return true;
}

static bool check_builtins(const Snapshot *snapshot, Value value, Error *error);

static bool check_function(const Snapshot *snapshot, const Function *function, Error *error)
{
    if (function_is_builtin(function)) {
        const Symbol *symbol = session_find(snapshot->session, function_name(function));
        if (symbol_is_users(symbol)) {
            error_set(error, ERROR_RUNTIME, "the built-in '%s' is hidden by a name of your own",
                      symbol->name);
            return false;
        }
    }
    bool is_well = true;
    for (size_t i = 0; is_well && i < function->capture_count; i++) {
        is_well = check_builtins(snapshot, function->captures[i], error);
    }
    return is_well;
}

/* A built-in is written as its name, which must still mean it. */
static bool check_builtins(const Snapshot *snapshot, Value value, Error *error)
{
    bool is_well = value.type != VALUE_FUNCTION || check_function(snapshot, value.function, error);
    for (size_t i = 0; is_well && value.type == VALUE_MAP && i < map_count(value.map); i++) {
        is_well = check_builtins(snapshot, map_value(value.map, i), error);
    }
    for (size_t i = 0; is_well && value.type == VALUE_LIST && i < list_count(value.list); i++) {
        Value item = list_get(value.list, i);
        is_well = check_builtins(snapshot, item, error);
        value_release(item);
    }
    return is_well;
}

/* An earlier variable that holds the very same value as this one, or NULL. */
static const Symbol *find_twin(Snapshot *snapshot, size_t position)
{
    Symbol *const *all = snapshot->symbols->all.items;
    Value value = all[position]->value;
    if (value.type < VALUE_LIST) {
        return NULL;
    }
    uint64_t hash = hash_bytes(&value.holder, sizeof value.holder);
    HashSearch search = hash_index_search(&snapshot->written, hash);
    for (size_t earlier = 0; hash_search_next(&search, &earlier);) {
        if (all[earlier]->value.holder == value.holder) {
            return all[earlier];
        }
    }
    hash_index_add(&snapshot->written, hash, position);
    return NULL;
}

/* A long list grows over several statements, since the parser holds all of one statement at once.
 */
static bool write_in_parts(Writer *out, const Symbol *symbol, Error *error)
{
    enum { PART = 1000 };
    Value value = symbol->value;
    size_t count = value.type == VALUE_LIST ? list_count(value.list) : 0;
    if (count <= PART || strcmp(symbol->name, "_") == 0) {
        return value_write_source(out, value, error);
    }
    bool is_written = true;
    for (size_t from = 0; is_written && from < count; from += PART) {
        if (from > 0) {
            buffer_printf(&out->text, "\nlet %s = %s + ", symbol->name, symbol->name);
        }
        Value part = list_slice(value.list, from, from + PART < count ? from + PART : count);
        is_written = value_write_source(out, part, error);
        value_release(part);
    }
    return is_written;
}

static bool write_value(Snapshot *snapshot, size_t position, Error *error)
{
    Writer *out = &snapshot->writer;
    const Symbol *symbol = snapshot->symbols->all.items[position];
    const Symbol *twin = find_twin(snapshot, position);
    if (twin) {
        buffer_append(&out->text, twin->name);
        return true;
    }
    bool is_written = write_in_parts(out, symbol, error) && writer_flush(out, error) &&
                      check_builtins(snapshot, symbol->value, error);
    if (!is_written && error->class != ERROR_INTERRUPTED) {
        error_hint(error, "nothing was saved; give '%s' another value first", symbol->name);
    }
    return is_written;
}

static bool write_variables(Snapshot *snapshot, Error *error)
{
    Buffer *text = &snapshot->writer.text;
    size_t count = snapshot->symbols->all.count;
    size_t last_value = count;
    bool is_written = true;
    for (size_t i = 0; is_written && i < count; i++) {
        const Symbol *symbol = snapshot->symbols->all.items[i];
        if (symbol_has_users_value(symbol) && strcmp(symbol->name, "_") == 0) {
            last_value = i;
        } else if (symbol_has_users_value(symbol)) {
            buffer_printf(text, "let %s = ", symbol->name);
            is_written = write_value(snapshot, i, error);
            buffer_append_char(text, '\n');
        }
    }
    /* Only a bare expression binds `_`. The brackets keep a name like `step` from being a view. */
    if (is_written && last_value < count) {
        buffer_append_char(text, '(');
        is_written = write_value(snapshot, last_value, error);
        buffer_append(text, ")\n");
    }
    return is_written;
}

/* A seed that nobody chose is left out: random() would start again, and repeat itself. */
static bool write_settings(Snapshot *snapshot, Error *error)
{
    const Session *session = snapshot->session;
    const Settings *settings = interpreter_settings(session->interpreter);
    bool is_seed_chosen = session_rules(session)->seed != session->fresh_seed;
    bool is_written = true;
    for (SettingId id = 0; is_written && id < SETTING_COUNT; id++) {
        if (id != SETTING_SEED || is_seed_chosen) {
            is_written =
                settings_write(&snapshot->writer, settings, settings_help(id)->name, error) &&
                check_builtins(snapshot, settings->values[id], error);
        }
    }
    return is_written;
}

static void write_functions(Snapshot *snapshot)
{
    for (size_t i = 0; i < snapshot->symbols->all.count; i++) {
        Source text = symbol_definition(snapshot->symbols->all.items[i]);
        if (text.length > 0) {
            buffer_printf(&snapshot->writer.text, "%.*s\n", (int)text.length, text.text);
        }
    }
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
    Snapshot snapshot = {
        {.send = gather}, script, session, interpreter_symbols(session->interpreter), {0}};
    write_functions(&snapshot);
    bool is_taken = write_variables(&snapshot, error) && write_settings(&snapshot, error) &&
                    writer_flush(&snapshot.writer, error) && check_readable(script, error);
    buffer_free(&snapshot.writer.text);
    hash_index_free(&snapshot.written);
    return is_taken;
}
