#include "view/player/player.h"

#include "base/memory.h"
#include "base/output.h"
#include "view/player/page.h"

typedef struct {
    Viewer viewer;
    FILE *out;
    Recording recording;
} Player;

static bool observe(Observer *observer, const Event *event, Error *error)
{
    Player *player = (Player *)observer;
    return recording_add_event(&player->recording, event, error);
}

static bool finish(Viewer *viewer, const Number *measured, Error *error)
{
    Player *player = (Player *)viewer;
    if (measured && !recording_add_magnitude(&player->recording, measured, error)) {
        return false;
    }
    recording_end(&player->recording);
    page_write(&player->recording, player->out);
    return output_check(player->out, error);
}

static void free_player(Viewer *viewer)
{
    Player *player = (Player *)viewer;
    recording_free(&player->recording);
    free(player);
}

Viewer *player_open(const Canvas *canvas)
{
    Player *player = memory_allocate(sizeof *player);
    *player = (Player){
        .viewer = {.observer = {observe}, .finish = finish, .free = free_player},
        .out = canvas->out,
        .recording = {.rules = canvas->rules},
    };
    return &player->viewer;
}
