/* One number reduced under several sets of rules: where they part, and whether they end alike. */
#ifndef EXPLORE_COMPARE_COMPARISON_H
#define EXPLORE_COMPARE_COMPARISON_H

#include "view/recording.h"
#include "view/view.h"

enum { MAX_COMPARED_RULES = 32, MAX_COMPARED_STEPS = 10000 };

typedef struct {
    const char *name; /* a user's printable text */
    Rules rules;
} NamedRules;

/* Writes `start` reduced under each of the `rivals` as text or SVG. The others are held against
 * the first. The canvas has the rules that they vary, and the annotator may be NULL. */
bool compare_write(FormatKind format, const Canvas *canvas, const Number *start,
                   const NamedRules *rivals, size_t count, Annotator *annotator, Error *error);

/* What follows is shared by the formats. */

#define NEVER_PARTS SIZE_MAX

typedef struct {
    const char *name;
    const Rules *rules;
    Recording recording;
    Error limit;       /* ERROR_NONE, or what cut it short */
    size_t parting;    /* the first step that the first reduction has otherwise, or NEVER_PARTS */
    int64_t magnitude; /* of its end, if it was not cut short */
} ComparedReduction;

typedef struct {
    const Canvas *canvas;
    ComparedReduction *reductions;
    size_t count;
    size_t rows; /* the states to show, at most, of each */
} Comparison;

/* The event with that step number, or NULL if the reduction has ended before it. */
const Event *compared_event(const ComparedReduction *reduction, size_t step);

/* Sentences: where and how a reduction parts from the first; how it ends; and if all end alike. */
void comparison_append_parting(Buffer *buffer, const Comparison *comparison,
                               const ComparedReduction *reduction);
void compared_append_ending(Buffer *buffer, const ComparedReduction *reduction);
const char *comparison_conclusion(const Comparison *comparison);

bool comparison_write_text(const Comparison *comparison, Error *error);
bool comparison_write_svg(const Comparison *comparison, Error *error);

#endif
