/* The topics of the course, and the questions on each, for the tutor and for sheets. */
#ifndef COURSE_QUESTIONS_TOPIC_H
#define COURSE_QUESTIONS_TOPIC_H

#include "course/questions/recipe.h"

/* A topic's questions are a ladder. Rung 0 is for a student who is stuck, and the others are the
 * three levels of a sheet. */
enum { TOPIC_COUNT = 11, TOPIC_RUNGS = 4 };

typedef struct {
    const char *name; /* as typed after `snailfish learn` */
    const char *title;
    int top_rung; /* how far the course climbs */
    Recipe ladder[TOPIC_RUNGS];
    const char *reminder; /* for a sheet: what its questions' terms mean; or NULL */
} Topic;

extern const Topic topics[TOPIC_COUNT];

/* In place of a topic's index: mixed questions without end. */
enum { TOPIC_PRACTICE = TOPIC_COUNT };

/* The index of the topic that has this name or number, or TOPIC_PRACTICE for "practice".
 * Fails with an ERROR_USAGE. */
bool topic_find(const char *name, size_t *index, Error *error);

/* Some topics: bit i stands for topics[i]. */
typedef uint32_t TopicSet;

static inline TopicSet topic_bit(size_t index)
{
    return (TopicSet)1 << index;
}

/* Reads a list such as "split,explode". Fails with an ERROR_USAGE. */
bool topics_parse(const char *list, TopicSet *set, Error *error);

/* Writes such a list, in the course's order. */
void topics_append_names(Buffer *buffer, TopicSet set);

#endif
