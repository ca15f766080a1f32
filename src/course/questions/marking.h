/* The marker: what one person's answer to one question is worth.
 *
 * It never guesses. An answer that offers two candidates, or a number that cannot be read, earns
 * nothing for that part, and the doubt is there to be told.
 */
#ifndef COURSE_QUESTIONS_MARKING_H
#define COURSE_QUESTIONS_MARKING_H

#include "course/questions/question.h"
#include "mistakes/judge/verdict.h"

/* A longer reply is not read. The longest right one is nine pairs, in a few hundred bytes. */
enum { MAX_REPLY_BYTES = 10000, MAX_REPLY_STATES = 100, MOST_SLIPS_TOLD = 3 };

typedef enum {
    MARK_BLANK,
    MARK_UNCLEAR,    /* nothing is known to be wrong, but there is a doubt */
    MARK_UNFINISHED, /* right as far as it goes */
    MARK_WRONG,
    MARK_RIGHT /* though a reduction that skips steps does not earn all its points */
} MarkKind;

typedef struct {
    const Question *question;
    MarkKind kind;
    int score;
    MistakeSet mistakes; /* the known ones that give this wrong answer */
    Error doubt;         /* the first thing that could not be read or settled, if any */
    bool has_rivals;     /* that doubt is a second candidate */
    Source unknown;      /* the first line with a word that the score takes no account of */

    Path chosen;     /* the answer that names a part */
    int64_t integer; /* the answer that is an integer */

    /* For an answer that is whole numbers: */
    Number *state;   /* the last that was given, or NULL */
    int right_steps; /* the points that were earned before the first slip */
    Verdict slips[MOST_SLIPS_TOLD];
    size_t slip_count;
} Marking;

Marking marking_of(const Question *question, const Source *reply);
void marking_free(Marking *marking);

static inline bool marking_has_doubt(const Marking *marking)
{
    return marking->doubt.class != ERROR_NONE;
}

static inline bool marking_is_faulty(const Marking *marking)
{
    return marking->kind == MARK_WRONG || marking->kind == MARK_UNFINISHED;
}

static inline bool marking_skips_steps(const Marking *marking)
{
    return marking->kind == MARK_RIGHT && marking->score < marking->question->points;
}

#endif
