#include "view/player/cards.h"

#include "base/memory.h"
#include "core/system.h"
#include "view/escape.h"

#include <inttypes.h>

static void state_addition(Buffer *text, const Rules *rules)
{
    (void)rules;
    buffer_append(text, "Each dot is a pair, [left,right]. To add, pair two numbers, then explode "
                        "and split until neither applies.");
}

static void state_explosion(Buffer *text, const Rules *rules)
{
    buffer_append(text, "A pair inside ");
    buffer_append_count(text, (uint64_t)rules->depth, "pair");
    buffer_append(text, rules->neighbour == &puzzle_neighbour
                            ? " adds each of its two numbers to the nearest one on that side, and "
                              "becomes 0."
                            : " becomes 0. These rules have their own way to pass on its numbers.");
}

static void state_split(Buffer *text, const Rules *rules)
{
    buffer_printf(text, "A number of %" PRId64 " or more becomes %s", rules->threshold,
                  rules->halves == &puzzle_halves
                      ? "the pair of its halves, rounded down and then up."
                      : "a pair. These rules have their own way to make it.");
}

static void state_system(Buffer *text, const Rules *rules)
{
    buffer_printf(text,
                  "Each step takes the first number that %s gives. The smallest part that "
                  "changes is marked.",
                  rules->system->name);
}

static void state_magnitude(Buffer *text, const Rules *rules)
{
    buffer_printf(text,
                  "A pair counts for %" PRId64 " × its left + %" PRId64
                  " × its right. A plain number counts for itself.",
                  rules->weights[SIDE_LEFT], rules->weights[SIDE_RIGHT]);
}

typedef struct {
    const char *action; /* during which the card is lit */
    const char *name;
    void (*state)(Buffer *text, const Rules *rules);
} Card;

static const Card usual_cards[] = {
    {"add", "Add", state_addition},
    {"explode", "Explode", state_explosion},
    {"split", "Split", state_split},
    {"measure", "Magnitude", state_magnitude},
};

static const Card system_cards[] = {
    {"rewrite", "Rewrite", state_system},
    {"measure", "Magnitude", state_magnitude},
};

void cards_append_json(Buffer *json, const Rules *rules)
{
    const Card *cards = rules->system ? system_cards : usual_cards;
    size_t count = rules->system ? COUNT_OF(system_cards) : COUNT_OF(usual_cards);
    for (size_t i = 0; i < count; i++) {
        Buffer text = {0};
        cards[i].state(&text, rules);
        buffer_printf(json, "%s\n{\"action\":\"%s\",\"name\":\"%s\",\"text\":", i > 0 ? "," : "[",
                      cards[i].action, cards[i].name);
        json_append_string(json, buffer_text(&text));
        buffer_append_char(json, '}');
        buffer_free(&text);
    }
    buffer_append_char(json, ']');
}
