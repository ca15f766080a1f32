/* The world, as the language sees it. The program supplies one host, and tests another.
 * An implementation embeds this as its first member. */
#ifndef LANG_HOST_H
#define LANG_HOST_H

#include "base/input.h"
#include "lang/value/value.h"
#include "view/view.h"

/* The value of a bare expression. */
typedef struct {
    Value value;

    /* NULL, or the name of a built-in like `steps` that was given a sum, which is already reduced.
     */
    const char *given_a_sum;
} Shown;

/* Which existing file an output may replace. */
typedef enum {
    OVERWRITE_OWN, /* `to`: one that ends in VIEW_SIGNATURE's comment, or that is identical */
    OVERWRITE_ANY  /* `to!` */
} Overwrite;

typedef struct Host Host;
struct Host {
    Writer *out;
    Progress *progress; /* or NULL */

    bool (*open_input)(Host *host, const char *path, Input *input, Error *error);

    /* A file for a view to write. It takes its place only if it is closed with `is_whole`. */
    Writer *(*open_output)(Host *host, const char *path, Overwrite overwrite, Error *error);
    bool (*close_output)(Host *host, Writer *file, bool is_whole, Error *error);

    /* The step viewer, which leaves its last state in `*shown`; NULL with no terminal. */
    Viewer *(*open_step_viewer)(Host *host, const Canvas *canvas, Number **shown);

    /* Has Graphviz turn DOT text into SVG. */
    bool (*render_dot)(Host *host, const Buffer *dot, Buffer *svg, Error *error);

    /* These may be NULL. With no `show`, a bare expression is printed as by `print`. */
    char *(*real_path)(const char *path); /* one name for all ways to a file, to free(); or NULL */
    bool (*show)(Host *host, const Shown *shown, Error *error);
    void (*note)(Host *host, const char *text); /* a remark that is no part of the output */

    /* Takes, as SVG or as the player's HTML, each view that names no format and no file. The figure
     * is the canvas's text. A copy of its rules stays good until the interpreter is freed. */
    bool (*show_figure)(Host *host, FormatKind format, const Canvas *canvas, Error *error);
};

#endif
