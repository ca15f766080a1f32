#include "lang/module.h"

#include "lang/builtins/builtin.h"
#include "lang/value/function.h"
#include "lang/value/list.h"

#include <string.h>

Symbol *module_symbol(Module *module, const char *name)
{
    return symbols_intern(&module->symbols, name, strlen(name));
}

Module *module_new(Settings settings)
{
    Module *module = memory_allocate(sizeof *module);
    *module = (Module){.settings = settings};
    const Builtin *builtin = NULL;
    for (size_t i = 0; (builtin = builtin_at(i)); i++) {
        symbol_define(module_symbol(module, builtin->help.name), function_from_builtin(builtin));
    }
    module->last_value = module_symbol(module, "_");
    module_symbol(module, "args")->value = list_finish(list_new(0), true);
    return module;
}

void module_forget_imports(Module *module)
{
    while (module->imports.count > 0) {
        free(module->imports.items[--module->imports.count].path);
    }
}

void module_free(Module *module)
{
    module_forget_imports(module);
    free(module->imports.items);
    settings_free(&module->settings);
    symbols_free(&module->symbols);
    free(module);
}
