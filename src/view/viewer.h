/* A view of reductions in some format. It is opened on a writer, observes events, and finishes. */
#ifndef VIEW_VIEWER_H
#define VIEW_VIEWER_H

#include "base/writer.h"
#include "core/reduce.h"

/* Where a view goes, and the rules under which its numbers reduce. */
typedef struct {
    Writer *out;
    Rules rules;
} Canvas;

/* A paragraph on how the rules differ from the puzzle's, and a blank line. Nothing if they don't.
 */
void canvas_write_rules(const Canvas *canvas);

/* An implementation embeds this as its first member. */
typedef struct Viewer Viewer;
struct Viewer {
    Observer observer;

    /* Writes what is left after the last event. If `measured` is not NULL, the expression was the
     * magnitude of that number, which a view may work out. There may have been no event at all. */
    bool (*finish)(Viewer *viewer, const Number *measured, Error *error);

    void (*free)(Viewer *viewer);

    /* What comes next follows other rules than the canvas's. NULL if the view can have only one. */
    void (*change_rules)(Viewer *viewer, const Rules *rules);
};

/* What `showing` says of each state. An implementation embeds this as its first member. */
typedef struct Annotator Annotator;
struct Annotator {
    bool (*annotate)(Annotator *annotator, const Number *state, Buffer *text, Error *error);
};

/* Replaces `note` with that text, made printable and on one line. With no annotator it is empty. */
bool annotator_note(Annotator *annotator, const Number *state, Buffer *note, Error *error);

/* Stands between an expression and whatever watches it. It adds the notes, and joins single steps
 * that follow one another into one reduction. */
typedef struct {
    Observer observer;
    Observer *watcher;
    Annotator *annotator; /* or NULL */
    const Rules *rules;
    Number *last; /* the last state that the watcher took, or NULL */
    Buffer note;
} EventRelay;

EventRelay relay_start(Observer *watcher, Annotator *annotator, const Rules *rules);
void relay_free(EventRelay *relay);

#endif
