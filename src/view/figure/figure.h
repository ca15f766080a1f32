/* A drawing as shapes, for slides and pages. */
#ifndef VIEW_FIGURE_FIGURE_H
#define VIEW_FIGURE_FIGURE_H

#include "view/drawing.h"
#include "view/figure/painter.h"

enum {
    COLOUR_PAPER = 0xffffff,
    COLOUR_TEXT = 0x1f2933,
    COLOUR_FAINT = 0x6b7785,
    COLOUR_BORDER = 0xcbd2d9
};

typedef struct {
    Colour line;
    Colour fill;
} RoleColours;

extern const RoleColours role_colours[ROLE_COUNT];

/* The room that the tree takes, with its caption if it has one. */
Vector figure_size(const Drawing *drawing);

/* Paints it in that room, or centred in a greater `width`. `origin` is the top left corner. */
void figure_paint(Painter *painter, const Drawing *drawing, Vector origin, double width);

/* The room that a number's text takes, and the text itself with the drawing's highlights. */
Vector figure_text_size(const Number *number);
void figure_paint_text(Painter *painter, const Drawing *drawing, Vector centre);

extern const Font note_font;

/* The room that prose takes when it is wrapped to `width`, which a long word may exceed. */
Vector figure_prose_size(const char *prose, Font font, double width);

/* Paints it in that room, under `top`, and returns its height. NULL is no prose. */
double figure_paint_prose(Painter *painter, const char *prose, Font font, Vector top, double width);

static inline void vector_stretch(Vector *room, Vector size)
{
    room->x = size.x > room->x ? size.x : room->x;
    room->y = size.y > room->y ? size.y : room->y;
}

#endif
