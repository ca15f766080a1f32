/* A comparison as text: a column for each reduction, or where those would not fit, a line for each
 * at every step. Where one parts from the first, ">" stands in the margin and carets under it. */
#include "explore/compare/comparison.h"

#include "base/display.h"
#include "view/terminal/number_style.h"
#include "view/terminal/underline.h"

#include <string.h>

enum { STEP_COLUMNS = 8, COLUMN_GAP = 3 };

static const char ended[] = "(ended)";

typedef struct {
    const Comparison *comparison;
    Writer *out;
    size_t widths[MAX_COMPARED_RULES]; /* of each column, with its gap */
    size_t name_width;
} Table;

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static size_t width_of(const char *name)
{
    return display_character_count(name, strlen(name));
}

/* Whether the columns fit. A file may be scrolled, so it has more room than a screen. */
static bool measure(Table *table)
{
    const Comparison *comparison = table->comparison;
    size_t total = STEP_COLUMNS;
    for (size_t i = 0; i < comparison->count; i++) {
        const ComparedReduction *reduction = &comparison->reductions[i];
        size_t width = larger(width_of(reduction->name), strlen(ended));
        table->name_width = larger(table->name_width, width_of(reduction->name));
        for (size_t step = 0; step < comparison->rows && compared_event(reduction, step); step++) {
            width = larger(width, number_text_width(compared_event(reduction, step)->after));
        }
        table->widths[i] = width + COLUMN_GAP;
        total += table->widths[i];
    }
    const Style *style = &table->out->style;
    bool has_notes = compared_event(&comparison->reductions[0], 0)->note != NULL;
    return !has_notes && total - COLUMN_GAP <= (size_t)style->columns * (style->is_screen ? 1 : 2);
}

static void write_step_number(const Table *table, size_t step)
{
    bool is_parting = false;
    for (size_t i = 0; i < table->comparison->count; i++) {
        is_parting |= table->comparison->reductions[i].parting == step;
    }
    buffer_printf(&table->out->text, "%c%*zu  ", is_parting ? '>' : ' ', STEP_COLUMNS - 3, step);
}

/* A reduction's state after a step, which is empty if there is nothing to say. */
static Grid cell_of(const Table *table, const ComparedReduction *reduction, size_t step)
{
    const Event *event = compared_event(reduction, step);
    const Event *first = compared_event(&table->comparison->reductions[0], step);
    if (!event) {
        Grid grid = {0};
        bool has_just_ended = compared_event(reduction, step - 1) && !reduction->limit.class;
        grid_write(&grid, (Point){0, 0}, has_just_ended ? ended : "", INK_FAINT);
        return grid;
    }
    if (step == reduction->parting) {
        return underline_differences(event->after, first ? first->after : event->before,
                                     reduction->rules);
    }
    return number_text_grid(event->after, reduction->rules);
}

static void write_names(const Table *table)
{
    Writer *out = table->out;
    buffer_printf(&out->text, "%*s  ", STEP_COLUMNS - 2, "step");
    for (size_t i = 0; i < table->comparison->count; i++) {
        const char *name = table->comparison->reductions[i].name;
        bool is_last = i + 1 == table->comparison->count;
        ink_append(&out->text, name, INK_STRONG, &out->style);
        buffer_append_repeated(&out->text, " ", is_last ? 0 : table->widths[i] - width_of(name));
    }
    buffer_append_char(&out->text, '\n');
}

static void write_side_by_side(const Table *table, size_t step)
{
    Grid row = {0};
    size_t column = 0;
    for (size_t i = 0; i < table->comparison->count; i++) {
        Grid cell = cell_of(table, &table->comparison->reductions[i], step);
        grid_paste(&row, &cell, (int)column);
        column += table->widths[i];
        grid_free(&cell);
    }
    write_step_number(table, step);
    underline_write(table->out, &row, STEP_COLUMNS);
    grid_free(&row);
}

/* Goes on from the step's number, or from as many blanks. */
static void write_named_line(const Table *table, const char *name, const Grid *cell,
                             const Event *event)
{
    Writer *out = table->out;
    size_t indent = STEP_COLUMNS + table->name_width + 2;
    ink_append(&out->text, name, INK_STRONG, &out->style);
    buffer_append_repeated(&out->text, " ", table->name_width + 2 - width_of(name));
    underline_write(out, cell, indent);
    if (event && event->note) {
        buffer_append_repeated(&out->text, " ", indent);
        writer_say(out, "%s", event->note);
    }
}

static void write_stacked(const Table *table, size_t step)
{
    const Comparison *comparison = table->comparison;
    bool is_shared = step > 0;
    for (size_t i = 0; i < comparison->count; i++) {
        const ComparedReduction *reduction = &comparison->reductions[i];
        is_shared &= step < reduction->parting && compared_event(reduction, step);
    }
    write_step_number(table, step);
    size_t lines = 0;
    for (size_t i = 0; i < (is_shared ? 1 : comparison->count); i++) {
        const ComparedReduction *reduction = &comparison->reductions[i];
        Grid cell = cell_of(table, reduction, step);
        if (cell.rows.count > 0) {
            buffer_append_repeated(&table->out->text, " ", lines++ > 0 ? STEP_COLUMNS : 0);
            write_named_line(table, is_shared ? "all" : reduction->name, &cell,
                             compared_event(reduction, step));
        }
        grid_free(&cell);
    }
}

static void write_summary(const Comparison *comparison, Writer *out)
{
    buffer_append_char(&out->text, '\n');
    for (size_t i = 1; i < comparison->count; i++) {
        Paragraph parting = writer_begin_paragraph(out);
        comparison_append_parting(&out->text, comparison, &comparison->reductions[i]);
        writer_end_paragraph(out, parting);
    }
    for (size_t i = 0; i < comparison->count; i++) {
        Paragraph ending = writer_begin_paragraph(out);
        compared_append_ending(&out->text, &comparison->reductions[i]);
        writer_end_paragraph(out, ending);
    }
    writer_say(out, "%s", comparison_conclusion(comparison));
}

bool comparison_write_text(const Comparison *comparison, Error *error)
{
    Table table = {comparison, comparison->canvas->out, .name_width = strlen("all")};
    bool fits = measure(&table);
    canvas_write_rules(comparison->canvas);
    if (fits) {
        write_names(&table);
    } else {
        buffer_printf(&table.out->text, "%*s\n", STEP_COLUMNS - 2, "step");
    }
    for (size_t step = 0; step < comparison->rows; step++) {
        if (fits) {
            write_side_by_side(&table, step);
        } else {
            write_stacked(&table, step);
        }
        if (!writer_flush(table.out, error)) {
            return false;
        }
    }
    write_summary(comparison, table.out);
    return writer_flush(table.out, error);
}
