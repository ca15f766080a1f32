#include "view/player/player.h"

#include "base/memory.h"
#include "view/player/page.h"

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
    page_write(&player->film, &player->out->text);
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
