#include "view/narration.h"

#include "core/strategy.h"
#include "core/system.h"
#include "text/number_text.h"

#include <inttypes.h>

enum { MOST_QUOTED_LEAVES = 32 };

static const char *const side_names[] = {[SIDE_LEFT] = "left", [SIDE_RIGHT] = "right"};

static const struct {
    const char *subject;
    const char *verb;
    const char *plural;
} words[] = {
    [ACTION_EXPLODE] = {"pair", "explode", "explosions"},
    [ACTION_SPLIT] = {"number", "split", "splits"},
    [ACTION_REWRITE] = {"part", "become", "steps"},
};

static int64_t value_at(const Number *number, const Path *path)
{
    return number_value(path_follow(number, path));
}

static void append_part(Buffer *buffer, const Number *number, const Path *path)
{
    const Number *part = path_follow(number, path);
    if (number_leaf_count(part) <= MOST_QUOTED_LEAVES) {
        number_append_text(buffer, part);
    } else {
        buffer_append(buffer, "a pair of ");
        buffer_append_count(buffer, number_leaf_count(part), "regular number");
    }
}

static void append_place(Buffer *buffer, const Path *path)
{
    buffer_append(buffer, path->length > 0 ? " at " : "");
    path_append_text(buffer, path);
}

static void tell_delivery(Buffer *buffer, const Event *event, Side side, bool is_to_nearest)
{
    const Carry *carry = &event->carry[side];
    const Carry *first = &event->carry[SIDE_LEFT];
    const Number *receiver = path_follow(event->before, &carry->target);
    int64_t value = number_is_pair(receiver) ? 0 : number_value(receiver);
    if (side == SIDE_RIGHT && first->is_delivered && path_equal(&first->target, &carry->target)) {
        value += first->value;
    }
    if (number_is_pair(receiver)) {
        buffer_append(buffer, " is added to every number in ");
        append_part(buffer, event->before, &carry->target);
    } else {
        buffer_printf(buffer, " is added to %" PRId64, value);
    }
    if (is_to_nearest) {
        buffer_printf(buffer, " on its %s", side_names[side]);
    } else {
        append_place(buffer, &carry->target);
    }
    if (!number_is_pair(receiver)) {
        buffer_printf(buffer, ", making %" PRId64, value + carry->value);
    }
}

static void tell_carry(Buffer *buffer, const Event *event, Side side)
{
    const Carry *carry = &event->carry[side];
    Path nearest = event->path;
    bool has_nearest = path_to_neighbour(event->before, &nearest, side);
    buffer_append_integer(buffer, carry->value);
    if (carry->is_delivered) {
        tell_delivery(buffer, event, side, has_nearest && path_equal(&nearest, &carry->target));
    } else if (has_nearest) {
        buffer_printf(buffer, " is lost, though there is a number on its %s", side_names[side]);
    } else {
        buffer_printf(buffer, " has no number on its %s and is lost", side_names[side]);
    }
}

static void tell_carries(Buffer *buffer, const Event *event)
{
    tell_carry(buffer, event, SIDE_LEFT);
    buffer_append(buffer, "; ");
    tell_carry(buffer, event, SIDE_RIGHT);
}

static void tell_explosion(Buffer *buffer, const Event *event)
{
    number_append_text(buffer, path_follow(event->before, &event->path));
    buffer_append(buffer, " is inside ");
    buffer_append_count(buffer, (uint64_t)event->path.length, "pair");
    buffer_append(buffer, ", so it explodes and leaves a 0: ");
    tell_carries(buffer, event);
    buffer_append_char(buffer, '.');
}

static void tell_split(Buffer *buffer, const Event *event, const Rules *rules)
{
    int64_t value = value_at(event->before, &event->path);
    buffer_printf(buffer, "%" PRId64 " is %" PRId64 " or more, so it splits into ", value,
                  rules->threshold);
    if (rules->halves == &puzzle_halves) {
        buffer_printf(buffer, "a pair of its halves, %" PRId64 " and %" PRId64 "%s", value / 2,
                      value - value / 2, value % 2 == 0 ? "" : " (rounded down, then up)");
    } else {
        append_part(buffer, event->after, &event->path);
    }
    buffer_append_char(buffer, '.');
}

static void tell_rewrite(Buffer *buffer, const Event *event, const Rules *rules)
{
    buffer_printf(buffer, "By %s, ", rules->system->name);
    narrate_move(buffer, event);
    buffer_append_char(buffer, '.');
}

void narrate_what(Buffer *buffer, const Event *event, const Rules *rules)
{
    switch (event->action) {
    case ACTION_START:
        buffer_append(buffer, "The reduction starts from this number.");
        break;
    case ACTION_ADD:
        buffer_append(buffer, "Adding puts the two numbers side by side in a new pair, so "
                              "everything in them is one level deeper.");
        break;
    case ACTION_EXPLODE:
        tell_explosion(buffer, event);
        break;
    case ACTION_SPLIT:
        tell_split(buffer, event, rules);
        break;
    case ACTION_REWRITE:
        tell_rewrite(buffer, event, rules);
        break;
    }
}

/* What else could have fired in place of an event's redex. */
typedef struct {
    bool has_same_kind;
    bool has_other_kind;
    Redex other; /* the leftmost of the other kind, if there is one */
} Rivals;

static Rivals find_rivals(const Event *event, const Rules *rules)
{
    Redex ends[2];
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        redex_furthest(event->before, rules, event->action, side, &ends[side]);
    }
    Rivals rivals = {.has_same_kind = !path_equal(&ends[SIDE_LEFT].path, &ends[SIDE_RIGHT].path)};
    rivals.other.action = event->action == ACTION_EXPLODE ? ACTION_SPLIT : ACTION_EXPLODE;
    rivals.has_other_kind =
        redex_furthest(event->before, rules, rivals.other.action, SIDE_LEFT, &rivals.other);
    return rivals;
}

/* For the strategies that put one kind first, and then go from one side. */
static void tell_priority(Buffer *buffer, const Event *event, const Rivals *rivals, Action first,
                          Side side)
{
    if (event->action == first) {
        buffer_append(buffer, "It is the ");
    } else {
        buffer_printf(buffer, "Nothing can %s, and it is the ", words[first].verb);
    }
    buffer_printf(buffer, "%s%s %s that can %s.", rivals->has_same_kind ? side_names[side] : "only",
                  rivals->has_same_kind ? "most" : "", words[event->action].subject,
                  words[event->action].verb);
    if (rivals->has_other_kind) {
        bool is_inside = path_starts_with(&rivals->other.path, &event->path);
        buffer_append(buffer, is_inside ? " Its " : " The ");
        number_append_text(buffer, path_follow(event->before, &rivals->other.path));
        buffer_printf(buffer, " %s because %s come first.",
                      is_inside ? "does not split" : "must wait", words[first].plural);
    }
}

static void tell_leftmost(Buffer *buffer, const Event *event, const Rivals *rivals)
{
    buffer_append(buffer, "It is the leftmost of all that can explode or split");
    if (rivals->has_other_kind && path_starts_with(&rivals->other.path, &event->path)) {
        buffer_append(buffer, ", and a pair comes before its own numbers");
    }
    buffer_append_char(buffer, '.');
}

/* Only of these is it known how they choose, and that they may be asked again. */
static bool is_built_in(const Strategy *strategy)
{
    for (StrategyId id = 0; id < STRATEGY_COUNT; id++) {
        if (strategy == &strategies[id]) {
            return true;
        }
    }
    return false;
}

static void tell_choice(Buffer *buffer, const Event *event, const Rules *rules)
{
    Rivals rivals = find_rivals(event, rules);
    Redex due = {0};
    if (!rivals.has_same_kind && !rivals.has_other_kind) {
        buffer_append(buffer, "Nothing else can explode or split.");
    } else if (!is_built_in(rules->strategy) && event->is_by_hand) {
        buffer_append(buffer, "This is your choice.");
    } else if (!is_built_in(rules->strategy)) {
        buffer_append(buffer, "It is the choice of ");
        narrate_chooser(buffer, rules);
        buffer_append_char(buffer, '.');
    } else if (redex_choose(event->before, rules, &due, &(Error){0}) &&
               !path_equal(&due.path, &event->path)) {
        buffer_printf(buffer, "This is your choice: the %s strategy would %s ",
                      rules->strategy->name, words[due.action].verb);
        append_part(buffer, event->before, &due.path);
        buffer_append(buffer, " first.");
    } else if (rules->strategy == &strategies[STRATEGY_RANDOM]) {
        buffer_append(buffer, "It was picked at random from all that can explode or split.");
    } else if (rules->strategy == &strategies[STRATEGY_LEFTMOST]) {
        tell_leftmost(buffer, event, &rivals);
    } else {
        Action first =
            rules->strategy == &strategies[STRATEGY_SPLIT_FIRST] ? ACTION_SPLIT : ACTION_EXPLODE;
        Side side = rules->strategy == &strategies[STRATEGY_RIGHTMOST] ? SIDE_RIGHT : SIDE_LEFT;
        tell_priority(buffer, event, &rivals, first, side);
    }
}

static bool has_a_why(const Event *event)
{
    return event->action == ACTION_EXPLODE || event->action == ACTION_SPLIT;
}

void narrate_why(Buffer *buffer, const Event *event, const Rules *rules)
{
    if (has_a_why(event)) {
        tell_choice(buffer, event, rules);
    }
}

void narrate_step(Buffer *buffer, const Event *event, const Rules *rules, char separator)
{
    narrate_what(buffer, event, rules);
    if (has_a_why(event)) {
        buffer_append_char(buffer, separator);
        narrate_why(buffer, event, rules);
    }
}

void narrate_reduced(Buffer *buffer, const Rules *rules)
{
    if (rules->system) {
        buffer_printf(buffer, "By %s, nothing follows this: it is a normal form.",
                      rules->system->name);
        return;
    }
    buffer_append(buffer, "No pair is inside ");
    buffer_append_count(buffer, (uint64_t)rules->depth, "pair");
    buffer_printf(buffer,
                  " and no regular number is %" PRId64 " or more, so nothing can explode or split.",
                  rules->threshold);
}

void narrate_rules(Buffer *buffer, const Rules *rules)
{
    if (rules->system) {
        buffer_printf(buffer, "These are not the puzzle's rules: the steps are by %s.",
                      rules->system->name);
    } else if (!rules_are_puzzle(rules)) {
        buffer_append(buffer, "These are not the puzzle's rules: ");
        rules_append_changes(buffer, rules);
        buffer_append_char(buffer, '.');
    }
}

void narrate_weights(Buffer *buffer, const Rules *rules)
{
    buffer_printf(buffer,
                  "The magnitude of a regular number is itself. That of a pair is %" PRId64
                  " times its left side's plus %" PRId64
                  " times its right side's, so work from the leaves up.",
                  rules->weights[SIDE_LEFT], rules->weights[SIDE_RIGHT]);
}

void tally_add(Tally *tally, Action action)
{
    tally->explosions += action == ACTION_EXPLODE;
    tally->splits += action == ACTION_SPLIT;
    tally->rewrites += action == ACTION_REWRITE;
}

void tally_append(Buffer *buffer, const Tally *tally)
{
    buffer_append_count(buffer, tally->explosions, "explosion");
    buffer_append(buffer, " and ");
    buffer_append_count(buffer, tally->splits, "split");
}

bool is_normal_ending(const Number *state, const Rules *rules)
{
    return rules->system || !redex_exists(state, rules);
}

void narrate_ending(Buffer *buffer, const Number *state, const Tally *tally, const Rules *rules)
{
    Redex waiting;
    if (!rules->system && redex_first(state, rules, &waiting)) {
        buffer_append(buffer, "This is not reduced: ");
        append_part(buffer, state, &waiting.path);
        append_place(buffer, &waiting.path);
        buffer_printf(buffer, " can still %s.", words[waiting.action].verb);
        return;
    }
    narrate_reduced(buffer, rules);
    buffer_append(buffer, "\nThat took ");
    if (rules->system) {
        buffer_append_count(buffer, tally->rewrites, "step");
    } else {
        tally_append(buffer, tally);
    }
    buffer_append_char(buffer, '.');
}

void narrate_redex(Buffer *buffer, const Number *number, const Redex *redex)
{
    append_part(buffer, number, &redex->path);
    append_place(buffer, &redex->path);
    buffer_printf(buffer, " %ss", words[redex->action].verb);
}

void narrate_move(Buffer *buffer, const Event *step)
{
    narrate_redex(buffer, step->before, &(Redex){step->action, step->path});
    if (step->action == ACTION_REWRITE) {
        buffer_append_char(buffer, ' ');
        append_part(buffer, step->after, &step->path);
    }
}

void narrate_effect(Buffer *buffer, const Event *step)
{
    if (step->action == ACTION_SPLIT) {
        buffer_append(buffer, " into ");
        append_part(buffer, step->after, &step->path);
        return;
    }
    buffer_append(buffer, " (");
    tell_carries(buffer, step);
    buffer_append_char(buffer, ')');
}

void narrate_chooser(Buffer *buffer, const Rules *rules)
{
    if (rules->system) {
        buffer_printf(buffer, "the first choice of %s", rules->system->name);
    } else if (is_built_in(rules->strategy)) {
        buffer_printf(buffer, "the %s strategy", rules->strategy->name);
    } else if (rules->strategy->name) {
        buffer_printf(buffer, "the strategy %s", rules->strategy->name);
    } else {
        buffer_append(buffer, "the mistaken strategy");
    }
}
