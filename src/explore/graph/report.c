#include "explore/graph/graph_view.h"

#include "explore/graph/rails.h"
#include "explore/graph/survey.h"
#include "view/narration.h"
#include "view/terminal/number_style.h"
#include "view/terminal/underline.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Writer *out;
    const Graph *graph;
    Annotator *annotator;
    Survey survey;
} GraphReport;

static const Number *number_of(const GraphReport *report, StateId id)
{
    return report->graph->states.items[id].number;
}

static void append_number(const GraphReport *report, const char *before, const Number *number)
{
    buffer_append(&report->out->text, before);
    number_append_styled(&report->out->text, number, &report->graph->rules, &report->out->style);
}

static void write_size(const GraphReport *report)
{
    const Graph *graph = report->graph;
    Buffer *text = &report->out->text;
    if (graph->rules.system) {
        writer_say(report->out, "not the puzzle's rules: by %s", graph->rules.system->name);
    } else if (!rules_are_puzzle(&graph->rules)) {
        Paragraph changes = writer_begin_paragraph(report->out);
        buffer_append(text, "not the puzzle's rules: ");
        rules_append_changes(text, &graph->rules);
        writer_end_paragraph(report->out, changes);
    }
    buffer_append(text, graph->is_whole ? "" : "stopped at ");
    buffer_append_count(text, graph->states.count, "state");
    if (graph->is_whole) {
        buffer_append(text, ", ");
        buffer_append_count(text, graph->normal_forms.count, "normal form");
    } else {
        buffer_append(text, "; the rest is unknown (`set states = N` looks further)");
    }
    buffer_append_char(text, '\n');
}

/* The magnitude means nothing in a System. */
static bool append_magnitude(const GraphReport *report, const Number *form, Error *error)
{
    int64_t magnitude = 0;
    if (report->graph->rules.system) {
        return true;
    }
    if (!rules_magnitude(&report->graph->rules, form, &magnitude, error)) {
        return false;
    }
    size_t width = strlen("normal form , magnitude ") + number_text_width(form) +
                   integer_text_width(magnitude);
    bool fits = width <= (size_t)report->out->style.columns;
    buffer_printf(&report->out->text, "%smagnitude %" PRId64, fits ? ", " : "\n  ", magnitude);
    return true;
}

static bool write_form(const GraphReport *report, const Number *form, Error *error)
{
    const Graph *graph = report->graph;
    Writer *out = report->out;
    Buffer note = {0};
    bool is_written = annotator_note(report->annotator, form, &note, error);
    if (is_written) {
        append_number(report, "\nnormal form ", form);
        is_written = append_magnitude(report, form, error);
        buffer_append_char(&out->text, '\n');
    }
    Indent indent = writer_indent(out, "  ");
    if (is_written && note.length > 0) {
        writer_say(out, "%s", buffer_text(&note));
    }
    if (is_written && graph->route_end && number_equal(form, graph->route_end)) {
        Paragraph route = writer_begin_paragraph(out);
        narrate_chooser(&out->text, &graph->rules);
        buffer_append(&out->text, " reaches it in ");
        buffer_append_count(&out->text, graph->route_steps, "step");
        writer_end_paragraph(out, route);
    }
    writer_outdent(out, indent);
    buffer_free(&note);
    return is_written;
}

static void write_shortest_path(const GraphReport *report, StateId end)
{
    const Graph *graph = report->graph;
    Writer *out = report->out;
    StateIds backwards = {0};
    for (StateId id = end; id != 0; id = graph->states.items[id].parent) {
        ARRAY_PUSH(&backwards, id);
    }
    Indent indent = writer_indent(out, "  ");
    Paragraph path = writer_begin_paragraph(out);
    buffer_append(&out->text, "shortest path, ");
    buffer_append_count(&out->text, backwards.count, "step");
    for (size_t i = backwards.count; i > 0; i--) {
        StateId to = backwards.items[i - 1];
        GraphEdge edge = graph_edge_between(graph, graph->states.items[to].parent, to);
        buffer_append(&out->text, i == backwards.count ? ": " : ", ");
        graph_append_move(&out->text, &edge.redex);
    }
    writer_end_paragraph(out, path);
    writer_outdent(out, indent);
    free(backwards.items);
}

/* Whether the strategy reaches a normal form that the bound kept out of the graph. */
static bool has_form_beyond(const Graph *graph)
{
    for (size_t i = 0; i < graph->normal_forms.count; i++) {
        if (graph->states.items[graph->normal_forms.items[i]].is_on_route) {
            return false;
        }
    }
    return graph->route_end && is_normal_ending(graph->route_end, &graph->rules);
}

static bool write_forms(const GraphReport *report, Error *error)
{
    const Graph *graph = report->graph;
    for (size_t i = 0; i < graph->normal_forms.count; i++) {
        StateId id = graph->normal_forms.items[i];
        if (!write_form(report, number_of(report, id), error)) {
            return false;
        }
        write_shortest_path(report, id);
        if (!writer_flush(report->out, error)) {
            return false;
        }
    }
    return !has_form_beyond(graph) || write_form(report, graph->route_end, error);
}

static void write_stray_route(const GraphReport *report)
{
    const Graph *graph = report->graph;
    Writer *out = report->out;
    bool stops_early = graph->route_end && !is_normal_ending(graph->route_end, &graph->rules);
    if (!stops_early && !graph->route_goes_round && !graph->route_is_cut_short) {
        return;
    }
    buffer_append_char(&out->text, '\n');
    Paragraph paragraph = writer_begin_paragraph(out);
    narrate_chooser(&out->text, &graph->rules);
    if (stops_early) {
        append_number(report, " stops at ", graph->route_end);
        buffer_append(&out->text, ", which is not reduced");
    } else {
        buffer_append(&out->text, graph->route_goes_round ? " comes back to a state after "
                                                          : " meets a limit after ");
        buffer_append_count(&out->text, graph->route_steps, "step");
    }
    writer_end_paragraph(out, paragraph);
}

static void write_cycle(const GraphReport *report)
{
    Writer *out = report->out;
    buffer_append(&out->text, "\na cycle of ");
    buffer_append_count(&out->text, report->survey.cycle.count, "step");
    buffer_append(&out->text, ", so some order never ends\n  ");
    Paragraph states = writer_begin_paragraph(out);
    survey_append_cycle(&out->text, &report->survey, report->graph,
                        out->style.unicode ? "→" : "->");
    writer_end_paragraph(out, states);
}

static void write_branch(const GraphReport *report, const ForkBranch *branch)
{
    const Graph *graph = report->graph;
    Writer *out = report->out;
    GraphEdge edge = graph_edge_between(graph, report->survey.fork, branch->next);
    bool is_trap = graph->states.items[branch->end].edge_count > 0;
    graph_append_move(&out->text, &edge.redex);
    append_number(report, " gives ", number_of(report, branch->next));
    if (is_trap) {
        append_number(report, "\n  which never ends, and can always reach ",
                      number_of(report, branch->end));
    } else if (branch->end != branch->next) {
        append_number(report, "\n  which can end only in ", number_of(report, branch->end));
    } else {
        buffer_append(&out->text, "\n  which is a normal form");
    }
    buffer_append_char(&out->text, '\n');
}

static void write_fork(const GraphReport *report)
{
    const Survey *survey = &report->survey;
    Writer *out = report->out;
    const Number *state = number_of(report, survey->fork);
    Grid grid = number_text_grid(state, &report->graph->rules);
    Path paths[2];
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        paths[i] =
            graph_edge_between(report->graph, survey->fork, survey->branches[i].next).redex.path;
    }
    /* One may lie inside the other, and must not be hidden by it. */
    size_t outer = paths[1].length < paths[0].length;
    underline_span(&grid, number_text_span(state, &paths[outer]), outer == 0 ? '^' : '~',
                   INK_STRONG);
    underline_span(&grid, number_text_span(state, &paths[!outer]), outer == 0 ? '~' : '^',
                   INK_STRONG);
    buffer_append(&out->text, "\na fork that never rejoins\n");
    Indent indent = writer_indent(out, "  ");
    underline_write(out, &grid, 0);
    for (size_t i = 0; i < COUNT_OF(survey->branches); i++) {
        write_branch(report, &survey->branches[i]);
    }
    writer_outdent(out, indent);
    grid_free(&grid);
}

/* Two ends settle the question even in part of a graph. One does not. */
static const char *conclusion(const GraphReport *report)
{
    const Graph *graph = report->graph;
    if (graph->normal_forms.count + has_form_beyond(graph) + report->survey.traps > 1) {
        return "not confluent: the result depends on the order of the steps";
    }
    if (!graph->is_whole) {
        return "unknown whether another order of steps ends in another number";
    }
    if (report->survey.traps > 0) {
        return "no order of steps ever ends";
    }
    return report->survey.cycle.count > 0
               ? "confluent: every order of steps that ends does so in the same number"
               : "confluent: every order of steps ends in the same number";
}

static bool write_report(Writer *out, const Graph *graph, bool has_drawing, Annotator *annotator,
                         Error *error)
{
    GraphReport report = {out, graph, annotator, survey_graph(graph)};
    bool has_cycle = report.survey.cycle.count > 0;
    write_size(&report);
    bool is_written = (!has_drawing || rails_write(out, graph, has_cycle, annotator, error)) &&
                      write_forms(&report, error);
    if (is_written) {
        write_stray_route(&report);
        if (has_cycle) {
            write_cycle(&report);
        }
        if (report.survey.fork != NO_STATE) {
            write_fork(&report);
        }
        buffer_append_char(&out->text, '\n');
        writer_say(out, "%s", conclusion(&report));
    }
    survey_free(&report.survey);
    return is_written && writer_flush(out, error);
}

bool graph_write_text(Writer *out, const Graph *graph, Annotator *annotator, Error *error)
{
    return write_report(out, graph, true, annotator, error);
}

bool graph_write_summary(Writer *out, const Graph *graph, Annotator *annotator, Error *error)
{
    return write_report(out, graph, false, annotator, error);
}
