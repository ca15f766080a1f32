#include "cli/repl/journal.h"

#include "base/display.h"
#include "base/output.h"
#include "lang/value/list.h"
#include "lang/value/value_text.h"

#include <string.h>

static Source print_settings(const Settings *settings, Buffer *text)
{
    settings_append(text, settings);
    return source_from_string("", buffer_text(text));
}

static void append_changed_settings(Buffer *script, const Settings *old, const Settings *new)
{
    Buffer texts[2] = {{0}};
    Source olds = print_settings(old, &texts[0]);
    Source news = print_settings(new, &texts[1]);
    for (Source was, is; source_take_line(&olds, &was) && source_take_line(&news, &is);) {
        if (was.length != is.length || memcmp(was.text, is.text, is.length) != 0) {
            buffer_printf(script, "%.*s\n", (int)is.length, is.text);
        }
    }
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

/* Brings the script's settings to `now`. Of random(), `set seed` can restore only the start. */
static void catch_up(Journal *journal, const Settings *now)
{
    Settings old = journal->settings;
    uint64_t seed = now->reducer.rules.seed;
    if (old.random.state != now->random.state || old.reducer.rules.seed != seed) {
        journal->is_out_of_step = true;
    }
    if (journal->is_out_of_step && now->random.state == seed) {
        journal->is_out_of_step = false;
        old.reducer.rules.seed = ~seed; /* so that it is written, changed or not */
    }
    append_changed_settings(&journal->script, &old, now);
}

static void note_binding(Journal *journal, const char *name, Value value)
{
    /* Only a bare expression binds `_`. */
    if (strcmp(name, "_") != 0) {
        buffer_printf(&journal->script, "let %s = ", name);
    }
    ARRAY_PUSH(&journal->literals, ((Literal){journal->script.length, value_retain(value)}));
    buffer_append_char(&journal->script, '\n');
}

void journal_note_paste(Journal *journal, const char *name, Value value)
{
    note_binding(journal, name, value);
    buffer_printf(&journal->script, "%s\n", name);
}

static void note_bindings(Journal *journal, const Symbols *symbols, size_t serial)
{
    for (size_t i = 0; i < symbols->all.count; i++) {
        const Symbol *symbol = symbols->all.items[i];
        Value value = symbol->value;
        bool is_empty_args = serial == 0 && value.type == VALUE_LIST && list_count(value.list) == 0;
        if (value_exists(value) && symbol->bound_by == serial && !is_empty_args) {
            note_binding(journal, symbol->name, value);
        }
    }
}

void journal_start(Journal *journal, Interpreter *interpreter)
{
    journal_free(journal);
    journal->settings = settings_default(NULL);
    journal->is_out_of_step = true;
    catch_up(journal, interpreter_settings(interpreter));
    journal->settings = *interpreter_settings(interpreter);
    note_bindings(journal, interpreter_symbols(interpreter), 0);
}

static void append_as_comment(Buffer *script, Source text)
{
    for (Source line; source_take_line(&text, &line);) {
        buffer_append(script, "# ");
        display_append(script, line.text, line.length);
        buffer_append_char(script, '\n');
    }
}

void journal_note_outcome(Journal *journal, Interpreter *interpreter, const Outcome *outcome)
{
    Source text = {.text = outcome->source->text + outcome->span.start,
                   .length = outcome->span.end - outcome->span.start};
    Settings now = *interpreter_settings(interpreter);
    if (!outcome->has_succeeded) {
        now.random = journal->settings.random; /* the interpreter is about to do the same */
    }
    bool has_drawn = now.random.state != journal->settings.random.state;
    bool would_differ = journal->is_unrepeatable || (has_drawn && journal->is_out_of_step);
    if (outcome->has_succeeded && !would_differ) {
        buffer_append_bytes(&journal->script, text.text, text.length);
        buffer_append_char(&journal->script, '\n');
    } else {
        if (outcome->has_succeeded) {
            append_as_comment(&journal->script, text);
        }
        note_bindings(journal, interpreter_symbols(interpreter), outcome->serial);
        catch_up(journal, &now);
    }
    journal->settings = now;
    journal->is_unrepeatable = false;
}

bool journal_write(const Journal *journal, Writer *out, Error *error)
{
    const char *script = buffer_text(&journal->script);
    size_t written = 0;
    for (size_t i = 0; i < journal->literals.count; i++) {
        const Literal *literal = &journal->literals.items[i];
        buffer_append_bytes(&out->text, script + written, literal->offset - written);
        written = literal->offset;
        if (!value_write_literal(out, literal->value, error)) {
            return false;
        }
    }
    buffer_append(&out->text, script + written);
    return true;
}

void journal_free(Journal *journal)
{
    for (size_t i = 0; i < journal->literals.count; i++) {
        value_release(journal->literals.items[i].value);
    }
    free(journal->literals.items);
    buffer_free(&journal->script);
    *journal = (Journal){0};
}
