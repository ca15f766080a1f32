#include "course/questions/page_text.h"

#include "base/wrap.h"
#include "explore/graph/graph_view.h"

#include <string.h>

enum { MOST_GRAPH_STATES = 100 };

static Style beside(const char *margin, const Style *style)
{
    Style narrower = *style;
    narrower.columns = (int)style_prose_columns(style);
    int taken = (int)strlen(margin);
    narrower.columns -= narrower.columns > taken ? taken : 0;
    return narrower;
}

Style page_indented(const Style *style)
{
    return beside(PAGE_INDENT, style);
}

void page_append_lines(Buffer *buffer, const char *margin, const char *text)
{
    Source rest = source_from_string("", text);
    for (Source line; source_take_line(&rest, &line);) {
        buffer_append_bytes(buffer, margin,
                            line.length > 0 ? strlen(margin) : strcspn(margin, " "));
        buffer_append_bytes(buffer, line.text, line.length);
        buffer_append_char(buffer, '\n');
    }
}

void page_append_prose(Buffer *buffer, const char *margin, const char *text, const Style *style)
{
    Buffer lines = {0};
    wrap_append(&lines, text, 0, (size_t)beside(margin, style).columns);
    page_append_lines(buffer, margin, buffer_text(&lines));
    buffer_free(&lines);
}

Drawing page_drawing(const Number *number, bool takes_steps)
{
    static Rules without_explosions;
    without_explosions = puzzle_rules;
    without_explosions.depth = MAX_NESTING;
    bool has_line = takes_steps && number_height(number) >= puzzle_rules.depth;
    return (Drawing){.number = number, .rules = has_line ? &puzzle_rules : &without_explosions};
}

void page_append_tree(Buffer *buffer, const char *margin, const Drawing *drawing,
                      const Style *style)
{
    Style narrower = beside(margin, style);
    Buffer lines = {0};
    draw_text(&lines, drawing, &narrower);
    page_append_lines(buffer, margin, buffer_text(&lines));
    buffer_free(&lines);
}

void page_append_view(Buffer *buffer, NumberView *view, const Number *number, const Style *style)
{
    Writer out = {.text = *buffer, .style = *style};
    Error ignored = {0};
    view(number, &(Canvas){&out, puzzle_rules}, &ignored);
    error_clear(&ignored);
    *buffer = out.text;
}

bool page_write_graph(const Number *number, const Canvas *canvas, Error *error)
{
    Graph graph;
    if (!graph_explore(&graph, number, &(Reducer){.rules = canvas->rules}, MOST_GRAPH_STATES,
                       error)) {
        return false;
    }
    bool is_written =
        graph_follow_strategy(&graph, error) && graph_write_report(&graph, canvas, error);
    graph_free(&graph);
    return is_written;
}
