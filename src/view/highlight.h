/* The places in a number that a picture lights up, whatever its format. */
#ifndef VIEW_HIGHLIGHT_H
#define VIEW_HIGHLIGHT_H

#include "base/memory.h"
#include "core/step.h"

typedef enum {
    ROLE_NONE,
    ROLE_EXPLODES,
    ROLE_SPLITS,
    ROLE_CHANGES, /* in a step of a System */
    ROLE_CHOSEN,  /* by the user, though nothing can fire there */
    ROLE_RECEIVES,
    ROLE_COUNT
} Role;

/* All that lies at or below the path shares the role. */
typedef struct {
    Path path;
    Role role;
    uint64_t gain; /* what each leaf receives */
} Highlight;

/* free(highlights.items) ends it. */
typedef ARRAY(Highlight) Highlights;

/* The redex, and then those that receive its values. None if `step` is NULL. */
Highlights highlights_of_step(const Event *step);

/* A place in the number that a user chose. */
Highlight highlight_place(const Number *number, const Path *path, const Rules *rules);

#endif
