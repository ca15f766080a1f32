#include "course/questions/markers.h"

#include <assert.h>

void marking_decide(Marking *marking, bool is_right)
{
    marking->kind = is_right ? MARK_RIGHT : MARK_WRONG;
    marking->score = is_right ? marking->question->points : 0;
}

void marking_doubt_damage(Marking *marking, const Scan *scan, const Scanned *item)
{
    if (!marking_has_doubt(marking)) {
        scan_explain_damage(scan, item, &marking->doubt);
    }
}

void marking_doubt_rivals(Marking *marking)
{
    if (!marking_has_doubt(marking)) {
        error_set(&marking->doubt, ERROR_SYNTAX, "it offers more than one answer; give just one");
        marking->has_rivals = true;
    }
}

bool lines_add_new(Lines *seen, const Number *number)
{
    for (size_t i = 0; i < seen->count; i++) {
        if (number_equal(seen->items[i], number)) {
            return false;
        }
    }
    Number *kept = number_retain(number);
    ARRAY_PUSH(seen, kept);
    return true;
}

void number_replace(Number **number, const Number *value)
{
    Number *kept = value ? number_retain(value) : NULL;
    number_release(*number);
    *number = kept;
}

static void keep_slip(Marking *marking, Verdict verdict)
{
    marking->mistakes = marking->mistakes ? marking->mistakes : verdict.mistakes;
    if (verdict.kind != VERDICT_RIGHT) {
        assert(marking->slip_count < MOST_SLIPS_TOLD);
        marking->slips[marking->slip_count++] = verdict;
    } else {
        verdict_clear(&verdict);
    }
}

bool marking_submit(Marking *marking, Judge *judge, const Number *state)
{
    Verdict verdict = {0};
    Error past_a_limit = {0};
    bool is_right =
        judge_step(judge, state, &verdict, &past_a_limit) && verdict.kind == VERDICT_RIGHT;
    keep_slip(marking, verdict);
    error_clear(&past_a_limit);
    return is_right;
}

void marking_stop_early(Marking *marking, const Judge *judge, const Scan *scan)
{
    Verdict verdict = {0};
    judge_finish(judge, &verdict);
    keep_slip(marking, verdict);
    marking->kind = reply_says_reduced(scan) ? MARK_WRONG : MARK_UNFINISHED;
}

static bool is_blank(const Scan *scan)
{
    const Scanned *item = scan->items;
    while (item->kind == SCANNED_LINE_END) {
        item++;
    }
    return item->kind == SCANNED_END;
}

/* Arithmetic has brackets too, so only there a damaged pair is no fault. */
static void mark_single_answer(Marking *marking, const Scan *scan)
{
    QuestionKind kind = marking->question->kind;
    bool wants_part = kind == QUESTION_PLACE || kind == QUESTION_REDEX;
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        if (item->kind == SCANNED_DAMAGED_PAIR && (wants_part || kind == QUESTION_NEXT)) {
            marking_doubt_damage(marking, scan, item);
            return;
        }
    }
    if (reply_is_hedged(scan, marking->question)) {
        marking_doubt_rivals(marking);
    } else if (wants_part) {
        mark_part(marking, scan);
    } else if (kind == QUESTION_NEXT) {
        mark_next_state(marking, scan);
    } else {
        mark_integer(marking, scan);
    }
}

Marking marking_of(const Question *question, const Source *reply)
{
    Marking marking = {.question = question, .kind = MARK_UNCLEAR};
    if (reply->length > MAX_REPLY_BYTES) {
        error_set_limit(&marking.doubt, "the answer has", MAX_REPLY_BYTES, "byte");
        return marking;
    }
    Scan scan = scan_text(reply);
    if (is_blank(&scan)) {
        marking.kind = MARK_BLANK;
    } else if (question_is_derivation(question)) {
        mark_derivation(&marking, &scan);
    } else if (question->kind == QUESTION_NORMAL_FORMS) {
        mark_normal_forms(&marking, &scan);
    } else {
        mark_single_answer(&marking, &scan);
    }
    const Scanned *unknown = reply_find_unknown(&scan, question);
    if (unknown) {
        marking.unknown = source_line_at(reply, unknown->span.start);
    }
    if (marking.kind == MARK_UNCLEAR && !marking_has_doubt(&marking)) {
        error_set(&marking.doubt, ERROR_SYNTAX, "expected %s", question_form(question));
    }
    scan_free(&scan);
    return marking;
}

void marking_free(Marking *marking)
{
    for (size_t i = 0; i < marking->slip_count; i++) {
        verdict_clear(&marking->slips[i]);
    }
    number_release(marking->state);
    error_clear(&marking->doubt);
    *marking = (Marking){0};
}
