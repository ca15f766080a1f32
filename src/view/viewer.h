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

/* An implementation embeds this as its first member. */
typedef struct Viewer Viewer;
struct Viewer {
    Observer observer;

    /* Writes what is left after the last event. If `measured` is not NULL, the expression was the
     * magnitude of that number, which a view may work out. There may have been no event at all. */
    bool (*finish)(Viewer *viewer, const Number *measured, Error *error);

    void (*free)(Viewer *viewer);
};

#endif
