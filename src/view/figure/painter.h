/* The shapes that a figure is made of. SVG and TikZ each know how to write them. */
#ifndef VIEW_FIGURE_PAINTER_H
#define VIEW_FIGURE_PAINTER_H

#include "core/path.h"

#include <stdbool.h>

typedef unsigned Colour; /* 0xRRGGBB */

/* In pixels, with y growing downwards. */
typedef struct {
    double x;
    double y;
} Vector;

typedef struct {
    Colour colour;
    double width; /* 0 for no line at all */
    bool is_dashed;
} LineStyle;

typedef enum { ALIGN_START, ALIGN_MIDDLE, ALIGN_END } Align;

typedef struct {
    double size;
    Colour colour;
    Align align;
    bool is_bold;
    bool is_monospace;
} Font;

/* The width of a monospace character, as a share of the font's size. */
#define MONOSPACE_ADVANCE 0.6

/* An implementation embeds this as its first member. */
typedef struct Painter Painter;
struct Painter {
    void (*line)(Painter *painter, Vector from, Vector to, LineStyle stroke);

    /* A cubic Bézier curve. */
    void (*curve)(Painter *painter, const Vector points[4], LineStyle stroke);

    void (*triangle)(Painter *painter, const Vector corners[3], Colour fill);

    /* A rectangle with round corners, which may make it a circle. */
    void (*box)(Painter *painter, Vector centre, Vector size, double radius, Colour fill,
                LineStyle stroke);

    /* One line of any printable text, centred on the height of `at`. */
    void (*text)(Painter *painter, Vector at, const char *text, Font font);

    /* NULL, or told of each node of a tree before it is painted, and of a NULL path after. */
    void (*group)(Painter *painter, const Path *path);
};

typedef struct {
    Painter painter;
    Buffer *buffer;
} SvgPainter;

/* Opens an <svg> element. `title` is for those who cannot see it. */
SvgPainter svg_begin(Buffer *buffer, Vector size, const char *title);
void svg_end(SvgPainter *svg);

#endif
