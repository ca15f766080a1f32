#include "mistakes/judge/verdict.h"

#include "view/narration.h"
#include "view/terminal/number_style.h"
#include "view/terminal/underline.h"

/* Any sum of two reduced pairs is shown whole; a longer number is cut around the difference. */
enum { SHOWN_COLUMNS = 160, LABEL_COLUMNS = 10 };

void verdict_clear(Verdict *verdict)
{
    number_release(verdict->before);
    number_release(verdict->expected);
    number_release(verdict->found);
    *verdict = (Verdict){0};
}

const char *verdict_title(VerdictKind kind)
{
    static const char *const titles[] = {
        [VERDICT_RIGHT] = "right",
        [VERDICT_SKIPPED] = "steps are skipped",
        [VERDICT_OUT_OF_TURN] = "a legal step out of turn",
        [VERDICT_ILLEGAL] = "an illegal step",
        [VERDICT_STOPPED_EARLY] = "stopped early",
        [VERDICT_BROKEN] = "a broken state",
        [VERDICT_WRONG_OPERANDS] = "wrong operands",
        [VERDICT_WRONG_MAGNITUDE] = "a wrong magnitude",
    };
    return titles[kind];
}

/* Frees the grid. */
static void write_row(Writer *out, const char *label, Grid grid)
{
    buffer_printf(&out->text, "%-*s", LABEL_COLUMNS, label);
    underline_write_cut(out, &grid, LABEL_COLUMNS, SHOWN_COLUMNS);
    grid_free(&grid);
}

static void write_compared(Writer *out, const char *label, const Number *number,
                           const Number *other)
{
    if (number) {
        write_row(out, label, underline_differences(number, other ? other : number, &puzzle_rules));
    }
}

/* The state before, with the redex that was due underlined. */
static void write_before(Writer *out, const Verdict *verdict)
{
    Grid grid = number_text_grid(verdict->before, &puzzle_rules);
    Redex due;
    if (!verdict->is_whole_reduction && redex_due(verdict->before, &due)) {
        underline_span(&grid, number_text_span(verdict->before, &due.path), '~', INK_STRONG);
    }
    write_row(out, "before:", grid);
}

static void append_what_was_due(Buffer *text, const Verdict *verdict)
{
    Redex due;
    if (verdict->is_whole_reduction) {
        buffer_append(text, "The steps between are not shown, so the whole reduction is compared.");
    } else if (redex_due(verdict->before, &due)) {
        Event event;
        Error past_a_limit = {0};
        Number *after = step_fire(verdict->before, &puzzle_rules, &due, &event, &past_a_limit);
        if (after) {
            narrate_step(text, &event, &puzzle_rules, ' ');
        }
        number_release(after);
        error_clear(&past_a_limit);
    } else {
        narrate_reduced(text, &puzzle_rules);
    }
}

void verdict_write(Writer *out, const Verdict *verdict)
{
    /* What follows an early stop is other work, so its difference would say nothing. */
    bool is_compared = verdict->kind != VERDICT_STOPPED_EARLY;
    Indent indent = writer_indent(out, "  ");
    if (verdict->before) {
        write_before(out, verdict);
    }
    write_compared(out, "expected:", verdict->expected, is_compared ? verdict->found : NULL);
    const Number *right = verdict->expected ? verdict->expected : verdict->before;
    write_compared(out, "found:", verdict->found, is_compared ? right : NULL);
    if (verdict->before) {
        Paragraph paragraph = writer_begin_paragraph(out);
        append_what_was_due(&out->text, verdict);
        writer_end_paragraph(out, paragraph);
    }
    writer_outdent(out, indent);
}
