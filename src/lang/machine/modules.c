/* Running other files: `import` in the same globals, and `run` in new ones. */
#include "lang/compile/compile.h"
#include "lang/machine/machine.h"
#include "lang/value/map.h"
#include "lang/value/string.h"

#include <string.h>

/* The length of `path` without its last part, which a slash ends. */
static size_t length_of_parent(const Buffer *path)
{
    size_t length = path->length - 1;
    while (length > 0 && path->text[length - 1] != '/') {
        length--;
    }
    return length;
}

/* One spelling for all the ways to a file, as far as their text shows: no ".", and no "a/..". */
static char *plain_path(const char *path)
{
    Buffer plain = {0};
    buffer_append(&plain, path[0] == '/' ? "/" : "");
    size_t fixed = plain.length; /* no ".." can undo this much */
    for (path += strspn(path, "/"); *path; path += strspn(path, "/")) {
        size_t length = strcspn(path, "/");
        bool goes_up = length == 2 && strncmp(path, "..", 2) == 0;
        if (goes_up && plain.length > fixed) {
            buffer_truncate(&plain, length_of_parent(&plain));
        } else if (length > 1 || path[0] != '.') {
            buffer_printf(&plain, "%.*s/", (int)length, path);
            fixed = goes_up ? plain.length : fixed;
        }
        path += length;
    }
    return buffer_take(&plain);
}

static Import *find_import(const Module *module, const char *path)
{
    char *plain = plain_path(path);
    Import *found = NULL;
    for (size_t i = 0; !found && i < module->imports.count; i++) {
        found =
            strcmp(module->imports.items[i].path, plain) == 0 ? &module->imports.items[i] : NULL;
    }
    free(plain);
    return found;
}

bool machine_run_script(Machine *machine, Value program)
{
    const Script *script = program.function->code->script;
    Module *module = script->module;
    const char *path = script->source.name;
    if (!find_import(module, path)) {
        ARRAY_PUSH(&module->imports, ((Import){.path = plain_path(path)}));
    }
    find_import(module, path)->state = IMPORT_RUNNING;
    bool has_run = machine_run(machine, program);
    find_import(module, path)->state = has_run ? IMPORT_DONE : IMPORT_FAILED;
    return has_run;
}

static bool run_file(Machine *machine, Module *module, const char *path)
{
    Input input;
    if (!machine->host->open_input(machine->host, path, &input, machine->error)) {
        return false;
    }
    Source source;
    Value program = NO_VALUE;
    bool is_compiled = input_read_all(&input, &source, machine->error) &&
                       compile_program(&source, module, &program, machine->error) == PARSE_COMPLETE;
    input_close(&input);
    bool has_run = is_compiled && machine_run_script(machine, program);
    value_release(program);
    return has_run;
}

bool machine_import(Machine *machine, const char *importer, const char *name)
{
    const char *slash = name[0] == '/' ? NULL : strrchr(importer, '/');
    Buffer path = {0};
    buffer_printf(&path, "%.*s%s", slash ? (int)(slash + 1 - importer) : 0, importer, name);
    Module *module = machine_module(machine);
    const Import *import = find_import(module, path.text);
    bool has_run = import && import->state == IMPORT_DONE;
    if (import && import->state == IMPORT_RUNNING) {
        error_set(machine->error, ERROR_RUNTIME,
                  "the imports go round in a cycle: '%s' is still running", path.text);
        error_hint(machine->error, "move what the files share into one that imports neither");
    } else if (!has_run) {
        has_run = run_file(machine, module, path.text);
    }
    buffer_free(&path);
    return has_run;
}

/* Its own function comes first, so that `let mag = mag(x)` does not hide it. It is borrowed. */
static Value own_meaning(const Module *module, const Symbol *symbol)
{
    if (symbol->function && !function_is_builtin(symbol->function)) {
        return function_as_value(symbol->function);
    }
    bool is_given = symbol == module->last_value || strcmp(symbol->name, "args") == 0;
    return is_given ? NO_VALUE : symbol->value;
}

static Value map_of_names(const Module *module, Error *error)
{
    Value names = map_new();
    for (size_t i = 0; value_exists(names) && i < module->symbols.all.count; i++) {
        const Symbol *symbol = module->symbols.all.items[i];
        Value meaning = own_meaning(module, symbol);
        if (value_exists(meaning)) {
            Value name = value_string(symbol->name, strlen(symbol->name), error);
            value_store(&names, value_exists(name) ? map_put(names.map, name, meaning, true, error)
                                                   : NO_VALUE);
            value_release(name);
        }
    }
    return names;
}

Value machine_run_foreign(Machine *machine, const char *path)
{
    Settings settings = settings_copy(machine_settings(machine));
    settings.reducer.observer = NULL;
    settings.reducer.progress = NULL;
    Module *module = module_new(settings);
    module->is_foreign = true;

    /* Its functions may be anywhere by now, and they point at its symbols. */
    ARRAY_PUSH(&machine->modules, module);
    return run_file(machine, module, path) ? map_of_names(module, machine->error) : NO_VALUE;
}
