/* A small graph in the terminal, drawn like the history of a repository:
 *
 *     ●─┐  1  [10,11]        L → 2, R → 3
 *     ● │  2  [[5,5],11]     R → 4
 *     ├─○  3  [10,[5,6]]     L → 4
 *     ●    4  [[5,5],[5,6]]  reduced
 *
 * Each state has a row, below all the states that lead to it. A rail runs down to each state
 * from the first step that leads there, and later steps join that rail.
 */
#include "explore/graph/graph_view.h"

#include "base/display.h"
#include "base/wrap.h"
#include "view/terminal/number_style.h"

enum { MOST_DRAWN_STATES = 40, FREE_RAIL = MOST_DRAWN_STATES };

/* What happens to one rail in one row. */
typedef enum { RAIL_NONE, RAIL_PASSES, RAIL_STARTS, RAIL_IS_JOINED, RAIL_USE_COUNT } RailUse;

typedef struct {
    RailUse uses[MOST_DRAWN_STATES];
    size_t own;   /* the rail on which the state stands */
    size_t first; /* the line of its steps runs from this rail to the last */
    size_t last;
} Row;

typedef struct {
    const Graph *graph;
    const Style *style;
    StateId order[MOST_DRAWN_STATES]; /* the state of each row */
    size_t row_of[MOST_DRAWN_STATES];
    Row rows[MOST_DRAWN_STATES];
    size_t rail_count;
    size_t number_width;
} Drawing;

/* A state gets its row once every step that leads to it has been drawn. */
static void order_rows(Drawing *drawing)
{
    const Graph *graph = drawing->graph;
    size_t waiting_for[MOST_DRAWN_STATES] = {0};
    for (size_t i = 0; i < graph->edges.count; i++) {
        waiting_for[graph->edges.items[i]]++;
    }
    size_t rows = 1;
    for (size_t row = 0; row < rows; row++) {
        StateId id = drawing->order[row];
        size_t width = number_text_width(graph->states.items[id].number);
        drawing->number_width = width > drawing->number_width ? width : drawing->number_width;
        drawing->row_of[id] = row;
        for (Edge edge = {.from = id}; graph_next_edge(graph, &edge);) {
            if (--waiting_for[edge.to] == 0) {
                drawing->order[rows++] = edge.to;
            }
        }
    }
}

/* `rails` holds the state that each rail leads to. */
static size_t find_rail(const StateId *rails, StateId id)
{
    size_t rail = 0;
    while (rail < MOST_DRAWN_STATES && rails[rail] != id) {
        rail++;
    }
    return rail;
}

static void lay_step(Row *row, StateId *rails, StateId to)
{
    size_t rail = find_rail(rails, to);
    if (rail == MOST_DRAWN_STATES) {
        rail = rails[row->own] == FREE_RAIL ? row->own : find_rail(rails, FREE_RAIL);
        rails[rail] = to;
        row->uses[rail] = RAIL_STARTS;
    } else if (row->uses[rail] == RAIL_PASSES) {
        row->uses[rail] = RAIL_IS_JOINED;
    }
    row->first = rail < row->first ? rail : row->first;
    row->last = rail > row->last ? rail : row->last;
}

static void lay_rails(Drawing *drawing)
{
    StateId rails[MOST_DRAWN_STATES] = {0};
    for (size_t rail = 1; rail < MOST_DRAWN_STATES; rail++) {
        rails[rail] = FREE_RAIL;
    }
    for (size_t index = 0; index < drawing->graph->states.count; index++) {
        StateId id = drawing->order[index];
        size_t own = find_rail(rails, id);
        Row *row = &drawing->rows[index];
        *row = (Row){.own = own, .first = own, .last = own};
        for (size_t rail = 0; rail < MOST_DRAWN_STATES; rail++) {
            rails[rail] = rail == own ? FREE_RAIL : rails[rail];
            row->uses[rail] = rails[rail] == FREE_RAIL ? RAIL_NONE : RAIL_PASSES;
        }
        for (Edge edge = {.from = id}; graph_next_edge(drawing->graph, &edge);) {
            lay_step(row, rails, edge.to);
        }
        if (row->last >= drawing->rail_count) {
            drawing->rail_count = row->last + 1;
        }
    }
}

static const char *pick(const Style *style, const char *unicode, const char *ascii)
{
    return style->unicode ? unicode : ascii;
}

static const char *rail_glyph(const Row *row, size_t rail, const Style *style)
{
    /* Outside the line of the row's steps, at its left end, along it, and at its right end. */
    static const char *const glyphs[RAIL_USE_COUNT][4] = {
        [RAIL_NONE] = {" ", "─", "─", "─"},
        [RAIL_PASSES] = {"│", "│", "│", "│"},
        [RAIL_STARTS] = {"", "┌", "┬", "┐"},
        [RAIL_IS_JOINED] = {"", "├", "┼", "┤"},
    };
    static const char *const ascii[RAIL_USE_COUNT] = {"-", "|", ".", "+"};
    RailUse use = row->uses[rail];
    if (rail < row->first || rail > row->last) {
        return pick(style, glyphs[use][0], use == RAIL_NONE ? " " : "|");
    }
    size_t place = rail == row->first ? 1 : 2 + (rail == row->last);
    return pick(style, glyphs[use][place], ascii[use]);
}

static void append_rails(Buffer *buffer, const Drawing *drawing, const Row *row, const State *state)
{
    const Style *style = drawing->style;
    for (size_t rail = 0; rail < drawing->rail_count; rail++) {
        if (rail == row->own) {
            buffer_append(buffer,
                          state->is_on_route ? pick(style, "●", "*") : pick(style, "○", "o"));
        } else {
            buffer_append(buffer, rail_glyph(row, rail, style));
        }
        buffer_append(buffer, rail >= row->first && rail < row->last ? pick(style, "─", "-") : " ");
    }
}

static void append_steps(Buffer *buffer, const Drawing *drawing, StateId id)
{
    Edge edge = {.from = id};
    while (graph_next_edge(drawing->graph, &edge)) {
        buffer_append(buffer, edge.seen > 1 ? ", " : "");
        buffer_append(buffer, edge.redex.path.length > 0 ? "" : "root");
        path_append_text(buffer, &edge.redex.path);
        buffer_printf(buffer, " %s %zu", pick(drawing->style, "→", "->"),
                      drawing->row_of[edge.to] + 1);
    }
    buffer_append(buffer, edge.seen > 0 ? "" : "reduced");
}

/* The rails say where the steps lead, so their paths are left out where they would not fit. */
static bool has_room_for_steps(const Drawing *drawing)
{
    Buffer steps = {0};
    size_t widest = 0;
    for (StateId id = 0; id < drawing->graph->states.count; id++) {
        buffer_truncate(&steps, 0);
        append_steps(&steps, drawing, id);
        size_t width = display_character_count(steps.text, steps.length);
        widest = width > widest ? width : widest;
    }
    buffer_free(&steps);
    return 2 * drawing->rail_count + 6 + drawing->number_width + widest <=
           (size_t)drawing->style->columns;
}

static void append_rows(Buffer *buffer, const Drawing *drawing)
{
    const Graph *graph = drawing->graph;
    bool shows_steps = has_room_for_steps(drawing);
    for (size_t index = 0; index < graph->states.count; index++) {
        const State *state = &graph->states.items[drawing->order[index]];
        append_rails(buffer, drawing, &drawing->rows[index], state);
        buffer_printf(buffer, "%2zu  ", index + 1);
        number_append_styled(buffer, state->number, &graph->rules, drawing->style);
        if (shows_steps) {
            buffer_append_repeated(buffer, " ",
                                   drawing->number_width + 2 - number_text_width(state->number));
            append_steps(buffer, drawing, drawing->order[index]);
        }
        buffer_append_char(buffer, '\n');
    }
}

void graph_append_drawing(Buffer *buffer, const Graph *graph, const Style *style)
{
    if (!graph->is_whole || graph->states.count > MOST_DRAWN_STATES) {
        return;
    }
    Drawing drawing = {.graph = graph, .style = style};
    order_rows(&drawing);
    lay_rails(&drawing);
    buffer_append_char(buffer, '\n');
    append_rows(buffer, &drawing);
    Buffer legend = {0};
    buffer_printf(&legend, "(steps run downwards; %s is on the %s strategy's path)",
                  pick(style, "●", "*"), graph->rules.strategy->name);
    wrap_append(buffer, buffer_text(&legend), 0, (size_t)style->columns);
    buffer_free(&legend);
}
