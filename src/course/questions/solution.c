#include "course/questions/solution.h"

#include "mistakes/run.h"
#include "text/number_writer.h"
#include "view/narration.h"
#include "view/terminal/ink.h"
#include "view/terminal/number_style.h"
#include "view/working.h"

#include <inttypes.h>

/* Moves the text into the solution. */
static void add(Solution *solution, PassageKind kind, Buffer *text)
{
    Passage passage = {kind, buffer_take(text)};
    ARRAY_PUSH(solution, passage);
}

static void add_number(Solution *solution, const Number *number)
{
    Buffer text = {0};
    number_append_text(&text, number);
    add(solution, PASSAGE_ANSWER, &text);
}

static void add_prose(Solution *solution, const Event *event, const Rules *rules)
{
    Buffer text = {0};
    narrate_step(&text, event, rules, ' ');
    add(solution, PASSAGE_PROSE, &text);
}

/* A question's steps are few and small, so none can fail. */
static void add_steps(Solution *solution, const Question *question)
{
    Number *state = number_retain(question->number);
    if (question->kind == QUESTION_ADD) {
        add_prose(solution, &(Event){.action = ACTION_ADD, .after = state}, &question->rules);
        add_number(solution, state);
    }
    Redex redex = {0};
    for (int i = 0;
         i < question->points && redex_choose(state, &question->rules, &redex, &(Error){0}); i++) {
        Event event;
        Number *next = step_fire(state, &puzzle_rules, &redex, &event, &(Error){0});
        add_prose(solution, &event, &question->rules);
        add_number(solution,
                   question->kind == QUESTION_REDEX ? path_follow(state, &redex.path) : next);
        number_release(state);
        state = next;
    }
    number_release(state);
}

/* Every part on the way down from the root, each under its place in the one above. */
static void add_descent(Solution *solution, const Question *question)
{
    Buffer text = {0};
    for (int depth = 0; depth <= question->path.length; depth++) {
        Path path = question->path;
        path.length = depth;
        buffer_printf(&text, "depth %d  ", depth);
        path_append_text(&text, &path);
        size_t gap = (size_t)(question->path.length - depth) + 2;
        buffer_append_repeated(&text, " ", gap + number_text_span(question->number, &path).start);
        number_append_text(&text, path_follow(question->number, &path));
        buffer_append_char(&text, '\n');
    }
    add(solution, PASSAGE_FIGURE, &text);
}

static void add_integer(Solution *solution, int64_t value)
{
    Buffer text = {0};
    buffer_append_integer(&text, value);
    add(solution, PASSAGE_ANSWER, &text);
}

static void add_working(Solution *solution, const Number *number)
{
    Buffer text = {0};
    narrate_weights(&text, &puzzle_rules);
    add(solution, PASSAGE_PROSE, &text);
    Working working;
    working_start(&working, number, &puzzle_rules, &(Error){0});
    while (working_next(&working)) {
        number_append_text(&text, working.pair);
        buffer_append(&text, " gives ");
        working_append_sum(&text, &working, "*");
        add(solution, PASSAGE_PROSE, &text);
    }
}

static void add_totals(Solution *solution, const Number *number)
{
    Buffer text = {0};
    buffer_printf(&text, "The leaves add up to %" PRId64 " at the start.", total_of_leaves(number));
    add(solution, PASSAGE_PROSE, &text);
    Number *state = number_retain(number);
    for (Redex redex; redex_due(state, &redex);) {
        Number *next = run_next(&puzzle_rules, state);
        int64_t lost = total_of_leaves(state) - total_of_leaves(next);
        narrate_redex(&text, state, &redex);
        if (lost > 0) {
            buffer_printf(&text, ", and %" PRId64 " is lost off the end.", lost);
        } else {
            buffer_append(&text, ", which keeps the total.");
        }
        add(solution, PASSAGE_PROSE, &text);
        number_release(state);
        state = next;
    }
    number_release(state);
}

/* The steps of a shortest way from the start to a state. */
static void add_route(Solution *solution, const Graph *graph, StateId end)
{
    GraphEdge edge = graph_edge_between(graph, graph->states.items[end].parent, end);
    if (edge.from != 0) {
        add_route(solution, graph, edge.from);
    }
    Buffer text = {0};
    buffer_append(&text, edge.from == 0 ? "From the start, " : "Then ");
    narrate_redex(&text, graph->states.items[edge.from].number, &edge.redex);
    buffer_append(&text, graph->states.items[end].edge_count > 0 ? "." : ", and it is reduced.");
    add(solution, PASSAGE_PROSE, &text);
    add_number(solution, graph->states.items[end].number);
}

static void add_normal_forms(Solution *solution, const Number *number)
{
    Graph graph = question_graph(number);
    for (size_t i = 0; i < graph.normal_forms.count; i++) {
        add_route(solution, &graph, graph.normal_forms.items[i]);
    }
    graph_free(&graph);
}

Solution solution_work_out(const Question *question)
{
    Solution solution = {0};
    switch (question->kind) {
    case QUESTION_PLACE:
        add_descent(&solution, question);
        add_number(&solution, path_follow(question->number, &question->path));
        break;
    case QUESTION_DEPTH:
        add_descent(&solution, question);
        add_integer(&solution, question->integer);
        break;
    case QUESTION_MAGNITUDE:
        add_working(&solution, question->number);
        add_integer(&solution, question->integer);
        break;
    case QUESTION_TOTAL:
        add_totals(&solution, question->number);
        add_integer(&solution, question->integer);
        break;
    case QUESTION_NORMAL_FORMS:
        add_normal_forms(&solution, question->number);
        break;
    case QUESTION_REDEX:
    case QUESTION_NEXT:
    case QUESTION_REDUCE:
    case QUESTION_ADD:
        add_steps(&solution, question);
        break;
    }
    return solution;
}

void solution_free(Solution *solution)
{
    for (size_t i = 0; i < solution->count; i++) {
        free(solution->items[i].text);
    }
    free(solution->items);
    *solution = (Solution){0};
}

void solution_write(Writer *out, const Question *question)
{
    Indent indent = writer_indent(out, "  ");
    Solution solution = solution_work_out(question);
    for (size_t i = 0; i < solution.count; i++) {
        const Passage *passage = &solution.items[i];
        if (passage->kind == PASSAGE_PROSE) {
            writer_say(out, "%s", passage->text);
        } else if (passage->kind == PASSAGE_FIGURE) {
            buffer_append(&out->text, passage->text);
        } else {
            buffer_append(&out->text, "=> ");
            ink_append(&out->text, passage->text, INK_STRONG, &out->style);
            buffer_append_char(&out->text, '\n');
        }
    }
    solution_free(&solution);
    writer_outdent(out, indent);
}
