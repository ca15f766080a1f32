/* Text in a figure: a number's, highlighted as its tree is, and prose. */
#include "base/display.h"
#include "text/number_text.h"
#include "view/figure/figure.h"
#include "view/terminal/number_style.h"

enum { TEXT_SIZE = 14, TEXT_HEIGHT = 24, TEXT_MARGIN = 12, PROSE_LINE = 19 }; /* pixels */
enum { LONGEST_TEXT = 400 }; /* characters; a longer number goes without its text */

static const Font text_font = {.size = TEXT_SIZE, .colour = COLOUR_TEXT, .is_monospace = true};
const Font note_font = {.size = 13, .colour = 0x0f766e, .is_monospace = true};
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
    painter->box(painter, centre, size, 3, role_colours[role].fill, (LineStyle){0});
}

void figure_paint_text(Painter *painter, const Drawing *drawing, Vector centre)
{
    const Number *number = drawing->number;
    if (number_text_width(number) > LONGEST_TEXT) {
        return;
    }
    Buffer text = {0};
    number_append_text(&text, number);
    Vector start = {centre.x - (double)text.length * text_advance / 2, centre.y};
    Highlights highlights = drawing_highlights(drawing);
    for (size_t i = 0; i < highlights.count; i++) {
        const Highlight *highlight = &highlights.items[i];
        light_text(painter, start, number_text_span(number, &highlight->path), highlight->role);
    }
    free(highlights.items);
    painter->text(painter, start, buffer_text(&text), text_font);
    buffer_free(&text);
}

/* The usual width of a character, which is near enough for the program's own sentences. */
static double advance_of(Font font)
{
    return font.size * (font.is_monospace || font.is_bold ? MONOSPACE_ADVANCE : 0.53);
}

/* Measures the lines of the prose, and paints them if there is a painter. */
static Vector set_prose(Painter *painter, const char *prose, Font font, Vector top, double width)
{
    Vector size = {0};
    if (!prose || *prose == '\0') {
        return size;
    }
    Writer lines = {.style = {.columns = (int)(width / advance_of(font))}};
    writer_say(&lines, "%s", prose);
    Source rest = source_from_string("prose", buffer_text(&lines.text));
    for (Source line; source_take_line(&rest, &line);) {
        double characters = (double)display_character_count(line.text, line.length);
        vector_stretch(&size, (Vector){characters * advance_of(font), size.y + PROSE_LINE});
        if (painter) {
            char *text = memory_copy_text(line.text, line.length);
            painter->text(painter, (Vector){top.x, top.y + size.y - PROSE_LINE / 2.0}, text, font);
            free(text);
        }
    }
    buffer_free(&lines.text);
    return size;
}

Vector figure_prose_size(const char *prose, Font font, double width)
{
    return set_prose(NULL, prose, font, (Vector){0}, width);
}

double figure_paint_prose(Painter *painter, const char *prose, Font font, Vector top, double width)
{
    return set_prose(painter, prose, font, top, width).y;
}
