#include "debug/check/omissions.h"

#include "base/memory.h"

enum {
    EXPLODED_TO_EXPLODE = 1 << 0,
    EXPLODED_TO_SPLIT = 1 << 1,
    EXPLODED_TO_RESULT = 1 << 2,
    SPLIT_TO_EXPLODE = 1 << 3,
    SPLIT_TO_SPLIT = 1 << 4,
    SPLIT_TO_RESULT = 1 << 5,

    AFTER_EXPLOSION = EXPLODED_TO_EXPLODE | EXPLODED_TO_SPLIT | EXPLODED_TO_RESULT,
    AFTER_SPLIT = SPLIT_TO_EXPLODE | SPLIT_TO_SPLIT | SPLIT_TO_RESULT,
    BEFORE_EXPLOSION = EXPLODED_TO_EXPLODE | SPLIT_TO_EXPLODE,
    BEFORE_SPLIT = EXPLODED_TO_SPLIT | SPLIT_TO_SPLIT,
    RESULTS = EXPLODED_TO_RESULT | SPLIT_TO_RESULT,
    NOT_RESULTS = BEFORE_EXPLOSION | BEFORE_SPLIT
};

/* An explosion takes a leaf away, and a split adds one. */
static void tally_state(StateTally *tally, size_t leaves_before, const Number *state)
{
    StateKinds made = number_leaf_count(state) < leaves_before ? AFTER_EXPLOSION : AFTER_SPLIT;
    if (number_height(state) > puzzle_rules.depth) {
        tally->kinds |= made & BEFORE_EXPLOSION;
    } else if (number_largest_leaf(state) >= puzzle_rules.threshold) {
        tally->kinds |= made & BEFORE_SPLIT;
    } else {
        tally->kinds |= made & RESULTS;
        tally->results++;
    }
}

/* Tallies the states after `from`, as far as `steps`. Returns the leaves of the last. */
static size_t tally_steps(StateTally *tally, const Number *from, size_t steps)
{
    Run run = run_start(from);
    size_t leaves = number_leaf_count(from);
    for (size_t step = 0; step < steps && run_step(&run, &puzzle_rules); step++) {
        tally_state(tally, leaves, run.state);
        leaves = number_leaf_count(run.state);
    }
    run_free(&run);
    return leaves;
}

void omissions_note_steps(Omissions *omissions, const Number *from, const Number *to, size_t steps,
                          bool is_shown)
{
    /* Once a log has skipped steps of every kind, what made its states no longer matters. */
    bool skips_all = (omissions->skipped.kinds & NOT_RESULTS) == NOT_RESULTS;
    size_t leaves_before = tally_steps(&omissions->skipped, from, skips_all ? 0 : steps - 1);
    tally_state(is_shown ? &omissions->shown : &omissions->skipped, leaves_before, to);
}

void omissions_note_break(Omissions *omissions, const Number *state, MistakeSet stops)
{
    omissions->stops = omissions->missing.kinds ? omissions->stops & stops : stops;
    tally_steps(&omissions->missing, state, SIZE_MAX);
}

/* What a program would print from all the places that show none of `left_out`. */
static StateKinds printable_kinds(StateKinds left_out)
{
    static const StateKinds places[] = {AFTER_EXPLOSION, AFTER_SPLIT, BEFORE_EXPLOSION,
                                        BEFORE_SPLIT, RESULTS};
    StateKinds printable = 0;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        printable |= places[i] & left_out ? 0 : places[i];
    }
    return printable;
}

/* Whether some choice of places gives all that the log shows, and nothing that it leaves out. A
 * program that prints no results may still print its answers. */
static bool fits_some_program(const Omissions *omissions)
{
    enum { MOST_ANSWERS = 2 };
    StateKinds printable = printable_kinds(omissions->skipped.kinds | omissions->missing.kinds);
    size_t hidden = omissions->skipped.results + omissions->missing.results;
    if (omissions->shown.results <= MOST_ANSWERS && omissions->shown.results < hidden) {
        printable |= RESULTS;
    }
    return (omissions->shown.kinds & ~printable) == 0;
}

/* A habit takes two reductions to show. If nothing is skipped, as in part 2 where no result is
 * added to, each must lack its result alone, and no known mistake may be the reason. */
static bool shows_habit(const Omissions *omissions)
{
    StateTally missing = omissions->missing;
    if (omissions->skipped.kinds) {
        bool shows_steps = omissions->shown.kinds & NOT_RESULTS;
        return (shows_steps || !(missing.kinds & NOT_RESULTS)) &&
               omissions->shown.results + omissions->skipped.results + missing.results > 1;
    }
    return missing.results > 1 && omissions->shown.results == 0 && !(missing.kinds & NOT_RESULTS) &&
           !omissions->stops;
}

Breaks omissions_weigh(const Omissions *omissions)
{
    StateTally missing = omissions->missing;
    if (!missing.kinds) {
        return BREAKS_NONE;
    }
    if (fits_some_program(omissions)) {
        return shows_habit(omissions) ? BREAKS_UNPRINTED : BREAKS_UNCLEAR;
    }
    /* Only a log that has every other step can show what became of the last ones. */
    bool is_exception = omissions->shown.results >= missing.results;
    bool is_explained = omissions->stops && (missing.kinds & NOT_RESULTS);
    return !omissions->skipped.kinds && (is_exception || is_explained) ? BREAKS_STOPPED
                                                                       : BREAKS_UNCLEAR;
}

bool omissions_allow_break(const Omissions *omissions, const Number *state)
{
    StateTally left_out = omissions->skipped;
    tally_steps(&left_out, state, SIZE_MAX);
    return (printable_kinds(left_out.kinds) & NOT_RESULTS) != 0;
}
