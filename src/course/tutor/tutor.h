/* The tutor: it goes through the course with one student. */
#ifndef COURSE_TUTOR_TUTOR_H
#define COURSE_TUTOR_TUTOR_H

#include "course/tutor/course.h"

/* The student's side. An implementation embeds this as its first member. */
typedef struct Student Student;
struct Student {
    FILE *screen;
    Style style;
    bool turns_pages; /* wait after each lesson, so that it does not scroll away */

    /* Replaces `line` with what is typed. `draft` is text worth editing into an answer, or "".
     * False if the student has left, with an error if that was not their choice. */
    bool (*answer)(Student *student, const char *prompt, const char *draft, Buffer *line,
                   Error *error);
};

/* Teaches from the topic at `first` to the end, or TOPIC_PRACTICE, until the student leaves. */
bool tutor_teach(Student *student, size_t first, uint64_t seed, Error *error);

#endif
