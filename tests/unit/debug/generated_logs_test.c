/* Logs in every style and notation: no right one is accused, and no spoiled one passes. */
#include "support/testing.h"

#include "debug/check/check.h"
#include "explore/generator.h"
#include "mistakes/mistake.h"
#include "support/log_writer.h"
#include "text/homework.h"
#include "text/number_text.h"

#include <string.h>

typedef enum {
    SHOWS_ALL,      /* it passes */
    NEEDS_HOMEWORK, /* it does given the homework, and may have no verdict without */
    SHOWS_LITTLE    /* it may have no verdict even then */
} Completeness;

static const struct {
    Printing printing;
    Completeness completeness;
} styles[] = {
    {PRINTS_START | PRINTS_AFTER_STEP, SHOWS_ALL},
    {PRINTS_START | PRINTS_AFTER_STEP | PRINTS_RESULT | PRINTS_OPERANDS, SHOWS_ALL},
    {PRINTS_START | PRINTS_AFTER_STEP | PRINTS_PARTS, SHOWS_ALL},
    {PRINTS_START | PRINTS_AFTER_STEP | PRINTS_HALF_STEPS, SHOWS_ALL},
    {PRINTS_START | PRINTS_AFTER_STEP | PRINTS_MAGNITUDE, SHOWS_ALL},
    {PRINTS_START | PRINTS_AFTER_STEP | PRINTS_EQUATION, SHOWS_ALL},
    {PRINTS_START | PRINTS_AFTER_SPLIT | PRINTS_RESULT, SHOWS_ALL},
    {PRINTS_START | PRINTS_RESULT, SHOWS_ALL},
    {PRINTS_START | PRINTS_RESULT | PRINTS_PARTS | PRINTS_NEW_PARTS, SHOWS_ALL},
    {PRINTS_START | PRINTS_RESULT | PRINTS_HALF_STEPS, SHOWS_ALL},
    {PRINTS_BEFORE_STEP, SHOWS_ALL},
    {PRINTS_BEFORE_STEP | PRINTS_SUM, SHOWS_ALL},
    {PRINTS_BEFORE_STEP | PRINTS_RESULT, SHOWS_ALL},
    {PRINTS_BEFORE_STEP | PRINTS_AFTER_STEP, SHOWS_ALL},
    {PRINTS_AFTER_STEP, SHOWS_ALL},
    {PRINTS_AFTER_STEP | PRINTS_SUM, SHOWS_ALL},
    {PRINTS_AFTER_STEP | PRINTS_OPERANDS, SHOWS_ALL},
    {PRINTS_AFTER_STEP | PRINTS_RESULT | PRINTS_SUM_AFTER, SHOWS_ALL},
    {PRINTS_AFTER_STEP | PRINTS_BLOCK, SHOWS_ALL},
    {PRINTS_BLOCK, SHOWS_ALL},
    {PRINTS_EQUATION, SHOWS_ALL},
    {PRINTS_SUM | PRINTS_RESULT, SHOWS_ALL},
    {PRINTS_RUNNING_BLOCK, NEEDS_HOMEWORK},
    {PRINTS_RESULT, NEEDS_HOMEWORK},
    {PRINTS_RESULT | PRINTS_SUM_AFTER, NEEDS_HOMEWORK},
    {PRINTS_RESULT | PRINTS_PARTS | PRINTS_NEW_PARTS, SHOWS_LITTLE},
    {PRINTS_AFTER_STEP | PRINTS_PARTS | PRINTS_NEW_PARTS, NEEDS_HOMEWORK},
    {PRINTS_EQUATION | PRINTS_NEW_PARTS, NEEDS_HOMEWORK},
    {PRINTS_PARTS | PRINTS_NEW_PARTS, SHOWS_LITTLE},
    {PRINTS_BEFORE_STEP | PRINTS_OPERANDS, SHOWS_LITTLE},
    {PRINTS_START, SHOWS_LITTLE},
    {PRINTS_START | PRINTS_AFTER_SPLIT, SHOWS_LITTLE},
    {PRINTS_AFTER_EXPLOSION, SHOWS_LITTLE},
};

typedef struct {
    size_t style;
    size_t dialect;
    uint64_t seed;
    Lines lines;
    bool has_homework;
    bool tries_sample;
    int first_part, last_part;
} Program;

static Program program_at(size_t index)
{
    Random random = {random_mix(index)};
    Program program = {
        .style = index % COUNT_OF(styles),
        .dialect = index / COUNT_OF(styles) % LOG_DIALECT_COUNT,
        .seed = index,
        .has_homework = random_below(&random, 2) == 0,
        .tries_sample = random_below(&random, 4) == 0,
        .first_part = 1 + (int)random_below(&random, 2),
    };
    program.last_part = program.first_part == 2 ? 2 : 1 + (int)random_below(&random, 2);
    program.lines = lines_at_random(&random, 3 + (program.last_part == 1));
    return program;
}

static LogWriter run_program(const Program *program, Spoiling spoiling, size_t victim)
{
    LogWriter writer = {
        .printing = styles[program->style].printing,
        .dialect = program->dialect,
        .random = {program->seed},
    };
    if (program->tries_sample) {
        Lines sample = lines_from_text(puzzle_samples[2]);
        log_write_part(&writer, &sample, 1);
        lines_free(&sample);
    }
    writer.spoiling = spoiling;
    writer.victim = victim;
    writer.states = 0;
    writer.has_homework = program->has_homework;
    for (int part = program->first_part; part <= program->last_part; part++) {
        log_write_part(&writer, &program->lines, part);
    }
    return writer;
}

/* `statuses` has a digit for each that is allowed. Frees the log. */
static void assert_status(const Program *program, LogWriter *log, const char *statuses)
{
    Input input = input_from_text("log", log->text.text, log->text.length);
    Writer out = {.style = {.columns = STYLE_DEFAULT_COLUMNS}};
    Error error = {0};
    ExitStatus status =
        check_log(&input, program->has_homework ? &program->lines : NULL, false, &out, &error);
    if (!strchr(statuses, '0' + (int)status)) {
        fail_msg("program %zu, spoiled on line %zu: status %d\n%s%s", (size_t)program->seed,
                 log->victim_line, (int)status, buffer_text(&out.text), buffer_text(&log->text));
    }
    error_clear(&error);
    buffer_free(&out.text);
    input_close(&input);
    buffer_free(&log->text);
}

enum { PROGRAM_COUNT = COUNT_OF(styles) * LOG_DIALECT_COUNT };

TEST(no_right_log_is_accused)
{
    for (size_t i = 0; i < PROGRAM_COUNT; i++) {
        Program program = program_at(i);
        LogWriter log = run_program(&program, SPOIL_NOTHING, 0);
        Completeness completeness = styles[program.style].completeness;
        bool must_pass =
            completeness == SHOWS_ALL || (completeness == NEEDS_HOMEWORK && program.has_homework);
        assert_status(&program, &log, must_pass && log.steps > 1 ? "0" : "02");
        lines_free(&program.lines);
    }
}

TEST(no_spoiled_log_passes)
{
    size_t spoiled = 0;
    for (size_t i = 0; i < PROGRAM_COUNT; i++) {
        Program program = program_at(i);
        Random random = {i};
        LogWriter log = run_program(&program, SPOIL_NOTHING, 0);
        buffer_free(&log.text);
        if (log.states > 0) {
            Spoiling spoiling = (Spoiling)(1 + random_below(&random, SPOIL_COUNT - 1));
            log = run_program(&program, spoiling, random_below(&random, log.states));
            assert_status(&program, &log, "12");
            spoiled++;
        }
        lines_free(&program.lines);
    }
    assert_true(spoiled > PROGRAM_COUNT / 2);
}

/* Part 1 under mistaken rules, for as long as a right program would take and somewhat more. */
static Buffer mistaken_log(const Lines *lines, const Rules *rules, Printing printing)
{
    enum { MOST_STEPS = 400 };
    Buffer log = {0};
    Number *sum = number_retain(lines->items[0]);
    for (size_t i = 1; sum && i < lines->count; i++) {
        Number *start = number_pair(sum, number_retain(lines->items[i]));
        Run run = run_start(start);
        run.steps_left = MOST_STEPS;
        for (bool has_stepped = true; has_stepped;) {
            Number *state = number_retain(run.state);
            has_stepped = run_step(&run, rules);
            Printing occasions = (state == start ? PRINTS_START : PRINTS_AFTER_STEP) |
                                 (has_stepped ? PRINTS_BEFORE_STEP : PRINTS_RESULT);
            if (printing & occasions) {
                number_append_text(&log, state);
                buffer_append_char(&log, '\n');
            }
            number_release(state);
        }
        number_release(start);
        sum = run.state;
    }
    number_release(sum);
    return log;
}

static void assert_named(const Lines *lines, size_t mistake, Printing printing, Buffer *log)
{
    Input input = input_from_text("log", log->text, log->length);
    Writer out = {.style = {.columns = STYLE_DEFAULT_COLUMNS}};
    Error error = {0};
    bool shows_starts = printing & (PRINTS_START | PRINTS_BEFORE_STEP);
    ExitStatus status = check_log(&input, shows_starts ? NULL : lines, false, &out, &error);
    /* A program that explodes too late prints sums that pass for starts, until one is wrong. */
    bool is_named = strstr(buffer_text(&out.text), mistakes[mistake].name) ||
                    (!shows_starts && mistakes[mistake].change.depth > 0);
    if (status != STATUS_CHECK_FAILED || !is_named) {
        fail_msg("%s, printing %d:\n%s", mistakes[mistake].form, (int)printing,
                 buffer_text(&out.text));
    }
    buffer_free(&out.text);
    input_close(&input);
}

TEST(each_mistake_in_a_step_is_named_however_it_is_printed)
{
    const Printing printings[] = {PRINTS_START | PRINTS_AFTER_STEP, PRINTS_BEFORE_STEP,
                                  PRINTS_AFTER_STEP, PRINTS_START | PRINTS_RESULT, PRINTS_RESULT};
    MistakeSet in_steps = mistakes_of_pieces(PIECE_CHOICE, PIECE_CARRY) & mistakes_of_rules();
    for (size_t i = 0; i < MISTAKE_COUNT * COUNT_OF(printings); i++) {
        size_t mistake = i / COUNT_OF(printings);
        Printing printing = printings[i % COUNT_OF(printings)];
        Lines lines = lines_at_random(&(Random){i}, 12);
        Rules rules = mistake_rules(mistake_bit(mistake));
        Buffer right = mistaken_log(&lines, &puzzle_rules, printing);
        Buffer wrong = mistaken_log(&lines, &rules, printing);
        if (mistake_is_in(in_steps, mistake) &&
            strcmp(buffer_text(&right), buffer_text(&wrong)) != 0) {
            assert_named(&lines, mistake, printing, &wrong);
        }
        buffer_free(&right);
        buffer_free(&wrong);
        lines_free(&lines);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_right_log_is_accused),
        cmocka_unit_test(no_spoiled_log_passes),
        cmocka_unit_test(each_mistake_in_a_step_is_named_however_it_is_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
