/* A number's text in a figure, with the places of a step lit as they are in the tree. */
#include "text/number_writer.h"
#include "view/figure/figure.h"
#include "view/terminal/number_style.h"

enum { TEXT_SIZE = 14, TEXT_HEIGHT = 24, TEXT_MARGIN = 12 }; /* pixels */
enum { LONGEST_TEXT = 400 }; /* characters; a longer number goes without its text */

static const Font text_font = {.size = TEXT_SIZE, .colour = COLOUR_TEXT, .is_monospace = true};
static const double text_advance = TEXT_SIZE * MONOSPACE_ADVANCE;

Vector figure_text_size(const Number *number)
{
    size_t length = number_text_width(number);
    return (Vector){length > LONGEST_TEXT ? 0 : (double)length * text_advance + 2 * TEXT_MARGIN,
                    TEXT_HEIGHT};
}

static void light_text(Painter *painter, Vector start, Span span, Role role)
{
    Vector centre = {start.x + (double)(span.start + span.end) / 2 * text_advance, start.y};
    Vector size = {(double)(span.end - span.start) * text_advance + 2, 19};
    painter->box(painter, centre, size, 3, role_colours[role].fill, (Stroke){0});
}

void figure_paint_text(Painter *painter, const Drawing *drawing, Vector centre)
{
    const Number *number = drawing->number;
    const Event *step = drawing->step;
    if (number_text_width(number) > LONGEST_TEXT) {
        return;
    }
    Buffer text = {0};
    number_append_text(&text, number);
    Vector start = {centre.x - (double)text.length * text_advance / 2, centre.y};
    if (step) {
        light_text(painter, start, number_text_span(number, &step->path),
                   step->action == ACTION_EXPLODE ? ROLE_EXPLODES : ROLE_SPLITS);
    }
    for (Side side = SIDE_LEFT; step && side <= SIDE_RIGHT; side++) {
        if (step->carry[side].is_delivered) {
            light_text(painter, start, number_text_span(number, &step->carry[side].target),
                       ROLE_RECEIVES);
        }
    }
    painter->text(painter, start, buffer_text(&text), text_font);
    buffer_free(&text);
}
