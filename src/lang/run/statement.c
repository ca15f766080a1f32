/* Executing statements. */
#include "lang/run/machine.h"

#include "base/interrupt.h"
#include "lang/value/list.h"
#include "lang/value/value_text.h"

static bool print_line(Interpreter *interpreter, const Value *values, size_t count)
{
    Writer *out = interpreter->host->out;
    bool is_printed = true;
    for (size_t i = 0; is_printed && i < count; i++) {
        buffer_append(&out->text, i > 0 ? " " : "");
        is_printed = value_write(out, values[i], interpreter->error);
    }
    buffer_append_char(&out->text, '\n');
    return writer_flush(out, interpreter->error) && is_printed;
}

static bool execute_expression(Interpreter *interpreter, const Statement *statement)
{
    Host *host = interpreter->host;
    Value value = evaluate(interpreter, statement->exprs);
    if (!value_exists(value)) {
        return false;
    }
    bool was_computed = is_computed(statement->exprs);
    bind_global(interpreter, interpreter->last_value, value);
    interpreter->last_value->is_computed = was_computed;
    if (host->show) {
        return host->show(host, &(Shown){value, builtin_given_a_sum(statement->exprs)},
                          interpreter->error);
    }
    return print_line(interpreter, &value, 1);
}

/* `let xs = xs + {x}` in a loop would copy the list each time. If nothing but the name holds
 * the list, nobody can tell that it grows where it is instead. */
static Value evaluate_for_name(Interpreter *interpreter, const Expr *expr, Symbol *name)
{
    const Link *addition = expr_last_addition(expr);
    const Expr *first = addition && addition == expr->chain.links ? expr->chain.first : NULL;
    if (!first || first->kind != EXPR_GLOBAL || first->global != name ||
        name->value.type != VALUE_LIST) {
        return evaluate(interpreter, expr);
    }
    Value more = evaluate(interpreter, addition->operand);
    if (more.type == VALUE_LIST && list_extend(name->value.list, more.list)) {
        value_release(more);
        return value_retain(name->value);
    }
    return apply_link(interpreter, expr, addition, value_retain(name->value), more);
}

static bool execute_let(Interpreter *interpreter, const Statement *statement)
{
    const Pattern *pattern = statement->binding.pattern;
    Symbol *name = pattern->kind == PATTERN_NAME ? pattern->name : NULL;
    bool was_computed = is_computed(statement->exprs);
    Value value = name ? evaluate_for_name(interpreter, statement->exprs, name)
                       : evaluate(interpreter, statement->exprs);
    bool is_bound = value_exists(value) && bind_pattern(interpreter, pattern, value);
    if (is_bound && name) {
        name->is_computed = was_computed;
    }
    return is_bound;
}

static bool execute_function(Interpreter *interpreter, const Statement *statement)
{
    (void)interpreter;
    const UserFunction *function = statement->function;
    const UserFunction *replaced = function->name->function;
    program_retain(function->program);
    function->name->function = function;
    if (replaced) {
        program_release(replaced->program);
    }
    return true;
}

/* All values are computed first, so that an error leaves no half line. */
static bool execute_print(Interpreter *interpreter, const Statement *statement)
{
    ARRAY(Value) values = {0};
    bool has_all = true;
    for (const Expr *expr = statement->exprs; has_all && expr; expr = expr->next) {
        Value value = evaluate(interpreter, expr);
        ARRAY_PUSH(&values, value);
        has_all = value_exists(value);
    }
    bool is_printed = has_all && print_line(interpreter, values.items, values.count);
    for (size_t i = 0; i < values.count; i++) {
        value_release(values.items[i]);
    }
    free(values.items);
    return is_printed;
}

static void fail_assertion(Interpreter *interpreter, const Expr *condition, const Verdict *verdict)
{
    Value message = condition->next ? evaluate(interpreter, condition->next) : NO_VALUE;
    if (condition->next && !value_exists(message)) {
        return;
    }
    Buffer text = {0};
    if (message.type == VALUE_STRING) {
        buffer_append(&text, message.string->text);
    } else if (value_exists(message)) {
        value_append_brief(&text, message);
    }
    error_set(interpreter->error, ERROR_CHECK, "assertion failed%s%s", text.length > 0 ? ": " : "",
              buffer_text(&text));
    if (expr_comparison(condition)) {
        buffer_truncate(&text, 0);
        buffer_append(&text, "left:  ");
        value_append_brief(&text, verdict->sides[SIDE_LEFT]);
        buffer_append(&text, "\nright: ");
        value_append_brief(&text, verdict->sides[SIDE_RIGHT]);
        error_detail(interpreter->error, "%s", buffer_text(&text));
    }
    buffer_free(&text);
    value_release(message);
    fail_at(interpreter, condition->span);
}

static bool execute_assert(Interpreter *interpreter, const Statement *statement)
{
    Verdict verdict;
    if (evaluate_verdict(interpreter, statement->exprs, &verdict) && !verdict.holds) {
        fail_assertion(interpreter, statement->exprs, &verdict);
    }
    verdict_release(&verdict);
    return verdict.holds;
}

static bool execute_each(Interpreter *interpreter, const Statement *statement)
{
    while (statement && execute(interpreter, statement)) {
        statement = statement->next;
    }
    return !statement;
}

static bool execute_for(Interpreter *interpreter, const Statement *statement)
{
    Value list = evaluate_as(interpreter, statement->exprs, VALUE_LIST, "what `for` goes through");
    bool goes_on = value_exists(list);
    for (size_t i = 0; goes_on && i < list_count(list.list); i++) {
        goes_on = interrupt_check(interpreter->error) &&
                  bind_pattern(interpreter, statement->binding.pattern, list_get(list.list, i)) &&
                  execute_each(interpreter, statement->binding.body);
    }
    value_release(list);
    return goes_on;
}

static bool execute_set(Interpreter *interpreter, const Statement *statement)
{
    if (!statement->setting.name) {
        settings_append(&interpreter->host->out->text, &interpreter->settings);
        return true;
    }
    const char *name = statement->setting.name->name;
    Value value = evaluate(interpreter, statement->exprs);
    if (!value_exists(value)) {
        settings_hint(name, interpreter->error);
        return false;
    }
    bool is_set = settings_set(&interpreter->settings, name, value, interpreter->error);
    value_release(value);
    if (!is_set) {
        fail_at(interpreter, (Span){statement->setting.span.start, statement->span.end});
    }
    return is_set;
}

bool execute(Interpreter *interpreter, const Statement *statement)
{
    static bool (*const executors[STATEMENT_KIND_COUNT])(Interpreter * interpreter,
                                                         const Statement *statement) = {
        [STATEMENT_EXPRESSION] = execute_expression,
        [STATEMENT_LET] = execute_let,
        [STATEMENT_FUNCTION] = execute_function,
        [STATEMENT_PRINT] = execute_print,
        [STATEMENT_ASSERT] = execute_assert,
        [STATEMENT_FOR] = execute_for,
        [STATEMENT_SET] = execute_set,
        [STATEMENT_VIEW] = execute_view,
        [STATEMENT_FIND] = execute_find,
    };
    if (interrupt_check(interpreter->error) && executors[statement->kind](interpreter, statement) &&
        writer_flush(interpreter->host->out, interpreter->error)) {
        return true;
    }
    fail_at(interpreter, statement->span);
    return false;
}
