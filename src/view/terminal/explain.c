#include "view/terminal/explain.h"

#include "base/wrap.h"
#include "view/narration.h"
#include "view/terminal/marker.h"
#include "view/terminal/number_style.h"
#include "view/terminal/working.h"

#include <inttypes.h>

enum { LEAST_INDENT = 9, LEAST_FOLD = 10 };

typedef struct {
    Viewer viewer;
    Canvas canvas;
    Number *state; /* of the reduction under way, or NULL before the first */
    uint64_t step;
    uint64_t reductions;
    Tally tally; /* of the reduction under way */
    Tally total;
    Buffer prose;
} Explain;

/* Moves the prose that has been gathered into the text. */
static void flush_prose(Explain *explain, size_t indent)
{
    buffer_append_repeated(&explain->canvas.out->text, " ", indent);
    wrap_append(&explain->canvas.out->text, buffer_text(&explain->prose), indent,
                style_prose_columns(&explain->canvas.out->style));
    buffer_truncate(&explain->prose, 0);
}

/* A heading, the number and its marks beside it, and the gathered prose under them. */
static void append_entry(Explain *explain, const char *heading, size_t length, Grid marked)
{
    const Style *style = &explain->canvas.out->style;
    size_t indent = length + 2 > LEAST_INDENT ? length + 2 : LEAST_INDENT;
    size_t columns = (size_t)style->columns;
    bool folds = style->is_screen && columns >= indent + LEAST_FOLD;
    ink_append(&explain->canvas.out->text, heading, INK_STRONG, style);
    buffer_append_repeated(&explain->canvas.out->text, " ", indent - length);
    marker_append(&explain->canvas.out->text, &marked, indent, folds ? columns - indent : SIZE_MAX,
                  style);
    flush_prose(explain, indent);
    grid_free(&marked);
}

/* The first state of a reduction, with a brace under each operand of an addition. */
static Grid mark_opening(const Event *event, const Rules *rules)
{
    Grid grid = number_text_grid(event->after, rules);
    for (Side side = SIDE_LEFT; event->action == ACTION_ADD && side <= SIDE_RIGHT; side++) {
        Path path = {0};
        path_push(&path, side);
        marker_brace(&grid, MARKER_ROW, number_text_span(event->after, &path));
    }
    return grid;
}

static void append_step(Explain *explain, const Event *event)
{
    const Rules *rules = &explain->canvas.rules;
    narrate_step(&explain->prose, event, rules, '\n');
    Buffer heading = {0};
    buffer_printf(&heading, "step %" PRIu64, explain->step);
    append_entry(explain, buffer_text(&heading), heading.length,
                 event->before ? marker_grid(event->before, event, rules)
                               : mark_opening(event, rules));
    buffer_append_char(&explain->canvas.out->text, '\n');
    buffer_free(&heading);
}

static void append_result(Explain *explain)
{
    static const char heading[] = "result";
    narrate_result(&explain->prose, &explain->tally, &explain->canvas.rules);
    append_entry(explain, heading, sizeof heading - 1,
                 number_text_grid(explain->state, &explain->canvas.rules));
}

static void begin_reduction(Explain *explain)
{
    if (explain->state) {
        append_result(explain);
        buffer_append_char(&explain->canvas.out->text, '\n');
    } else if (!rules_are_puzzle(&explain->canvas.rules)) {
        narrate_rules(&explain->prose, &explain->canvas.rules);
        flush_prose(explain, 0);
        buffer_append_char(&explain->canvas.out->text, '\n');
    }
    explain->reductions++;
    explain->tally = (Tally){0};
}

static bool observe(Observer *observer, const Event *event, Error *error)
{
    Explain *explain = (Explain *)observer;
    if (!event->before) {
        begin_reduction(explain);
    }
    append_step(explain, event);
    tally_add(&explain->tally, event->action);
    tally_add(&explain->total, event->action);
    explain->step++;
    number_release(explain->state);
    explain->state = number_retain(event->after);
    return writer_flush(explain->canvas.out, error);
}

static bool finish(Viewer *viewer, const Number *measured, Error *error)
{
    Explain *explain = (Explain *)viewer;
    if (explain->state) {
        append_result(explain);
    } else if (!measured) {
        buffer_append(&explain->prose, NOTHING_WAS_REDUCED);
        flush_prose(explain, 0);
    }
    if (explain->reductions > 1) {
        buffer_append(&explain->prose, "\nIn all, ");
        buffer_append_count(&explain->prose, explain->reductions, "reduction");
        buffer_append(&explain->prose, " took ");
        tally_append(&explain->prose, &explain->total);
        buffer_append_char(&explain->prose, '.');
        flush_prose(explain, 0);
    }
    buffer_append(&explain->canvas.out->text, explain->state && measured ? "\n" : "");
    return writer_flush(explain->canvas.out, error) &&
           (!measured || working_write(measured, &explain->canvas, error));
}

static void free_explain(Viewer *viewer)
{
    Explain *explain = (Explain *)viewer;
    number_release(explain->state);
    buffer_free(&explain->prose);
    free(explain);
}

Viewer *explain_open(const Canvas *canvas)
{
    Explain *explain = memory_allocate(sizeof *explain);
    *explain = (Explain){{{observe}, finish, free_explain}, .canvas = *canvas};
    return &explain->viewer;
}
