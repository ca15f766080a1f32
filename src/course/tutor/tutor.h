/* The tutor: a state machine that takes one student through the course, a line at a time.
 *
 *     Tutor *tutor = tutor_new(&(TutorOptions){.out = &writer, .seed = 7});
 *     while (!tutor_is_over(tutor)) {
 *         show what was written, and tutor_prompt(tutor); then tutor_feed(tutor, line);
 *     }
 *     tutor_free(tutor);
 *
 * It depends on nothing but its options and the lines. So to keep a student's progress, store
 * those, and to restore it, feed them to a new tutor.
 */
#ifndef COURSE_TUTOR_TUTOR_H
#define COURSE_TUTOR_TUTOR_H

#include "base/writer.h"
#include "course/questions/topic.h"
#include "view/drawing.h"

/* For a front end that draws trees itself. An implementation embeds this as its first member. */
typedef struct Illustrator Illustrator;
struct Illustrator {
    /* The tree belongs after all that `out` has been given so far. It lasts only for the call. */
    void (*draw)(Illustrator *illustrator, Writer *out, const Drawing *drawing);
};

typedef struct {
    Writer *out;              /* the tutor appends to it, and its caller flushes it */
    Illustrator *illustrator; /* or NULL, for trees as text */
    size_t topic;             /* where to start: an index of `topics`, or TOPIC_PRACTICE */
    uint64_t seed;
    bool turns_pages; /* wait for Enter after each lesson, so that it does not scroll away */
    bool has_history; /* the Up key brings back each prompt's draft */
    bool has_menu;    /* the front end lists the topics, so the ending names no commands */
} TutorOptions;

typedef struct {
    const char *text;
    const char *draft; /* worth editing into an answer, or ""; it lasts until the next line */
    bool is_pause;     /* nothing is asked: an empty line goes on */
    bool takes_path;   /* a path in the last tree, such as "LRL", is an answer */
} TutorPrompt;

typedef struct {
    size_t topic; /* that is being taught or asked; TOPIC_COUNT after the last */
    size_t right;
    size_t answered;
    TopicSet to_revisit;
} TutorProgress;

typedef struct Tutor Tutor;

/* Writes the opening, up to the first prompt. */
Tutor *tutor_new(const TutorOptions *options);
void tutor_free(Tutor *tutor);

/* Takes an answer, or "hint", "skip" or "quit", and writes the response up to the next prompt. */
void tutor_feed(Tutor *tutor, const char *line);

bool tutor_is_over(const Tutor *tutor);
TutorPrompt tutor_prompt(const Tutor *tutor);
TutorProgress tutor_progress(const Tutor *tutor);

#endif
