/* A comparison as SVG: a row of panels for each reduction, so that each step is a column. */
#include "explore/compare/comparison.h"

#include "view/figure/panels.h"

static const char advice[] = "`as text` holds long reductions";

/* One outline for all, so that a path is in the same place in every panel. */
static bool outline_all(const Comparison *comparison, Number **outline, Error *error)
{
    size_t panels = 0;
    size_t leaves = 0;
    for (size_t i = 0; i < comparison->count; i++) {
        const ComparedReduction *reduction = &comparison->reductions[i];
        for (size_t step = 0; step < comparison->rows && compared_event(reduction, step); step++) {
            const Event *event = compared_event(reduction, step);
            if (!panels_check_room(++panels, &leaves, event->after, error)) {
                error_hint(error, "%s", advice);
                return false;
            }
            *outline = layout_widen(*outline, event->after, event->before);
        }
    }
    return true;
}

static Panel panel_of(const Comparison *comparison, const ComparedReduction *reduction, size_t step,
                      const Number *outline)
{
    const Event *event = compared_event(reduction, step);
    if (!event) {
        return (Panel){0};
    }
    const Event *next = compared_event(reduction, step + 1);
    Panel panel = {
        .drawing = {event->after, reduction->rules, next, outline, .note = event->note},
        .stands_out = reduction->parting == step || (!next && reduction->parting == step + 1),
    };
    buffer_printf(&panel.heading, "%zu. %s", step, reduction->name);
    if (panel.stands_out) {
        buffer_printf(&panel.prose, "Here it parts from %s. ", comparison->reductions[0].name);
    }
    if (!next || step + 1 == comparison->rows) {
        compared_append_ending(&panel.prose, reduction);
    }
    return panel;
}

static void append_preface(Buffer *preface, const Comparison *comparison)
{
    narrate_rules(preface, &comparison->canvas->rules);
    for (size_t i = 1; i < comparison->count; i++) {
        buffer_append(preface, preface->length > 0 ? "\n" : "");
        comparison_append_parting(preface, comparison, &comparison->reductions[i]);
    }
    buffer_printf(preface, "\n%s", comparison_conclusion(comparison));
}

bool comparison_write_svg(const Comparison *comparison, Error *error)
{
    Writer *out = comparison->canvas->out;
    Panels panels = {.title = "Reductions of one snailfish number, compared step by step",
                     .per_row = comparison->rows};
    Number *outline = NULL;
    bool is_written = outline_all(comparison, &outline, error);
    for (size_t i = 0; is_written && i < comparison->count; i++) {
        for (size_t step = 0; step < comparison->rows; step++) {
            ARRAY_PUSH(&panels.panels,
                       panel_of(comparison, &comparison->reductions[i], step, outline));
        }
    }
    append_preface(&panels.preface, comparison);
    is_written = is_written && panels_append_svg(&out->text, &panels, advice, error);
    panels_free(&panels);
    number_release(outline);
    return is_written && writer_flush(out, error);
}
