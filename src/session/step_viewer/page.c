/* What the step viewer shows: a title, the tree, the text, the explanation, and a line of keys. */
#include "session/step_viewer/controls.h"

#include "base/display.h"
#include "view/drawing.h"
#include "view/narration.h"
#include "view/terminal/number_style.h"
#include "view/terminal/trace.h"
#include "view/terminal/underline.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_TEXT_FOLDS = 2, PROSE_ROWS = 5 };

typedef struct {
    Buffer *buffer;
    const Style *style;
    const Timeline *timeline;
    size_t columns;
    int rows_left; /* above the line of keys */
    Writer words;  /* for the next lines */
} Page;

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static void add_grid_row(Page *page, const Grid *grid, size_t row, size_t first_column)
{
    if (page->rows_left > 0) {
        Span columns = {first_column, first_column + page->columns};
        grid_append_row(page->buffer, grid, row, columns, page->style);
        buffer_append_char(page->buffer, '\n');
        page->rows_left--;
    }
}

/* Adds the gathered words, cut at the edge of the screen. No words make one blank line. */
static void add_lines(Page *page, Ink ink)
{
    Source rest =
        source_from_string("page", page->words.text.length > 0 ? page->words.text.text : "\n");
    for (Source line; page->rows_left > 0 && source_take_line(&rest, &line); page->rows_left--) {
        ink_switch(page->buffer, ink, page->style);
        buffer_append_bytes(page->buffer, line.text,
                            display_prefix_length(line.text, line.length, page->columns));
        ink_switch(page->buffer, INK_PLAIN, page->style);
        buffer_append_char(page->buffer, '\n');
    }
    buffer_truncate(&page->words.text, 0);
}

static void add_prose(Page *page)
{
    writer_end_paragraph(&page->words, (Paragraph){0});
    add_lines(page, INK_PLAIN);
}

static size_t count_reductions(const Recording *recording, size_t last)
{
    size_t count = 0;
    for (size_t i = 0; i <= last; i++) {
        count += recording->events.items[i].before == NULL;
    }
    return count;
}

static void add_title(Page *page)
{
    const Timeline *timeline = page->timeline;
    const Event *event = timeline_event(timeline);
    size_t last = timeline_last(timeline);
    buffer_printf(&page->words.text, "Step %zu of %zu, %s", timeline->position, last,
                  trace_label(event->action));
    size_t reductions = count_reductions(timeline_recording(timeline), last);
    if (reductions > 1) {
        buffer_printf(&page->words.text, "    reduction %zu of %zu",
                      count_reductions(timeline_recording(timeline), timeline->position),
                      reductions);
    }
    int64_t magnitude = 0;
    if (!timeline->rules.system &&
        rules_try_magnitude(&timeline->rules, event->after, &magnitude)) {
        buffer_printf(&page->words.text, "    magnitude %" PRId64, magnitude);
    }
    add_lines(page, INK_STRONG);

    if (timeline->detour.events.count > 0) {
        buffer_printf(&page->words.text, "Your own way from step %zu; u undoes it. ",
                      timeline->fork);
    }
    narrate_rules(&page->words.text, &timeline->rules);
    add_lines(page, INK_PLAIN);
}

/* Where a window of `size` starts, to hold `focus`. It moves by halves, and so seldom. */
static size_t window_start(int focus, size_t size)
{
    size_t half = size / 2 > 0 ? size / 2 : 1;
    return (size_t)focus < size ? 0 : ((size_t)focus - size / 4) / half * half;
}

/* Adds so many rows of a grid: its heading, and the part around its focus. */
static void add_window(Page *page, const Grid *grid, size_t rows)
{
    size_t heading = smaller(grid->heading_rows, rows);
    int focus = grid->focus.row > (int)heading ? grid->focus.row - (int)heading : 0;
    size_t hidden = grid->rows.count - smaller(rows, grid->rows.count);
    size_t skipped = smaller(window_start(focus, rows - heading), hidden);
    for (size_t row = 0; row < rows; row++) {
        add_grid_row(page, grid, row < heading ? row : row + skipped,
                     window_start(grid->focus.column, page->columns));
    }
}

static void add_tree(Page *page, int most_rows)
{
    const Timeline *timeline = page->timeline;
    if (number_leaf_count(timeline->outline) > MAX_DRAWN_LEAVES) {
        buffer_append(&page->words.text, "(The tree is too large to draw.)");
        add_lines(page, INK_FAINT);
        return;
    }
    /* The height is that of the unmarked tree and a row for marks, so that what follows stays put.
     */
    Drawing drawing = {timeline_event(timeline)->after, &timeline->rules,
                       .outline = timeline->outline};
    Grid grid = draw_on_grid(&drawing, page->style->columns);
    size_t rows = smaller(grid.rows.count + 1, most_rows > 0 ? (size_t)most_rows : 0);
    grid_free(&grid);

    drawing.step = timeline_next_step(timeline);
    grid = draw_on_grid(&drawing, page->style->columns);
    add_window(page, &grid, rows);
    grid_free(&grid);
}

static void add_text(Page *page, size_t folds)
{
    const Timeline *timeline = page->timeline;
    Grid grid = underline_step(timeline_event(timeline)->after, timeline_next_step(timeline),
                               &timeline->rules);
    size_t first = window_start(grid.focus.column, folds * page->columns);
    for (size_t fold = 0; fold < folds; fold++) {
        add_grid_row(page, &grid, 0, first + fold * page->columns);
        add_grid_row(page, &grid, UNDERLINE_ROW, first + fold * page->columns);
    }
    grid_free(&grid);
}

static void tell_result(Page *page)
{
    const Timeline *timeline = page->timeline;
    const Recording *recording = timeline_recording(timeline);
    Span reduction = recording_reduction(recording, timeline->position);
    Tally tally = recording_tally(recording, reduction);
    narrate_ending(&page->words.text, timeline_event(timeline)->after, &tally, &timeline->rules);
    if (timeline->position < timeline_last(timeline)) {
        buffer_append(&page->words.text, "\nNext: another reduction begins.");
    }
}

static void add_explanation(Page *page)
{
    const Rules *rules = &page->timeline->rules;
    const Event *event = timeline_event(page->timeline);
    const Event *step = timeline_next_step(page->timeline);
    if (event->note) {
        buffer_printf(&page->words.text, "Showing: %s", event->note);
        add_lines(page, INK_STRONG);
    }
    if (event->action == ACTION_ADD) {
        narrate_what(&page->words.text, event, rules);
        add_prose(page);
    }
    if (step) {
        buffer_append(&page->words.text, "Next: ");
        narrate_step(&page->words.text, step, rules, '\n');
    } else {
        tell_result(page);
    }
    add_prose(page);
}

static void add_state(Page *page)
{
    size_t width = number_text_width(page->timeline->outline);
    size_t folds = smaller((width + page->columns - 1) / page->columns, MOST_TEXT_FOLDS);
    add_title(page);
    add_tree(page, page->rows_left - 2 * (int)folds - PROSE_ROWS - 1);
    add_lines(page, INK_PLAIN);
    add_text(page, folds);
    add_explanation(page);
}

static void add_keys(Page *page, const StepViewer *viewer)
{
    static const char keys[] =
        "Right/Left: step   p: play   Tab: another redex   ?: all keys   q: quit";
    Ink ink = INK_STRONG;
    if (viewer->refusal.class != ERROR_NONE) {
        buffer_append(&page->words.text, viewer->refusal.message);
    } else if (viewer->shows_help) {
        buffer_append(&page->words.text, "Any key goes back.");
    } else if (viewer->is_typing) {
        buffer_printf(&page->words.text, "Enter goes to step: %zu", viewer->typed);
    } else if (viewer->is_playing) {
        buffer_printf(&page->words.text, "Playing, %g a second   +/-: speed   p: pause",
                      step_viewer_steps_per_second(viewer));
    } else if (page->timeline->choice.after) {
        buffer_append(&page->words.text, "Right: fire this redex   Tab: another   u: undo");
    } else {
        buffer_append(&page->words.text, sizeof keys <= page->columns ? keys : strchr(keys, '?'));
        ink = INK_FAINT;
    }
    add_lines(page, ink);
}

void step_viewer_draw(const StepViewer *viewer, Writer *out, int rows)
{
    const Style *style = &out->style;
    Page page = {&out->text,       style, viewer->timeline, (size_t)style->columns, rows - 1,
                 {.style = *style}};
    if (viewer->shows_help) {
        step_viewer_append_help(&page.words.text);
        add_lines(&page, INK_PLAIN);
    } else {
        add_state(&page);
    }
    buffer_append_repeated(&out->text, "\n", (size_t)page.rows_left);
    page.rows_left = 1;
    add_keys(&page, viewer);
    buffer_free(&page.words.text);
}
