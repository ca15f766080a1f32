#include "course/questions/feedback.h"

#include "base/diagnostic.h"
#include "base/display.h"
#include "course/questions/solution.h"
#include "text/number_text.h"

#include <inttypes.h>
#include <string.h>

static const char not_reduced[] = "The number is not reduced yet.";

static bool swaps_operands(const Question *question, const Number *found)
{
    const Number *start = question->number;
    return question->kind == QUESTION_ADD && found &&
           number_equal(number_child(found, SIDE_LEFT), number_child(start, SIDE_RIGHT)) &&
           number_equal(number_child(found, SIDE_RIGHT), number_child(start, SIDE_LEFT));
}

static void tell_slip(Buffer *text, const Marking *marking, size_t index)
{
    static const char *const sentences[] = {
        [VERDICT_SKIPPED] = "This state comes later: the question asks for one step.",
        [VERDICT_OUT_OF_TURN] = "The rules allow this, but another step goes first.",
        [VERDICT_ILLEGAL] = "No rule gives this state.",
        [VERDICT_STOPPED_EARLY] = not_reduced,
    };
    if (index > 0) {
        buffer_append(text, "There is another slip further on. ");
    } else if (marking->right_steps > 0) {
        buffer_append_count(text, (uint64_t)marking->right_steps, "step");
        buffer_append(text, marking->right_steps == 1 ? " is right. " : " are right. ");
    }
    const Verdict *slip = &marking->slips[index];
    buffer_append(text, swaps_operands(marking->question, slip->found)
                            ? "The two numbers have changed sides: a + b starts as [a,b]."
                            : sentences[slip->kind]);
}

static void tell_choice(Buffer *text, const Marking *marking)
{
    const Question *question = marking->question;
    if (marking->chosen.length == 0) {
        buffer_append(text, not_reduced);
        return;
    }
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

static void tell_normal_forms(Buffer *text, const Marking *marking)
{
    if (marking->kind == MARK_WRONG) {
        buffer_append(text, "No order of steps gives ");
        number_append_text(text, marking->state);
        buffer_append_char(text, '.');
    } else {
        buffer_printf(text, "You gave %s of the two.", marking->score > 0 ? "one" : "neither");
    }
}

static void tell_fault(Buffer *text, const Marking *marking, size_t index)
{
    const Question *question = marking->question;
    if (index < marking->slip_count) {
        tell_slip(text, marking, index);
    } else if (question->kind == QUESTION_PLACE || question->kind == QUESTION_REDEX) {
        tell_choice(text, marking);
    } else if (question->kind == QUESTION_NORMAL_FORMS) {
        tell_normal_forms(text, marking);
    } else if (question_wants_states(question)) {
        buffer_append(text, "That is not the next state.");
    } else {
        buffer_printf(text, "It is %" PRId64 ", not %" PRId64 ".", question->integer,
                      marking->integer);
    }
}

static void write_fault(Writer *out, const Marking *marking, size_t index)
{
    Indent indent = writer_indent(out, "  ");
    Paragraph paragraph = writer_begin_paragraph(out);
    tell_fault(&out->text, marking, index);
    writer_end_paragraph(out, paragraph);
    writer_outdent(out, indent);
    if (index < marking->slip_count) {
        verdict_write(out, &marking->slips[index]);
    } else {
        solution_write(out, marking->question);
    }
}

void feedback_write_faults(Writer *out, const Marking *marking)
{
    write_fault(out, marking, 0);
    for (size_t i = 1; i < marking->slip_count; i++) {
        buffer_append_char(&out->text, '\n');
        write_fault(out, marking, i);
    }
    if (marking->mistakes) {
        MistakeSet firsts = mistakes_first_forms(marking->mistakes);
        buffer_printf(&out->text, "\n  The answer fits %s known mistake.\n",
                      mistakes_are_several(firsts) ? "more than one" : "a");
        mistakes_explain(out, marking->mistakes, VOICE_TO_PERSON);
    }
}

void feedback_write_doubt(Writer *out, const Marking *marking)
{
    const Error *doubt = &marking->doubt;
    Indent indent = writer_indent(out, "  ");
    Paragraph paragraph = writer_begin_paragraph(out);
    buffer_append(&out->text, marking->has_rivals ? "That is unclear: " : "Could not read that: ");
    display_append(&out->text, doubt->message, strlen(doubt->message));
    buffer_append_char(&out->text, '.');
    writer_end_paragraph(out, paragraph);
    if (doubt->place.excerpt) {
        diagnostic_quote_place(out, &doubt->place);
    }
    writer_outdent(out, indent);
}

static void write_comments(Writer *out, const Marking *marking)
{
    if (marking_has_doubt(marking)) {
        feedback_write_doubt(out, marking);
    }
    if (marking_is_faulty(marking)) {
        feedback_write_faults(out, marking);
    } else if (marking_skips_steps(marking)) {
        buffer_append(&out->text,
                      "  The result is right, but only the states that you show earn points.\n");
        solution_write(out, marking->question);
    } else if (marking->kind == MARK_RIGHT) {
        buffer_append(&out->text, "  Right.\n");
    } else {
        buffer_printf(&out->text, "  %sHere is how it goes.\n",
                      marking->kind == MARK_BLANK ? "No answer. " : "");
        solution_write(out, marking->question);
    }
}

void feedback_write_letter(Writer *out, const Marking *marking, int number)
{
    const Question *question = marking->question;
    Buffer *text = &out->text;
    buffer_printf(text, "\nQuestion %d, %d of %d. ", number, marking->score, question->points);
    question_append_prompt(text, question);
    buffer_append(text, "\n  ");
    question_append_subject(text, question);
    buffer_append(text, marking->score == question->points ? "\n" : "\n\n");
    write_comments(out, marking);
    int carried = marking->score - marking->right_steps;
    if (question_is_derivation(question) && carried > 0 && !marking->has_rivals) {
        buffer_append(text, "\n  What you did after the slip still earns ");
        buffer_append_count(text, (uint64_t)carried, "point");
        buffer_append(text, ".\n");
    }
}
