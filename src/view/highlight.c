#include "view/highlight.h"

static Role role_of_action(Action action)
{
    if (action == ACTION_REWRITE) {
        return ROLE_CHANGES;
    }
    return action == ACTION_EXPLODE ? ROLE_EXPLODES : ROLE_SPLITS;
}

Highlights highlights_of_step(const Event *step)
{
    Highlights highlights = {0};
    if (!step) {
        return highlights;
    }
    ARRAY_PUSH(&highlights,
               ((Highlight){.path = step->path, .role = role_of_action(step->action)}));
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const Carry *carry = &step->carry[side];
        Highlight *last = &highlights.items[highlights.count - 1];
        if (carry->is_delivered && path_equal(&last->path, &carry->target)) {
            last->gain += (uint64_t)carry->value;
        } else if (carry->is_delivered) {
            ARRAY_PUSH(&highlights,
                       ((Highlight){carry->target, ROLE_RECEIVES, (uint64_t)carry->value}));
        }
    }
    return highlights;
}

Highlight highlight_place(const Number *number, const Path *path, const Rules *rules)
{
    Redex redex;
    bool can_fire = !rules->system && redex_at(number, rules, path, &redex);
    return (Highlight){.path = *path,
                       .role = can_fire ? role_of_action(redex.action) : ROLE_CHOSEN};
}
