/* find: a search for pairs that satisfy a condition written in the language. */
#include "base/display.h"
#include "explore/search.h"
#include "lang/machine/stack.h"
#include "lang/value/value_text.h"
#include "text/number_text.h"

typedef struct {
    PairSearch search;
    const Operation *operation;
    const Value *functions; /* indexed by FindOperand */
    const SymbolList *names;
    Value *arguments;
} FindRun;

/* random() starts afresh, so that a candidate gets the same answer each time. */
static Value apply(const FindRun *run, FindOperand function, Number *const *pairs)
{
    Machine *machine = run->operation->machine;
    for (size_t i = 0; i < run->names->count; i++) {
        run->arguments[i] = (Value){.type = VALUE_PAIR, .pair = pairs[i]};
    }
    Random *random = &machine_settings(machine)->random;
    Random stream = *random;
    *random = (Random){0};
    Value value = machine_call_aside(machine, run->functions[function], run->arguments,
                                     run->names->count, false);
    *random = stream;
    return value;
}

static void append_candidate(Buffer *text, const FindRun *run, Number *const *pairs)
{
    for (size_t i = 0; i < run->names->count; i++) {
        buffer_printf(text, "%s = ", run->names->items[i]->name);
        number_append_text(text, pairs[i]);
        buffer_append_char(text, '\n');
    }
}

static CandidateResult test_candidate(PairSearch *search, Number *const *pairs)
{
    const FindRun *run = (const FindRun *)search;
    Error *error = run->operation->machine->error;
    Value holds = apply(run, FIND_CONDITION, pairs);
    if (holds.type == VALUE_BOOLEAN) {
        return holds.boolean ? CANDIDATE_HOLDS : CANDIDATE_FAILS;
    }
    if (value_exists(holds)) {
        fail_wrong_type(error, holds, "a condition", "a boolean");
        fail_at_operand(run->operation, 1);
        value_release(holds);
    }
    if (error->class == ERROR_LIMIT) {
        error_clear(error);
        return CANDIDATE_SKIPPED;
    }
    Buffer text = {0};
    append_candidate(&text, run, pairs);
    error_detail(error, "while trying\n%s", buffer_text(&text));
    buffer_free(&text);
    return CANDIDATE_ABORTED;
}

static bool append_side(Buffer *text, const FindRun *run, FindOperand side, Number *const *pairs)
{
    if (!value_exists(run->functions[side])) {
        return true;
    }
    Value value = apply(run, side, pairs);
    if (!value_exists(value)) {
        return false;
    }
    buffer_append(text, "  ");
    Source rest = function_text(run->functions[side].function);
    for (Source line; source_take_line(&rest, &line);) {
        display_append(text, line.text, line.length);
        buffer_append_char(text, ' ');
    }
    buffer_append(text, "is ");
    value_append_brief(text, value);
    buffer_append_char(text, '\n');
    value_release(value);
    return true;
}

static void append_effort(Buffer *text, const SearchResult *result)
{
    buffer_append_count(text, result->tried, "candidate");
    if (result->skipped > 0) {
        buffer_append(text, ", of which ");
        buffer_append_count(text, result->skipped, NULL);
        buffer_append(text, " hit a limit and went unjudged");
    }
}

static bool report_witness(const FindRun *run, const SearchResult *result)
{
    Machine *machine = run->operation->machine;
    Buffer text = {0};
    buffer_append(&text, "found after ");
    append_effort(&text, result);
    buffer_append(&text, ":\n");
    append_candidate(&text, run, result->witness);
    bool is_whole = append_side(&text, run, FIND_LEFT, result->witness) &&
                    append_side(&text, run, FIND_RIGHT, result->witness);
    if (is_whole && result->is_smallest) {
        buffer_append(&text, "This is a smallest one, of size ");
        buffer_append_count(&text, result->size, NULL);
        buffer_append(&text, ".\n");
    }
    buffer_append(&machine_out(machine)->text, buffer_text(&text));
    buffer_free(&text);
    return writer_flush(machine_out(machine), machine->error) && is_whole;
}

static void fail_to_find(const Operation *operation, const SearchResult *result)
{
    Error *error = operation->machine->error;
    Buffer effort = {0};
    append_effort(&effort, result);
    error_set(error, ERROR_CHECK, "found nothing among %s", buffer_text(&effort));
    error_hint(error, "this is no proof that there is none; `set tries = N` searches longer%s",
               operation->at->detail ? "" : ", and `find any` tries unreduced numbers too");
    if (operation->at->symbol) {
        error_detail(error, "a sum is already reduced: did you mean %s([a,b])?",
                     operation->at->symbol->name);
    }
    buffer_free(&effort);
}

bool perform_find(Operation *operation)
{
    const Settings *settings = &operation_module(operation)->settings;
    Value *operands = operand_a(operation);
    const SymbolList *names = &operands[FIND_CONDITION].function->code->parameters;
    size_t count = names->count;
    FindRun run = {
        .search = {test_candidate, count, .tries_unreduced = operation->at->detail,
                   .try_limit = (uint64_t)settings_integer(settings, SETTING_TRIES)},
        .operation = operation,
        .functions = operands,
        .names = names,
        .arguments = memory_zeroed(count, sizeof(Value)),
    };
    SearchResult result = search_run(&run.search, &settings->reducer);
    if (!result.witness && !result.was_aborted) {
        fail_to_find(operation, &result);
    }
    bool is_found = result.witness && report_witness(&run, &result);
    for (size_t i = 0; result.witness && i < count; i++) {
        value_store(&operands[i], value_from_number(result.witness[i]));
    }
    free(result.witness);
    free(run.arguments);
    return is_found;
}
