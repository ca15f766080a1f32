/* The globals and the settings that a script runs with, and shares with those that it imports. */
#ifndef LANG_MODULE_H
#define LANG_MODULE_H

#include "lang/settings.h"
#include "lang/syntax/symbols.h"

typedef enum { IMPORT_PENDING, IMPORT_RUNNING, IMPORT_DONE } ImportState;

typedef struct {
    char *path;
    ImportState state;
} Import;

typedef struct {
    Symbols symbols;
    Symbol *last_value; /* `_` */
    Settings settings;
    ARRAY(Import) imports;
    bool is_foreign; /* it was made by `run`, and so prints nothing */
} Module;

/* One with the built-ins, and `args` as an empty list. It takes the settings over. */
Module *module_new(Settings settings);
void module_free(Module *module);

Symbol *module_symbol(Module *module, const char *name);
void module_forget_imports(Module *module);

#endif
