#include "course/sheets/grade.h"

#include "course/questions/page_text.h"
#include "course/questions/reason.h"
#include "course/questions/solution.h"
#include "course/sheets/names.h"
#include "course/sheets/returned.h"

#include <string.h>

static const Style letter_style = {.columns = 72};

static Buffer *begin_note(Grade *grade)
{
    buffer_append(&grade->note, grade->note.length > 0 ? "; " : "");
    return &grade->note;
}

static void append_comments(Buffer *letter, const Marking *marking)
{
    bool has_typo = marking->typo.class != ERROR_NONE;
    if (has_typo) {
        reason_append_typo(letter, &marking->typo, &letter_style);
    }
    if (marking->outcome == OUTCOME_RIGHT) {
        buffer_append(letter, marking->has_skipped && !has_typo ? PAGE_INDENT
                                  "Right, though some steps are not shown.\n"
                                                                : PAGE_INDENT "Right.\n");
    } else if (marking->outcome == OUTCOME_WRONG) {
        reason_append(letter, marking, &letter_style);
    } else {
        buffer_append(letter, has_typo ? "" : PAGE_INDENT "No answer. Here is how it goes.\n");
        solution_append(letter, marking->question, &letter_style);
    }
}

static void append_feedback(Buffer *letter, const Marking *marking, int number)
{
    const Question *question = marking->question;
    buffer_printf(letter, "\nQuestion %d, %d of %d. ", number, marking->score, question->points);
    question_append_prompt(letter, question);
    buffer_append(letter, "\n" PAGE_INDENT);
    question_append_subject(letter, question);
    buffer_append(letter, marking->outcome == OUTCOME_RIGHT ? "\n" : "\n\n");
    append_comments(letter, marking);
}

static void record(Grade *grade, const Marking *marking, bool has_heading)
{
    grade->mistakes[grade->count] = marking_named_mistakes(marking);
    grade->forms |= marking->mistakes;
    grade->scores[grade->count++] = marking->score;
    grade->score += marking->score;
    grade->out_of += marking->question->points;
    if (!has_heading) {
        buffer_printf(begin_note(grade), "q%d is missing", grade->count);
    } else if (marking->outcome != OUTCOME_RIGHT && marking->typo.class != ERROR_NONE) {
        buffer_printf(begin_note(grade), "q%d has text that could not be read", grade->count);
    } else if (marking->outcome == OUTCOME_RIGHT && marking->has_skipped) {
        buffer_printf(begin_note(grade), "q%d skips steps", grade->count);
    } else if (marking->outcome == OUTCOME_WRONG && !marking->mistakes) {
        grade->has_other_mistakes = true;
    }
}

static bool mark_questions(const Returned *returned, Grade *grade, Buffer *letter, Error *error)
{
    Sheet sheet = sheet_generate(&returned->header);
    bool is_marked = true;
    for (int i = 0; is_marked && i < sheet.header.count; i++) {
        const Buffer *reply = &returned->replies[i];
        Marking marking = marking_begin(&sheet.questions[i]);
        is_marked = marking_read(&marking,
                                 &(Source){"answer", buffer_text(reply), reply->length, 1}, error);
        marking_finish(&marking);
        record(grade, &marking, returned->has_heading[i]);
        if (letter) {
            append_feedback(letter, &marking, i + 1);
        }
        marking_free(&marking);
    }
    sheet_free(&sheet);
    return is_marked;
}

static void append_letterhead(Buffer *feedback, const Grade *grade, const SheetHeader *header)
{
    buffer_printf(feedback, "Feedback%s%s: %d out of %d\n(", grade->name ? " for " : "",
                  grade->name ? grade->name : "", grade->score, grade->out_of);
    sheet_append_header(feedback, header);
    buffer_append(feedback, ")\n");
}

/* An empty sheet may be one whose answers were put in comments, or after its end. */
static void note_whole_sheet(Grade *grade, const Returned *returned)
{
    if (grade->is_key || !grade->name) {
        buffer_append(begin_note(grade), grade->is_key ? "answer key" : "no name");
    }
    if (grade->name && strstr(grade->name, NAME_UNREADABLE)) {
        buffer_append(begin_note(grade), "the name is not in UTF-8");
    }
    size_t written = 0;
    for (int64_t i = 0; i < returned->header.count; i++) {
        written += returned->replies[i].length;
    }
    if (written == 0) {
        buffer_append(begin_note(grade), "no answers found");
    }
}

bool grade_sheet(const Source *source, Grade *grade, Buffer *feedback, Error *error)
{
    Returned returned;
    bool is_read = returned_read(source, &returned, error);
    *grade = (Grade){.name = returned.name, .is_key = returned.is_key};
    returned.name = NULL;
    if (is_read) {
        note_whole_sheet(grade, &returned);
    }
    Buffer letter = {0};
    grade->is_marked =
        is_read && mark_questions(&returned, grade, feedback ? &letter : NULL, error);
    if (grade->is_marked) {
        grade->seed = returned.header.seed;
        if (feedback) {
            append_letterhead(feedback, grade, &returned.header);
            buffer_append(feedback, buffer_text(&letter));
        }
    }
    buffer_free(&letter);
    returned_free(&returned);
    return grade->is_marked;
}

void grade_free(Grade *grade)
{
    free(grade->name);
    buffer_free(&grade->note);
    *grade = (Grade){0};
}
