/* SVG with plain attributes only, which slide programs and converters all understand. */
#include "base/display.h"
#include "text/number_text.h"
#include "view/escape.h"
#include "view/figure/figure.h"

#include <string.h>

static Buffer *buffer_of(Painter *painter)
{
    return ((SvgPainter *)painter)->buffer;
}

static void end_with_stroke(Buffer *buffer, LineStyle stroke)
{
    if (stroke.width > 0) {
        buffer_printf(buffer, " stroke=\"#%06x\" stroke-width=\"%.1f\"", stroke.colour,
                      stroke.width);
    }
    buffer_append(buffer, stroke.is_dashed ? " stroke-dasharray=\"6 4\"/>\n" : "/>\n");
}

static void paint_line(Painter *painter, Vector from, Vector to, LineStyle stroke)
{
    buffer_printf(buffer_of(painter), "<path d=\"M%.1f %.1f L%.1f %.1f\"", from.x, from.y, to.x,
                  to.y);
    end_with_stroke(buffer_of(painter), stroke);
}

static void paint_curve(Painter *painter, const Vector points[4], LineStyle stroke)
{
    Buffer *buffer = buffer_of(painter);
    buffer_printf(buffer, "<path fill=\"none\" d=\"M%.1f %.1f C", points[0].x, points[0].y);
    for (int i = 1; i < 4; i++) {
        buffer_printf(buffer, " %.1f %.1f", points[i].x, points[i].y);
    }
    buffer_append_char(buffer, '"');
    end_with_stroke(buffer, stroke);
}

static void paint_triangle(Painter *painter, const Vector corners[3], Colour fill)
{
    Buffer *buffer = buffer_of(painter);
    buffer_printf(buffer, "<polygon fill=\"#%06x\" points=\"", fill);
    for (int i = 0; i < 3; i++) {
        buffer_printf(buffer, "%.1f,%.1f%s", corners[i].x, corners[i].y, i < 2 ? " " : "\"/>\n");
    }
}

static void paint_box(Painter *painter, Vector centre, Vector size, double radius, Colour fill,
                      LineStyle stroke)
{
    buffer_printf(buffer_of(painter),
                  "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"%.0f\" "
                  "fill=\"#%06x\"",
                  centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y, radius, fill);
    end_with_stroke(buffer_of(painter), stroke);
}

static void paint_text(Painter *painter, Vector at, const char *text, Font font)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    Buffer *buffer = buffer_of(painter);
    /* Not every program knows dominant-baseline, so the baseline is worked out here. */
    buffer_printf(buffer, "<text y=\"%.1f\" font-size=\"%.0f\" fill=\"#%06x\" text-anchor=\"%s\"",
                  at.y + font.size * 0.35, font.size, font.colour, anchors[font.align]);
    buffer_append(buffer, font.is_bold ? " font-weight=\"bold\"" : "");
    if (font.is_monospace) {
        buffer_printf(buffer,
                      " font-family=\"Menlo, 'DejaVu Sans Mono', 'Liberation Mono', "
                      "'Courier New', monospace\" textLength=\"%.1f\"",
                      (double)display_character_count(text, strlen(text)) * font.size *
                          MONOSPACE_ADVANCE);
    }
    buffer_printf(buffer, " x=\"%.1f\">", at.x);
    escape_xml(buffer, text);
    buffer_append(buffer, "</text>\n");
}

static void group_node(Painter *painter, const Path *path)
{
    Buffer *buffer = buffer_of(painter);
    if (path) {
        buffer_append(buffer, "<g data-path=\"");
        path_append_text(buffer, path);
    }
    buffer_append(buffer, path ? "\">\n" : "</g>\n");
}

SvgPainter svg_begin(Buffer *buffer, Vector size, const char *title)
{
    buffer_printf(buffer,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
                  "viewBox=\"0 0 %.0f %.0f\" role=\"img\" "
                  "font-family=\"Helvetica, Arial, sans-serif\">\n<title>%s</title>\n"
                  "<rect width=\"100%%\" height=\"100%%\" rx=\"6\" fill=\"#%06x\"/>\n",
                  size.x, size.y, size.x, size.y, title, COLOUR_PAPER);
    return (SvgPainter){{paint_line, paint_curve, paint_triangle, paint_box, paint_text, NULL},
                        buffer};
}

void svg_end(SvgPainter *svg)
{
    buffer_append(svg->buffer, "</svg>\n");
}

void draw_svg(Buffer *buffer, const Drawing *drawing)
{
    Buffer title = {0};
    buffer_append(&title, "The tree of ");
    number_append_text(&title, drawing->number);
    Vector size = figure_size(drawing);
    SvgPainter svg = svg_begin(buffer, size, buffer_text(&title));
    svg.painter.group = group_node;
    figure_paint(&svg.painter, drawing, (Vector){0, 0}, size.x);
    svg_end(&svg);
    buffer_free(&title);
}
