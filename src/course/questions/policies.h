/* How the marker reads each kind of answer. A policy fills in the marking from a reply's scan. */
#ifndef COURSE_QUESTIONS_POLICIES_H
#define COURSE_QUESTIONS_POLICIES_H

#include "course/questions/marking.h"
#include "text/scanner.h"

void mark_integer(Marking *marking, const Scan *scan);
void mark_part(Marking *marking, const Scan *scan);
void mark_next_state(Marking *marking, const Scan *scan);
void mark_derivation(Marking *marking, const Scan *scan);
void mark_normal_forms(Marking *marking, const Scan *scan);

/* What follows is shared by the policies. Only the first doubt is kept. */

void marking_decide(Marking *marking, bool is_right);
void marking_doubt_damage(Marking *marking, const Scan *scan, const Scanned *item);
void marking_doubt_rivals(Marking *marking);

/* Whether the reply ends with a line such as "reduced", which claims that nothing can fire. */
bool reply_says_reduced(const Scan *scan);

#endif
