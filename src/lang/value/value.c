#include "lang/value/value.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "lang/value/list.h"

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
    if (value.type == VALUE_PAIR) {
        return number_retain(value.pair);
    }
    return value.type == VALUE_INTEGER && value.integer >= 0 ? number_leaf(value.integer) : NULL;
}

static Value new_string(size_t length, Error *error)
{
    if (length > MAX_STRING_BYTES) {
        error_set_limit(error, "the string's length is", MAX_STRING_BYTES, "byte");
        return NO_VALUE;
    }
    String *string = memory_allocate(sizeof *string + length + 1);
    string->references = 1;
    string->length = length;
    string->text[length] = '\0';
    return (Value){.type = VALUE_STRING, .string = string};
}

Value value_string(const char *text, size_t length, Error *error)
{
    Value value = new_string(length, error);
    if (value_exists(value)) {
        memcpy(value.string->text, text, length);
    }
    return value;
}

Value value_join_strings(const String *first, const String *second, Error *error)
{
    Value value = new_string(first->length + second->length, error);
    if (value_exists(value)) {
        memcpy(value.string->text, first->text, first->length);
        memcpy(value.string->text + first->length, second->text, second->length);
    }
    return value;
}

void value_retain_on_heap(Value value)
{
    if (value.type == VALUE_PAIR) {
        number_retain(value.pair);
    } else if (value.type == VALUE_STRING) {
        value.string->references++;
    } else {
        list_retain(value.list);
    }
}

void value_release_on_heap(Value value)
{
    if (value.type == VALUE_PAIR) {
        number_release(value.pair);
    } else if (value.type == VALUE_LIST) {
        list_release(value.list);
    } else if (--value.string->references == 0) {
        free(value.string);
    }
}

bool value_equal(Value a, Value b)
{
    if (a.type != b.type) {
        return false;
    }
    switch (a.type) {
    case VALUE_BOOLEAN:
        return a.boolean == b.boolean;
    case VALUE_INTEGER:
        return a.integer == b.integer;
    case VALUE_PAIR:
        return number_equal(a.pair, b.pair);
    case VALUE_STRING:
        return a.string == b.string || strcmp(a.string->text, b.string->text) == 0;
    case VALUE_LIST:
        return list_equal(a.list, b.list);
    default:
        return true;
    }
}

const char *value_type_name(ValueType type)
{
    static const char *const names[] = {
        [VALUE_NONE] = "nothing", [VALUE_BOOLEAN] = "a boolean", [VALUE_INTEGER] = "an integer",
        [VALUE_PAIR] = "a pair",  [VALUE_STRING] = "a string",   [VALUE_LIST] = "a list",
    };
    return names[type];
}
