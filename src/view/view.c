#include "view/view.h"

#include "base/spelling.h"
#include "view/drawing.h"
#include "view/figure/strip.h"
#include "view/player/player.h"
#include "view/terminal/explain.h"
#include "view/terminal/trace.h"

#include <string.h>
#include <strings.h>

enum { VIEW_COUNT = VIEW_GRAPH + 1 };

typedef struct {
    const char *name;
    const char *extension;
    void (*draw)(Buffer *buffer, const Drawing *drawing);
    Viewer *(*open[VIEW_COUNT])(const Canvas *canvas);
    bool has_graph;
    const char *signature;
} Format;

/* Text serves every view. Its drawing is apart, since it alone needs a style. */
static const Format formats[FORMAT_COUNT] = {
    [FORMAT_TEXT] = {"text", ".txt",
                     .open = {[VIEW_TRACE] = trace_open,
                              [VIEW_EXPLAIN] = explain_open,
                              [VIEW_STEP] = explain_open}},
    [FORMAT_SVG] = {"svg", ".svg", draw_svg,
                    .open = {[VIEW_TRACE] = strip_trace_open, [VIEW_EXPLAIN] = strip_explain_open},
                    .signature = "<!-- " VIEW_SIGNATURE " -->\n", .has_graph = true},
    [FORMAT_DOT] = {"dot", ".dot", draw_dot, .signature = "// " VIEW_SIGNATURE "\n",
                    .has_graph = true},
    [FORMAT_MERMAID] = {"mermaid", ".mmd", draw_mermaid, .signature = "%% " VIEW_SIGNATURE "\n",
                        .has_graph = true},
    [FORMAT_TIKZ] = {"tikz", ".tex", .draw = draw_tikz_file, .signature = "% " VIEW_SIGNATURE "\n"},
    [FORMAT_JSON] = {"json", ".jsonl", .open = {[VIEW_TRACE] = trace_json_open}},
    [FORMAT_HTML] = {"html", ".html",
                     .open = {[VIEW_TRACE] = player_open, [VIEW_EXPLAIN] = player_open},
                     .signature = "<!-- " VIEW_SIGNATURE " -->\n"},
};

const char *view_name(ViewKind view)
{
    static const char *const names[VIEW_COUNT] = {"draw", "trace", "explain", "step", "graph"};
    return names[view];
}

const char *format_name(FormatKind format)
{
    return formats[format].name;
}

void format_append_signature(Buffer *buffer, FormatKind format)
{
    buffer_append(buffer, formats[format].signature ? formats[format].signature : "");
}

static bool is_possible(ViewKind view, FormatKind kind)
{
    const Format *format = &formats[kind];
    return kind == FORMAT_TEXT || format->open[view] || (view == VIEW_DRAW && format->draw) ||
           (view == VIEW_GRAPH && format->has_graph);
}

static void list_formats(ViewKind view, Error *error)
{
    Buffer list = {0};
    for (FormatKind kind = 0; kind < FORMAT_COUNT; kind++) {
        if (is_possible(view, kind)) {
            buffer_printf(&list, "%s%s (%s)", list.length > 0 ? ", " : "", formats[kind].name,
                          formats[kind].extension);
        }
    }
    error_detail(error, "%s can be written as: %s", view_name(view), buffer_text(&list));
    buffer_free(&list);
}

static void list_views(FormatKind kind, Error *error)
{
    Buffer list = {0};
    for (ViewKind view = 0; view <= VIEW_GRAPH; view++) {
        if (is_possible(view, kind)) {
            buffer_printf(&list, "%s%s", list.length > 0 ? ", " : "", view_name(view));
        }
    }
    error_hint(error, "%s is for: %s", formats[kind].name, buffer_text(&list));
    buffer_free(&list);
}

static bool find_by_name(const char *name, FormatKind *kind, Error *error)
{
    Spelling spelling = {.typed = name};
    for (*kind = 0; *kind < FORMAT_COUNT; (*kind)++) {
        if (strcmp(name, formats[*kind].name) == 0) {
            return true;
        }
        spelling_offer(&spelling, formats[*kind].name);
    }
    error_set(error, ERROR_USAGE, "there is no format '%s'", name);
    if (spelling.closest) {
        error_hint(error, "did you mean `%s`?", spelling.closest);
    }
    return false;
}

/* A name without an extension, such as /dev/stdout, takes text. */
static bool find_by_extension(const char *path, FormatKind *kind, Error *error)
{
    const char *slash = strrchr(path, '/');
    const char *extension = strrchr(slash ? slash : path, '.');
    for (*kind = FORMAT_TEXT; *kind < FORMAT_COUNT; (*kind)++) {
        if (!extension || strcasecmp(extension, formats[*kind].extension) == 0) {
            return true;
        }
    }
    error_set(error, ERROR_USAGE, "no format has the extension '%s'", extension);
    error_hint(error, "to keep this file name, name a format before it, as in `as text to ...`");
    return false;
}

bool format_choose(ViewKind view, const char *name, const char *path, FormatKind *format,
                   Error *error)
{
    bool is_known = name ? find_by_name(name, format, error)
                         : find_by_extension(path ? path : "", format, error);
    if (is_known && is_possible(view, *format)) {
        return true;
    }
    if (is_known) {
        error_set(error, ERROR_USAGE, "%s cannot be written as %s", view_name(view),
                  format_name(*format));
        list_views(*format, error);
    }
    list_formats(view, error);
    return false;
}

bool view_draw(FormatKind format, const Canvas *canvas, const Number *number, Error *error)
{
    if (!layout_check_size(number, error)) {
        return false;
    }
    Event next;
    Drawing drawing = {
        .number = number,
        .rules = &canvas->rules,
        .step = drawing_foresee(number, &canvas->rules, &next) ? &next : NULL,
        .has_caption = true,
        .has_turns = format == FORMAT_TIKZ,
    };
    if (format == FORMAT_TEXT) {
        draw_text(&canvas->out->text, &drawing, &canvas->out->style);
    } else {
        formats[format].draw(&canvas->out->text, &drawing);
    }
    return writer_flush(canvas->out, error);
}

Viewer *viewer_open(ViewKind view, FormatKind format, const Canvas *canvas)
{
    return formats[format].open[view](canvas);
}
