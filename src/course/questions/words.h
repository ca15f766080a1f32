/* The words of a reply. Its figures are what is marked, but words can hedge them.
 *
 * So every word is accounted for. It offers another answer, or is one, or belongs to the plain talk
 * about steps; any other is unknown, and is for the teacher to read.
 */
#ifndef COURSE_QUESTIONS_WORDS_H
#define COURSE_QUESTIONS_WORDS_H

#include "course/questions/question.h"
#include "text/scanner.h"

/* An integer, a path or a pair, even a damaged one. */
bool is_figure(const Scanned *item);

/* As the 3 of "question 3" or "Q3". */
bool is_question_number(const Scanned *item);

/* As "or" and "unless" do, but not the "or" of "10 or more". */
bool offers_alternative(const Scanned *item);

/* Whether the words beside the item tell of a step, as in "5 is lost" or "inside four pairs". */
bool is_in_explanation(const Scanned *item);

/* Where one answer is wanted: whether words deny the figures, or offer something besides. */
bool reply_is_hedged(const Scan *scan, const Question *question);

/* Whether the reply ends with a line such as "reduced", which claims that nothing can fire. */
bool reply_says_reduced(const Scan *scan);

/* The first word or symbol whose bearing on the answer is unknown, or NULL. */
const Scanned *reply_find_unknown(const Scan *scan, const Question *question);

#endif
