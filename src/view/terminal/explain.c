#include "view/terminal/explain.h"

#include "view/narration.h"
#include "view/terminal/number_style.h"
#include "view/terminal/underline.h"
#include "view/terminal/working.h"

#include <inttypes.h>
#include <string.h>

enum { LEAST_INDENT = 9 };

typedef struct {
    Viewer viewer;
    Canvas canvas;
    Number *state; /* of the reduction under way, or NULL */
    Buffer note;   /* on that state */
    uint64_t step;
    uint64_t reductions;
    Tally tally; /* of the reduction under way */
    Tally total;
} Explanation;

/* A heading, and beside it the underlined number and its note. Begins the prose under them. */
static Paragraph begin_entry(Explanation *explanation, const char *heading, Grid number)
{
    Writer *out = explanation->canvas.out;
    size_t length = strlen(heading);
    size_t indent = length + 2 > LEAST_INDENT ? length + 2 : LEAST_INDENT;
    ink_append(&out->text, heading, INK_STRONG, &out->style);
    buffer_append_repeated(&out->text, " ", indent - length);
    underline_write(out, &number, indent);
    grid_free(&number);
    if (explanation->note.length > 0) {
        buffer_append_repeated(&out->text, " ", indent);
        writer_say(out, "%s", buffer_text(&explanation->note));
    }
    buffer_append_repeated(&out->text, " ", indent);
    return writer_begin_paragraph(out);
}

/* The first state of a reduction, with a brace under each operand of an addition. */
static Grid underline_opening(const Event *event, const Rules *rules)
{
    Grid grid = number_text_grid(event->after, rules);
    for (Side side = SIDE_LEFT; event->action == ACTION_ADD && side <= SIDE_RIGHT; side++) {
        Path path = {0};
        path_push(&path, side);
        underline_brace(&grid, UNDERLINE_ROW, number_text_span(event->after, &path));
    }
    return grid;
}

static void write_event(Explanation *explanation, const Event *event)
{
    Writer *out = explanation->canvas.out;
    const Rules *rules = &explanation->canvas.rules;
    Buffer heading = {0};
    buffer_printf(&heading, "step %" PRIu64, explanation->step);
    Paragraph prose = begin_entry(explanation, buffer_text(&heading),
                                  event->before ? underline_step(event->before, event, rules)
                                                : underline_opening(event, rules));
    narrate_step(&out->text, event, rules, '\n');
    writer_end_paragraph(out, prose);
    buffer_append_char(&out->text, '\n');
    buffer_free(&heading);
}

static void write_result(Explanation *explanation)
{
    Writer *out = explanation->canvas.out;
    const Rules *rules = &explanation->canvas.rules;
    Paragraph prose =
        begin_entry(explanation, "result", number_text_grid(explanation->state, rules));
    narrate_ending(&out->text, explanation->state, &explanation->tally, rules);
    writer_end_paragraph(out, prose);
}

static void move_to(Explanation *explanation, const Event *event)
{
    number_release(explanation->state);
    explanation->state = number_retain(event->after);
    buffer_truncate(&explanation->note, 0);
    buffer_append(&explanation->note, event->note ? event->note : "");
}

static void end_reduction(Explanation *explanation)
{
    if (explanation->state) {
        write_result(explanation);
        buffer_append_char(&explanation->canvas.out->text, '\n');
        number_release(explanation->state);
        explanation->state = NULL;
    }
}

static void begin_reduction(Explanation *explanation, const Event *opening)
{
    end_reduction(explanation);
    if (explanation->reductions++ == 0) {
        canvas_write_rules(&explanation->canvas);
    }
    explanation->tally = (Tally){0};
    move_to(explanation, opening);
}

static void change_rules(Viewer *viewer, const Rules *rules)
{
    Explanation *explanation = (Explanation *)viewer;
    end_reduction(explanation);
    explanation->canvas.rules = *rules;
    if (explanation->reductions > 0 && rules_are_puzzle(rules)) {
        buffer_append(&explanation->canvas.out->text, "The rules are now the puzzle's.\n\n");
    } else if (explanation->reductions > 0) {
        canvas_write_rules(&explanation->canvas);
    }
}

static bool observe(Observer *observer, const Event *event, Error *error)
{
    Explanation *explanation = (Explanation *)observer;
    if (!event->before) {
        begin_reduction(explanation, event);
    }
    write_event(explanation, event);
    tally_add(&explanation->tally, event->action);
    tally_add(&explanation->total, event->action);
    explanation->step++;
    move_to(explanation, event);
    return writer_flush(explanation->canvas.out, error);
}

static void write_total(const Explanation *explanation)
{
    Writer *out = explanation->canvas.out;
    buffer_append_char(&out->text, '\n');
    Paragraph paragraph = writer_begin_paragraph(out);
    buffer_append(&out->text, "In all, ");
    buffer_append_count(&out->text, explanation->reductions, "reduction");
    buffer_append(&out->text, " took ");
    tally_append(&out->text, &explanation->total);
    buffer_append_char(&out->text, '.');
    writer_end_paragraph(out, paragraph);
}

static bool finish(Viewer *viewer, const Number *measured, Error *error)
{
    Explanation *explanation = (Explanation *)viewer;
    Writer *out = explanation->canvas.out;
    if (explanation->state) {
        write_result(explanation);
    } else if (!measured) {
        writer_say(out, NOTHING_WAS_REDUCED);
    }
    if (explanation->reductions > 1) {
        write_total(explanation);
    }
    buffer_append(&out->text, explanation->state && measured ? "\n" : "");
    return writer_flush(out, error) &&
           (!measured || working_write(measured, &explanation->canvas, error));
}

static void free_explanation(Viewer *viewer)
{
    Explanation *explanation = (Explanation *)viewer;
    number_release(explanation->state);
    buffer_free(&explanation->note);
    free(explanation);
}

Viewer *explain_open(const Canvas *canvas)
{
    Explanation *explanation = memory_allocate(sizeof *explanation);
    *explanation =
        (Explanation){{{observe}, finish, free_explanation, change_rules}, .canvas = *canvas};
    return &explanation->viewer;
}
