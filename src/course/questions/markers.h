/* A marker for each kind of answer, which fills in the marking from the scan of a reply. */
#ifndef COURSE_QUESTIONS_MARKERS_H
#define COURSE_QUESTIONS_MARKERS_H

#include "core/lines.h"
#include "course/questions/marking.h"
#include "course/questions/words.h"
#include "mistakes/judge/judge.h"

void mark_integer(Marking *marking, const Scan *scan);
void mark_part(Marking *marking, const Scan *scan);
void mark_next_state(Marking *marking, const Scan *scan);
void mark_derivation(Marking *marking, const Scan *scan);
void mark_normal_forms(Marking *marking, const Scan *scan);

/* What follows is shared by the markers. Only the first doubt is kept. */

void marking_decide(Marking *marking, bool is_right);
void marking_doubt_damage(Marking *marking, const Scan *scan, const Scanned *item);
void marking_doubt_rivals(Marking *marking);

/* Keeps the verdict if it is a slip. False then, or if the state is too large to be judged. */
bool marking_submit(Marking *marking, Judge *judge, const Number *state);

/* The reply ends where the judge stands, which is too soon. */
void marking_stop_early(Marking *marking, const Judge *judge, const Scan *scan);

/* False if `number` is there already. */
bool lines_add_new(Lines *seen, const Number *number);

/* Either may be NULL. */
void number_replace(Number **number, const Number *value);

#endif
