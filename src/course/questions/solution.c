#include "course/questions/solution.h"

#include "course/questions/page_text.h"
#include "text/number_writer.h"
#include "view/narration.h"
#include "view/terminal/number_style.h"
#include "view/terminal/working.h"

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

static void add_view(Solution *solution, NumberView *view, const Number *number, const Style *style)
{
    Buffer text = {0};
    page_append_view(&text, view, number, style);
    add(solution, PASSAGE_FIGURE, &text);
}

Solution solution_work_out(const Question *question, const Style *style)
{
    Solution solution = {0};
    Buffer answer = {0};
    switch (question->kind) {
    case QUESTION_PLACE:
        add_descent(&solution, question);
        number_append_text(&answer, path_follow(question->number, &question->path));
        break;
    case QUESTION_DEPTH:
        add_descent(&solution, question);
        buffer_append_integer(&answer, question->integer);
        break;
    case QUESTION_MAGNITUDE:
        add_view(&solution, working_write, question->number, style);
        buffer_append_integer(&answer, question->integer);
        break;
    case QUESTION_CONFLUENT:
        add_view(&solution, page_write_graph, question->number, style);
        buffer_append(&answer, question->integer == 1 ? "yes" : "no");
        break;
    default:
        add_steps(&solution, question);
        return solution;
    }
    add(&solution, PASSAGE_ANSWER, &answer);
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

void solution_append(Buffer *buffer, const Question *question, const Style *style)
{
    Style indented = page_indented(style);
    Solution solution = solution_work_out(question, &indented);
    for (size_t i = 0; i < solution.count; i++) {
        const Passage *passage = &solution.items[i];
        if (passage->kind == PASSAGE_PROSE) {
            page_append_prose(buffer, PAGE_INDENT, passage->text, style);
        } else if (passage->kind == PASSAGE_FIGURE) {
            page_append_lines(buffer, PAGE_INDENT, passage->text);
        } else {
            buffer_append(buffer, PAGE_INDENT "=> ");
            ink_append(buffer, passage->text, INK_STRONG, style);
            buffer_append_char(buffer, '\n');
        }
    }
    solution_free(&solution);
}
