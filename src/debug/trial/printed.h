/* The integers in a solver's output, each with what stands around it. */
#ifndef DEBUG_TRIAL_PRINTED_H
#define DEBUG_TRIAL_PRINTED_H

#include "base/buffer.h"
#include "base/memory.h"
#include "base/source.h"

/* How strongly a label such as "Part 1" claims an integer. */
typedef enum {
    CLAIM_NONE,
    CLAIM_BELOW, /* anywhere before the next label */
    CLAIM_NEAR,  /* on the label's line, or alone under a label that is a heading */
    CLAIM_NEXT,  /* with only punctuation or words like "answer is" in between */
    CLAIM_SOLE   /* that, and it is the only one on the label's line */
} LabelClaim;

typedef enum { FROM_START, FROM_END } CountedFrom;

enum { MOST_CAPTION_BYTES = 24 };

typedef struct {
    int64_t value;
    char caption[MOST_CAPTION_BYTES]; /* the last word since the numeral before it on its line */
    int part;                         /* of the last label, or 0 */
    uint32_t rank[2];                 /* among those that are alike, by CountedFrom */
    LabelClaim claim;
    bool is_whole;      /* or else it has no value, and only keeps its place */
    bool is_grouped;    /* it has a separator, and so may be two */
    bool is_incidental; /* it looks like a timing, a count or a date */
    bool is_alone;      /* on its line, but for incidental ones */
} PrintedInteger;

typedef ARRAY(PrintedInteger) PrintedIntegers;

/* Whether they have the same label and caption, and both or neither come next after the label. */
bool printed_are_alike(const PrintedInteger *a, const PrintedInteger *b);

/* Those inside snailfish numbers are left out, and so is the middle of thousands that are alike.
 * "412,398" is one, unless `splits_groups`. */
PrintedIntegers printed_integers(const Source *output, bool splits_groups);

#endif
