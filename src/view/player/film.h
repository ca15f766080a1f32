/* Events as the JSON that the page replays. page/film.js describes its fields.
 *
 * A frame is one event and the number that it leaves. A chapter is a run of frames that share a
 * layout: one reduction, or the working of a magnitude.
 */
#ifndef VIEW_PLAYER_FILM_H
#define VIEW_PLAYER_FILM_H

#include "view/narration.h"
#include "view/player/phrasebook.h"

/* What one page holds, so that a browser still opens it at once. */
enum { MAX_FILM_MEGABYTES = 35, MAX_FILM_LEAVES = 2000 };

typedef struct {
    size_t first_frame;
    Number *outline; /* NULL while no chapter is open */
    size_t longest_text;
    Tally tally;
} FilmChapter;

/* Starts as {.rules = rules}. */
typedef struct {
    Rules rules;
    Buffer frames;
    size_t frame_count;
    Buffer chapters; /* those that have ended */
    FilmChapter chapter;
    Number *last;    /* the number that the last event left */
    size_t summands; /* in that number, if the film is one running sum; otherwise 0 */
    Phrasebook phrasebook;
    Buffer phrase; /* the one being composed */
} Film;

/* These fail once the page would hold too much. */
bool film_add_event(Film *film, const Event *event, Error *error);
bool film_add_magnitude(Film *film, const Number *number, Error *error);

/* Call this after the last addition, and before writing. */
void film_end(Film *film);

void film_append_json(Buffer *json, const Film *film);
void film_free(Film *film);

#endif
