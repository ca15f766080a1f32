#include "view/explain.h"

#include "base/output.h"
#include "base/wrap.h"
#include "view/marker.h"
#include "view/narration.h"
#include "view/number_style.h"
#include "view/working.h"

#include <inttypes.h>
#include <unistd.h>

enum { LEAST_INDENT = 9, LEAST_FOLD = 10 };

typedef struct {
    Viewer viewer;
    Canvas canvas;
    bool folds;
    Number *state; /* of the reduction under way, or NULL before the first */
    uint64_t step;
    uint64_t reductions;
    Tally tally; /* of the reduction under way */
    Tally total;
    Buffer prose;
    Buffer text;
} Explain;

/* Moves the prose that has been gathered into the text. */
static void flush_prose(Explain *explain, size_t indent)
{
    buffer_append_repeated(&explain->text, " ", indent);
    wrap_append(&explain->text, buffer_text(&explain->prose), indent,
                style_prose_columns(&explain->canvas.style));
    buffer_truncate(&explain->prose, 0);
}

/* A heading, the number and its marks beside it, and the gathered prose under them. */
static void append_entry(Explain *explain, const char *heading, size_t length, Grid marked)
{
    const Style *style = &explain->canvas.style;
    size_t indent = length + 2 > LEAST_INDENT ? length + 2 : LEAST_INDENT;
    size_t columns = (size_t)style->columns;
    bool folds = explain->folds && columns >= indent + LEAST_FOLD;
    ink_append(&explain->text, heading, INK_STRONG, style);
    buffer_append_repeated(&explain->text, " ", indent - length);
    marker_append(&explain->text, &marked, indent, folds ? columns - indent : SIZE_MAX, style);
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
    buffer_append_char(&explain->text, '\n');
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
        buffer_append_char(&explain->text, '\n');
    } else if (!rules_are_puzzle(&explain->canvas.rules)) {
        narrate_rules(&explain->prose, &explain->canvas.rules);
        flush_prose(explain, 0);
        buffer_append_char(&explain->text, '\n');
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
    return output_send(&explain->text, explain->canvas.out, error);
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
    buffer_append(&explain->text, explain->state && measured ? "\n" : "");
    return output_send(&explain->text, explain->canvas.out, error) &&
           (!measured || working_write(measured, &explain->canvas, error));
}

static void free_explain(Viewer *viewer)
{
    Explain *explain = (Explain *)viewer;
    number_release(explain->state);
    buffer_free(&explain->prose);
    buffer_free(&explain->text);
    free(explain);
}

Viewer *explain_open(const Canvas *canvas)
{
    Explain *explain = memory_allocate(sizeof *explain);
    /* A terminal would wrap a long number away from its marks. In a file it must stay on one
     * line, for the programs that read it. */
    *explain =
        (Explain){{{observe}, finish, free_explain}, *canvas, .folds = isatty(fileno(canvas->out))};
    return &explain->viewer;
}
