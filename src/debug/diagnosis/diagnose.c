#include "debug/diagnosis/diagnose.h"

#include "base/interrupt.h"
#include "debug/diagnosis/largest.h"
#include "debug/diagnosis/theories.h"
#include "debug/small_homework.h"
#include "text/scanner.h"

#include <inttypes.h>

/* Nines fill a tree of four levels, and each level multiplies by 3 + 2. */
enum { MOST_LEAVES = 16, LARGEST_TOTAL = 9 * MOST_LEAVES, LARGEST_MAGNITUDE = 9 * 5 * 5 * 5 * 5 };

/* Whether `text` is one integer, written in any way that a program prints one. */
static bool read_integer(const char *text, int64_t *value)
{
    Source source = source_from_string("", text);
    Scan scan = scan_text(&source);
    const Scanned *item = scan.items;
    bool is_negative = scanned_is(item, "-");
    item += is_negative;
    bool is_integer = item->kind == SCANNED_INTEGER;
    *value = is_negative ? -item->value : item->value;
    while (is_integer && (++item)->kind != SCANNED_END) {
        is_integer = item->kind == SCANNED_LINE_END;
    }
    scan_free(&scan);
    return is_integer;
}

/* Hundreds of solvers go through the lines, so none may be more work than a reduced one can be. */
static bool check_weights(const Lines *lines, Error *error)
{
    for (size_t i = 0; i < lines->count; i++) {
        if (number_leaf_count(lines->items[i]) > MOST_LEAVES) {
            error_set_limit(error, "a line has", MOST_LEAVES, "regular number");
        } else if (leaf_total(lines->items[i]) > LARGEST_TOTAL) {
            error_set_limit(error, "a line's regular numbers add up to", LARGEST_TOTAL, NULL);
        } else {
            continue;
        }
        error_hint(error, "the lines of a real homework are reduced; number %zu is not", i + 1);
        return false;
    }
    return true;
}

static bool read_rejection(const DiagnosisRequest *request, Rejection *given, Error *error)
{
    int64_t part = 0;
    if (!read_integer(request->part, &part) || part < 1 || part > 2) {
        error_set(error, ERROR_USAGE, "the part is 1 or 2, not '%s'", request->part);
        return false;
    }
    given->part = (int)part;
    if (!read_integer(request->answer, &given->answer)) {
        error_set(error, ERROR_USAGE, "an answer is a whole number, not '%s'", request->answer);
        return false;
    }
    if (!small_homework_read(request->homework, &given->lines, error) ||
        !check_weights(&given->lines, error)) {
        return false;
    }
    if (given->lines.count < (size_t)part) {
        error_set(error, ERROR_RUNTIME, "there is no part 2: this homework has only one line");
        return false;
    }
    return lines_solve(&given->lines, given->part, &given->right, error);
}

/* Goes up level by level, with the magnitudes that a reduced number of that height can have. */
static bool is_magnitude_of_reduced_pair(int64_t magnitude)
{
    if (magnitude < 0 || magnitude > LARGEST_MAGNITUDE) {
        return false;
    }
    const int64_t *weights = puzzle_rules.weights;
    bool is_of_pair[LARGEST_MAGNITUDE + 1] = {false};
    int64_t largest = puzzle_rules.threshold - 1;
    for (int level = 0; level < puzzle_rules.depth; level++) {
        bool is_of_side[LARGEST_MAGNITUDE + 1];
        for (int64_t side = 0; side <= largest; side++) {
            is_of_side[side] = side < puzzle_rules.threshold || is_of_pair[side];
        }
        for (int64_t left = 0; left <= largest; left++) {
            for (int64_t right = 0; is_of_side[left] && right <= largest; right++) {
                is_of_pair[weights[SIDE_LEFT] * left + weights[SIDE_RIGHT] * right] |=
                    is_of_side[right];
            }
        }
        largest *= weights[SIDE_LEFT] + weights[SIDE_RIGHT];
    }
    return is_of_pair[magnitude];
}

static bool answers_other_part(const Rejection *given)
{
    int64_t other = 0;
    Error ignored = {0};
    bool is_solved =
        given->lines.count > 1 && lines_solve(&given->lines, 3 - given->part, &other, &ignored);
    error_clear(&ignored);
    return is_solved && other == given->answer;
}

static void write_what_the_answer_shows(Writer *out, const Rejection *given)
{
    if (answers_other_part(given)) {
        writer_say(out, "It is the right answer to part %d, though.", 3 - given->part);
    } else if (!is_magnitude_of_reduced_pair(given->answer)) {
        writer_say(out,
                   "No reduced number has that magnitude%s, so your program stops reducing too "
                   "soon, or works out the magnitude wrongly.",
                   given->answer > LARGEST_MAGNITUDE ? " (the largest is 5625)" : "");
    }
}

static void write_theory(Writer *out, const Theories *theories, size_t index, int part)
{
    MistakeSet theory = theories->items[index];
    buffer_append_char(&out->text, '\n');
    Paragraph paragraph = writer_begin_paragraph(out);
    mistakes_append_names(&out->text, theory, " together with ");
    buffer_append(&out->text, " gives exactly this answer.");
    writer_end_paragraph(out, paragraph);
    mistakes_explain(out, theory, VOICE_OF_PROGRAM);

    Lines example = theory_example(theories, index, part);
    int64_t right = 0;
    int64_t wrong = 0;
    if (example.count > 0 && mistakes_answer(0, &example, part, &right) &&
        mistakes_answer(theory, &example, part, &wrong)) {
        writer_say(out, "%s chance. To confirm it, run your program on:",
                   mistakes_are_several(theory)
                       ? "Hundreds of pairs were tried, so this may well be"
                       : "A match can be");
        small_homework_write(out, &example);
        writer_say(out, "Part %d should be %" PRId64 ". This bug makes it %" PRId64 ".", part,
                   right, wrong);
    }
    lines_free(&example);
}

static void write_causes(Writer *out, const Rejection *given, const Theories *theories)
{
    for (size_t i = 0; i < theories->count; i++) {
        write_theory(out, theories, i, given->part);
    }
    if (theories->count > 0) {
        return;
    }
    if (theories_try_pairs(given)) {
        writer_say(out, "No known mistake gives it on this file, alone or with one other.");
    } else {
        writer_say(out,
                   "No known mistake gives it on this file. Two together are tried on up to %d "
                   "lines.",
                   MAX_LINES_FOR_PAIRS);
    }
    writer_say(out, "`snailfish test -- COMMAND` finds the rule that your program breaks, and "
                    "`snailfish check LOG` its first wrong step.");
}

static ExitStatus study(const DiagnosisRequest *request, const Rejection *given, Writer *out,
                        Error *error)
{
    if (given->answer == given->right) {
        writer_say(out, "%" PRId64 " is right for part %d.", given->answer, given->part);
        return STATUS_OK;
    }
    Theories theories = theories_that_give(given, request->progress);
    bool is_whole = interrupt_check(error);
    if (is_whole) {
        writer_say(out, "%" PRId64 " is too %s for part %d.", given->answer,
                   given->answer > given->right ? "high" : "low", given->part);
        if (request->reveals) {
            writer_say(out, "The right answer is %" PRId64 ".", given->right);
        }
        write_what_the_answer_shows(out, given);
        write_causes(out, given, &theories);
    }
    free(theories.items);
    return is_whole ? STATUS_CHECK_FAILED : error_status(error);
}

ExitStatus diagnose(const DiagnosisRequest *request, Writer *out, Error *error)
{
    Rejection given = {0};
    ExitStatus status = read_rejection(request, &given, error) ? study(request, &given, out, error)
                                                               : error_status(error);
    lines_free(&given.lines);
    return status;
}
