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

bool highlights_add_place(Highlights *highlights, const Number *number, const Path *path,
                          const Rules *rules, Error *error)
{
    if (!path_follow(number, path)) {
        Buffer text = {0};
        path_append_text(&text, path);
        error_set(error, ERROR_RUNTIME,
                  "there is nothing to mark at \"%s\": the path runs past a "
                  "regular number",
                  buffer_text(&text));
        buffer_free(&text);
        return false;
    }
    Redex redex;
    bool can_fire = !rules->system && redex_at(number, rules, path, &redex);
    Role role = can_fire ? role_of_action(redex.action) : ROLE_CHOSEN;
    ARRAY_PUSH(highlights, ((Highlight){.path = *path, .role = role}));
    return true;
}
