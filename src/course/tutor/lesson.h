/* What the tutor tells and shows. */
#ifndef COURSE_TUTOR_LESSON_H
#define COURSE_TUTOR_LESSON_H

#include "course/tutor/tutor.h"

/* Each topic is explained in two ways. The second is for a student whom the first did not reach. */
typedef enum { LESSON_FIRST, LESSON_AGAIN } LessonKind;

void lesson_write(const TutorOptions *options, const Topic *topic, LessonKind kind);

/* Through the illustrator, or else as indented text. */
void lesson_draw(const TutorOptions *options, const Drawing *drawing);

#endif
