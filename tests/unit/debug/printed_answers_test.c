#include "support/testing.h"

#include "debug/trial/marking.h"

#include <inttypes.h>
#include <string.h>

/* Marks an output against the sample's answers, and tells the result as "right, found 7". */
static void assert_marked(AnswerPlace *habits, const char *out, const char *err,
                          const char *expected)
{
    Buffer streams[2] = {{0}, {0}};
    buffer_append(&streams[0], out);
    buffer_append(&streams[1], err);
    Figures figures = figures_in(&streams[0], &streams[1]);
    Answer answers[] = {{.is_asked = true, .expected = 4140}, {.is_asked = true, .expected = 3993}};
    mark_answers(&figures, answers, habits);

    Buffer told = {0};
    for (int i = 0; i < PART_COUNT; i++) {
        buffer_append(&told, i > 0 ? ", " : "");
        if (!answers[i].is_right && answers[i].is_identified) {
            buffer_printf(&told, "found %" PRId64, answers[i].found);
        } else {
            buffer_append(&told, answers[i].is_right ? "right" : "missing");
        }
    }
    if (strcmp(buffer_text(&told), expected) != 0) {
        fail_msg("'%s' is marked '%s'", out, buffer_text(&told));
    }
    free(figures.items);
    buffer_free(&told);
    buffer_free(&streams[0]);
    buffer_free(&streams[1]);
}

static void assert_first_marked(const char *out, const char *expected)
{
    assert_marked((AnswerPlace[PART_COUNT]){{0}, {0}}, out, "", expected);
}

TEST(right_answers_are_found_in_any_dress)
{
    const char *const outputs[] = {
        "4140\n3993",
        "3993 4140",
        "(4140, 3993)",
        "[4140, 3993]",
        "4140,3993",
        "4140/3993",
        "1:4140\r\n2:3993\r\n",
        "[1] 4140\n[1] 3993\n",
        "Part 1: 4,140\nPart 2: 3,993",
        "{\"part1\": 4140.0, \"part2\": 3993.0}",
        "part1, part2 = 4140n, 3993n",
        "p1=4140 s2=3993",
        "a = 4140 s = 3993",
        "Answer of the day: 4140\nAnswer of the year: 3993",
        "Part 1: 4140 ms: 12\nmax 3993 min 12",
        "Part 1: 4140 Second part: 3993",
        "\033[1;32mPart one\033[0m\n\033[1m4140\033[0m (12 ms)\nPart two\n3993 (0.5s)",
        "Running part 1 on 10 lines\n4140\nRunning part 2 on 90 pairs\n3993\n",
        "2021/12/18 06:14:00 Day 18 - 4140\n2021/12/18 06:14:01 Day 18 - 3993",
        "Part 1: [[1,2],[3,4]] -> 4140\nPart 2: 3993\nTotal: 17",
    };
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        assert_first_marked(outputs[i], "right, right");
    }
    assert_marked((AnswerPlace[PART_COUNT]){{0}, {0}}, "Day 18", "4140\n3993\n", "right, right");
}

TEST(no_label_or_timing_is_taken_for_an_answer)
{
    assert_first_marked("Day 18\nPart 1: 77 (4140 ms)\nPart 2: 88 (3993us)", "found 77, found 88");
    assert_first_marked("77\ntime: 4140\n88\n0.3993 s", "found 77, found 88");
    assert_first_marked("Part 1: 4140\nPart 2:", "right, missing");
    assert_first_marked("Part 1: 3993\nPart 2: 4140", "found 3993, found 4140");
    assert_first_marked("4140\n-5", "right, found -5");
    assert_first_marked("77 88 99", "missing, missing");
}

TEST(a_label_that_has_proved_reliable_outweighs_debug_output)
{
    const char *noisy = "Part 1: 4140\ntrying 3993\nPart 2: 4000";
    assert_first_marked(noisy, "right, right");
    AnswerPlace habits[PART_COUNT] = {{0}, {0}};
    for (int run = 0; run < 3; run++) {
        assert_marked(habits, "Part 1: 4140\nPart 2: 3993", "", "right, right");
    }
    assert_marked(habits, noisy, "", "right, found 4000");
}

TEST(the_words_before_a_right_answer_show_where_the_next_one_is)
{
    AnswerPlace habits[PART_COUNT] = {{0}, {0}};
    const char *right = "Part 1 (10 lines): 4140\nbest 3993\ntotal 17";
    assert_marked(habits, right, "", "right, right");
    assert_marked(habits, "Part 1 (9 lines): 77\nbest 88\ntotal 17", "", "found 77, found 88");
    for (int run = 0; run < 2; run++) {
        assert_marked(habits, right, "", "right, right");
    }
    assert_marked(habits, "Part 1 (9 lines): 4140\ntrying 3993\nbest 88", "3993",
                  "right, found 88");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_answers_are_found_in_any_dress),
        cmocka_unit_test(no_label_or_timing_is_taken_for_an_answer),
        cmocka_unit_test(a_label_that_has_proved_reliable_outweighs_debug_output),
        cmocka_unit_test(the_words_before_a_right_answer_show_where_the_next_one_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
