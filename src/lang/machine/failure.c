/* The errors of a running program that need more than a line to word. */
#include "base/spelling.h"
#include "lang/machine/stack.h"
#include "lang/value/value_text.h"

#include <string.h>

/* Names from other languages, each between spaces, and what this one has instead. */
typedef struct {
    const char *names;
    const char *hint;
} ForeignNames;

static const ForeignNames foreign_variables[] = {
    {" True False TRUE FALSE ", "the booleans are true and false, in lower case"},
    {" None null nil Nothing pass ",
     "there is no empty value: use false, or {}, or a bare `return`"},
    {" it ans ", "_ is the value of the last bare expression"},
    {NULL, NULL},
};

static const ForeignNames foreign_functions[] = {
    {" sorted sortBy sortOn ", "sort(xs) and sort(xs, key) give the list in order"},
    {" reversed ", "reverse(xs) gives the list backwards"},
    {" append push ", "xs + {x} is the list with one more item"},
    {" head first last tail pop take drop ", "write xs[0], xs[-1], xs[1:] or xs[:n]"},
    {" length size count ", "len(xs) counts the items"},
    {" elem member ", "contains(xs, x) says whether x is in xs"},
    {" foldl foldr ", "fold(xs, start, f) goes from the left"},
    {" int read ", "parse(string) reads an integer or a pair"},
    {" show repr ", "str(x) is the value as a string"},
    {" dict list set tuple ", "a list is {1, 2}, and a map is {\"key\": 1} or {:}"},
    {" items values ", "keys(m) lists a map's keys, and m[k] is a value"},
    {NULL, NULL},
};

bool fail_at_operand(const Operation *operation, size_t operand)
{
    const Code *code = operation->code;
    error_locate(operation->machine->error, &code->script->source,
                 code_span(code, operation->at, operand));
    return false;
}

bool fail_wrong_type(Error *error, Value found, const char *role, const char *wanted)
{
    Buffer text = {0};
    bool is_negative = found.type == VALUE_INTEGER && found.integer < 0;
    buffer_printf(&text, "%s must be %s, but this is %s:", role, wanted,
                  is_negative ? "a negative integer" : value_type_phrase(found.type));
    value_fail(error, text.text, found);
    buffer_free(&text);
    return false;
}

Number *require_number(const Operation *operation, size_t operand, Value value, const char *role)
{
    if (!value_is_number(value)) {
        fail_wrong_type(operation->machine->error, value, role,
                        "a pair or an integer of 0 or more");
        fail_at_operand(operation, operand);
    }
    return value_to_number(value);
}

static const char *hint_for(const char *name, const ForeignNames *row)
{
    while (row->names && !spelling_is_listed(name, strlen(name), row->names)) {
        row++;
    }
    return row->hint;
}

static bool is_variable(const Symbol *symbol)
{
    return value_exists(symbol->value);
}

static bool is_callable(const Symbol *symbol)
{
    return symbol_callee(symbol) != NULL;
}

static const char *closest_name(const Symbols *symbols, const char *typed,
                                bool (*counts)(const Symbol *symbol))
{
    Spelling spelling = {.typed = typed};
    for (size_t i = 0; i < symbols->all.count; i++) {
        const Symbol *symbol = symbols->all.items[i];

        /* `magnitude` is too many edits from `mag`, but starts with it. */
        bool is_abbreviated =
            strlen(symbol->name) >= 3 && strncmp(typed, symbol->name, strlen(symbol->name)) == 0;
        if (counts(symbol) && is_abbreviated && !spelling.closest) {
            spelling = (Spelling){typed, symbol->name, strlen(typed)};
        }
        if (counts(symbol)) {
            spelling_offer(&spelling, symbol->name);
        }
    }
    return spelling.closest;
}

bool fail_undefined_name(const Operation *operation)
{
    Error *error = operation->machine->error;
    const Module *module = operation_module(operation);
    const Symbol *symbol = operation->at->symbol;
    const char *closest = closest_name(&module->symbols, symbol->name, is_variable);
    const char *foreign = hint_for(symbol->name, foreign_variables);
    error_set(error, ERROR_RUNTIME, "'%s' is not defined", symbol->name);
    if (operation->next->opcode == OP_SET) {
        settings_hint(operation->next->symbol->name, error);
    } else if (operation->next->opcode == OP_IMPORT) {
        error_hint(error, "`import` takes the name of a file, in quotes: import \"helpers.sf\"");
    } else if (symbol == module->last_value) {
        error_hint(error, "_ is the value of the last bare expression, and there has been none");
    } else if (foreign) {
        error_hint(error, "%s", foreign);
    } else if (closest) {
        error_hint(error, "did you mean '%s'?", closest);
    } else {
        error_hint(error, "define it first, for example: let %s = [4,5]", symbol->name);
    }
    return false;
}

bool fail_undefined_function(const Operation *operation)
{
    Error *error = operation->machine->error;
    const Symbol *symbol = operation->at->symbol;
    if (value_exists(symbol->value)) {
        return fail_not_callable(error, symbol->value);
    }
    const char *name = symbol->name;
    const char *closest = closest_name(&operation_module(operation)->symbols, name, is_callable);
    error_set(error, ERROR_RUNTIME, "there is no function '%s'", name);
    const char *foreign = hint_for(name, foreign_functions);
    if (foreign) {
        error_hint(error, "%s", foreign);
    } else if (closest) {
        error_hint(error, "did you mean '%s'?", closest);
    } else {
        error_hint(error, "define it before this runs: fn %s(x) = ...", name);
    }
    return false;
}

bool fail_not_callable(Error *error, Value callee)
{
    fail_wrong_type(error, callee, "what is called", "a function");
    if (value_is_sequence(callee)) {
        error_hint(error, "an index goes in square brackets: xs[0]");
    }
    return false;
}

bool fail_argument_count(Error *error, const Function *function, size_t count)
{
    Buffer text = {0};
    if (function_name(function)) {
        buffer_append(&text, function_name(function));
    } else {
        value_append_brief(&text, function_as_value(function));
    }
    buffer_append(&text, " takes ");
    buffer_append_count(&text, function->arity, "argument");
    error_set(error, ERROR_RUNTIME, "%s, not %zu", text.text, count);
    buffer_free(&text);
    return false;
}

bool fail_to_go_on(Machine *machine)
{
    if (interrupt_check(machine->error)) {
        Buffer count = {0};
        buffer_append_count(&count, (uint64_t)machine->whole_budget, NULL);
        error_set(machine->error, ERROR_RUNTIME, "gave up after %s calls and rounds of loops",
                  count.text);
        buffer_free(&count);
    }
    return false;
}

/* Of a long list of calls, the innermost and the outermost say most. */
enum { CALLS_AT_EACH_END = 4, MOST_TRACE_LINES = 4 * CALLS_AT_EACH_END };

static size_t count_lines(const char *text)
{
    size_t lines = 0;
    for (; *text; text++) {
        lines += *text == '\n';
    }
    return lines;
}

static void append_place(Buffer *trace, const Frame *frame)
{
    const Code *code = frame->function->code;
    Source line = source_line_at(&code->script->source, code_span(code, frame->at, 0).start);
    buffer_printf(trace, " at %s:%zu", line.name, line.first_line);
}

/* A recursion makes the same call many times over. Returns the frame that made the first. */
static const Frame *first_of_repeats(const Stack *stack, const Frame *callee)
{
    const Frame *caller = callee - 1;
    while (caller - 1 > stack->frames && caller[-1].at == caller->at) {
        caller--;
    }
    return caller;
}

static void append_call(Buffer *trace, const Frame *callee, const Frame *caller)
{
    const char *name = function_name(callee->function);
    buffer_printf(trace, "in the call of %s", name ? name : "a function");
    append_place(trace, caller);
    if (callee - caller > 1) {
        buffer_append(trace, ", ");
        buffer_append_count(trace, (uint64_t)(callee - caller), "time");
    }
    buffer_append_char(trace, '\n');
}

static void append_calls(Buffer *trace, const Stack *stack)
{
    const Frame *outermost = stack->frames + 1;
    const Frame *callee = stack->top;
    for (int lines = 0; callee > outermost; lines++) {
        if (lines == CALLS_AT_EACH_END && callee - outermost > CALLS_AT_EACH_END + 1) {
            buffer_append(trace, "... and ");
            buffer_append_count(trace, (uint64_t)(callee - outermost - CALLS_AT_EACH_END),
                                "more call");
            buffer_append_char(trace, '\n');
            callee = outermost + CALLS_AT_EACH_END;
        }
        const Frame *caller = first_of_repeats(stack, callee);
        append_call(trace, callee, caller);
        callee = caller;
    }
}

/* Puts the lines, which it frees, under the error's detail, unless that is long already. */
static void extend_detail(Error *error, Buffer *lines)
{
    const char *detail = error->detail ? error->detail : "";
    bool is_open = *detail && detail[strlen(detail) - 1] != '\n';
    if (lines->length > 0 && count_lines(detail) < MOST_TRACE_LINES) {
        error_detail(error, "%s%s%s", detail, is_open ? "\n" : "", lines->text);
    }
    buffer_free(lines);
}

/* An error that lies on another line comes from code which the top frame ran by way of C. */
static void append_callback(Buffer *trace, const Frame *frame, const Place *place)
{
    const Code *code = frame->function->code;
    const Source *source = &code->script->source;
    Span span = code_span(code, frame->at, 0);
    if (strcmp(place->name, source->name) == 0 &&
        place->line >= source_line_at(source, span.start).first_line &&
        place->line <= source_line_at(source, span.end).first_line) {
        return;
    }
    if (frame->at->opcode == OP_CALL_GLOBAL) {
        buffer_printf(trace, "in the call of %s", frame->at->symbol->name);
    } else {
        buffer_append(trace, frame->at->opcode == OP_IMPORT ? "in the import" : "in the code");
    }
    append_place(trace, frame);
    buffer_append_char(trace, '\n');
}

void failure_trace(const Stack *stack, Error *error)
{
    if (stack->top > stack->frames) {
        const Code *code = stack->top->function->code;
        Buffer lines = {0};
        if (error->place.name) {
            append_callback(&lines, stack->top, &error->place);
        }
        error_locate(error, &code->script->source, code_span(code, stack->top->at, 0));
        append_calls(&lines, stack);
        extend_detail(error, &lines);
    }
}
