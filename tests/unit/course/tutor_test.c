/* The whole course, taken by students who know the answers because they draw the same questions. */
#include "support/testing.h"

#include "course/questions/solution.h"
#include "course/tutor/tutor.h"

typedef struct {
    Student student;
    ARRAY(char *) lines;
    size_t next;
} Script;

static bool answer_from_script(Student *student, const char *prompt, const char *draft,
                               Buffer *line, Error *error)
{
    (void)prompt, (void)draft, (void)error;
    Script *script = (Script *)student;
    buffer_truncate(line, 0);
    if (script->next == script->lines.count) {
        return false;
    }
    buffer_append(line, script->lines.items[script->next]);
    free(script->lines.items[script->next++]);
    return true;
}

static void plan(Script *script, const char *text)
{
    char *line = memory_copy_text(text, source_from_string("", text).length);
    ARRAY_PUSH(&script->lines, line);
}

/* Each line of the answer comes after a hint and a slip of the fingers. */
static void plan_answer(Script *script, const Recipe *recipe, Random *random)
{
    Question question = recipe_draw(recipe, random);
    Solution solution = solution_work_out(&question, &script->student.style);
    for (size_t i = 0; i < solution.count; i++) {
        if (solution.items[i].kind == PASSAGE_ANSWER) {
            plan(script, "hint");
            plan(script, "[[1,2");
            plan(script, solution.items[i].text);
        }
    }
    solution_free(&solution);
    question_free(&question);
}

TEST(right_answers_lead_through_the_course)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        Capture screen;
        capture_open(&screen);
        Script script = {.student = {screen.stream, {.columns = 80}, false, answer_from_script}};
        Random random = {seed};
        for (const Topic *topic = topics; topic < topics + TOPIC_COUNT; topic++) {
            for (size_t i = 0; i < topic_question_count(topic); i++) {
                plan_answer(&script, &topic->questions[i], &random);
            }
        }
        assert_true(tutor_teach(&script.student, 0, seed, &(Error){0}));
        assert_int_equal(script.next, script.lines.count);
        assert_contains(capture_text(&screen), "That was the whole course.");
        assert_contains(capture_text(&screen), "You got 21 of 21 right.");
        free(script.lines.items);
        capture_close(&screen);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(right_answers_lead_through_the_course)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
