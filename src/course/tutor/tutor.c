#include "course/tutor/tutor.h"

#include "course/tutor/dialogue.h"
#include "view/terminal/ink.h"

typedef struct {
    Dialogue dialogue;
    Random random;
    size_t right;
    size_t answered;
} Tutor;

static Ending turn_page(Tutor *tutor)
{
    return tutor->dialogue.student->turns_pages ? dialogue_pause(&tutor->dialogue) : ENDING_RIGHT;
}

/* Asks, and after each wrong answer asks another like it. False if the student leaves. */
static bool drill(Tutor *tutor, const Recipe *recipe)
{
    for (;;) {
        Question question = recipe_draw(recipe, &tutor->random);
        Ending ending = dialogue_ask(&tutor->dialogue, &question);
        question_free(&question);
        tutor->right += ending == ENDING_RIGHT;
        tutor->answered += ending == ENDING_RIGHT || ending == ENDING_WRONG;
        if (ending == ENDING_RIGHT || ending == ENDING_LEFT) {
            return ending == ENDING_RIGHT;
        }
        /* There is an explanation to read. */
        Ending wish = turn_page(tutor);
        if (ending == ENDING_SKIPPED || wish != ENDING_RIGHT) {
            return wish != ENDING_LEFT;
        }
        dialogue_say(&tutor->dialogue, "Here is another like it.");
    }
}

static bool teach_topic(Tutor *tutor, size_t index)
{
    const Topic *topic = &topics[index];
    Dialogue *dialogue = &tutor->dialogue;
    Buffer heading = {0};
    buffer_printf(&heading, "Part %zu of %d: %s", index + 1, TOPIC_COUNT, topic->title);
    ink_append(&dialogue->text, buffer_text(&heading), INK_STRONG, &dialogue->student->style);
    buffer_free(&heading);
    buffer_append(&dialogue->text, "\n\n");
    lesson_append(&dialogue->text, topic, &dialogue->student->style);
    buffer_append_char(&dialogue->text, '\n');

    Ending wish = turn_page(tutor);
    for (size_t i = 0; wish == ENDING_RIGHT && i < topic_question_count(topic); i++) {
        wish = drill(tutor, &topic->questions[i]) ? ENDING_RIGHT : ENDING_LEFT;
    }
    return wish != ENDING_LEFT;
}

/* The first two topics only teach the words for the others. */
static void practise(Tutor *tutor)
{
    enum { FIRST_PRACTISED = 2 };
    const Recipe *recipe = NULL;
    do {
        uint64_t index =
            FIRST_PRACTISED + random_below(&tutor->random, TOPIC_COUNT - FIRST_PRACTISED);
        const Topic *topic = &topics[index];
        recipe = &topic->questions[random_below(&tutor->random, topic_question_count(topic))];
    } while (drill(tutor, recipe));
}

static void take_course(Tutor *tutor, size_t first)
{
    size_t index = first;
    while (index < TOPIC_COUNT && teach_topic(tutor, index)) {
        index++;
    }
    if (index < TOPIC_COUNT) {
        dialogue_say(&tutor->dialogue, "To go on from here: snailfish learn %s",
                     topics[index].name);
    } else {
        dialogue_say(
            &tutor->dialogue,
            "That was the whole course. For more questions: snailfish learn practice\n"
            "To explore on your own, run snailfish and type: step [[[[4,3],4],4],7] + [9,9]");
    }
}

bool tutor_teach(Student *student, size_t first, uint64_t seed, Error *error)
{
    Tutor tutor = {.dialogue = {.student = student, .error = error}, .random = {seed}};
    dialogue_say(&tutor.dialogue, "%s Type hint, skip or quit at any time.%s\n",
                 first == TOPIC_PRACTICE ? "Mixed questions, for as long as you like."
                                         : "Snailfish numbers, in about 30 minutes.",
                 student->turns_pages ? " The Up key brings the number back, for you to edit."
                                      : "");
    if (first == TOPIC_PRACTICE) {
        practise(&tutor);
    } else {
        take_course(&tutor, first);
    }
    if (tutor.answered > 0) {
        dialogue_say(&tutor.dialogue, "You got %zu of %zu right.", tutor.right, tutor.answered);
    }
    dialogue_end(&tutor.dialogue);
    return error->class == ERROR_NONE;
}
