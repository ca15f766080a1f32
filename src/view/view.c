#include "view/view.h"

#include "base/spelling.h"
#include "core/system.h"
#include "view/drawing.h"
#include "view/figure/capacity.h"
#include "view/figure/strip.h"
#include "view/player/player.h"
#include "view/terminal/explain.h"
#include "view/terminal/trace.h"

#include <ctype.h>
#include <string.h>

enum { VIEW_COUNT = VIEW_COMPARE + 1 };

typedef struct {
    const char *name;
    const char *extension;
    bool (*draw)(Writer *out, const Drawing *drawing, Error *error);
    Viewer *(*open[VIEW_COUNT])(const Canvas *canvas);
    bool also_serves[VIEW_COUNT]; /* the views that stand above this layer */
    const char *signature;
} Format;

static const char tree_advice[] =
    "`at(x, path)` gives a part of the tree, and `as dot` takes all of it";

static bool write_text(Writer *out, const Drawing *drawing, Error *error)
{
    (void)error;
    draw_in_text(out, drawing);
    return true;
}

static bool write_svg(Writer *out, const Drawing *drawing, Error *error)
{
    size_t start = out->text.length;
    draw_svg(&out->text, drawing);
    return capacity_check_svg(svg_stated_size(out->text.text + start), tree_advice, error);
}

static bool write_dot(Writer *out, const Drawing *drawing, Error *error)
{
    (void)error;
    draw_dot(&out->text, drawing);
    return true;
}

static bool write_mermaid(Writer *out, const Drawing *drawing, Error *error)
{
    size_t start = out->text.length;
    draw_mermaid(&out->text, drawing);
    size_t edges = 2 * (number_leaf_count(drawing->number) - 1);
    return capacity_check_mermaid(edges, out->text.length - start, tree_advice, error);
}

static bool write_tikz(Writer *out, const Drawing *drawing, Error *error)
{
    for (const char *byte = drawing->note; byte && *byte; byte++) {
        if ((unsigned char)*byte > '~') {
            error_set(error, ERROR_RUNTIME, "pdflatex may refuse '%s', which is not ASCII",
                      drawing->note);
            error_hint(error, "show only ASCII, or use `as svg`");
            return false;
        }
    }
    Drawing labelled = *drawing;
    labelled.has_turns = true;
    draw_tikz_file(&out->text, &labelled);
    return capacity_check_tikz(number_leaf_count(drawing->number), tree_advice, error);
}

static const Format formats[FORMAT_COUNT] = {
    [FORMAT_TEXT] =
        {"text", ".txt", write_text,
         .open =
             {[VIEW_TRACE] = trace_open, [VIEW_EXPLAIN] = explain_open, [VIEW_STEP] = explain_open},
         .also_serves = {[VIEW_GRAPH] = true, [VIEW_COMPARE] = true}},
    [FORMAT_SVG] = {"svg", ".svg", write_svg,
                    .open = {[VIEW_TRACE] = strip_trace_open, [VIEW_EXPLAIN] = strip_explain_open},
                    .also_serves = {[VIEW_GRAPH] = true, [VIEW_COMPARE] = true},
                    .signature = "<!-- " VIEW_SIGNATURE " -->\n"},
    [FORMAT_DOT] = {"dot", ".dot", write_dot, .also_serves = {[VIEW_GRAPH] = true},
                    .signature = "// " VIEW_SIGNATURE "\n"},
    [FORMAT_MERMAID] = {"mermaid", ".mmd", write_mermaid, .also_serves = {[VIEW_GRAPH] = true},
                        .signature = "%% " VIEW_SIGNATURE "\n"},
    [FORMAT_TIKZ] = {"tikz", ".tex", write_tikz, .signature = "% " VIEW_SIGNATURE "\n"},
    [FORMAT_JSON] = {"json", ".jsonl", .open = {[VIEW_TRACE] = trace_json_open}},
    [FORMAT_HTML] = {"html", ".html",
                     .open = {[VIEW_TRACE] = player_open, [VIEW_EXPLAIN] = player_open},
                     .signature = "<!-- " VIEW_SIGNATURE " -->\n"},
};

const char *view_name(ViewKind view)
{
    static const char *const names[VIEW_COUNT] = {"draw", "trace", "explain",
                                                  "step", "graph", "compare"};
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
    return format->open[view] || format->also_serves[view] || (view == VIEW_DRAW && format->draw);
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
    for (ViewKind view = 0; view <= VIEW_COMPARE; view++) {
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

static bool is_in_any_case(const char *text, const char *lower_case)
{
    for (; *text && tolower((unsigned char)*text) == *lower_case; text++) {
        lower_case++;
    }
    return *text == *lower_case;
}

/* A name without an extension, such as /dev/stdout, takes text. */
static bool find_by_extension(const char *path, FormatKind *kind, Error *error)
{
    const char *slash = strrchr(path, '/');
    const char *extension = strrchr(slash ? slash : path, '.');
    for (*kind = FORMAT_TEXT; *kind < FORMAT_COUNT; (*kind)++) {
        if (!extension || is_in_any_case(extension, formats[*kind].extension)) {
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

/* Leaves the step that comes next in `step`, whose `after` is then NULL or the caller's. False if
 * there is none, or with an error. */
static bool foresee(const Number *number, const Rules *rules, Event *step, Error *error)
{
    if (rules->system) {
        return system_step(number, rules, step, error) != NULL;
    }
    Redex redex = {0};
    if (!redex_choose(number, rules, &redex, error)) {
        return false;
    }
    /* A step that would pass a limit can still be pointed at, if it is known where it aims. */
    if (!step_fire(number, rules, &redex, step, error) && error->class == ERROR_LIMIT &&
        rules->neighbour == &puzzle_neighbour) {
        error_clear(error);
    }
    return error->class == ERROR_NONE;
}

bool view_draw(FormatKind format, const Canvas *canvas, const Number *number,
               const Highlights *places, Annotator *annotator, Error *error)
{
    Buffer note = {0};
    Event next = {0};
    Drawing drawing = {number, &canvas->rules, .places = places, .has_caption = true};
    if (layout_check_size(number, error) && annotator_note(annotator, number, &note, error)) {
        drawing.note = annotator ? buffer_text(&note) : NULL;
        drawing.step = !places && foresee(number, &canvas->rules, &next, error) ? &next : NULL;
    }
    size_t start = canvas->out->text.length;
    bool is_drawn =
        error->class == ERROR_NONE && formats[format].draw(canvas->out, &drawing, error);
    if (!is_drawn) {
        buffer_truncate(&canvas->out->text, start);
    }
    number_release((Number *)next.after);
    buffer_free(&note);
    return is_drawn && writer_flush(canvas->out, error);
}

Viewer *viewer_open(ViewKind view, FormatKind format, const Canvas *canvas)
{
    return formats[format].open[view](canvas);
}
