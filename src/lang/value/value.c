#include "lang/value/value.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "lang/value/function.h"
#include "lang/value/list.h"
#include "lang/value/map.h"
#include "lang/value/string.h"

#include <string.h>

Value value_from_number(Number *number)
{
    if (!number) {
        return NO_VALUE;
    }
    Value value = value_of_number(number);
    number_release(number);
    return value;
}

Number *value_to_number(Value value)
{
    if (!value_is_number(value)) {
        return NULL;
    }
    return value.type == VALUE_PAIR ? number_retain(value.pair) : number_leaf(value.integer);
}

static void free_holder(Value value)
{
    if (value.type == VALUE_LIST) {
        list_free(value.list);
    } else if (value.type == VALUE_MAP) {
        map_free(value.map);
    } else {
        function_free(value.function);
    }
}

/* A chain of closures, or of a map's versions, can be longer than the C stack is deep. So past
 * some depth the rest of it waits until the stack has unwound. */
static void free_in_turn(Value holder)
{
    enum { DEEPEST = 100 };
    static _Thread_local int depth;
    static _Thread_local ARRAY(Value) waiting;
    if (depth == DEEPEST) {
        ARRAY_PUSH(&waiting, holder);
        return;
    }
    depth++;
    free_holder(holder);
    while (depth == 1 && waiting.count > 0) {
        free_holder(waiting.items[--waiting.count]);
    }
    depth--;
}

void value_free(Value value)
{
    if (value.type == VALUE_PAIR) {
        number_free(value.pair);
    } else if (value.type == VALUE_STRING) {
        string_free(value.string);
    } else {
        free_in_turn(value);
    }
}

void holder_refuse(ValueType type, uint64_t size, Error *error)
{
    bool is_list = type == VALUE_LIST;
    if (size > MAX_LIST_ITEMS) {
        error_set_limit(error,
                        is_list ? "the list's length, with the lists in it, is"
                                : "the map's size, with the lists and maps in it, is",
                        MAX_LIST_ITEMS, "item");
    } else {
        error_set_limit(error, is_list ? "the list's nesting has" : "the map's nesting has",
                        MAX_NESTING, "level");
    }
}

const char *value_type_phrase(ValueType type)
{
    static const char *const phrases[VALUE_TYPE_COUNT] = {
        [VALUE_NONE] = "no value", [VALUE_BOOLEAN] = "a boolean",   [VALUE_INTEGER] = "an integer",
        [VALUE_PAIR] = "a pair",   [VALUE_STRING] = "a string",     [VALUE_LIST] = "a list",
        [VALUE_MAP] = "a map",     [VALUE_FUNCTION] = "a function",
    };
    return phrases[type];
}

const char *value_type_name(ValueType type)
{
    return strchr(value_type_phrase(type), ' ') + 1;
}
