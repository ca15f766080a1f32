#include "view/narration.h"

#include "core/strategy.h"
#include "text/number_writer.h"

#include <inttypes.h>

static const char *const side_names[] = {[SIDE_LEFT] = "left", [SIDE_RIGHT] = "right"};

static const struct {
    const char *subject;
    const char *verb;
    const char *plural;
} words[] = {
    [ACTION_EXPLODE] = {"pair", "explode", "explosions"},
    [ACTION_SPLIT] = {"number", "split", "splits"},
};

static int64_t value_at(const Number *number, const Path *path)
{
    return number_value(path_follow(number, path));
}

static void tell_carry(Buffer *buffer, const Event *event, Side side)
{
    const Carry *carry = &event->carry[side];
    if (!carry->is_delivered) {
        buffer_printf(buffer, "%" PRId64 " has no number on its %s and is lost", carry->value,
                      side_names[side]);
        return;
    }
    buffer_printf(buffer, "%" PRId64 " is added to %" PRId64 " on its %s, making %" PRId64,
                  carry->value, value_at(event->before, &carry->target), side_names[side],
                  value_at(event->after, &carry->target));
}

static void tell_explosion(Buffer *buffer, const Event *event)
{
    number_append_text(buffer, path_follow(event->before, &event->path));
    buffer_append(buffer, " is inside ");
    buffer_append_count(buffer, (uint64_t)event->path.length, "pair");
    buffer_append(buffer, ", so it explodes and leaves a 0: ");
    tell_carry(buffer, event, SIDE_LEFT);
    buffer_append(buffer, "; ");
    tell_carry(buffer, event, SIDE_RIGHT);
    buffer_append_char(buffer, '.');
}

static void tell_split(Buffer *buffer, const Event *event, const Rules *rules)
{
    const Number *halves = path_follow(event->after, &event->path);
    int64_t left = number_value(number_child(halves, SIDE_LEFT));
    int64_t right = number_value(number_child(halves, SIDE_RIGHT));
    buffer_printf(buffer,
                  "%" PRId64 " is %" PRId64 " or more, so it splits into a pair of its halves, "
                  "%" PRId64 " and %" PRId64 "%s.",
                  value_at(event->before, &event->path), rules->threshold, left, right,
                  left == right ? "" : " (rounded down, then up)");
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

static void tell_choice(Buffer *buffer, const Event *event, const Rules *rules)
{
    Rivals rivals = find_rivals(event, rules);
    if (!rivals.has_same_kind && !rivals.has_other_kind) {
        buffer_append(buffer, "Nothing else can explode or split.");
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

void narrate_why(Buffer *buffer, const Event *event, const Rules *rules)
{
    Redex due = {0};
    if (!event->before || !redex_choose(event->before, rules, &due, &(Error){0})) {
        return;
    }
    if (path_equal(&due.path, &event->path)) {
        tell_choice(buffer, event, rules);
        return;
    }
    buffer_printf(buffer, "This is your choice: the %s strategy would %s ", rules->strategy->name,
                  words[due.action].verb);
    number_append_text(buffer, path_follow(event->before, &due.path));
    buffer_append(buffer, " first.");
}

void narrate_step(Buffer *buffer, const Event *event, const Rules *rules, char separator)
{
    narrate_what(buffer, event, rules);
    if (event->before) {
        buffer_append_char(buffer, separator);
        narrate_why(buffer, event, rules);
    }
}

void narrate_reduced(Buffer *buffer, const Rules *rules)
{
    buffer_append(buffer, "No pair is inside ");
    buffer_append_count(buffer, (uint64_t)rules->depth, "pair");
    buffer_printf(buffer,
                  " and no regular number is %" PRId64 " or more, so nothing can explode or split.",
                  rules->threshold);
}

void narrate_rules(Buffer *buffer, const Rules *rules)
{
    if (!rules_are_puzzle(rules)) {
        buffer_append(buffer, "These are not the puzzle's rules: ");
        rules_append_changes(buffer, rules);
        buffer_append_char(buffer, '.');
    }
}

void narrate_magnitude(Buffer *buffer)
{
    buffer_printf(buffer,
                  "The magnitude of a regular number is itself. That of a pair is %d times its "
                  "left side's plus %d times its right side's, so work from the leaves up.",
                  PUZZLE_LEFT_WEIGHT, PUZZLE_RIGHT_WEIGHT);
}

void tally_add(Tally *tally, Action action)
{
    tally->explosions += action == ACTION_EXPLODE;
    tally->splits += action == ACTION_SPLIT;
}

void tally_append(Buffer *buffer, const Tally *tally)
{
    buffer_append_count(buffer, tally->explosions, "explosion");
    buffer_append(buffer, " and ");
    buffer_append_count(buffer, tally->splits, "split");
}

void narrate_result(Buffer *buffer, const Tally *tally, const Rules *rules)
{
    narrate_reduced(buffer, rules);
    buffer_append(buffer, "\nThat took ");
    tally_append(buffer, tally);
    buffer_append_char(buffer, '.');
}

void narrate_redex(Buffer *buffer, const Number *number, const Redex *redex)
{
    number_append_text(buffer, path_follow(number, &redex->path));
    if (redex->path.length > 0) {
        buffer_append(buffer, " at ");
        path_append_text(buffer, &redex->path);
    }
    buffer_printf(buffer, " %ss", words[redex->action].verb);
}
