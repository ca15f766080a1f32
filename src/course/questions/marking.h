/* The marker: one person's answer to one question, as it comes in.
 *
 *     Marking marking = marking_begin(&question);
 *     marking_read(&marking, &reply, error);     once for all of it, or once for each line
 *     marking_finish(&marking);
 *     marking_free(&marking);
 */
#ifndef COURSE_QUESTIONS_MARKING_H
#define COURSE_QUESTIONS_MARKING_H

#include "course/questions/question.h"
#include "mistakes/judge/judge.h"

/* No more of a reply is read. The longest right one is nine pairs, in a few hundred bytes. */
enum { MAX_REPLY_BYTES = 10000, MAX_REPLY_PAIRS = 100 };

typedef enum {
    OUTCOME_OPEN, /* after marking_finish(): there was no answer, or none that can be read */
    OUTCOME_RIGHT,
    OUTCOME_WRONG
} Outcome;

typedef struct {
    const Question *question;
    Outcome outcome;
    int score;
    MistakeSet mistakes; /* the known ones that give this wrong answer */
    Error typo;          /* what could not be read in the last reply, if anything */

    Judge judge; /* its state is the last right one */
    Verdict verdict;
    bool has_states; /* some were given, if only the start */
    bool has_skipped;
    Path chosen;     /* the answer to a redex question */
    int64_t integer; /* the answer to a depth or a magnitude question */
} Marking;

Marking marking_begin(const Question *question);

/* Fails only on Ctrl-C. Once the outcome is settled, it reads no more. */
bool marking_read(Marking *marking, const Source *reply, Error *error);

/* There is no more to come, so a derivation ends where it stands. */
void marking_finish(Marking *marking);

/* The mistakes that fit, with the first form of each standing for all its forms. */
MistakeSet marking_named_mistakes(const Marking *marking);

void marking_free(Marking *marking);

#endif
