#include "lang/syntax/symbols.h"

#include <string.h>

Symbol *symbols_intern(Symbols *symbols, const char *name, size_t length)
{
    HashSearch search = hash_index_search(&symbols->index, hash_bytes(name, length));
    for (size_t position = 0; hash_search_next(&search, &position);) {
        Symbol *symbol = symbols->all.items[position];
        if (strncmp(symbol->name, name, length) == 0 && symbol->name[length] == '\0') {
            return symbol;
        }
    }
    Symbol *symbol = memory_allocate(sizeof *symbol);
    *symbol = (Symbol){.name = memory_copy_text(name, length)};
    hash_index_add(&symbols->index, search.hash, symbols->all.count);
    ARRAY_PUSH(&symbols->all, symbol);
    return symbol;
}

void symbol_define(Symbol *symbol, Value function)
{
    if (symbol->function) {
        value_release((Value){.type = VALUE_FUNCTION, .function = symbol->function});
    }
    symbol->function = function.function;
}

void symbols_free(Symbols *symbols)
{
    for (size_t i = 0; i < symbols->all.count; i++) {
        Symbol *symbol = symbols->all.items[i];
        value_release(symbol->value);
        symbol_define(symbol, NO_VALUE);
        free(symbol->name);
        free(symbol);
    }
    free(symbols->all.items);
    hash_index_free(&symbols->index);
    *symbols = (Symbols){0};
}
