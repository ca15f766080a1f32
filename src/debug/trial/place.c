#include "debug/trial/place.h"

#include "base/display.h"
#include "base/random.h"
#include "text/scanner_lexer.h"

#include <assert.h>
#include <string.h>

/* A right answer may stand many times in a long log. */
enum { MOST_SIGHTINGS = 20 };

static PrintedIntegers matched_integer(const AnswerPattern *pattern, int part, const Source *output)
{
    Buffer plain = {0};
    Source text = source_without_colours(output, &plain);
    PrintedIntegers integers = {0};
    Span span;
    if (pattern->find(pattern, text.text, part, &span)) {
        Source match = {"", text.text + span.start, span.end - span.start, 1};
        integers = printed_integers(&match, false);
    }
    if (integers.count == 1 && integers.items[0].is_whole) {
        integers.items[0] = (PrintedInteger){.value = integers.items[0].value, .is_whole = true};
    } else {
        integers.count = 0;
    }
    buffer_free(&plain);
    return integers;
}

/* Output that was cut off holds no answer. */
static PrintedIntegers read_output(const OutputReading *reading, int part,
                                   const SolverOutput *output)
{
    if (output->end == SOLVER_SAID_TOO_MUCH) {
        return (PrintedIntegers){0};
    }
    const Buffer *stream = &output->streams[reading->stream];
    Source text = {"", buffer_text(stream), stream->length, 1};
    return reading->pattern ? matched_integer(reading->pattern, part, &text)
                            : printed_integers(&text, reading->splits_groups);
}

static uint32_t rank_of(const AnswerPlace *place)
{
    return place->example.rank[place->from];
}

/* NULL if no whole number stands there. */
static const PrintedInteger *integer_at(const AnswerPlace *place, const PrintedIntegers *integers)
{
    for (size_t i = 0; i < integers->count; i++) {
        const PrintedInteger *integer = &integers->items[i];
        if (integer->rank[place->from] == rank_of(place) &&
            printed_are_alike(integer, &place->example)) {
            return integer->is_whole ? integer : NULL;
        }
    }
    return NULL;
}

bool place_read(const AnswerPlace *place, int part, const SolverOutput *output, int64_t *answer)
{
    PrintedIntegers integers = read_output(&place->reading, part, output);
    const PrintedInteger *integer = integer_at(place, &integers);
    bool is_read = integer != NULL;
    *answer = is_read ? integer->value : 0;
    free(integers.items);
    return is_read;
}

typedef struct {
    PrintedIntegers integers;
    int64_t expected;
} Sample;

/* The samples of one part, in one reading. */
typedef struct {
    OutputReading reading;
    int part;
    ARRAY(Sample) samples;
} Evidence;

/* A place, and what the samples hold there. */
typedef struct {
    AnswerPlace place;
    LabelClaim claim;
    size_t hits;
    bool is_constant;
    uint64_t digest; /* of the values */
} Candidate;

static LabelClaim claim_on(const PrintedInteger *integer, int part)
{
    return integer->part == part && !integer->is_incidental ? integer->claim : CLAIM_NONE;
}

static Candidate weigh(const Evidence *evidence, const PrintedInteger *example, CountedFrom from)
{
    Candidate candidate = {{PLACE_FOUND, evidence->reading, *example, from},
                           .claim = claim_on(example, evidence->part)};
    size_t reads = 0;
    size_t repeats = 0;
    for (size_t i = 0; i < evidence->samples.count; i++) {
        const Sample *sample = &evidence->samples.items[i];
        const PrintedInteger *integer = integer_at(&candidate.place, &sample->integers);
        if (integer) {
            reads++;
            repeats += integer->value == example->value;
            candidate.hits += integer->value == sample->expected;
            candidate.digest = random_mix(candidate.digest + 1) ^ (uint64_t)integer->value;
        }
    }
    candidate.is_constant = reads > 1 && repeats == reads;
    return candidate;
}

/* A fraction may be a wrong answer, but only a label can say so. */
static bool may_be_answer(const PrintedInteger *integer, int part)
{
    return !integer->is_incidental && (integer->is_whole || claim_on(integer, part) >= CLAIM_NEAR);
}

/* Answers come after the work, except that with no labels part 1 comes before part 2. */
static CountedFrom usual_end(const PrintedInteger *integer, int part)
{
    return part == 1 && claim_on(integer, part) == CLAIM_NONE ? FROM_START : FROM_END;
}

static Candidate usual_place(const Evidence *evidence, const PrintedIntegers *integers)
{
    int part = evidence->part;
    const PrintedInteger *usual = NULL;
    size_t choices = 0;
    for (size_t i = 0; i < integers->count; i++) {
        const PrintedInteger *integer = &integers->items[i];
        if (!may_be_answer(integer, part)) {
            continue;
        }
        choices++;
        int lead = usual ? (int)claim_on(integer, part) - (int)claim_on(usual, part) : 1;
        if (lead > 0 || (lead == 0 && usual_end(integer, part) == FROM_END)) {
            usual = integer;
        }
    }
    if (!usual) {
        return (Candidate){.place = {.status = PLACE_MISSING, .reading = evidence->reading}};
    }
    Candidate candidate = weigh(evidence, usual, usual_end(usual, part));
    /* One of a crowd, that is never right, is no more than a guess. */
    if (candidate.hits == 0 && candidate.claim < CLAIM_NEAR && !usual->is_alone &&
        choices > PART_COUNT) {
        candidate.place.status = PLACE_UNCLEAR;
    }
    return candidate;
}

/* By hits, then by label, then by nearness to an end. Two that tie but differ are unclear. */
static void keep_better(Candidate *best, Candidate rival)
{
    if (rival.hits != best->hits || rival.claim != best->claim) {
        bool is_better =
            rival.hits != best->hits ? rival.hits > best->hits : rival.claim > best->claim;
        *best = is_better ? rival : *best;
    } else if (rival.digest != best->digest) {
        best->place.status = PLACE_UNCLEAR;
    } else if (rank_of(&rival.place) < rank_of(&best->place)) {
        rival.place.status = best->place.status;
        *best = rival;
    }
}

/* The place that holds the most right answers. */
static Candidate shown_place(const Evidence *evidence)
{
    Candidate best = {.place.status = PLACE_MISSING};
    for (size_t i = 0; i < evidence->samples.count; i++) {
        const Sample *sample = &evidence->samples.items[i];
        size_t sightings = 0;
        for (size_t at = sample->integers.count; at > 0 && sightings < MOST_SIGHTINGS; at--) {
            const PrintedInteger *integer = &sample->integers.items[at - 1];
            if (integer->is_whole && integer->value == sample->expected) {
                sightings++;
                keep_better(&best, weigh(evidence, integer, FROM_END));
                keep_better(&best, weigh(evidence, integer, FROM_START));
            }
        }
    }
    return best;
}

/* Whether every sample has its right answer somewhere. */
static bool is_always_printed(const Evidence *evidence)
{
    size_t count = 0;
    for (size_t i = 0; i < evidence->samples.count; i++) {
        const Sample *sample = &evidence->samples.items[i];
        bool is_printed = false;
        for (size_t at = 0; at < sample->integers.count; at++) {
            is_printed |= sample->integers.items[at].value == sample->expected;
        }
        count += is_printed;
    }
    return count == evidence->samples.count;
}

static Candidate choose_place(const Evidence *evidence)
{
    size_t count = evidence->samples.count;
    Candidate usual = {.place.status = PLACE_MISSING};
    for (size_t i = 0; i < count && usual.place.status == PLACE_MISSING; i++) {
        usual = usual_place(evidence, &evidence->samples.items[i].integers);
    }
    Candidate shown = shown_place(evidence);
    /* Twice right is no accident, so only a place that is always right can overrule that. */
    bool is_shown = shown.hits > usual.hits && 2 * shown.hits >= count &&
                    (shown.hits == count || usual.hits < 2);
    if (is_shown && (shown.claim >= usual.claim || usual.claim < CLAIM_NEAR)) {
        return shown;
    }
    /* Only the plainest label is trusted against right answers that stand elsewhere. */
    bool is_disputed =
        is_shown || (usual.hits < 2 && usual.hits < count && is_always_printed(evidence));
    if (is_disputed && usual.claim != CLAIM_SOLE) {
        usual.place.status = PLACE_UNCLEAR;
    }
    return usual;
}

typedef ARRAY(SampleRun) SampleRuns;

static Evidence evidence_read(OutputReading reading, int part, const SampleRuns *runs)
{
    Evidence evidence = {reading, part, {0}};
    for (size_t i = 0; i < runs->count; i++) {
        const SampleRun *run = &runs->items[i];
        Sample sample = {read_output(&reading, part, run->output), run->expected[part - 1]};
        ARRAY_PUSH(&evidence.samples, sample);
    }
    return evidence;
}

static void evidence_free(Evidence *evidence)
{
    for (size_t i = 0; i < evidence->samples.count; i++) {
        free(evidence->samples.items[i].integers.items);
    }
    free(evidence->samples.items);
}

static bool has_groups(const Evidence *evidence)
{
    bool has_any = false;
    for (size_t i = 0; i < evidence->samples.count; i++) {
        const PrintedIntegers *integers = &evidence->samples.items[i].integers;
        for (size_t at = 0; at < integers->count; at++) {
            has_any |= integers->items[at].is_grouped;
        }
    }
    return has_any;
}

/* "445,334" is read as two integers if that gives more right answers. */
static Candidate choose_on_stream(OutputReading reading, int part, const SampleRuns *runs)
{
    Evidence evidence = evidence_read(reading, part, runs);
    Candidate chosen = choose_place(&evidence);
    if (has_groups(&evidence)) {
        reading.splits_groups = true;
        Evidence split = evidence_read(reading, part, runs);
        Candidate rival = choose_place(&split);
        chosen = rival.hits > chosen.hits ? rival : chosen;
        evidence_free(&split);
    }
    evidence_free(&evidence);
    return chosen;
}

static Candidate choose_for_part(const AnswerPattern *pattern, int part, const SampleRuns *runs)
{
    Candidate chosen =
        choose_on_stream((OutputReading){STANDARD_OUTPUT, pattern, false}, part, runs);
    /* A program that crashes has line numbers on standard error, and no answers. */
    if (chosen.place.status == PLACE_MISSING && (pattern || !*runs->items[0].output->crash)) {
        chosen = choose_on_stream((OutputReading){STANDARD_ERROR, pattern, false}, part, runs);
    }
    if (chosen.place.status == PLACE_FOUND && chosen.is_constant) {
        chosen.place.status = PLACE_CONSTANT;
    }
    return chosen;
}

/* Whether both places lead to the very same integer of this output. */
static bool coincide(const AnswerPlace *a, const AnswerPlace *b, const SolverOutput *output)
{
    if (a->status != PLACE_FOUND || b->status != PLACE_FOUND || a->reading.pattern ||
        a->reading.stream != b->reading.stream ||
        a->reading.splits_groups != b->reading.splits_groups) {
        return false;
    }
    PrintedIntegers integers = read_output(&a->reading, 1, output);
    const PrintedInteger *integer = integer_at(a, &integers);
    bool is_same = integer && integer == integer_at(b, &integers);
    free(integers.items);
    return is_same;
}

static SampleRuns runs_that_ended_best(const SampleRun *runs, size_t count)
{
    SampleRuns best = {0};
    for (int takes_all = 0; takes_all < 2 && best.count == 0; takes_all++) {
        for (size_t i = 0; i < count; i++) {
            if (takes_all || !solver_ended_badly(runs[i].output)) {
                ARRAY_PUSH(&best, runs[i]);
            }
        }
    }
    assert(best.count > 0);
    return best;
}

void places_choose(const Trial *trial, const SampleRun *runs, size_t count,
                   AnswerPlace places[PART_COUNT])
{
    SampleRuns best = runs_that_ended_best(runs, count);
    size_t hits[PART_COUNT];
    for (int part = 1; part <= PART_COUNT; part++) {
        bool is_asked = trial->part == 0 || trial->part == part;
        Candidate chosen = is_asked ? choose_for_part(trial->pattern, part, &best) : (Candidate){0};
        places[part - 1] = chosen.place;
        hits[part - 1] = chosen.hits;
    }
    /* One integer cannot answer both parts. */
    if (coincide(&places[0], &places[1], best.items[0].output)) {
        places[hits[0] >= hits[1]].status = PLACE_MISSING;
    }
    free(best.items);
}

void place_describe(Buffer *buffer, const AnswerPlace *place)
{
    const PrintedInteger *example = &place->example;
    if (place->reading.pattern) {
        buffer_append(buffer, "what --pattern matches");
    } else if (rank_of(place) == 0) {
        buffer_printf(buffer, "the %s integer", place->from == FROM_END ? "last" : "first");
    } else {
        buffer_printf(buffer, "integer %zu from the %s", (size_t)rank_of(place) + 1,
                      place->from == FROM_END ? "end" : "start");
    }
    if (*example->caption) {
        buffer_append(buffer, " after the word \"");
        display_append(buffer, example->caption, strlen(example->caption));
        buffer_append_char(buffer, '"');
    }
    if (example->part != 0) {
        buffer_printf(buffer, " %s part %d", example->claim >= CLAIM_NEAR ? "labelled" : "under",
                      example->part);
    }
    buffer_printf(buffer, " on standard %s",
                  place->reading.stream == STANDARD_OUTPUT ? "output" : "error");
}
