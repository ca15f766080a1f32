/* Running other files: `import` in the same globals, and `run` in new ones. */
#include "lang/compile/compile.h"
#include "lang/machine/machine.h"
#include "lang/value/map.h"
#include "lang/value/string.h"

#include <string.h>

/* The position of the module's record of the file, whichever way `path` leads to it. */
static size_t find_import(Host *host, Module *module, const char *path)
{
    char *real = host->real_path ? host->real_path(path) : NULL;
    real = real ? real : memory_copy_text(path, strlen(path));
    for (size_t i = 0; i < module->imports.count; i++) {
        if (strcmp(module->imports.items[i].path, real) == 0) {
            free(real);
            return i;
        }
    }
    ARRAY_PUSH(&module->imports, ((Import){real, IMPORT_PENDING}));
    return module->imports.count - 1;
}

bool machine_run_script(Machine *machine, Value program)
{
    const Script *script = program.function->code->script;
    Module *module = script->module;
    size_t import = find_import(machine->host, module, script->source.name);
    module->imports.items[import].state = IMPORT_RUNNING;
    bool has_run = machine_run(machine, program);
    module->imports.items[import].state = has_run ? IMPORT_DONE : IMPORT_PENDING;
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
    size_t import = find_import(machine->host, module, path.text);
    ImportState state = module->imports.items[import].state;
    bool has_run = state == IMPORT_DONE;
    if (state == IMPORT_RUNNING) {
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
    settings.has_ceilings = true;
    Module *module = module_new(settings);
    module->is_foreign = true;

    /* Its functions may be anywhere by now, and they point at its symbols. */
    ARRAY_PUSH(&machine->modules, module);
    return run_file(machine, module, path) ? map_of_names(module, machine->error) : NO_VALUE;
}
