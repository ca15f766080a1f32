#include "support/testing.h"

#include "debug/trial/place.h"

#include <inttypes.h>
#include <string.h>

enum { RUNS = 4 };

static const int64_t right[RUNS][PART_COUNT] = {{445, 334}, {791, 612}, {4140, 3993}, {1137, 2806}};

/* In `layout`, $A and $B are the right answers, $X and $Y are one too high, $N varies, and $L is a
 * log whose length does. */
static void fill(Buffer *stream, const char *layout, size_t run)
{
    for (; *layout; layout++) {
        const char *hole = *layout == '$' ? strchr("ABXYNL", *++layout) : NULL;
        if (!hole) {
            buffer_append_char(stream, *layout);
            continue;
        }
        if (*hole == 'L') {
            buffer_append_repeated(stream, "7\n", run + 1);
            continue;
        }
        int64_t answer = right[run][*hole == 'B' || *hole == 'Y'] + (*hole == 'X' || *hole == 'Y');
        buffer_append_integer(stream, *hole == 'N' ? 50 + 7 * (int64_t)run : answer);
    }
}

static const char *describe(const AnswerPlace *place, int part, const SolverOutput *output)
{
    if (place->status != PLACE_FOUND) {
        return place->status == PLACE_UNCLEAR    ? "unclear"
               : place->status == PLACE_CONSTANT ? "constant"
                                                 : "missing";
    }
    int64_t answer = 0;
    assert_true(place_read(place, part, output, &answer));
    int64_t excess = answer - right[0][part - 1];
    return excess == 0 ? "right" : excess == 1 ? "high" : "other";
}

static void assert_read_from(const char *out, const char *err, const char *expected)
{
    SolverOutput outputs[RUNS] = {0};
    SampleRun samples[RUNS];
    for (size_t i = 0; i < RUNS; i++) {
        fill(&outputs[i].streams[STANDARD_OUTPUT], out, i);
        fill(&outputs[i].streams[STANDARD_ERROR], err, i);
        samples[i] = (SampleRun){&outputs[i], {right[i][0], right[i][1]}};
    }
    AnswerPlace places[PART_COUNT];
    places_choose(&(Trial){0}, samples, RUNS, places);
    Buffer told = {0};
    buffer_printf(&told, "%s %s", describe(&places[0], 1, outputs),
                  describe(&places[1], 2, outputs));
    if (strcmp(buffer_text(&told), expected) != 0) {
        fail_msg("'%s' is read as '%s'", out, buffer_text(&told));
    }
    buffer_free(&told);
    for (size_t i = 0; i < RUNS; i++) {
        buffer_free(&outputs[i].streams[STANDARD_OUTPUT]);
        buffer_free(&outputs[i].streams[STANDARD_ERROR]);
    }
}

static void assert_read(const char *out, const char *expected)
{
    assert_read_from(out, "", expected);
}

TEST(right_answers_are_found_in_any_dress)
{
    const char *const layouts[] = {
        "$A\n$B",
        "$B $A",
        "($A, $B)",
        "[$A, $B]",
        "$A,$B",
        "$A/$B",
        "Part 1: $A,$B",
        "1:$A\r\n2:$B\r\n",
        "[1] $A\n[1] $B\n",
        "{\"part1\": $A.0, \"part2\": $B.0}",
        "part1, part2 = $An, $Bn",
        "Part 1, Part 2: ($A, $B)",
        "p1=$A s2=$B",
        "a = $A s = $B",
        "$A (part 1)\n$B (part 2)",
        "Answer of the day: $A\nAnswer of the year: $B",
        "Part 1: $A ms: 12\nmax $B min 12",
        "Part 1: $A Second part: $B",
        "\033[1;32mPart one\033[0m\n\033[1m$A\033[0m ($N ms)\nPart two\n$B (0.5s)",
        "Running part 1 on $N lines\n$A\nRunning part 2 on $N pairs\n$B\n",
        "2021/12/18 06:14:$N Day 18 - $A\n2021/12/18 06:14:$N Day 18 - $B",
        "Part 1: [[1,2],[3,4]] -> $A\nPart 2: $B\nTotal: $N",
        "Part 1: 4140\nPart 2: 3993\nPart 1: $A\nPart 2: $B",
        "Part 1 (n=$N): $A\nPart 2: lines 3 and $N give $B",
        "= PART 1 =\n[$N,4]\nPart 1 answer $A\n= PART 2 =\n[$N,4]\n$B",
        "$N\n$A\n$N\n$N\n$B\n$N",
    };
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        assert_read(layouts[i], "right right");
    }
}

TEST(an_answer_is_found_in_the_middle_of_a_long_log)
{
    Buffer layout = {0};
    buffer_append_repeated(&layout, "leaf 7 ", 16000);
    buffer_append(&layout, "\n$A\n");
    buffer_append_repeated(&layout, "leaf 8\n", 11000);
    buffer_append(&layout, "leaf $B\n");
    assert_read(buffer_text(&layout), "right right");
    buffer_free(&layout);
}

TEST(a_label_wins_over_a_right_answer_elsewhere)
{
    assert_read("Part 1: $X\ndebug $A\ntrying $B\nPart 2: $Y", "high high");
    assert_read("Day 18\nPart 1: $X ($A ms)\nPart 2: $Y ($Bus)", "high high");
    assert_read("Part 1 answer is $X\n$A\n$B\nPart 2 result: $Y", "high high");
    assert_read("Part 1: $B\nPart 2: $A", "other other");
}

TEST(without_labels_the_first_and_the_last_are_read)
{
    assert_read("$X\n$N\n$Y", "high high");
    assert_read("Day 18\n$X\n$Y\ntime: $N\n0.25", "high high");
    assert_read("$A\n-$B", "right other");
}

TEST(standard_error_is_read_only_if_there_is_nothing_else)
{
    assert_read_from("$X\n$Y", "$A\n$B", "high high");
    assert_read_from("Day 18", "$A\n$B", "right right");
}

TEST(there_is_no_place_without_evidence)
{
    assert_read("$N $X $Y", "unclear unclear");
    assert_read("Part 1: $X (debug $A)\nPart 2: $B", "unclear right");
    assert_read("Part 1\n$X\ndebug $A\nPart 2\n$B", "unclear right");
    assert_read("$A\nPart 2\n$L$B\n$L", "right unclear");
    assert_read("Part 1: 4140\nPart 1\n$L$A\nPart 2: $B", "constant right");
    assert_read("143\n$B", "constant right");
    assert_read("Part 1: $A\nPart 2:", "right missing");
    assert_read("$B", "missing right");
    assert_read("done", "missing missing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_answers_are_found_in_any_dress),
        cmocka_unit_test(an_answer_is_found_in_the_middle_of_a_long_log),
        cmocka_unit_test(a_label_wins_over_a_right_answer_elsewhere),
        cmocka_unit_test(without_labels_the_first_and_the_last_are_read),
        cmocka_unit_test(standard_error_is_read_only_if_there_is_nothing_else),
        cmocka_unit_test(there_is_no_place_without_evidence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
