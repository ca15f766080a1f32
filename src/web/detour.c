#include "web/detour.h"

#include "core/reduce.h"
#include "text/number_reader.h"
#include "view/player/film.h"
#include "web/calls.h"

#include <string.h>

static ARRAY(Rules) kept;
static size_t forgotten_count;

size_t detour_keep_rules(const Rules *rules)
{
    ARRAY_PUSH(&kept, *rules);
    return kept.count - 1;
}

void detour_forget_rules(void)
{
    forgotten_count = kept.count;
}

typedef struct {
    Observer observer;
    Film film;
} Detour;

/* The rules take over a reduction that has begun, so it wants no second start. */
static bool observe_rest(Observer *observer, const Event *event, Error *error)
{
    return !event->before || film_add_event(&((Detour *)observer)->film, event, error);
}

static bool fire(Film *film, const char *place, Error *error)
{
    Path path;
    Redex redex;
    Redex due = {0};
    if (!path_from_text(place, strlen(place), &path) ||
        !redex_at(film->last, &film->rules, &path, &redex)) {
        error_set(error, ERROR_RUNTIME, "nothing can fire there");
        return false;
    }
    bool is_due =
        redex_choose(film->last, &film->rules, &due, error) && path_equal(&due.path, &path);
    if (error->class != ERROR_NONE) {
        return false;
    }
    Event event;
    Number *before = number_retain(film->last);
    Number *after = step_fire(before, &film->rules, &redex, &event, error);
    event.is_by_hand = !is_due;
    bool is_filmed = after && film_add_event(film, &event, error);
    number_release(before);
    number_release(after);
    return is_filmed;
}

static bool film_detour(Detour *detour, Error *error)
{
    Film *film = &detour->film;
    Action opening = strcmp(bridge_take_string(), "add") == 0 ? ACTION_ADD : ACTION_START;
    Source text = bridge_take_source("");
    Number *start = number_parse(&text, error);
    bool goes_on =
        start && film_add_event(film, &(Event){.action = opening, .after = start}, error);
    number_release(start);
    while (goes_on && bridge_has_argument()) {
        goes_on = fire(film, bridge_take_string(), error);
    }
    Reducer reducer = {.rules = film->rules, .observer = &detour->observer};
    Number *end = goes_on ? reduce(&reducer, film->last, error) : NULL;
    goes_on = end != NULL;
    number_release(end);
    return goes_on;
}

void web_detour(void)
{
    size_t player = (size_t)bridge_take_integer();
    Error error = {0};
    if (player < forgotten_count || player >= kept.count) {
        error_set(&error, ERROR_RUNTIME, "this player's rules are gone; run its entry again");
    } else {
        Detour detour = {{observe_rest}, {.rules = kept.items[player]}};
        if (film_detour(&detour, &error)) {
            Buffer json = {0};
            film_end(&detour.film);
            film_append_json(&json, &detour.film);
            bridge_send("film", "", &json);
            buffer_free(&json);
        }
        film_free(&detour.film);
    }
    bridge_send_error(&error, (Style){.columns = STYLE_DEFAULT_COLUMNS});
    error_clear(&error);
}
