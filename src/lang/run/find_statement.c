/* find: a search for pairs that satisfy a condition written in the language. */
#include "lang/run/machine.h"

#include "base/display.h"
#include "base/interrupt.h"
#include "explore/search.h"
#include "lang/value/value_text.h"
#include "text/number_writer.h"

typedef struct {
    Trial trial;
    Interpreter *interpreter;
    const UserFunction *condition;
} Search;

/* The names are locals during the search, so one that fails leaves the globals alone. */
static bool judge(const Search *search, Number *const *pairs, Verdict *verdict)
{
    Interpreter *interpreter = search->interpreter;
    for (size_t i = 0; i < search->condition->arity; i++) {
        stack_push(interpreter, value_of_number(pairs[i]));
    }
    /* random() starts afresh, so that a candidate gets the same verdict each time. Progress is
     * the search's to report. */
    Settings settings = interpreter->settings;
    interpreter->settings.random = (Random){0};
    interpreter->settings.reducer.progress = NULL;
    bool is_judged = evaluate_verdict(interpreter, search->condition->body, verdict);
    interpreter->settings = settings;
    stack_pop_to(interpreter, 0);
    return is_judged;
}

static void append_candidate(Buffer *text, const UserFunction *condition, Number *const *pairs)
{
    for (const Pattern *name = condition->parameters; name; name = name->next) {
        buffer_printf(text, "%s = ", name->name->name);
        number_append_text(text, *pairs++);
        buffer_append_char(text, '\n');
    }
}

static TrialResult try_candidate(Trial *trial, Number *const *pairs)
{
    const Search *search = (const Search *)trial;
    Error *error = search->interpreter->error;
    Verdict verdict;
    bool is_judged = judge(search, pairs, &verdict) && interrupt_check(error);
    verdict_release(&verdict);
    if (is_judged) {
        return verdict.holds ? TRIAL_HOLDS : TRIAL_FAILS;
    }
    if (error->class == ERROR_LIMIT) {
        error_clear(error);
        return TRIAL_SKIPPED;
    }
    Buffer text = {0};
    append_candidate(&text, search->condition, pairs);
    error_detail(error, "while trying\n%s", buffer_text(&text));
    buffer_free(&text);
    return TRIAL_ABORTED;
}

/* A side that is a constant or one of the names would only be repeated. */
static void append_side(Buffer *text, const Source *source, const Expr *side, Value value)
{
    if (side->kind != EXPR_CONSTANT && side->kind != EXPR_LOCAL) {
        buffer_append(text, "  ");
        Source rest = {.text = source->text + side->span.start,
                       .length = side->span.end - side->span.start};
        for (Source line; source_take_line(&rest, &line);) {
            display_append(text, line.text, line.length);
            buffer_append_char(text, ' ');
        }
        buffer_append(text, "is ");
        value_append_brief(text, value);
        buffer_append_char(text, '\n');
    }
}

static void append_effort(Buffer *text, const Findings *findings)
{
    buffer_append_count(text, findings->tried, "candidate");
    if (findings->skipped > 0) {
        buffer_append(text, ", of which ");
        buffer_append_count(text, findings->skipped, NULL);
        buffer_append(text, " hit a limit and went unjudged");
    }
}

static bool report_witness(const Search *search, const Findings *findings)
{
    const Expr *condition = search->condition->body;
    const Link *comparison = expr_comparison(condition);
    Interpreter *interpreter = search->interpreter;
    Verdict verdict;
    bool is_judged = judge(search, findings->witness, &verdict);
    Buffer text = {0};
    buffer_append(&text, "found after ");
    append_effort(&text, findings);
    buffer_append(&text, ":\n");
    append_candidate(&text, search->condition, findings->witness);
    if (is_judged && comparison) {
        append_side(&text, interpreter->source, condition->chain.first, verdict.sides[SIDE_LEFT]);
        append_side(&text, interpreter->source, comparison->operand, verdict.sides[SIDE_RIGHT]);
    }
    buffer_append(&interpreter->host->out->text, buffer_text(&text));
    buffer_free(&text);
    verdict_release(&verdict);
    return is_judged;
}

static void fail_to_find(Error *error, const Expr *condition, const Findings *findings)
{
    Buffer effort = {0};
    append_effort(&effort, findings);
    error_set(error, ERROR_CHECK, "found nothing among %s", buffer_text(&effort));
    error_hint(error, "this is no proof that there is none; `set tries = N` searches longer");
    const char *builtin =
        builtin_given_a_sum(expr_comparison(condition) ? condition->chain.first : condition);
    if (builtin) {
        error_detail(error, "a sum is already reduced: did you mean %s([a,b])?", builtin);
    }
    buffer_free(&effort);
}

bool execute_find(Interpreter *interpreter, const Statement *statement)
{
    const Settings *settings = &interpreter->settings;
    Search search = {{try_candidate}, interpreter, statement->function};
    Findings findings = search_pairs(&search.trial, search.condition->arity, &settings->reducer,
                                     (uint64_t)settings->try_limit);
    if (!findings.witness) {
        if (!findings.was_aborted) {
            fail_to_find(interpreter->error, search.condition->body, &findings);
        }
        return false;
    }
    bool is_reported = report_witness(&search, &findings);
    Number **pair = findings.witness;
    for (const Pattern *name = search.condition->parameters; name; name = name->next) {
        bind_global(interpreter, name->name, value_from_number(*pair++));
    }
    free(findings.witness);
    return is_reported;
}
