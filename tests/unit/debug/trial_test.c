#include "support/testing.h"

#include "debug/trial/trial.h"
#include "mistakes/answer.h"
#include "text/homework.h"

#include <inttypes.h>
#include <string.h>

/* A solver that runs in this process, and takes no time. */
typedef struct {
    Solver solver;
    MistakeSet bugs;
    bool refuses_final_newline;
    bool logs_every_sum;
    size_t slow_from;  /* so many lines time out, unless it is 0 */
    size_t wrong_from; /* so many lines make part 1 too high, unless it is 0 */
    size_t runs;
} Model;

static void print_answers(const Model *model, const Lines *lines, Buffer *out)
{
    int64_t answer = 0;
    assert_true(mistakes_answer(model->bugs, lines, 1, &answer));
    buffer_printf(out, "%" PRId64 "\n",
                  answer + (model->wrong_from && lines->count >= model->wrong_from));
    for (size_t i = 0; model->logs_every_sum && i < lines->count * lines->count; i++) {
        size_t first = i / lines->count;
        size_t second = i % lines->count;
        if (first != second) {
            Number *two[] = {lines->items[first], lines->items[second]};
            assert_true(mistakes_answer(0, &(Lines){two, 2, 2}, 1, &answer));
            buffer_printf(out, "%" PRId64 "\n", answer);
        }
    }
    assert_true(mistakes_answer(model->bugs, lines, 2, &answer));
    buffer_printf(out, "%" PRId64 "\n", answer);
}

static bool run_model(Solver *solver, const Buffer *input, double seconds, SolverOutput *output,
                      Error *error)
{
    (void)seconds;
    (void)error;
    Model *model = (Model *)solver;
    model->runs++;
    Lines lines = lines_from_text(buffer_text(input));
    if (model->refuses_final_newline && input->text[input->length - 1] == '\n') {
        *output = (SolverOutput){.crash = "status 1"};
    } else if (model->slow_from && lines.count >= model->slow_from) {
        output->end = SOLVER_TIMED_OUT;
    } else {
        print_answers(model, &lines, &output->streams[STANDARD_OUTPUT]);
    }
    lines_free(&lines);
    return true;
}

/* The report must hold `phrase`, and no FAIL but `failure`, which may be NULL. */
static size_t assert_trial(Model model, ExitStatus status, const char *failure, const char *phrase)
{
    model.solver.run = run_model;
    Writer out = {.style = {.columns = STYLE_DEFAULT_COLUMNS}};
    assert_int_equal(trial_run(&(Trial){&model.solver, .timeout = 1}, &out, &(Error){0}), status);
    const char *line = strstr(buffer_text(&out.text), "FAIL ");
    assert_true((line != NULL) == (failure != NULL));
    if (line && failure) {
        assert_memory_equal(line + strlen("FAIL "), failure, strlen(failure));
        assert_null(strstr(line + 1, "FAIL "));
    }
    assert_contains(buffer_text(&out.text), phrase);
    buffer_free(&out.text);
    return model.runs;
}

TEST(a_right_solver_is_run_at_most_300_times_and_as_it_likes)
{
    Model model = {.refuses_final_newline = true, .logs_every_sum = true};
    assert_true(assert_trial(model, STATUS_OK, NULL, "no final newline") <= 300);
}

TEST(a_logged_sum_does_not_stand_in_for_the_answer)
{
    const char *const forms[] = {"one-order", "one-order-backwards"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Model model = {.bugs = mistake_named(forms[i]), .logs_every_sum = true};
        assert_trial(model, STATUS_CHECK_FAILED, "part-2/both-orders", "Likely mistake: one-order");
    }
}

TEST(a_known_mistake_fails_its_own_rule_and_is_named)
{
    const char *const rows[][3] = {
        {"operands-swapped", "pairing/operand-order", ": operands-swapped,"},
        {"first-line-twice", "pairing/two-lines", ": first-line-twice,"},
        {"two-digit-pair", "explode/two-digit-leaves", ": two-digit-pair,"},
        {"carry-misplaced-sibling", "carry/into-sibling-pair", ": carry-misplaced,"},
        {"stale-parent-kept", "carry/across-root", ": stale-parent,"},
        {"first-leaf-unsplit", "split/first-leaf", ": first-leaf-unsplit,"},
        {"split-order-leaf-first", "order/subtree-before-leaf", ": split-order,"},
        {"operands-mutated", "part-2/operands-unchanged", ": operands-mutated,"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_trial((Model){.bugs = mistake_named(rows[i][0])}, STATUS_CHECK_FAILED, rows[i][1],
                     rows[i][2]);
    }
}

TEST(random_homework_finds_what_no_probe_foresaw)
{
    assert_trial((Model){.wrong_from = 12}, STATUS_CHECK_FAILED, "pairing/every-line",
                 "repeats this run");
}

TEST(to_be_slow_on_long_inputs_is_not_to_be_wrong)
{
    assert_trial((Model){.slow_from = 9}, STATUS_BAD_INPUT, NULL, "runs out of time on 9 lines");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_solver_is_run_at_most_300_times_and_as_it_likes),
        cmocka_unit_test(a_logged_sum_does_not_stand_in_for_the_answer),
        cmocka_unit_test(a_known_mistake_fails_its_own_rule_and_is_named),
        cmocka_unit_test(random_homework_finds_what_no_probe_foresaw),
        cmocka_unit_test(to_be_slow_on_long_inputs_is_not_to_be_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
