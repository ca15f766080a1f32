#include "view/player/player.h"

#include "text/number_text.h"
#include "view/player/film.h"

#include <string.h>

static const unsigned char skeleton[] = {
#include "view/player/page/page.html.inc"
    0};

/* The order of these includes matters. */
/* clang-format off */
static const unsigned char styles[] = {
#include "view/player/page/palette.css.inc"
#include "view/player/page/page.css.inc"
#include "view/player/page/controls.css.inc"
#include "view/player/page/tree.css.inc"
#include "view/player/page/screens.css.inc"
    0};

/* Each module comes after those that it imports. */
static const unsigned char modules[] = {
#include "view/player/page/dom.js.inc"
#include "view/player/page/storage.js.inc"
#include "view/player/page/theme.js.inc"
#include "view/player/page/film.js.inc"
#include "view/player/page/tree.js.inc"
#include "view/player/page/choices.js.inc"
#include "view/player/page/geometry.js.inc"
#include "view/player/page/scene.js.inc"
#include "view/player/page/stage.js.inc"
#include "view/player/page/captions.js.inc"
#include "view/player/page/playback.js.inc"
#include "view/player/page/controls.js.inc"
#include "view/player/page/main.js.inc"
    0};
/* clang-format on */

/* Writes `text` as far as `marker`, and returns what follows the marker. */
static const char *write_up_to(const char *text, const char *marker, Buffer *out)
{
    const char *found = strstr(text, marker);
    buffer_append_bytes(out, text, (size_t)(found - text));
    return found + strlen(marker);
}

/* A page that stands alone can import nothing, so the modules are joined into one. */
static void write_without_imports(const char *script, Buffer *out)
{
    while (strstr(script, "\nimport ")) {
        script = strchr(write_up_to(script, "\nimport ", out), ';') + 1;
    }
    buffer_append(out, script);
}

static void append_page(Buffer *out, const Film *film)
{
    const char *rest = write_up_to((const char *)skeleton, "/* {{style}} */", out);
    buffer_append(out, (const char *)styles);
    rest = write_up_to(rest, "\"{{film}}\"", out);
    film_append_json(out, film);
    rest = write_up_to(rest, "/* {{script}} */", out);
    write_without_imports((const char *)modules, out);
    buffer_append(out, rest);
}

typedef struct {
    Viewer viewer;
    Writer *out;
    Film film;
} Player;

static bool observe(Observer *observer, const Event *event, Error *error)
{
    Player *player = (Player *)observer;
    return film_add_event(&player->film, event, error);
}

static bool finish(Viewer *viewer, const Number *measured, Error *error)
{
    Player *player = (Player *)viewer;
    if (measured && !film_add_magnitude(&player->film, measured, error)) {
        return false;
    }
    film_end(&player->film);
    append_page(&player->out->text, &player->film);
    return writer_flush(player->out, error);
}

static void free_player(Viewer *viewer)
{
    Player *player = (Player *)viewer;
    film_free(&player->film);
    free(player);
}

Viewer *player_open(const Canvas *canvas)
{
    Player *player = memory_allocate(sizeof *player);
    *player = (Player){
        .viewer = {.observer = {observe}, .finish = finish, .free = free_player},
        .out = canvas->out,
        .film = {.rules = canvas->rules},
    };
    return &player->viewer;
}

/* Takes `state` over, and returns the next, or NULL with an error. */
static Number *fire_at(const Reducer *reducer, Number *state, const char *place, Error *error)
{
    Path path;
    Redex redex;
    Redex due = {0};
    Number *next = NULL;
    if (path_from_text(place, strlen(place), &path) &&
        redex_at(state, &reducer->rules, &path, &redex)) {
        bool is_due =
            redex_choose(state, &reducer->rules, &due, error) && path_equal(&due.path, &path);
        if (error->class == ERROR_NONE) {
            next = reduce_one_step(reducer, state, &redex, !is_due, error);
        }
    } else {
        error_set(error, ERROR_RUNTIME, "nothing can fire there");
    }
    number_release(state);
    return next;
}

static bool follow_detour(const Reducer *reducer, const Detour *detour, Error *error)
{
    Source text = source_from_string("", detour->start);
    Number *state = number_parse(&text, error);
    Event opening = {.action = detour->is_addition ? ACTION_ADD : ACTION_START, .after = state};
    bool goes_on = state && reducer_tell(reducer, &opening, error);
    for (size_t i = 0; goes_on && i < detour->paths.count; i++) {
        state = fire_at(reducer, state, detour->paths.items[i], error);
        goes_on = state != NULL;
    }
    if (goes_on && redex_exists(state, &reducer->rules)) {
        number_release(reduce(reducer, state, error));
    }
    number_release(state);
    return error->class == ERROR_NONE;
}

bool detour_append_film(Buffer *json, const Detour *detour, const Rules *rules, Error *error)
{
    Player player = {.viewer.observer = {observe}, .film.rules = *rules};
    EventRelay relay = relay_start(&player.viewer.observer, NULL, rules);
    bool is_filmed =
        follow_detour(&(Reducer){.rules = *rules, .observer = &relay.observer}, detour, error);
    if (is_filmed) {
        film_end(&player.film);
        film_append_json(json, &player.film);
    }
    relay_free(&relay);
    film_free(&player.film);
    return is_filmed;
}
