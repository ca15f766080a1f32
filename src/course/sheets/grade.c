#include "course/sheets/grade.h"

#include "base/display.h"
#include "course/questions/feedback.h"

void note_add(Buffer *note, const char *format, ...)
{
    buffer_append(note, note->length > 0 ? "; " : "");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(note, format, arguments);
    va_end(arguments);
}

static void add_remark(Buffer *note, const Marking *marking, int number)
{
    if (marking->has_rivals) {
        note_add(note, "q%d offers more than one answer", number);
    } else if (marking_has_doubt(marking)) {
        note_add(note, "q%d could not be read: %s", number, marking->doubt.message);
    } else if (marking_skips_steps(marking)) {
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
    grade->mistakes[index] = mistakes_first_forms(marking->mistakes);
    grade->forms |= marking->mistakes;
    grade->scores[index] = marking->score;
    grade->score += marking->score;
    grade->has_other_mistakes |= marking_is_faulty(marking) && !marking->mistakes;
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
            feedback_write_letter(letter, &marking, i + 1);
        }
        marking_free(&marking);
    }
    sheet_free(&sheet);
    return grade;
}
