#include "view/terminal/trace.h"

#include "text/number_text.h"
#include "view/escape.h"
#include "view/terminal/number_style.h"

#include <string.h>

/* Later states are not known yet. With these columns to spare, the notes seldom have to move. */
enum { ROOM_TO_GROW = 10 };

typedef struct Trace Trace;
struct Trace {
    Viewer viewer;
    Canvas canvas;
    void (*append_line)(Trace *trace, const Event *event);
    int64_t step;
    size_t room; /* for a state, before its note */
};

const char *trace_label(Action action)
{
    static const char *const labels[] = {
        [ACTION_START] = "start",           [ACTION_ADD] = "after addition",
        [ACTION_EXPLODE] = "after explode", [ACTION_SPLIT] = "after split",
        [ACTION_REWRITE] = "after rewrite",
    };
    return labels[action];
}

static void append_text_line(Trace *trace, const Event *event)
{
    Writer *out = trace->canvas.out;
    const char *label = trace_label(event->action);
    buffer_append(&out->text, label);
    buffer_append(&out->text, ": ");
    buffer_append_repeated(&out->text, " ", strlen(trace_label(ACTION_ADD)) - strlen(label));
    number_append_styled(&out->text, event->after, &trace->canvas.rules, &out->style);
    if (event->note) {
        size_t width = number_text_width(event->after);
        trace->room = width > trace->room ? width + ROOM_TO_GROW : trace->room;
        buffer_append_repeated(&out->text, " ", trace->room - width + 2);
        buffer_append(&out->text, event->note);
    }
}

static void append_json_line(Trace *trace, const Event *event)
{
    Buffer *line = &trace->canvas.out->text;
    buffer_append(line, "{\"step\":");
    buffer_append_integer(line, trace->step);
    buffer_printf(line, ",\"action\":\"%s\",\"path\":", action_name(event->action));
    if (event->before) {
        buffer_append_char(line, '"');
        path_append_text(line, &event->path);
        buffer_append_char(line, '"');
    } else {
        buffer_append(line, "null");
    }
    buffer_append(line, ",\"number\":");
    number_append_text(line, event->after);
    if (event->note) {
        buffer_append(line, ",\"showing\":");
        json_append_string(line, event->note);
    }
    buffer_append_char(line, '}');
}

static bool observe(Observer *observer, const Event *event, Error *error)
{
    Trace *trace = (Trace *)observer;
    trace->append_line(trace, event);
    buffer_append_char(&trace->canvas.out->text, '\n');
    trace->step++;
    return writer_flush(trace->canvas.out, error);
}

static bool finish(Viewer *viewer, const Number *measured, Error *error)
{
    (void)measured;
    return writer_flush(((Trace *)viewer)->canvas.out, error);
}

static void free_trace(Viewer *viewer)
{
    free(viewer);
}

static void change_rules(Viewer *viewer, const Rules *rules)
{
    ((Trace *)viewer)->canvas.rules = *rules;
}

static Viewer *open_with(const Canvas *canvas, void (*append_line)(Trace *, const Event *))
{
    Trace *trace = memory_allocate(sizeof *trace);
    *trace =
        (Trace){{{observe}, finish, free_trace, change_rules}, *canvas, .append_line = append_line};
    return &trace->viewer;
}

Viewer *trace_open(const Canvas *canvas)
{
    return open_with(canvas, append_text_line);
}

Viewer *trace_json_open(const Canvas *canvas)
{
    return open_with(canvas, append_json_line);
}
