#include "cli/repl/directive.h"

#include "base/output.h"
#include "cli/output_file.h"
#include "cli/repl/manual.h"
#include "cli/repl/preview.h"
#include "lang/value/list.h"

#include <string.h>
#include <unistd.h>

static void append_variable(Preview *preview, const Symbol *symbol)
{
    Value value = symbol->value;
    bool is_empty_args = strcmp(symbol->name, "args") == 0 && value.type == VALUE_LIST &&
                         list_count(value.list) == 0;
    if (value_exists(value) && !is_empty_args) {
        buffer_printf(preview->text, "%s = ", symbol->name);
        preview_append_literal(preview, value);
        buffer_append_char(preview->text, '\n');
    }
}

static bool list_names(Workspace *workspace, const char *operand, Error *error)
{
    enum { ROOM_FOR_EACH = 70 };
    (void)operand;
    const Symbols *symbols = interpreter_symbols(workspace->session.interpreter);
    Buffer text = {0};
    Preview preview = {&text, workspace_rules(workspace), workspace_style(workspace), 0};
    for (size_t i = 0; i < symbols->all.count; i++) {
        preview.room = ROOM_FOR_EACH;
        append_variable(&preview, symbols->all.items[i]);
    }
    for (size_t i = 0; i < symbols->all.count; i++) {
        preview.room = ROOM_FOR_EACH;
        preview_append_function(&preview, symbols->all.items[i]->function);
    }
    if (text.length == 0) {
        workspace_remark(workspace, "Nothing is bound yet. Try: let a = [1,2]");
    }
    buffer_write(&text, stdout);
    buffer_free(&text);
    return output_check(stdout, error);
}

static bool load(Workspace *workspace, const char *path, Error *error)
{
    Input input;
    if (!input_open(&input, path, error)) {
        return false;
    }
    Source source;
    bool has_run = input_read_all(&input, &source, error) &&
                   (workspace_take_homework(workspace, &source) ||
                    interpreter_run_source(workspace->session.interpreter, &source, error));
    input_close(&input);
    return has_run;
}

static bool save_over(Workspace *workspace, const char *path, Error *error)
{
    Writer *file = output_file_open(path, REPLACE_ANYTHING, (Style){0}, error);
    if (!file || !output_file_close(file, journal_write(&workspace->journal, file, error), error)) {
        return false;
    }
    workspace_remark(workspace, "Saved. `:load %s` brings it all back.", path);
    return true;
}

static bool save(Workspace *workspace, const char *path, Error *error)
{
    if (access(path, F_OK) == 0) {
        error_set(error, ERROR_FILE, "'%s' already exists", path);
        error_hint(error, "`:save! %s` replaces it", path);
        return false;
    }
    return save_over(workspace, path, error);
}

static bool reset(Workspace *workspace, const char *operand, Error *error)
{
    (void)operand;
    workspace_remark(workspace, "All names and settings are as at the start.");
    return workspace_reset(workspace, error);
}

const Directive quit_directive = {":quit", OPERAND_NONE, "Leaves, as do quit, exit and Ctrl-D.",
                                  NULL};
const Directive time_directive = {":time", OPERAND_ENTRY,
                                  "Runs the entry, and says how long it took.", NULL};

static const Directive *const table[] = {
    &(const Directive){":vars", OPERAND_NONE, "Lists your names and functions.", list_names},
    &(const Directive){":load", OPERAND_FILE, "Runs a script, or makes a homework a list.", load},
    &(const Directive){":save", OPERAND_FILE, "Writes a script that rebuilds your names.", save},
    &(const Directive){":save!", OPERAND_FILE, "Saves even if the file exists.", save_over},
    &(const Directive){":reset", OPERAND_NONE, "Forgets all names and settings.", reset},
    &time_directive,
    &(const Directive){":help", OPERAND_TOPIC, "The same as help.", manual_show},
    &quit_directive,
};

const Directive *directive_at(size_t index)
{
    return index < COUNT_OF(table) ? table[index] : NULL;
}

void directive_append_usage(Buffer *text, const Directive *directive)
{
    static const char *const operands[] = {
        [OPERAND_NONE] = "",
        [OPERAND_TOPIC] = " [NAME]",
        [OPERAND_FILE] = " FILE",
        [OPERAND_ENTRY] = " ENTRY",
    };
    buffer_printf(text, "%s%s", directive->name, operands[directive->operand]);
}
