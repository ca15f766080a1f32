#include "course/tutor/dialogue.h"

#include "base/output.h"
#include "course/questions/page_text.h"
#include "course/questions/reason.h"
#include "course/questions/reply.h"
#include "course/questions/solution.h"
#include "mistakes/judge/likeness.h"
#include "text/number_writer.h"

typedef enum { REQUEST_ANSWER, REQUEST_HINT, REQUEST_SKIP, REQUEST_QUIT } Request;

static const struct {
    const char *word;
    Request request;
} commands[] = {
    {"hint", REQUEST_HINT}, {"help", REQUEST_HINT}, {"?", REQUEST_HINT}, {"skip", REQUEST_SKIP},
    {"quit", REQUEST_QUIT}, {"exit", REQUEST_QUIT}, {"q", REQUEST_QUIT},
};

void dialogue_say(Dialogue *dialogue, const char *format, ...)
{
    Buffer prose = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&prose, format, arguments);
    va_end(arguments);
    page_append_prose(&dialogue->text, "", buffer_text(&prose), &dialogue->student->style);
    buffer_free(&prose);
}

static void show_text(Dialogue *dialogue)
{
    buffer_write(&dialogue->text, dialogue->student->screen);
    buffer_truncate(&dialogue->text, 0);
    fflush(dialogue->student->screen);
}

void dialogue_end(Dialogue *dialogue)
{
    show_text(dialogue);
    buffer_free(&dialogue->text);
    buffer_free(&dialogue->line);
}

static Source typed(const Dialogue *dialogue)
{
    return (Source){"answer", buffer_text(&dialogue->line), dialogue->line.length, 1};
}

static Request listen(Dialogue *dialogue, const char *prompt, const char *draft)
{
    Student *student = dialogue->student;
    show_text(dialogue);
    if (!output_check(student->screen, dialogue->error) ||
        !student->answer(student, prompt, draft, &dialogue->line, dialogue->error)) {
        return REQUEST_QUIT;
    }
    Source line = typed(dialogue);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (reply_is(&line, commands[i].word)) {
            return commands[i].request;
        }
    }
    return REQUEST_ANSWER;
}

Ending dialogue_pause(Dialogue *dialogue)
{
    for (;;) {
        Request request = listen(dialogue, "Press Enter to go on. ", "");
        if (request != REQUEST_HINT) {
            buffer_append_char(&dialogue->text, '\n');
            return request == REQUEST_ANSWER ? ENDING_RIGHT
                   : request == REQUEST_SKIP ? ENDING_SKIPPED
                                             : ENDING_LEFT;
        }
        dialogue_say(dialogue, "Nothing is asked yet. Enter goes on, skip leaves out what comes "
                               "next, and quit leaves the course.");
    }
}

static void show_tree(Dialogue *dialogue, Drawing drawing)
{
    page_append_tree(&dialogue->text, PAGE_INDENT, &drawing, &dialogue->student->style);
}

/* The tree of an addition would give away how it starts, so it waits for a hint. */
static void put(Dialogue *dialogue, const Question *question)
{
    Buffer prompt = {0};
    question_append_prompt(&prompt, question);
    dialogue_say(dialogue, "%s", buffer_text(&prompt));
    buffer_truncate(&prompt, 0);
    question_append_subject(&prompt, question);
    buffer_append(&dialogue->text, PAGE_INDENT);
    ink_append(&dialogue->text, buffer_text(&prompt), INK_STRONG, &dialogue->student->style);
    buffer_append(&dialogue->text, "\n\n");
    if (question->kind != QUESTION_ADD) {
        show_tree(dialogue, question_drawing(question));
    }
    buffer_free(&prompt);
}

static void give_hint(Dialogue *dialogue, const Marking *marking)
{
    if (marking->question->kind == QUESTION_ADD && !marking->has_states) {
        show_tree(dialogue, page_drawing(marking->judge.state, true));
    }
    Buffer hint = {0};
    question_append_hint(&hint, marking->question, marking->judge.state);
    dialogue_say(dialogue, "Hint: %s", buffer_text(&hint));
    buffer_free(&hint);
}

static Request listen_for_answer(Dialogue *dialogue, const Marking *marking)
{
    const Question *question = marking->question;
    Buffer draft = {0};
    if (question->kind == QUESTION_ADD && !marking->has_states) {
        question_append_subject(&draft, question);
    } else if (question_wants_states(question)) {
        number_append_text(&draft, marking->judge.state);
    }
    Request request = listen(dialogue, "> ", buffer_text(&draft));
    buffer_free(&draft);
    return request;
}

/* What to say of a line that has not settled the question. */
static void encourage(Dialogue *dialogue, const Marking *marking, bool has_advanced)
{
    if (has_advanced) {
        show_tree(dialogue, page_drawing(marking->judge.state, true));
        dialogue_say(dialogue, "Right so far. What comes next?");
    }
    Source line = typed(dialogue);
    if (reply_is_blank(&line)) {
        dialogue_say(dialogue, "Type %s; or hint, skip or quit.", question_form(marking->question));
    } else if (marking->typo.class != ERROR_NONE) {
        reason_append_typo(&dialogue->text, &marking->typo, &dialogue->student->style);
        dialogue_say(dialogue, "That does not count. Try again, or type hint, skip or quit.");
    } else if (!has_advanced) {
        dialogue_say(dialogue, "That is not a new state. Now take a step.");
    }
}

static bool take_answer(Dialogue *dialogue, Marking *marking)
{
    size_t steps = marking->judge.steps;
    bool awaited_pair = marking->question->kind == QUESTION_ADD && !marking->has_states;
    Source line = typed(dialogue);
    if (!marking_read(marking, &line, dialogue->error)) {
        return false;
    }
    if (is_reduced(marking->judge.state)) {
        marking_finish(marking);
    }
    if (marking->outcome == OUTCOME_OPEN) {
        encourage(dialogue, marking,
                  marking->judge.steps > steps || (awaited_pair && marking->has_states));
    }
    return true;
}

static Ending converse(Dialogue *dialogue, Marking *marking)
{
    const Style *style = &dialogue->student->style;
    while (marking->outcome == OUTCOME_OPEN) {
        Request request = listen_for_answer(dialogue, marking);
        if (request == REQUEST_HINT) {
            give_hint(dialogue, marking);
        } else if (request == REQUEST_SKIP) {
            dialogue_say(dialogue, "Skipped. This is how it goes.");
            solution_append(&dialogue->text, marking->question, style);
            return ENDING_SKIPPED;
        } else if (request == REQUEST_QUIT || !take_answer(dialogue, marking)) {
            return ENDING_LEFT;
        }
    }
    if (marking->outcome == OUTCOME_WRONG) {
        ink_append(&dialogue->text, "Not quite.", INK_EXPLODE, style);
        buffer_append_char(&dialogue->text, '\n');
        reason_append(&dialogue->text, marking, style);
        return ENDING_WRONG;
    }
    ink_append(&dialogue->text, "Right.", INK_STRONG, style);
    buffer_append(&dialogue->text,
                  question_is_derivation(marking->question) ? " The number is reduced.\n" : "\n");
    return ENDING_RIGHT;
}

Ending dialogue_ask(Dialogue *dialogue, const Question *question)
{
    put(dialogue, question);
    Marking marking = marking_begin(question);
    Ending ending = converse(dialogue, &marking);
    marking_free(&marking);
    buffer_append_char(&dialogue->text, '\n');
    return ending;
}
