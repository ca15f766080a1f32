/* The parts of the course: what each one tells, and what it asks. */
#ifndef COURSE_TUTOR_COURSE_H
#define COURSE_TUTOR_COURSE_H

#include "course/questions/recipe.h"

enum { TOPIC_COUNT = 10, MOST_TOPIC_QUESTIONS = 3 };

typedef struct {
    const char *name; /* as typed after `snailfish learn` */
    const char *title;
    const unsigned char *lesson;
    Recipe questions[MOST_TOPIC_QUESTIONS]; /* those that are not used have no leaves */
} Topic;

extern const Topic topics[TOPIC_COUNT];

/* In place of a topic's index: mixed questions without end. */
enum { TOPIC_PRACTICE = TOPIC_COUNT };

/* The index of the topic that has this name or number. Fails with an ERROR_USAGE. */
bool topic_find(const char *name, size_t *index, Error *error);

size_t topic_question_count(const Topic *topic);

/* A lesson is plain text. Paragraphs are wrapped to fit, indented lines stay as they are, and
 * a line such as "@draw [1,2]" becomes a picture; lesson.c lists the kinds. */
void lesson_append(Buffer *buffer, const Topic *topic, const Style *style);

#endif
