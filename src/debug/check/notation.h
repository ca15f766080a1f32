/* The ways in which programs print a snailfish number. A log keeps to one of them. */
#ifndef DEBUG_CHECK_NOTATION_H
#define DEBUG_CHECK_NOTATION_H

#include "debug/check/context.h"
#include "debug/check/outline.h"

/* A number in a record of a log, or damaged text in the place of one. */
typedef struct {
    Span span;
    Number *number;
    Damage *damage;
    bool is_foreign; /* it was read, but is not written in this notation's own way */
} Sighting;

/* Only the first damage in a record is kept. */
typedef struct {
    ARRAY(Sighting) all;
    bool has_damage;
} Sightings;

typedef struct LogNotation LogNotation;
struct LogNotation {
    const char *name; /* completes "the log was read as ..." */
    void (*find)(const LogNotation *notation, const Source *record, Sightings *found);
    bool omits_commas;
    bool has_bracket_words;
    bool has_depth_first;
    int top_depth; /* what it calls the depth of the leaves in [1,2] */
};

enum { LOG_NOTATION_COUNT = 13 };

/* The first is the puzzle's. Where two read a log equally well, the earlier is taken. */
extern const LogNotation log_notations[LOG_NOTATION_COUNT];

/* What the record holds in that notation or, failing that, as nested pairs: a program may echo
 * its input as it came. The record has no colour codes. */
Sightings log_notation_read(const LogNotation *notation, const Source *record);

void sightings_free(Sightings *sightings);
void damage_free(Damage *damage);

/* For the functions of the table. */

void sight_number(Sightings *found, Span span, Number *number);

/* Notes damage at that place in the outline's text. The message is as for error_set(). */
void sight_fault(Sightings *found, const Outline *outline, const Shape *whole, Span place,
                 const char *message);

/* Notes damage, and returns true, if something like a state has a bracket with no partner. */
bool sight_unmatched(Sightings *found, const Outline *outline);

void find_trees(const LogNotation *notation, const Source *record, Sightings *found);
void find_token_lists(const LogNotation *notation, const Source *record, Sightings *found);
void find_leaf_lists(const LogNotation *notation, const Source *record, Sightings *found);
void find_twin_lists(const LogNotation *notation, const Source *record, Sightings *found);

#endif
