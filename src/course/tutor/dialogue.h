/* Talking with the student: one question at a time, and the commands that work everywhere. */
#ifndef COURSE_TUTOR_DIALOGUE_H
#define COURSE_TUTOR_DIALOGUE_H

#include "course/tutor/tutor.h"

typedef struct {
    Student *student;
    Buffer text; /* is shown before the next prompt */
    Buffer line;
    Error *error;
} Dialogue;

typedef enum { ENDING_RIGHT, ENDING_WRONG, ENDING_SKIPPED, ENDING_LEFT } Ending;

/* Puts the question until it has an answer, and says what was wrong with that. */
Ending dialogue_ask(Dialogue *dialogue, const Question *question);

/* Waits for Enter, which is ENDING_RIGHT. */
Ending dialogue_pause(Dialogue *dialogue);

/* Adds a paragraph to the text. */
void dialogue_say(Dialogue *dialogue, const char *format, ...);

/* Shows the last of the text. */
void dialogue_end(Dialogue *dialogue);

#endif
