#include "view/figure/strip.h"

#include "core/lines.h"
#include "view/figure/panels.h"
#include "view/recording.h"
#include "view/terminal/trace.h"

#include <inttypes.h>

static const char advice[] = "`as html` and `as text` hold long reductions";

typedef struct {
    Viewer viewer;
    Canvas canvas;
    bool explains;
    Recording recording;
    size_t leaves;
    Lines outlines; /* one for each reduction */
    Panels panels;
} Strip;

static bool observe(Observer *observer, const Event *event, Error *error)
{
    Strip *strip = (Strip *)observer;
    if (!panels_check_room(strip->recording.events.count + 1, &strip->leaves, event->after,
                           error)) {
        error_hint(error, "%s", advice);
        return false;
    }
    return recording_add(&strip->recording, event, error);
}

static void explain_panel(Panel *panel, size_t index, const Tally *tally)
{
    const Drawing *drawing = &panel->drawing;
    if (drawing->step) {
        buffer_printf(&panel->heading, "Step %zu: %s", index + 1,
                      action_name(drawing->step->action));
        narrate_step(&panel->prose, drawing->step, drawing->rules, ' ');
    } else {
        buffer_append(&panel->heading, "Result");
        narrate_ending(&panel->prose, drawing->number, tally, drawing->rules);
    }
}

static void add_reduction(Strip *strip, Span reduction)
{
    Number *outline = recording_outline(&strip->recording, reduction);
    ARRAY_PUSH(&strip->outlines, outline);
    Tally tally = recording_tally(&strip->recording, reduction);
    for (size_t i = reduction.start; i < reduction.end; i++) {
        const Event *event = &strip->recording.events.items[i];
        Panel panel = {.drawing = {event->after, &strip->canvas.rules,
                                   recording_step_after(&strip->recording, i), .outline = outline,
                                   .note = event->note}};
        if (strip->explains) {
            explain_panel(&panel, i, &tally);
        } else {
            buffer_printf(&panel.heading, "%zu. %s", i, trace_label(event->action));
        }
        ARRAY_PUSH(&strip->panels.panels, panel);
    }
}

static bool add_magnitude(Strip *strip, const Number *measured, Error *error)
{
    const Rules *rules = &strip->canvas.rules;
    int64_t magnitude = 0;
    if (!layout_check_size(measured, error) ||
        !rules_magnitude(rules, measured, &magnitude, error)) {
        return false;
    }
    Panel panel = {.drawing = {measured, rules, .has_magnitudes = true}};
    buffer_printf(&panel.heading, "Magnitude: %" PRId64, magnitude);
    narrate_weights(&panel.prose, rules);
    ARRAY_PUSH(&strip->panels.panels, panel);
    return true;
}

static bool finish(Viewer *viewer, const Number *measured, Error *error)
{
    Strip *strip = (Strip *)viewer;
    Panels *panels = &strip->panels;
    while (panels->panels.count < strip->recording.events.count) {
        add_reduction(strip, recording_reduction(&strip->recording, panels->panels.count));
    }
    if (measured && strip->explains && !add_magnitude(strip, measured, error)) {
        return false;
    }
    if (panels->panels.count == 0) {
        buffer_append(&panels->preface, NOTHING_WAS_REDUCED);
    } else {
        narrate_rules(&panels->preface, &strip->canvas.rules);
    }
    return panels_append_svg(&strip->canvas.out->text, panels, advice, error) &&
           writer_flush(strip->canvas.out, error);
}

static void free_strip(Viewer *viewer)
{
    Strip *strip = (Strip *)viewer;
    panels_free(&strip->panels);
    lines_free(&strip->outlines);
    recording_free(&strip->recording);
    free(strip);
}

static Viewer *open_strip(const Canvas *canvas, bool explains)
{
    Strip *strip = memory_allocate(sizeof *strip);
    *strip = (Strip){{{observe}, finish, free_strip, NULL},
                     *canvas,
                     .explains = explains,
                     .panels = {.title = "A snailfish number's reduction, step by step"}};
    return &strip->viewer;
}

Viewer *strip_trace_open(const Canvas *canvas)
{
    return open_strip(canvas, false);
}

Viewer *strip_explain_open(const Canvas *canvas)
{
    return open_strip(canvas, true);
}
