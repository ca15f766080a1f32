/* Events as the JSON that the page replays. page/recording.js describes its fields.
 *
 * A frame is one event and the number that it leaves. A chapter is a run of frames that share a
 * layout: one reduction, or the working of a magnitude.
 */
#ifndef VIEW_PLAYER_RECORDING_H
#define VIEW_PLAYER_RECORDING_H

#include "view/narration.h"
#include "view/player/phrasebook.h"

/* What one page holds, so that a browser still opens it at once. */
enum { MAX_RECORDING_MEGABYTES = 30, MAX_RECORDED_LEAVES = 2000 };

typedef struct {
    size_t first_frame;
    Number *outline; /* NULL while no chapter is open */
    size_t longest_text;
    Tally tally;
} Chapter;

/* Starts as {.rules = rules}. */
typedef struct {
    Rules rules;
    Buffer frames;
    size_t frame_count;
    Buffer chapters; /* those that have ended */
    Chapter chapter;
    Phrasebook phrasebook;
    Buffer sentence; /* the one being composed */
} Recording;

/* These fail once the page would hold too much. */
bool recording_add_event(Recording *recording, const Event *event, Error *error);
bool recording_add_magnitude(Recording *recording, const Number *number, Error *error);

/* Call this after the last addition, and before writing. */
void recording_end(Recording *recording);

void recording_write(const Recording *recording, FILE *out);
void recording_free(Recording *recording);

#endif
