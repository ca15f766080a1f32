#include "explore/compare/comparison.h"

#include <assert.h>
#include <inttypes.h>

/* So much is shown, after they part, of a reduction that does not end. */
enum { ROWS_PAST_PARTING = 5 };

typedef struct {
    Observer observer;
    Recording *recording;
} Recorder;

static bool record(Observer *observer, const Event *event, Error *error)
{
    return recording_add(((Recorder *)observer)->recording, event, error);
}

/* Rules that never end are worth comparing too, so a limit cuts short only its own reduction. */
static bool take_steps(ComparedReduction *reduction, const Number *start, Annotator *annotator,
                       Error *error)
{
    Recorder recorder = {{record}, &reduction->recording};
    EventRelay relay = relay_start(&recorder.observer, annotator, reduction->rules);
    Reducer reducer = {.rules = *reduction->rules, .observer = &relay.observer};
    if (reducer.rules.step_limit > MAX_COMPARED_STEPS) {
        reducer.rules.step_limit = MAX_COMPARED_STEPS;
    }
    Number *end = reduce(&reducer, start, error);
    bool is_taken = end && rules_magnitude(reduction->rules, end, &reduction->magnitude, error);
    if (!end && error->class == ERROR_LIMIT && reduction->recording.events.count > 0) {
        reduction->limit = *error;
        *error = (Error){0};
        is_taken = true;
    }
    number_release(end);
    relay_free(&relay);
    return is_taken;
}

static bool is_cut_short(const ComparedReduction *reduction)
{
    return reduction->limit.class != ERROR_NONE;
}

const Event *compared_event(const ComparedReduction *reduction, size_t step)
{
    const Recording *recording = &reduction->recording;
    return step < recording->events.count ? &recording->events.items[step] : NULL;
}

static const Number *end_of(const ComparedReduction *reduction)
{
    return compared_event(reduction, reduction->recording.events.count - 1)->after;
}

static size_t find_parting(const ComparedReduction *first, const ComparedReduction *other)
{
    for (size_t step = 1;; step++) {
        const Event *a = compared_event(first, step);
        const Event *b = compared_event(other, step);
        if ((!a && !b) || (!a && is_cut_short(first)) || (!b && is_cut_short(other))) {
            return NEVER_PARTS;
        }
        if (!a || !b || !number_equal(a->after, b->after)) {
            return step;
        }
    }
}

static size_t count_rows(const ComparedReduction *reduction)
{
    size_t states = reduction->recording.events.count;
    size_t parting = reduction->parting == NEVER_PARTS ? 0 : reduction->parting;
    if (is_cut_short(reduction) && parting + ROWS_PAST_PARTING < states) {
        return parting + ROWS_PAST_PARTING;
    }
    /* One that parts by ending needs a row past its end. */
    return parting < states ? states : parting + 1;
}

static void append_move(Buffer *buffer, const ComparedReduction *reduction, size_t step,
                        bool has_result)
{
    const Event *event = compared_event(reduction, step);
    buffer_printf(buffer, "under %s, ", reduction->name);
    if (!event) {
        buffer_append(buffer, "nothing fires");
        return;
    }
    narrate_move(buffer, event);
    if (has_result) {
        narrate_effect(buffer, event);
    }
}

void comparison_append_parting(Buffer *buffer, const Comparison *comparison,
                               const ComparedReduction *reduction)
{
    const ComparedReduction *first = &comparison->reductions[0];
    size_t step = reduction->parting;
    if (step == NEVER_PARTS) {
        bool is_known = !is_cut_short(first) && !is_cut_short(reduction);
        buffer_printf(buffer, "%s and %s go through the same states%s.", first->name,
                      reduction->name, is_known ? "" : ", as far as they were followed");
        return;
    }
    const Event *a = compared_event(first, step);
    const Event *b = compared_event(reduction, step);
    bool is_same_redex = a && b && path_equal(&a->path, &b->path);
    buffer_printf(buffer, "%s and %s part at step %zu: ", first->name, reduction->name, step);
    append_move(buffer, first, step, is_same_redex);
    buffer_append(buffer, "; ");
    append_move(buffer, reduction, step, is_same_redex);
    buffer_append_char(buffer, '.');
}

void compared_append_ending(Buffer *buffer, const ComparedReduction *reduction)
{
    if (is_cut_short(reduction)) {
        buffer_printf(buffer, "%s was cut short (%s).", reduction->name, reduction->limit.message);
        return;
    }
    buffer_printf(buffer, "%s ends after ", reduction->name);
    buffer_append_count(buffer, reduction->recording.events.count - 1, "step");
    buffer_printf(
        buffer, ", with magnitude %" PRId64 "%s.", reduction->magnitude,
        is_normal_ending(end_of(reduction), reduction->rules) ? "" : ", though a redex is left");
}

const char *comparison_conclusion(const Comparison *comparison)
{
    const ComparedReduction *first_ended = NULL;
    bool has_all_ends = true;
    bool weigh_alike = true;
    for (size_t i = 0; i < comparison->count; i++) {
        const ComparedReduction *reduction = &comparison->reductions[i];
        if (is_cut_short(reduction)) {
            has_all_ends = false;
            continue;
        }
        first_ended = first_ended ? first_ended : reduction;
        if (!number_equal(end_of(first_ended), end_of(reduction))) {
            return "They end differently.";
        }
        weigh_alike &= first_ended->magnitude == reduction->magnitude;
    }
    if (!has_all_ends) {
        return "It is unknown whether they reach the same number.";
    }
    return weigh_alike ? "They end alike."
                       : "They reach the same number, but weigh it differently.";
}

bool compare_write(FormatKind format, const Canvas *canvas, const Number *start,
                   const NamedRules *rivals, size_t count, Annotator *annotator, Error *error)
{
    assert(count > 0 && count <= MAX_COMPARED_RULES);
    Comparison comparison = {canvas, memory_zeroed(count, sizeof(ComparedReduction)), count, 0};
    bool goes_on = true;
    for (size_t i = 0; goes_on && i < count; i++) {
        ComparedReduction *reduction = &comparison.reductions[i];
        *reduction = (ComparedReduction){.name = rivals[i].name, .rules = &rivals[i].rules};
        goes_on = take_steps(reduction, start, annotator, error);
        reduction->parting = find_parting(&comparison.reductions[0], reduction);
        size_t rows = count_rows(reduction);
        comparison.rows = rows > comparison.rows ? rows : comparison.rows;
    }
    goes_on = goes_on && (format == FORMAT_SVG ? comparison_write_svg(&comparison, error)
                                               : comparison_write_text(&comparison, error));
    for (size_t i = 0; i < count; i++) {
        recording_free(&comparison.reductions[i].recording);
        error_clear(&comparison.reductions[i].limit);
    }
    free(comparison.reductions);
    return goes_on;
}
