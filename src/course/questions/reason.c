#include "course/questions/reason.h"

#include "base/display.h"
#include "course/questions/page_text.h"
#include "course/questions/solution.h"
#include "text/number_writer.h"

#include <inttypes.h>
#include <string.h>

static bool swaps_operands(const Marking *marking)
{
    const Number *start = marking->question->number;
    const Number *found = marking->verdict.found;
    return marking->question->kind == QUESTION_ADD && found &&
           number_equal(number_child(found, SIDE_LEFT), number_child(start, SIDE_RIGHT)) &&
           number_equal(number_child(found, SIDE_RIGHT), number_child(start, SIDE_LEFT));
}

static void tell_verdict(Buffer *text, const Marking *marking)
{
    static const char *const sentences[] = {
        [VERDICT_SKIPPED] = "This state comes later: the question asks for one step.",
        [VERDICT_OUT_OF_TURN] = "This is a legal step, but another one goes first.",
        [VERDICT_ILLEGAL] = "No rule gives this state.",
        [VERDICT_STOPPED_EARLY] = "The number is not reduced yet.",
    };
    size_t steps = marking->judge.steps;
    if (steps > 0) {
        buffer_append_count(text, steps, "step");
        buffer_append(text, steps == 1 ? " is right. " : " are right. ");
    }
    buffer_append(text, swaps_operands(marking)
                            ? "The two numbers have changed sides: a + b starts as [a,b]."
                            : sentences[marking->verdict.kind]);
}

static void tell_choice(Buffer *text, const Marking *marking)
{
    const Question *question = marking->question;
    const Number *part = path_follow(question->number, &marking->chosen);
    number_append_text(text, part);
    if (question->kind == QUESTION_PLACE) {
        buffer_append(text, " stands at ");
        path_append_text(text, &marking->chosen);
        buffer_append_char(text, '.');
    } else if (redex_is(part, marking->chosen.length, &question->rules)) {
        buffer_append(text, " could fire, but something else goes first.");
    } else if (number_height(part) == 1) {
        buffer_append(text, " cannot explode: it is inside only ");
        buffer_append_count(text, (uint64_t)marking->chosen.length, "pair");
        buffer_append_char(text, '.');
    } else {
        buffer_append(text, number_is_pair(part)
                                ? " cannot explode: only a pair of two regular numbers can."
                                : " cannot split: it is less than 10.");
    }
}

static void tell_fault(Buffer *text, const Marking *marking)
{
    const Question *question = marking->question;
    if (marking->verdict.kind != VERDICT_RIGHT) {
        tell_verdict(text, marking);
    } else if (question->kind == QUESTION_PLACE || question->kind == QUESTION_REDEX) {
        tell_choice(text, marking);
    } else if (question->kind == QUESTION_CONFLUENT) {
        buffer_append(text, "Here is every order.");
    } else {
        buffer_printf(text, "It is %" PRId64 ", not %" PRId64 ".", question->integer,
                      marking->integer);
    }
}

void reason_append(Buffer *buffer, const Marking *marking, const Style *style)
{
    Style prose = *style;
    prose.columns = (int)style_prose_columns(style);
    Buffer text = {0};
    tell_fault(&text, marking);
    page_append_prose(buffer, PAGE_INDENT, buffer_text(&text), style);
    buffer_free(&text);

    if (marking->verdict.kind != VERDICT_RIGHT && marking->question->kind != QUESTION_REDEX) {
        verdict_append_details(buffer, &marking->verdict, &prose);
    } else {
        solution_append(buffer, marking->question, style);
    }
    if (marking->mistakes) {
        MistakeSet named = marking_named_mistakes(marking);
        bool is_one = (named & (named - 1)) == 0;
        buffer_printf(buffer, "\n" PAGE_INDENT "The answer fits %s known mistake.\n",
                      is_one ? "a" : "more than one");
        mistakes_append_explanations(buffer, marking->mistakes, (size_t)prose.columns);
    }
}

void reason_append_typo(Buffer *buffer, const Error *typo, const Style *style)
{
    Buffer text = {0};
    buffer_append(&text, "Could not read that: ");
    display_append(&text, typo->message, strlen(typo->message));
    buffer_printf(&text, "%s%s.", typo->hint ? "; " : "", typo->hint ? typo->hint : "");
    page_append_prose(buffer, PAGE_INDENT, buffer_text(&text), style);
    buffer_free(&text);
    if (typo->place.excerpt) {
        buffer_printf(buffer, PAGE_INDENT "%s\n" PAGE_INDENT "%*s^\n", typo->place.excerpt,
                      (int)typo->place.mark_start, "");
    }
}
