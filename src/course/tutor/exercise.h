/* One question that the tutor puts, and the student's lines in answer to it. */
#ifndef COURSE_TUTOR_EXERCISE_H
#define COURSE_TUTOR_EXERCISE_H

#include "course/tutor/tutor.h"

typedef struct {
    const TutorOptions *options;
    Question question;
    Buffer reply;  /* the lines that have been right so far */
    Number *state; /* where they lead; NULL before the first */
    int score;
    Buffer draft;
} Exercise;

typedef enum { EXERCISE_GOES_ON, EXERCISE_RIGHT, EXERCISE_WRONG } ExerciseResult;

/* Takes over the question, and puts it. */
Exercise exercise_begin(const TutorOptions *options, Question question);

/* A line that cannot be read, or is unclear, costs nothing. A wrong one gets its reason. */
ExerciseResult exercise_answer(Exercise *exercise, const char *line);

void exercise_hint(const Exercise *exercise);

/* Leaves it as {0}, which may be freed again. */
void exercise_free(Exercise *exercise);

#endif
