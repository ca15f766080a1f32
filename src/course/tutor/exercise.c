#include "course/tutor/exercise.h"

#include "course/questions/feedback.h"
#include "course/tutor/lesson.h"
#include "mistakes/judge/likeness.h"
#include "text/number_text.h"
#include "view/terminal/ink.h"

static void draw_state(const Exercise *exercise, const Number *state)
{
    Drawing drawing = state_drawing(state);
    lesson_draw(exercise->options, &drawing);
}

Exercise exercise_begin(const TutorOptions *options, Question question)
{
    Exercise exercise = {.options = options, .question = question};
    Writer *out = options->out;
    Paragraph paragraph = writer_begin_paragraph(out);
    question_append_prompt(&out->text, &question);
    writer_end_paragraph(out, paragraph);

    question_append_subject(&exercise.draft, &question);
    buffer_append(&out->text, "  ");
    ink_append(&out->text, buffer_text(&exercise.draft), INK_STRONG, &out->style);
    buffer_append(&out->text, "\n\n");
    if (!question_wants_states(&question)) {
        buffer_truncate(&exercise.draft, 0);
    }
    /* The tree of an addition would give away how it starts, so it waits for a hint. */
    if (question.kind != QUESTION_ADD) {
        Drawing drawing = question_drawing(&question);
        lesson_draw(options, &drawing);
    }
    return exercise;
}

void exercise_hint(const Exercise *exercise)
{
    const Question *question = &exercise->question;
    if (question->kind == QUESTION_ADD && !exercise->state) {
        draw_state(exercise, question->number);
    }
    Writer *out = exercise->options->out;
    Paragraph paragraph = writer_begin_paragraph(out);
    buffer_append(&out->text, "Hint: ");
    question_append_hint(&out->text, question,
                         exercise->state ? exercise->state : question->number);
    writer_end_paragraph(out, paragraph);
}

static bool has_advanced(const Exercise *exercise, const Marking *marking)
{
    if (!exercise->state && exercise->question.kind == QUESTION_ADD) {
        return true;
    }
    const Number *before = exercise->state ? exercise->state : exercise->question.number;
    return marking->score > exercise->score || !number_equal(marking->state, before);
}

/* Only one of two normal forms can be reduced and still leave the answer unfinished. */
static void go_on(Exercise *exercise, const Marking *marking)
{
    Writer *out = exercise->options->out;
    const Number *state = marking->state;
    if (is_reduced(state)) {
        state = exercise->question.number;
        writer_say(out, "That is one of them. Now start again, and take another order.");
    } else {
        draw_state(exercise, state);
        writer_say(out, "Right so far. What comes next?");
    }
    number_release(exercise->state);
    exercise->state = number_retain(marking->state);
    exercise->score = marking->score;
    buffer_truncate(&exercise->draft, 0);
    number_append_text(&exercise->draft, state);
}

static void give_result(const Exercise *exercise, const Marking *marking)
{
    Writer *out = exercise->options->out;
    if (marking->kind == MARK_WRONG) {
        ink_append(&out->text, "Not quite.", INK_EXPLODE, &out->style);
        buffer_append_char(&out->text, '\n');
        feedback_write_faults(out, marking);
    } else {
        ink_append(&out->text, "Right.", INK_STRONG, &out->style);
        buffer_append(&out->text, question_is_derivation(marking->question)
                                      ? " The number is reduced.\n"
                                      : "\n");
    }
    buffer_append_char(&out->text, '\n');
}

/* The earlier lines were accepted, so a state by itself is a try at the next step even where, on a
 * sheet, it might be a second try at the last. */
static bool is_unclear(const Marking *marking, const char *line)
{
    if (!marking->has_rivals || marking->kind != MARK_WRONG ||
        !question_is_derivation(marking->question)) {
        return marking_has_doubt(marking);
    }
    Source source = source_from_string("", line);
    Marking alone = marking_of(marking->question, &source);
    bool has_two = alone.has_rivals || alone.slip_count > 1;
    marking_free(&alone);
    return has_two;
}

/* True if the line counts. */
static bool respond(Exercise *exercise, const Marking *marking, const char *line)
{
    Writer *out = exercise->options->out;
    if (*line == '\0' || marking->kind == MARK_BLANK) {
        writer_say(out, "Type %s; or hint, skip or quit.", question_form(marking->question));
    } else if (is_unclear(marking, line)) {
        feedback_write_doubt(out, marking);
        writer_say(out, "That does not count. Try again, or type hint, skip or quit.");
    } else if (marking->kind != MARK_UNFINISHED) {
        give_result(exercise, marking);
        return true;
    } else if (has_advanced(exercise, marking)) {
        go_on(exercise, marking);
        return true;
    } else {
        writer_say(out, "That is not a new state. Now take a step.");
    }
    return false;
}

ExerciseResult exercise_answer(Exercise *exercise, const char *line)
{
    Buffer *reply = &exercise->reply;
    size_t accepted = reply->length;
    buffer_printf(reply, "%s\n", line);
    Marking marking =
        marking_of(&exercise->question, &(Source){"answer", buffer_text(reply), reply->length, 1});
    bool counts = respond(exercise, &marking, line);
    MarkKind kind = marking.kind;
    marking_free(&marking);
    if (!counts) {
        buffer_truncate(reply, accepted);
    }
    if (!counts || kind == MARK_UNFINISHED) {
        return EXERCISE_GOES_ON;
    }
    return kind == MARK_RIGHT ? EXERCISE_RIGHT : EXERCISE_WRONG;
}

void exercise_free(Exercise *exercise)
{
    question_free(&exercise->question);
    number_release(exercise->state);
    buffer_free(&exercise->reply);
    buffer_free(&exercise->draft);
    *exercise = (Exercise){0};
}
