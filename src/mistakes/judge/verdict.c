#include "mistakes/judge/verdict.h"

#include "base/wrap.h"
#include "view/narration.h"
#include "view/terminal/ink.h"
#include "view/terminal/number_style.h"

#include <string.h>

/* Any sum of two reduced pairs is shown whole; a longer number is cut around the difference. */
enum { SHOWN_COLUMNS = 160, LABEL_COLUMNS = 12 };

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
        [VERDICT_WRONG_OPERANDS] = "wrong operands",
    };
    return titles[kind];
}

/* Appends a character for each column of `number`: a caret where `other` is different. */
static void append_marks(Buffer *marks, const Number *number, const Number *other)
{
    if (number_is_pair(number) && number_is_pair(other)) {
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            buffer_append_char(marks, ' ');
            append_marks(marks, number_child(number, side), number_child(other, side));
        }
        buffer_append_char(marks, ' ');
    } else {
        const char *mark = number_equal(number, other) ? " " : "^";
        buffer_append_repeated(marks, mark, number_text_width(number));
    }
}

static Span window_on(const Buffer *marks)
{
    size_t first = strspn(buffer_text(marks), " ");
    bool shows_start =
        marks->length <= SHOWN_COLUMNS || first < SHOWN_COLUMNS / 2 || first == marks->length;
    size_t start = shows_start ? 0 : first - SHOWN_COLUMNS / 2;
    return (Span){start, start + SHOWN_COLUMNS};
}

/* A labelled number, and a line of `marks` under it. Frees the marks. */
static void append_row(Buffer *buffer, const char *label, const Number *number, Buffer *marks,
                       const Style *style)
{
    Span window = window_on(marks);
    const char *cut = window.start > 0 ? "..." : "";
    buffer_printf(buffer, "  %-*s%s", LABEL_COLUMNS - 2, label, cut);
    number_append_styled_part(buffer, number, window, &puzzle_rules, style);
    buffer_append(buffer, window.end < marks->length ? "...\n" : "\n");

    size_t end = window.end < marks->length ? window.end : marks->length;
    while (end > window.start && marks->text[end - 1] == ' ') {
        end--;
    }
    if (end > window.start) {
        buffer_truncate(marks, end);
        buffer_append_repeated(buffer, " ", LABEL_COLUMNS + strlen(cut));
        ink_append(buffer, marks->text + window.start, INK_STRONG, style);
        buffer_append_char(buffer, '\n');
    }
    buffer_free(marks);
}

static void append_compared(Buffer *buffer, const char *label, const Number *number,
                            const Number *other, const Style *style)
{
    if (number) {
        Buffer marks = {0};
        append_marks(&marks, number, other ? other : number);
        append_row(buffer, label, number, &marks, style);
    }
}

/* The state before, with the redex that was due underlined. */
static void append_before(Buffer *buffer, const Verdict *verdict, const Style *style)
{
    Buffer marks = {0};
    buffer_append_repeated(&marks, " ", number_text_width(verdict->before));
    Redex due;
    if (!verdict->is_whole_reduction && redex_due(verdict->before, &due)) {
        Span span = number_text_span(verdict->before, &due.path);
        memset(marks.text + span.start, '~', span.end - span.start);
    }
    append_row(buffer, "before:", verdict->before, &marks, style);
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

void verdict_append_details(Buffer *buffer, const Verdict *verdict, const Style *style)
{
    /* What follows an early stop is other work, so its difference would say nothing. */
    bool is_compared = verdict->kind != VERDICT_STOPPED_EARLY;
    if (verdict->before) {
        append_before(buffer, verdict, style);
    }
    append_compared(buffer, "expected:", verdict->expected, is_compared ? verdict->found : NULL,
                    style);
    append_compared(buffer, "found:", verdict->found, is_compared ? verdict->expected : NULL,
                    style);
    if (verdict->before) {
        Buffer text = {0};
        append_what_was_due(&text, verdict);
        buffer_append(buffer, "  ");
        wrap_append(buffer, buffer_text(&text), 2, (size_t)style->columns);
        buffer_free(&text);
    }
}
