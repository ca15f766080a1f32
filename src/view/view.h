/* The statement `VIEW expression ... [as FORMAT] [to "FILE"]`: which view can take which format. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "view/highlight.h"
#include "view/viewer.h"

typedef enum { VIEW_DRAW, VIEW_TRACE, VIEW_EXPLAIN, VIEW_STEP, VIEW_GRAPH, VIEW_COMPARE } ViewKind;

typedef enum {
    FORMAT_TEXT,
    FORMAT_SVG,
    FORMAT_DOT,
    FORMAT_MERMAID,
    FORMAT_TIKZ,
    FORMAT_JSON,
    FORMAT_HTML,
    FORMAT_COUNT
} FormatKind;

const char *view_name(ViewKind view);
const char *format_name(FormatKind format);

/* The format that `name` names, else the one that `path` ends in, else text. Either may be NULL.
 * Fails with an ERROR_USAGE that lists what is possible. */
bool format_choose(ViewKind view, const char *name, const char *path, FormatKind *format,
                   Error *error);

/* A file that a view wrote ends in a comment with these words, if its format has comments. */
#define VIEW_SIGNATURE "Written by snailfish, which may replace this file."

void format_append_signature(Buffer *buffer, FormatKind format);

/* What follows takes only a format that format_choose() gave for the view. */

/* Draws `number` with its next step highlighted, or else just the `places`. These and the annotator
 * may be NULL. Fails if the program that reads the format would refuse the figure. */
bool view_draw(FormatKind format, const Canvas *canvas, const Number *number,
               const Highlights *places, Annotator *annotator, Error *error);

Viewer *viewer_open(ViewKind view, FormatKind format, const Canvas *canvas);

#endif
