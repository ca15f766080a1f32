#include "course/questions/solution.h"

#include "mistakes/run.h"
#include "text/number_text.h"
#include "view/narration.h"
#include "view/terminal/ink.h"
#include "view/terminal/number_style.h"
#include "view/working.h"

#include <inttypes.h>

typedef struct {
    Writer *out;
    PassageSetter *set;
    Buffer text; /* of the next passage */
} Solution;

static void end_passage(Solution *solution, PassageKind kind)
{
    solution->set(solution->out, kind, buffer_text(&solution->text));
    buffer_truncate(&solution->text, 0);
}

static void add_number(Solution *solution, const Number *number)
{
    number_append_text(&solution->text, number);
    end_passage(solution, PASSAGE_ANSWER);
}

static void add_integer(Solution *solution, int64_t value)
{
    buffer_append_integer(&solution->text, value);
    end_passage(solution, PASSAGE_ANSWER);
}

static void add_prose(Solution *solution, const Event *event, const Rules *rules)
{
    narrate_step(&solution->text, event, rules, ' ');
    end_passage(solution, PASSAGE_PROSE);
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
    Buffer *text = &solution->text;
    for (int depth = 0; depth <= question->path.length; depth++) {
        Path path = question->path;
        path.length = depth;
        buffer_printf(text, "depth %d  ", depth);
        path_append_text(text, &path);
        size_t gap = (size_t)(question->path.length - depth) + 2;
        buffer_append_repeated(text, " ", gap + number_text_span(question->number, &path).start);
        number_append_text(text, path_follow(question->number, &path));
        buffer_append_char(text, '\n');
    }
    end_passage(solution, PASSAGE_FIGURE);
}

static void add_working(Solution *solution, const Number *number)
{
    Buffer *text = &solution->text;
    narrate_weights(text, &puzzle_rules);
    end_passage(solution, PASSAGE_PROSE);
    Working working;
    working_start(&working, number, &puzzle_rules, &(Error){0});
    while (working_next(&working)) {
        number_append_text(text, working.pair);
        buffer_append(text, " gives ");
        working_append_sum(text, &working, "*");
        end_passage(solution, PASSAGE_PROSE);
    }
}

static void add_totals(Solution *solution, const Number *number)
{
    Buffer *text = &solution->text;
    buffer_printf(text, "The leaves add up to %" PRId64 " at the start.", total_of_leaves(number));
    end_passage(solution, PASSAGE_PROSE);
    Number *state = number_retain(number);
    for (Redex redex; redex_due(state, &redex);) {
        Number *next = run_next(&puzzle_rules, state);
        int64_t lost = total_of_leaves(state) - total_of_leaves(next);
        narrate_redex(text, state, &redex);
        if (lost > 0) {
            buffer_printf(text, ", and %" PRId64 " is lost off the end.", lost);
        } else {
            buffer_append(text, ", which keeps the total.");
        }
        end_passage(solution, PASSAGE_PROSE);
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
    Buffer *text = &solution->text;
    buffer_append(text, edge.from == 0 ? "From the start, " : "Then ");
    narrate_redex(text, graph->states.items[edge.from].number, &edge.redex);
    buffer_append(text, graph->states.items[end].edge_count > 0 ? "." : ", and it is reduced.");
    end_passage(solution, PASSAGE_PROSE);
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

void solution_set(Writer *out, const Question *question, PassageSetter *set)
{
    Solution solution = {out, set, {0}};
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
    buffer_free(&solution.text);
}

static void set_on_screen(Writer *out, PassageKind kind, const char *text)
{
    if (kind == PASSAGE_PROSE) {
        writer_say(out, "%s", text);
    } else if (kind == PASSAGE_FIGURE) {
        buffer_append(&out->text, text);
    } else {
        buffer_append(&out->text, "=> ");
        ink_append(&out->text, text, INK_STRONG, &out->style);
        buffer_append_char(&out->text, '\n');
    }
}

void solution_write(Writer *out, const Question *question)
{
    Indent indent = writer_indent(out, "  ");
    solution_set(out, question, set_on_screen);
    writer_outdent(out, indent);
}
