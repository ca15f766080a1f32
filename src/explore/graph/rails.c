/* Each state has a row, below all the states that lead to it. A rail runs down to each state from
 * the first step that leads there, and later steps join that rail. With a cycle no such order
 * exists: the rows go by distance from the start, and steps that lead back up get no rail. */
#include "explore/graph/rails.h"

#include "base/display.h"
#include "view/narration.h"
#include "view/terminal/number_style.h"

enum { MOST_DRAWN_STATES = 40, FREE_RAIL = MOST_DRAWN_STATES };

/* What happens to one rail in one row. */
typedef enum { RAIL_NONE, RAIL_PASSES, RAIL_STARTS, RAIL_IS_JOINED, RAIL_USE_COUNT } RailUse;

typedef struct {
    RailUse uses[MOST_DRAWN_STATES];
    size_t own;   /* the rail on which the state stands */
    size_t first; /* the line of its steps runs from this rail to the last */
    size_t last;
} RailRow;

typedef struct {
    const Graph *graph;
    const Style *style;
    StateId order[MOST_DRAWN_STATES]; /* the state of each row */
    size_t row_of[MOST_DRAWN_STATES];
    RailRow rows[MOST_DRAWN_STATES];
    Buffer steps[MOST_DRAWN_STATES]; /* in words, for each row */
    bool has_cycle;
    size_t rail_count;
    size_t number_width;
} RailMap;

/* A state gets its row once every step that leads to it has been drawn. */
static void order_rows(RailMap *map)
{
    const Graph *graph = map->graph;
    size_t waiting_for[MOST_DRAWN_STATES] = {0};
    for (size_t i = 0; i < graph->edges.count; i++) {
        waiting_for[graph->edges.items[i]]++;
    }
    size_t rows = 1;
    for (size_t row = 0; row < rows; row++) {
        StateId id = map->order[row];
        size_t width = number_text_width(graph->states.items[id].number);
        map->number_width = width > map->number_width ? width : map->number_width;
        map->row_of[id] = row;
        for (GraphEdge edge = {.from = id}; graph_next_edge(graph, &edge);) {
            if (map->has_cycle ? edge.to == rows : --waiting_for[edge.to] == 0) {
                map->order[rows++] = edge.to;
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

static void lay_step(RailRow *row, StateId *rails, StateId to)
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

static void lay_rails(RailMap *map)
{
    StateId rails[MOST_DRAWN_STATES] = {0};
    for (size_t rail = 1; rail < MOST_DRAWN_STATES; rail++) {
        rails[rail] = FREE_RAIL;
    }
    for (size_t index = 0; index < map->graph->states.count; index++) {
        StateId id = map->order[index];
        size_t own = find_rail(rails, id);
        RailRow *row = &map->rows[index];
        *row = (RailRow){.own = own, .first = own, .last = own};
        for (size_t rail = 0; rail < MOST_DRAWN_STATES; rail++) {
            rails[rail] = rail == own ? FREE_RAIL : rails[rail];
            row->uses[rail] = rails[rail] == FREE_RAIL ? RAIL_NONE : RAIL_PASSES;
        }
        for (GraphEdge edge = {.from = id}; graph_next_edge(map->graph, &edge);) {
            if (map->row_of[edge.to] > index) {
                lay_step(row, rails, edge.to);
            }
        }
        if (row->last >= map->rail_count) {
            map->rail_count = row->last + 1;
        }
    }
}

static const char *pick(const Style *style, const char *unicode, const char *ascii)
{
    return style->unicode ? unicode : ascii;
}

static const char *rail_glyph(const RailRow *row, size_t rail, const Style *style)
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

static void append_rails(Buffer *buffer, const RailMap *map, const RailRow *row,
                         const GraphState *state)
{
    const Style *style = map->style;
    for (size_t rail = 0; rail < map->rail_count; rail++) {
        if (rail == row->own) {
            buffer_append(buffer,
                          state->is_on_route ? pick(style, "●", "*") : pick(style, "○", "o"));
        } else {
            buffer_append(buffer, rail_glyph(row, rail, style));
        }
        buffer_append(buffer, rail >= row->first && rail < row->last ? pick(style, "─", "-") : " ");
    }
}

static void append_steps(Buffer *buffer, const RailMap *map, StateId id)
{
    GraphEdge edge = {.from = id};
    while (graph_next_edge(map->graph, &edge)) {
        buffer_append(buffer, edge.seen > 1 ? ", " : "");
        buffer_append(buffer, edge.redex.path.length > 0 ? "" : "root");
        path_append_text(buffer, &edge.redex.path);
        buffer_printf(buffer, " %s %zu", pick(map->style, "→", "->"), map->row_of[edge.to] + 1);
    }
    if (edge.seen == 0) {
        buffer_append(buffer, map->graph->rules.system ? "normal form" : "reduced");
    }
}

static size_t width_of(const Buffer *text)
{
    return display_character_count(buffer_text(text), text->length);
}

/* Returns the width of the widest. If the rails say it all and there is no room, none is worded. */
static size_t word_steps(RailMap *map)
{
    size_t count = map->graph->states.count;
    size_t widest = 0;
    for (size_t row = 0; row < count; row++) {
        append_steps(&map->steps[row], map, map->order[row]);
        widest = width_of(&map->steps[row]) > widest ? width_of(&map->steps[row]) : widest;
    }
    size_t columns = 2 * map->rail_count + 6 + map->number_width + widest;
    return map->has_cycle || columns <= (size_t)map->style->columns ? widest : 0;
}

static bool write_rows(Writer *out, RailMap *map, Annotator *annotator, Error *error)
{
    const Graph *graph = map->graph;
    size_t steps_width = word_steps(map);
    Buffer note = {0};
    for (size_t row = 0; row < graph->states.count; row++) {
        const GraphState *state = &graph->states.items[map->order[row]];
        if (!annotator_note(annotator, state->number, &note, error)) {
            break;
        }
        append_rails(&out->text, map, &map->rows[row], state);
        buffer_printf(&out->text, "%2zu  ", row + 1);
        number_append_styled(&out->text, state->number, &graph->rules, &out->style);
        size_t gap = map->number_width + 2 - number_text_width(state->number);
        if (steps_width > 0) {
            buffer_printf(&out->text, "%*s%s", (int)gap, "", buffer_text(&map->steps[row]));
            gap = steps_width + 2 - width_of(&map->steps[row]);
        }
        if (note.length > 0) {
            buffer_printf(&out->text, "%*s%s", (int)gap, "", buffer_text(&note));
        }
        buffer_append_char(&out->text, '\n');
    }
    buffer_free(&note);
    return error->class == ERROR_NONE;
}

static void write_legend(Writer *out, const RailMap *map)
{
    const Rules *rules = &map->graph->rules;
    Paragraph legend = writer_begin_paragraph(out);
    buffer_printf(&out->text, "(%s; %s is on ",
                  map->has_cycle ? "only the steps that run downwards are drawn"
                                 : "steps run downwards",
                  pick(&out->style, "●", "*"));
    if (rules->system) {
        buffer_append(&out->text, "the path of first choices)");
    } else {
        narrate_chooser(&out->text, rules);
        buffer_append(&out->text, "'s path)");
    }
    writer_end_paragraph(out, legend);
}

bool rails_write(Writer *out, const Graph *graph, bool has_cycle, Annotator *annotator,
                 Error *error)
{
    if (!graph->is_whole || graph->states.count > MOST_DRAWN_STATES) {
        return true;
    }
    RailMap map = {.graph = graph, .style = &out->style, .has_cycle = has_cycle};
    order_rows(&map);
    lay_rails(&map);
    buffer_append_char(&out->text, '\n');
    bool is_written = write_rows(out, &map, annotator, error);
    if (is_written) {
        write_legend(out, &map);
    }
    for (size_t row = 0; row < graph->states.count; row++) {
        buffer_free(&map.steps[row]);
    }
    return is_written;
}
