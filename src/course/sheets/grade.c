#include "course/sheets/grade.h"

#include "base/display.h"
#include "course/questions/feedback.h"
#include "course/questions/solution.h"

void note_add(Buffer *note, const char *format, ...)
{
    buffer_append(note, note->length > 0 ? "; " : "");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(note, format, arguments);
    va_end(arguments);
}

static bool skips_steps(const Marking *marking)
{
    return marking->kind == MARK_RIGHT && marking->score < marking->question->points;
}

static bool is_faulty(const Marking *marking)
{
    return marking->kind == MARK_WRONG || marking->kind == MARK_UNFINISHED;
}

static void write_comments(Writer *letter, const Marking *marking)
{
    if (marking_has_doubt(marking)) {
        feedback_write_doubt(letter, marking);
    }
    if (is_faulty(marking)) {
        feedback_write_faults(letter, marking);
    } else if (marking->kind == MARK_RIGHT && !skips_steps(marking)) {
        buffer_append(&letter->text, "  Right.\n");
    } else {
        buffer_append(
            &letter->text,
            skips_steps(marking)
                ? "  The result is right, but only the states that you show earn points.\n"
            : marking->kind == MARK_BLANK ? "  No answer. Here is how it goes.\n"
                                          : "  Here is how it goes.\n");
        solution_write(letter, marking->question);
    }
    int carried = marking->score - marking->right_steps;
    if (question_is_derivation(marking->question) && carried > 0 && !marking->has_rivals) {
        buffer_append(&letter->text, "\n  What you did after the slip still earns ");
        buffer_append_count(&letter->text, (uint64_t)carried, "point");
        buffer_append(&letter->text, ".\n");
    }
}

static void write_feedback(Writer *letter, const Marking *marking, int number)
{
    const Question *question = marking->question;
    buffer_printf(&letter->text, "\nQuestion %d, %d of %d. ", number, marking->score,
                  question->points);
    question_append_prompt(&letter->text, question);
    buffer_append(&letter->text, "\n  ");
    question_append_subject(&letter->text, question);
    buffer_append(&letter->text, marking->score == question->points ? "\n" : "\n\n");
    write_comments(letter, marking);
}

static void add_remark(Buffer *note, const Marking *marking, int number)
{
    if (marking->has_rivals) {
        note_add(note, "q%d offers more than one answer", number);
    } else if (marking_has_doubt(marking)) {
        note_add(note, "q%d has text that could not be read", number);
    } else if (skips_steps(marking)) {
        note_add(note, "q%d skips steps", number);
    }
    const Source *line = &marking->unknown;
    if (line->length > 0 && !marking_has_doubt(marking)) {
        enum { MOST_QUOTED = 100 };
        int length = (int)display_prefix_length(line->text, line->length, MOST_QUOTED);
        note_add(note, "q%d has words for you to read: '%.*s'", number, length, line->text);
    }
}

static void record(Grade *grade, const Marking *marking, int index)
{
    grade->mistakes[index] = first_forms_of(marking->mistakes);
    grade->forms |= marking->mistakes;
    grade->scores[index] = marking->score;
    grade->score += marking->score;
    grade->has_other_mistakes |= is_faulty(marking) && !marking->mistakes;
}

/* Whether any of the questions from `first` up to `end` has a reply. */
static bool has_replies(const Returned *returned, int64_t first, int64_t end)
{
    while (first < end && returned->replies[first].text.length == 0) {
        first++;
    }
    return first < end;
}

static void note_place(Buffer *note, const Reply *reply, int number)
{
    if (!reply->has_heading) {
        note_add(note, "q%d is missing", number);
    } else if (reply->also_under > 0) {
        note_add(note, "q%d has lines labelled Q%d, which were %s", reply->also_under, number,
                 reply->is_misplaced ? "marked as that" : "not marked");
    }
}

Grade grade_sheet(const Returned *returned, const SheetHeader *header, Buffer *note, Writer *letter)
{
    Sheet sheet = sheet_generate(header);
    Grade grade = {.header = *header,
                   .out_of = sheet.points,
                   .is_blank = !has_replies(returned, 0, header->count)};
    if (returned->has_stray_answers || has_replies(returned, header->count, MAX_SHEET_QUESTIONS)) {
        note_add(note, "has answers in comments or outside the questions, which were not read");
    } else if (grade.is_blank) {
        note_add(note, "no answers found");
    }
    for (int i = 0; i < header->count; i++) {
        const Buffer *reply = &returned->replies[i].text;
        Marking marking = marking_of(&sheet.questions[i],
                                     &(Source){"answer", buffer_text(reply), reply->length, 1});
        record(&grade, &marking, i);
        note_place(note, &returned->replies[i], i + 1);
        add_remark(note, &marking, i + 1);
        if (letter) {
            write_feedback(letter, &marking, i + 1);
        }
        marking_free(&marking);
    }
    sheet_free(&sheet);
    return grade;
}
