/* The worked answer to a question, in pieces that each kind of page sets in its own way. */
#ifndef COURSE_QUESTIONS_SOLUTION_H
#define COURSE_QUESTIONS_SOLUTION_H

#include "base/writer.h"
#include "course/questions/question.h"

typedef enum {
    PASSAGE_PROSE,  /* sentences on one line */
    PASSAGE_FIGURE, /* whole lines, for a font of fixed width */
    PASSAGE_ANSWER  /* what a student would type on one line */
} PassageKind;

typedef void PassageSetter(Writer *out, PassageKind kind, const char *text);

void solution_set(Writer *out, const Question *question, PassageSetter *set);

/* As text on a screen, indented. */
void solution_write(Writer *out, const Question *question);

#endif
