#include "view/player/player.h"

#include "base/memory.h"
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
