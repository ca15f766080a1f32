/* TikZ without libraries. Lengths are scaled here, since TeX cannot hold large ones. */
#include "view/escape.h"
#include "view/figure/figure.h"

static const double usual_points_per_pixel = 0.6;
static const double widest_points = 340; /* an article's text is 345 */
static const double tallest_points = 520;

typedef struct {
    Painter painter;
    Buffer *buffer;
    double scale; /* points to a pixel */
} TikzPainter;

static void append_point(const TikzPainter *tikz, const char *before, Vector at)
{
    buffer_printf(tikz->buffer, "%s(%.2f,%.2f)", before, at.x * tikz->scale, at.y * tikz->scale);
}

static void append_colour(const TikzPainter *tikz, const char *key, Colour colour)
{
    buffer_printf(tikz->buffer, "%s={rgb,255:red,%u;green,%u;blue,%u}", key, colour >> 16,
                  colour >> 8 & 0xff, colour & 0xff);
}

static void begin_path(const TikzPainter *tikz, LineStyle stroke)
{
    buffer_printf(tikz->buffer, "\\path[line width=%.2fpt", stroke.width * tikz->scale);
    if (stroke.width > 0) {
        append_colour(tikz, stroke.is_dashed ? ",dashed,draw" : ",draw", stroke.colour);
    }
}

static void paint_line(Painter *painter, Vector from, Vector to, LineStyle stroke)
{
    const TikzPainter *tikz = (TikzPainter *)painter;
    begin_path(tikz, stroke);
    append_point(tikz, "] ", from);
    append_point(tikz, " -- ", to);
    buffer_append(tikz->buffer, ";\n");
}

static void paint_curve(Painter *painter, const Vector points[4], LineStyle stroke)
{
    static const char *const joints[] = {"] ", " .. controls ", " and ", " .. "};
    const TikzPainter *tikz = (TikzPainter *)painter;
    begin_path(tikz, stroke);
    for (int i = 0; i < 4; i++) {
        append_point(tikz, joints[i], points[i]);
    }
    buffer_append(tikz->buffer, ";\n");
}

static void paint_triangle(Painter *painter, const Vector corners[3], Colour fill)
{
    const TikzPainter *tikz = (TikzPainter *)painter;
    append_colour(tikz, "\\path[fill", fill);
    for (int i = 0; i < 3; i++) {
        append_point(tikz, i == 0 ? "] " : " -- ", corners[i]);
    }
    buffer_append(tikz->buffer, " -- cycle;\n");
}

static void paint_box(Painter *painter, Vector centre, Vector size, double radius, Colour fill,
                      LineStyle stroke)
{
    const TikzPainter *tikz = (TikzPainter *)painter;
    begin_path(tikz, stroke);
    append_colour(tikz, ",fill", fill);
    buffer_printf(tikz->buffer, ",rounded corners=%.2fpt", radius * tikz->scale);
    append_point(tikz, "] ", (Vector){centre.x - size.x / 2, centre.y - size.y / 2});
    append_point(tikz, " rectangle +", size);
    buffer_append(tikz->buffer, ";\n");
}

static void paint_text(Painter *painter, Vector at, const char *text, Font font)
{
    static const char *const anchors[] = {"base west", "base", "base east"};
    static const double typewriter_advance = 0.525;
    const TikzPainter *tikz = (TikzPainter *)painter;
    double size =
        font.is_monospace ? font.size * MONOSPACE_ADVANCE / typewriter_advance : font.size;
    buffer_printf(tikz->buffer, "\\node[anchor=%s,scale=%.4f", anchors[font.align],
                  size * tikz->scale / 10);
    append_colour(tikz, ",text", font.colour);
    append_point(tikz, "] at ", (Vector){at.x, at.y + font.size * 0.35});
    buffer_printf(tikz->buffer, " {%s%s", font.is_bold ? "\\bfseries " : "",
                  font.is_monospace ? "\\fontfamily{cmtt}\\selectfont " : "");
    escape_tex(tikz->buffer, text);
    buffer_append(tikz->buffer, "};\n");
}

void draw_tikz(Buffer *buffer, const Drawing *drawing)
{
    TikzPainter tikz = {{paint_line, paint_curve, paint_triangle, paint_box, paint_text, NULL},
                        buffer,
                        usual_points_per_pixel};
    Vector size = figure_size(drawing);
    if (size.x * tikz.scale > widest_points) {
        tikz.scale = widest_points / size.x;
    }
    if (size.y * tikz.scale > tallest_points) {
        tikz.scale = tallest_points / size.y;
    }
    buffer_append(buffer, "\\begin{tikzpicture}[x=1pt,y=-1pt,inner sep=0pt,"
                          "font=\\sffamily\\fontsize{10}{12}\\selectfont]\n");
    append_point(&tikz, "\\useasboundingbox (0,0) rectangle ", size);
    buffer_append(buffer, ";\n");
    figure_paint(&tikz.painter, drawing, (Vector){0, 0}, size.x);
    buffer_append(buffer, "\\end{tikzpicture}%\n");
}

void draw_tikz_file(Buffer *buffer, const Drawing *drawing)
{
    buffer_append(buffer,
                  "% \\input this file in a document that loads TikZ, or give it to pdflatex.\n"
                  "\\ifdefined\\tikzpicture\\else\n"
                  "  \\documentclass{article}\\usepackage{tikz}\\pagestyle{empty}\n"
                  "  \\def\\snailfishend{\\end{document}}\\begin{document}\\noindent\n"
                  "\\fi\n");
    draw_tikz(buffer, drawing);
    buffer_append(buffer, "\\csname snailfishend\\endcsname\n");
}
