#include "debug/trial/place.h"

#include "base/display.h"
#include "base/random.h"
#include "text/scanner_lexer.h"

#include <assert.h>
#include <string.h>

/* A right answer may stand many times in a long log. */
enum { MOST_SIGHTINGS = 20 };

static PrintedIntegers integers_in(const SolverOutput *output, SolverStream stream,
                                   bool splits_groups)
{
    const Buffer *text = &output->streams[stream];
    return printed_integers(&(Source){"", buffer_text(text), text->length, 1}, splits_groups);
}

static const PrintedInteger *integer_at(const AnswerPlace *place, const PrintedIntegers *integers)
{
    size_t index = 0;
    for (size_t i = 0; i < integers->count; i++) {
        const PrintedInteger *integer =
            &integers->items[place->is_from_end ? integers->count - 1 - i : i];
        if (printed_are_alike(integer, &place->like) && index++ == place->index) {
            return integer;
        }
    }
    return NULL;
}

static bool read_by_pattern(const AnswerPattern *pattern, int part, const Buffer *stream,
                            int64_t *answer)
{
    Buffer plain = {0};
    Source text =
        source_without_colours(&(Source){"", buffer_text(stream), stream->length, 1}, &plain);
    Span span = {0};
    PrintedIntegers integers = {0};
    if (pattern->find(pattern, text.text, part, &span)) {
        integers = printed_integers(&(Source){"", text.text + span.start, span.end - span.start, 1},
                                    false);
    }
    bool is_read = integers.count == 1 && integers.items[0].is_whole;
    *answer = is_read ? integers.items[0].value : 0;
    free(integers.items);
    buffer_free(&plain);
    return is_read;
}

bool place_read(const AnswerPlace *place, int part, const SolverOutput *output, int64_t *answer)
{
    if (place->pattern) {
        return read_by_pattern(place->pattern, part, &output->streams[place->stream], answer);
    }
    PrintedIntegers integers = integers_in(output, place->stream, place->splits_groups);
    const PrintedInteger *integer = integer_at(place, &integers);
    bool is_read = integer && integer->is_whole;
    *answer = is_read ? integer->value : 0;
    free(integers.items);
    return is_read;
}

typedef struct {
    const SampleRun *run;
    PrintedIntegers integers[2]; /* with groups of digits whole, and split */
} Sample;

typedef ARRAY(Sample) Samples;

/* A place, and what the samples hold there. */
typedef struct {
    AnswerPlace place;
    size_t reads;
    size_t hits;
    bool varies;
    uint64_t digest; /* of the values */
} Candidate;

static bool read_sample(const AnswerPlace *place, int part, const Sample *sample, int64_t *answer)
{
    if (place->pattern) {
        return place_read(place, part, sample->run->output, answer);
    }
    const PrintedInteger *integer = integer_at(place, &sample->integers[place->splits_groups]);
    *answer = integer ? integer->value : 0;
    return integer && integer->is_whole;
}

static Candidate weigh(AnswerPlace place, int part, const Samples *samples)
{
    Candidate candidate = {.place = place};
    int64_t previous = 0;
    for (size_t i = 0; i < samples->count; i++) {
        int64_t answer = 0;
        if (read_sample(&place, part, &samples->items[i], &answer)) {
            candidate.varies |= candidate.reads++ > 0 && answer != previous;
            candidate.hits += answer == samples->items[i].run->expected[part - 1];
            candidate.digest = random_mix(candidate.digest + 1) ^ (uint64_t)answer;
            previous = answer;
        }
    }
    return candidate;
}

static AnswerPlace place_of(const PrintedIntegers *integers, size_t at, bool is_from_end)
{
    AnswerPlace place = {PLACE_FOUND, .like = integers->items[at], .is_from_end = is_from_end};
    for (size_t i = is_from_end ? at + 1 : 0; i < (is_from_end ? integers->count : at); i++) {
        place.index += printed_are_alike(&integers->items[i], &place.like);
    }
    return place;
}

static LabelClaim claim_on(const PrintedInteger *integer, int part)
{
    return integer->part == part && !integer->is_incidental ? integer->claim : CLAIM_NONE;
}

/* Where the answer is unless the samples show otherwise. */
static Candidate usual_place(const Samples *samples, int part)
{
    const PrintedIntegers *integers = &samples->items[0].integers[0];
    const PrintedInteger *usual = NULL;
    for (size_t i = 0; i < integers->count; i++) {
        const PrintedInteger *integer = &integers->items[i];
        LabelClaim claim = claim_on(integer, part);
        if (integer->is_incidental || (!integer->is_whole && claim < CLAIM_HEADED)) {
            continue;
        }
        bool later_wins = part == 2 || claim != CLAIM_NONE;
        if (!usual || claim + later_wins > claim_on(usual, part)) {
            usual = integer;
        }
    }
    if (!usual) {
        return (Candidate){.place.status = PLACE_MISSING};
    }
    bool is_from_end = part == 2 || claim_on(usual, part) != CLAIM_NONE;
    return weigh(place_of(integers, (size_t)(usual - integers->items), is_from_end), part, samples);
}

/* Keeps the better in `best`. Two that are as good, and read different values, are unclear. */
static void consider(Candidate *best, Candidate rival, int part)
{
    int by_claim = (int)claim_on(&rival.place.like, part) - (int)claim_on(&best->place.like, part);
    if (rival.hits > best->hits || (rival.hits == best->hits && by_claim > 0)) {
        *best = rival;
    } else if (rival.hits == best->hits && by_claim == 0 && rival.digest != best->digest) {
        best->place.status = PLACE_UNCLEAR;
    } else if (rival.hits == best->hits && by_claim == 0 && rival.place.index < best->place.index) {
        rival.place.status = best->place.status;
        *best = rival;
    }
}

static void consider_sightings(Candidate *best, const Samples *samples, const Sample *sample,
                               int part, bool splits_groups)
{
    const PrintedIntegers *integers = &sample->integers[splits_groups];
    size_t sightings = 0;
    for (size_t i = integers->count; i > 0 && sightings < MOST_SIGHTINGS; i--) {
        if (integers->items[i - 1].value != sample->run->expected[part - 1]) {
            continue;
        }
        sightings++;
        for (int way = 0; way < 2; way++) {
            AnswerPlace place = place_of(integers, i - 1, way == 0);
            place.splits_groups = splits_groups;
            consider(best, weigh(place, part, samples), part);
        }
    }
}

/* The place that holds the most right answers. */
static Candidate shown_place(const Samples *samples, int part)
{
    Candidate best = {.place.status = PLACE_MISSING};
    for (int splits_groups = 0; splits_groups < 2; splits_groups++) {
        for (size_t i = 0; i < samples->count; i++) {
            consider_sightings(&best, samples, &samples->items[i], part, splits_groups);
        }
    }
    return best;
}

static size_t count_possible_answers(const PrintedIntegers *integers)
{
    size_t count = 0;
    for (size_t i = 0; i < integers->count; i++) {
        count += integers->items[i].is_whole && !integers->items[i].is_incidental;
    }
    return count;
}

static Candidate choose_place(const Samples *samples, int part)
{
    Candidate usual = usual_place(samples, part);
    Candidate shown = shown_place(samples, part);
    LabelClaim claim = claim_on(&usual.place.like, part);
    /* Twice right is no accident, so only a place that is always right can overrule that. */
    bool is_shown = shown.hits > usual.hits && 2 * shown.hits >= samples->count &&
                    (shown.hits == samples->count || usual.hits < 2);
    if (is_shown && (claim <= CLAIM_BELOW || claim_on(&shown.place.like, part) >= claim)) {
        return shown;
    }
    bool is_crowded = usual.hits == 0 && claim < CLAIM_LINE && !usual.place.like.is_alone &&
                      count_possible_answers(&samples->items[0].integers[0]) > PART_COUNT;
    if ((is_shown && claim != CLAIM_SOLE) || is_crowded) {
        usual.place.status = PLACE_UNCLEAR;
    }
    return usual;
}

static Candidate match_pattern(const AnswerPattern *pattern, const Samples *samples, int part)
{
    Candidate candidate = {0};
    for (SolverStream stream = 0; stream < SOLVER_STREAM_COUNT && candidate.reads == 0; stream++) {
        candidate = weigh((AnswerPlace){PLACE_FOUND, pattern, .stream = stream}, part, samples);
    }
    candidate.place.status = candidate.reads > 0 ? PLACE_FOUND : PLACE_MISSING;
    return candidate;
}

static Samples samples_that_ended_best(const SampleRun *runs, size_t count)
{
    Samples samples = {0};
    for (int takes_all = 0; takes_all < 2 && samples.count == 0; takes_all++) {
        for (size_t i = 0; i < count; i++) {
            if (takes_all || (runs[i].output->end == SOLVER_EXITED && !*runs[i].output->crash)) {
                ARRAY_PUSH(&samples, ((Sample){.run = &runs[i]}));
            }
        }
    }
    assert(samples.count > 0);
    return samples;
}

/* Returns whether any of them could be an answer. */
static bool read_integers(Samples *samples, SolverStream stream)
{
    size_t count = 0;
    for (Sample *sample = samples->items; sample < samples->items + samples->count; sample++) {
        for (int splits_groups = 0; splits_groups < 2; splits_groups++) {
            free(sample->integers[splits_groups].items);
            sample->integers[splits_groups] =
                integers_in(sample->run->output, stream, splits_groups);
        }
        count += count_possible_answers(&sample->integers[0]);
    }
    return count > 0;
}

/* A program that crashes has line numbers on standard error, and no answers. */
static SolverStream choose_stream(Samples *samples)
{
    if (read_integers(samples, STANDARD_OUTPUT) || *samples->items[0].run->output->crash) {
        return STANDARD_OUTPUT;
    }
    for (int part = 1; part <= PART_COUNT; part++) {
        if (shown_place(samples, part).hits > 0) {
            return STANDARD_OUTPUT;
        }
    }
    read_integers(samples, STANDARD_ERROR);
    return STANDARD_ERROR;
}

/* One integer cannot answer both parts. */
static void forbid_shared_place(Candidate chosen[PART_COUNT], const Sample *sample)
{
    const PrintedInteger *integers[PART_COUNT];
    for (size_t i = 0; i < PART_COUNT; i++) {
        const AnswerPlace *place = &chosen[i].place;
        if (place->status != PLACE_FOUND) {
            return;
        }
        integers[i] = integer_at(place, &sample->integers[place->splits_groups]);
    }
    if (integers[0] == integers[1]) {
        chosen[chosen[0].hits >= chosen[1].hits].place.status = PLACE_MISSING;
    }
}

void places_choose(const Trial *trial, const SampleRun *runs, size_t count,
                   AnswerPlace places[PART_COUNT])
{
    Samples samples = samples_that_ended_best(runs, count);
    SolverStream stream = trial->pattern ? STANDARD_OUTPUT : choose_stream(&samples);
    Candidate chosen[PART_COUNT] = {0};
    for (int part = 1; part <= PART_COUNT; part++) {
        Candidate *candidate = &chosen[part - 1];
        if (trial->part != 0 && trial->part != part) {
            continue;
        }
        *candidate = trial->pattern ? match_pattern(trial->pattern, &samples, part)
                                    : choose_place(&samples, part);
        candidate->place.stream = trial->pattern ? candidate->place.stream : stream;
        if (candidate->reads > 1 && !candidate->varies && candidate->place.status == PLACE_FOUND) {
            candidate->place.status = PLACE_CONSTANT;
        }
    }
    if (!trial->pattern) {
        forbid_shared_place(chosen, &samples.items[0]);
    }
    for (size_t i = 0; i < PART_COUNT; i++) {
        places[i] = chosen[i].place;
    }
    for (size_t i = 0; i < samples.count; i++) {
        free(samples.items[i].integers[0].items);
        free(samples.items[i].integers[1].items);
    }
    free(samples.items);
}

void place_describe(Buffer *buffer, const AnswerPlace *place)
{
    const PrintedInteger *like = &place->like;
    if (place->pattern) {
        buffer_append(buffer, "what --pattern matches");
    } else if (place->index == 0) {
        buffer_printf(buffer, "the %s integer", place->is_from_end ? "last" : "first");
    } else {
        buffer_printf(buffer, "integer %zu from the %s", place->index + 1,
                      place->is_from_end ? "end" : "start");
    }
    if (*like->caption) {
        buffer_append(buffer, " after the word \"");
        display_append(buffer, like->caption, strlen(like->caption));
        buffer_append_char(buffer, '"');
    }
    if (like->part != 0) {
        buffer_printf(buffer, " %s part %d", like->claim >= CLAIM_LINE ? "labelled" : "under",
                      like->part);
    }
    buffer_printf(buffer, " on standard %s", place->stream == STANDARD_OUTPUT ? "output" : "error");
}
