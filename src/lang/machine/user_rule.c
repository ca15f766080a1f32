#include "lang/machine/user_rule.h"

#include "lang/builtins/builtin.h"
#include "lang/machine/machine.h"
#include "lang/value/list.h"
#include "lang/value/string.h"
#include "lang/value/value_text.h"

#include <stddef.h>

#define RULE_OF(piece, member) \
    ((const UserRule *)(const void *)((const char *)(piece)-offsetof(UserRule, member)))

/* A reduction has an Error of its own, and may go on after the statement that set the rule. */
static Value ask(const UserRule *rule, const Value *arguments, size_t count, bool is_piece,
                 Error *error)
{
    Machine *machine = rule->machine;
    Error *outer = machine->error;
    machine->error = error;
    Value answer = machine_call_aside(machine, rule->function, arguments, count, is_piece);
    machine->error = outer;
    return answer;
}

/* Quotes the function, what it was given, and what it gave. Returns false. */
static bool refuse(const UserRule *rule, Value question, Value answer, const char *wanted,
                   Error *error)
{
    if (!value_exists(answer)) {
        return false;
    }
    Buffer text = {0};
    buffer_printf(&text, "%s, but it gave", wanted);
    value_fail(error, text.text, answer);
    buffer_truncate(&text, 0);
    buffer_append(&text, "the function: ");
    value_append_brief(&text, rule->function);
    buffer_append(&text, "\nwas given:    ");
    value_append_brief(&text, question);
    error_detail(error, "%s", text.text);
    buffer_free(&text);
    return false;
}

static bool read_path(Value value, Path *path)
{
    return value.type == VALUE_STRING &&
           path_from_text(value.string->text, value.string->length, path);
}

/* The function is asked only while something can fire. */
static bool choose(const Number *number, const Rules *rules, Redex *redex, Error *error)
{
    if (!redex_exists(number, rules)) {
        return false;
    }
    const UserRule *rule = RULE_OF(rules->strategy, strategy);
    Value state = value_of_number(number);
    Value answer = ask(rule, &state, 1, true, error);
    Path path;
    bool is_chosen =
        (read_path(answer, &path) && redex_at(number, rules, &path, redex)) ||
        refuse(rule, state, answer, "the strategy must give the path of a redex", error);
    value_release(answer);
    value_release(state);
    return is_chosen;
}

static Number *halve(int64_t value, const Rules *rules, Error *error)
{
    const UserRule *rule = RULE_OF(rules->halves, halves);
    Value leaf = value_integer(value);
    Value answer = ask(rule, &leaf, 1, true, error);
    if (answer.type == VALUE_PAIR) {
        return answer.pair;
    }
    refuse(rule, leaf, answer, "the function for halves must give a pair", error);
    value_release(answer);
    return NULL;
}

/* Moves the carry's target from the exploding pair to the leaf that `answer` names. */
static bool read_target(const Number *number, Value answer, Carry *carry)
{
    carry->is_delivered = answer.type != VALUE_BOOLEAN;
    if (!carry->is_delivered) {
        return !answer.boolean;
    }
    Path pair = carry->target;
    const Number *target =
        read_path(answer, &carry->target) ? path_follow(number, &carry->target) : NULL;
    return target && !number_is_pair(target) && !path_starts_with(&carry->target, &pair);
}

static bool aim(const Number *number, const Rules *rules, Side side, Carry *carry, Error *error)
{
    static const char wanted[] = "the function for a neighbour must give false, or the path of a "
                                 "regular number outside the exploding pair";
    const UserRule *rule = RULE_OF(rules->neighbour, neighbour);
    Value arguments[] = {value_of_number(number), value_from_path(&carry->target),
                         value_string(side == SIDE_LEFT ? "L" : "R", 1, error)};
    Value question = list_of(arguments, COUNT_OF(arguments), error);
    Value answer = ask(rule, arguments, COUNT_OF(arguments), true, error);
    bool is_aimed =
        read_target(number, answer, carry) || refuse(rule, question, answer, wanted, error);
    value_release(answer);
    value_release(question);
    return is_aimed;
}

static bool read_successors(const Number *number, Value answer, Lines *next)
{
    if (answer.type != VALUE_LIST) {
        Number *only = value_to_number(answer);
        if (only && !number_equal(only, number)) {
            ARRAY_PUSH(next, number_retain(only));
        }
        number_release(only);
        return value_is_number(answer);
    }
    bool are_numbers = true;
    for (size_t i = 0; are_numbers && i < list_count(answer.list); i++) {
        Value item = list_get(answer.list, i);
        are_numbers = value_is_number(item);
        if (are_numbers) {
            ARRAY_PUSH(next, value_to_number(item));
        }
        value_release(item);
    }
    return are_numbers;
}

static bool follow(const Number *number, const Rules *rules, Lines *next, Error *error)
{
    static const char wanted[] = "a system's function must give a number, or a list of numbers";
    const UserRule *rule = RULE_OF(rules->system, system);
    Value state = value_of_number(number);
    Value answer = ask(rule, &state, 1, false, error);
    bool is_read =
        read_successors(number, answer, next) || refuse(rule, state, answer, wanted, error);
    value_release(answer);
    value_release(state);
    return is_read;
}

const UserRule *user_rule(Machine *machine, Value function)
{
    UserRule **rule = &function.function->rule;
    if (!*rule) {
        const char *name = function_name(function.function);
        const char *system_name = name ? name : "the function"; /* "By the function, ..." */
        name = name ? name : "function";
        *rule = memory_allocate(sizeof **rule);
        **rule = (UserRule){{name, choose},        {name, halve}, {name, aim},
                            {system_name, follow}, machine,       function};
    }
    return *rule;
}
