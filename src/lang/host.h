/* The world, as the language sees it. The program supplies one host, and tests another.
 * An implementation embeds this as its first member. */
#ifndef LANG_HOST_H
#define LANG_HOST_H

#include "base/input.h"
#include "base/output.h"
#include "lang/value/value.h"
#include "view/viewer.h"

/* The value of a bare expression. */
typedef struct {
    Value value;

    /* NULL, or the name of a built-in like `steps` that was given a sum, which is already reduced.
     */
    const char *given_a_sum;
} Shown;

/* A top-level statement that has run. */
typedef struct {
    const Source *source;
    Span span;
    size_t serial; /* what Symbol.bound_by holds for each name that it bound */
    bool has_succeeded;
} Outcome;

typedef struct Host Host;
struct Host {
    FILE *out;
    Progress *progress; /* or NULL */

    Style (*style)(const Host *host); /* of `out` */
    bool (*open_input)(Host *host, const char *path, Input *input, Error *error);
    bool (*open_output)(Host *host, const char *path, Output *output, Error *error);

    /* The interactive stepper, which leaves its last state in `*shown`; NULL with no terminal. */
    Viewer *(*open_stepper)(Host *host, const Canvas *canvas, Number **shown);

    /* Has Graphviz turn DOT text into SVG. */
    bool (*render_dot)(Host *host, const Buffer *dot, FILE *out, Error *error);

    /* These may be NULL. With no `show`, a bare expression is printed as by `print`. */
    bool (*show)(Host *host, const Shown *shown, Error *error);
    void (*note)(Host *host, const char *text); /* a remark that is no part of the output */
    void (*note_outcome)(Host *host, const Outcome *outcome);
};

#endif
