#include "view/figure/strip.h"

#include "base/wrap.h"
#include "view/figure/figure.h"
#include "view/narration.h"
#include "view/recording.h"
#include "view/terminal/trace.h"

#include <inttypes.h>

/* All in pixels. Rows are as long as suits a slide. */
enum { ROW_WIDTH = 1500, GAP = 12, HEADING_HEIGHT = 26, PROSE_LINE = 19, PROSE_ADVANCE = 7 };

static const Font heading_font = {.size = 16, .colour = COLOUR_TEXT, .is_bold = true};
static const Font prose_font = {.size = 14, .colour = COLOUR_TEXT};

typedef struct {
    Drawing drawing;
    Number *outline;
    Buffer heading;
    Buffer prose;
} Frame;

typedef struct {
    Viewer viewer;
    Canvas canvas;
    bool explains;
    Recording recording;
    size_t leaves;
    ARRAY(Frame) frames;
    Vector figure; /* the room that the largest takes */
    Vector frame;
} Strip;

static bool observe(Observer *observer, const Event *event, Error *error)
{
    Strip *strip = (Strip *)observer;
    strip->leaves += number_leaf_count(event->after);
    if (strip->recording.events.count == MAX_STRIP_FRAMES) {
        error_set_limit(error, "the strip has", MAX_STRIP_FRAMES, "frame");
    } else if (strip->leaves > MAX_STRIP_LEAVES) {
        error_set_limit(error, "the strip's frames have", MAX_STRIP_LEAVES, "regular number");
    } else {
        return layout_check_size(event->after, error) &&
               recording_add(&strip->recording, event, error);
    }
    error_hint(error, "`as html` and `as text` hold long reductions");
    return false;
}

static void tell_frame(Frame *frame, size_t index, const Tally *tally)
{
    const Event *step = frame->drawing.step;
    const Rules *rules = frame->drawing.rules;
    if (step) {
        buffer_printf(&frame->heading, "Step %zu: %s", index + 1, action_name(step->action));
        narrate_step(&frame->prose, step, rules, ' ');
    } else {
        buffer_append(&frame->heading, "Result");
        narrate_result(&frame->prose, tally, rules);
    }
}

static void add_frames(Strip *strip, Span reduction)
{
    Number *outline = recording_outline(&strip->recording, reduction);
    Tally tally = recording_tally(&strip->recording, reduction);
    for (size_t i = reduction.start; i < reduction.end; i++) {
        const Event *event = &strip->recording.events.items[i];
        Frame frame = {.outline = number_retain(outline)};
        frame.drawing = (Drawing){event->after, &strip->canvas.rules,
                                  recording_step_after(&strip->recording, i), .outline = outline};
        if (strip->explains) {
            tell_frame(&frame, i, &tally);
        } else {
            buffer_printf(&frame.heading, "%zu. %s", i, trace_label(event->action));
        }
        ARRAY_PUSH(&strip->frames, frame);
    }
    number_release(outline);
}

static bool add_magnitude_frame(Strip *strip, const Number *measured, Error *error)
{
    int64_t magnitude = 0;
    if (!layout_check_size(measured, error) ||
        !rules_magnitude(&strip->canvas.rules, measured, &magnitude, error)) {
        return false;
    }
    Frame frame = {.drawing = {measured, &strip->canvas.rules, .has_magnitudes = true}};
    buffer_printf(&frame.heading, "Magnitude: %" PRId64, magnitude);
    narrate_magnitude(&frame.prose);
    ARRAY_PUSH(&strip->frames, frame);
    return true;
}

static void stretch(Vector *room, Vector size)
{
    room->x = size.x > room->x ? size.x : room->x;
    room->y = size.y > room->y ? size.y : room->y;
}

/* Breaks a frame's prose into lines, and returns their height. */
static double wrap_prose(Frame *frame, double width)
{
    char *prose = buffer_take(&frame->prose);
    if (*prose) {
        wrap_append(&frame->prose, prose, 0, (size_t)((width - 2 * GAP) / PROSE_ADVANCE));
    }
    free(prose);
    double height = 0;
    for (const char *at = buffer_text(&frame->prose); *at; at++) {
        height += *at == '\n' ? PROSE_LINE : 0;
    }
    return height;
}

/* Every frame gets the room that the largest needs. */
static void measure(Strip *strip)
{
    Vector text = {0};
    for (size_t i = 0; i < strip->frames.count; i++) {
        stretch(&strip->figure, figure_size(&strip->frames.items[i].drawing));
        stretch(&text, figure_text_size(strip->frames.items[i].drawing.number));
    }
    stretch(&strip->figure, text);
    for (size_t i = 0; i < strip->frames.count; i++) {
        double prose = wrap_prose(&strip->frames.items[i], strip->figure.x);
        stretch(&strip->frame,
                (Vector){strip->figure.x, HEADING_HEIGHT + strip->figure.y + text.y + prose + GAP});
    }
}

static void paint_frame(const Strip *strip, Painter *painter, const Frame *frame, Vector origin)
{
    Vector size = strip->frame;
    painter->box(painter, (Vector){origin.x + size.x / 2, origin.y + size.y / 2}, size, 8,
                 COLOUR_PAPER, (Stroke){.colour = COLOUR_BORDER, .width = 1});
    painter->text(painter, (Vector){origin.x + GAP, origin.y + HEADING_HEIGHT - 6},
                  buffer_text(&frame->heading), heading_font);
    origin.y += HEADING_HEIGHT;
    figure_paint(painter, &frame->drawing, origin, size.x);
    origin.y += strip->figure.y + 6;
    figure_paint_text(painter, &frame->drawing, (Vector){origin.x + size.x / 2, origin.y});
    origin.y += 7;

    Source rest = source_from_string("prose", buffer_text(&frame->prose));
    for (Source line; source_take_line(&rest, &line);) {
        char *text = memory_copy_text(line.text, line.length);
        origin.y += PROSE_LINE;
        painter->text(painter, (Vector){origin.x + GAP, origin.y}, text, prose_font);
        free(text);
    }
}

/* As many as fit a row, but fewer if the rows then come out more even. */
static size_t frames_per_row(const Strip *strip)
{
    size_t count = strip->frames.count > 0 ? strip->frames.count : 1;
    size_t fitting = (size_t)(ROW_WIDTH / (strip->frame.x + GAP));
    size_t rows = fitting > 1 ? (count + fitting - 1) / fitting : count;
    return (count + rows - 1) / rows;
}

static void paint_strip(const Strip *strip, Buffer *svg_text, const Buffer *note)
{
    size_t across = frames_per_row(strip);
    size_t down = (strip->frames.count + across - 1) / across;
    Vector pitch = {strip->frame.x + GAP, strip->frame.y + GAP};
    double top = GAP + (note->length > 0 ? HEADING_HEIGHT : 0);
    Vector size = {GAP + (double)across * pitch.x, top + (double)down * pitch.y};
    stretch(&size, (Vector){2 * GAP + (double)note->length * PROSE_ADVANCE, 0});

    SvgPainter svg = svg_begin(svg_text, size, "A snailfish number's reduction, step by step");
    if (note->length > 0) {
        svg.painter.text(&svg.painter, (Vector){GAP, top / 2}, buffer_text(note), prose_font);
    }
    for (size_t i = 0; i < strip->frames.count; i++) {
        size_t row = i / across;
        Vector origin = {GAP + (double)(i % across) * pitch.x, top + (double)row * pitch.y};
        paint_frame(strip, &svg.painter, &strip->frames.items[i], origin);
    }
    svg_end(&svg);
}

static bool finish(Viewer *viewer, const Number *measured, Error *error)
{
    Strip *strip = (Strip *)viewer;
    while (strip->frames.count < strip->recording.events.count) {
        add_frames(strip, recording_reduction(&strip->recording, strip->frames.count));
    }
    if (measured && strip->explains && !add_magnitude_frame(strip, measured, error)) {
        return false;
    }
    measure(strip);
    Buffer note = {0};
    if (strip->frames.count == 0) {
        buffer_append(&note, NOTHING_WAS_REDUCED);
    } else {
        narrate_rules(&note, &strip->canvas.rules);
    }
    paint_strip(strip, &strip->canvas.out->text, &note);
    buffer_free(&note);
    return writer_flush(strip->canvas.out, error);
}

static void free_strip(Viewer *viewer)
{
    Strip *strip = (Strip *)viewer;
    for (size_t i = 0; i < strip->frames.count; i++) {
        number_release(strip->frames.items[i].outline);
        buffer_free(&strip->frames.items[i].heading);
        buffer_free(&strip->frames.items[i].prose);
    }
    free(strip->frames.items);
    recording_free(&strip->recording);
    free(strip);
}

static Viewer *open_strip(const Canvas *canvas, bool explains)
{
    Strip *strip = memory_allocate(sizeof *strip);
    *strip = (Strip){{{observe}, finish, free_strip}, *canvas, .explains = explains};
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
