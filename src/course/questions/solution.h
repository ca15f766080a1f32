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

typedef struct {
    PassageKind kind;
    char *text;
} Passage;

typedef ARRAY(Passage) Solution;

Solution solution_work_out(const Question *question);
void solution_free(Solution *solution);

/* All of it, indented. */
void solution_write(Writer *out, const Question *question);

#endif
