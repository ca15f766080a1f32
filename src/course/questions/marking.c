#include "course/questions/markers.h"

static void (*const markers[])(Marking *marking, const Scan *scan) = {
    [QUESTION_PLACE] = mark_part,        [QUESTION_DEPTH] = mark_integer,
    [QUESTION_MAGNITUDE] = mark_integer, [QUESTION_REDEX] = mark_part,
    [QUESTION_NEXT] = mark_next_state,   [QUESTION_REDUCE] = mark_derivation,
    [QUESTION_ADD] = mark_derivation,    [QUESTION_NORMAL_FORMS] = mark_normal_forms,
    [QUESTION_TOTAL] = mark_integer,
};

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

bool reply_says_reduced(const Scan *scan)
{
    const Scanned *last = &scan->items[scan->count] - 1;
    while (last >= scan->items && (last->kind == SCANNED_LINE_END || scanned_is(last, ". !"))) {
        last--;
    }
    return scanned_is(last, "reduced done none nothing") && last[-1].kind == SCANNED_LINE_END;
}

static bool is_blank(const Scan *scan)
{
    const Scanned *item = scan->items;
    while (item->kind == SCANNED_LINE_END) {
        item++;
    }
    return item->kind == SCANNED_END;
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
    } else {
        markers[question->kind](&marking, &scan);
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
