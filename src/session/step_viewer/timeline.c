#include "session/step_viewer/timeline.h"

#include "core/reduce.h"
#include "view/layout.h"

#include <assert.h>

static bool keep(Timeline *timeline, Recording *recording, const Event *event, Error *error)
{
    if (recording->events.count > MAX_VIEWED_STEPS) {
        error_set_limit(error, "`step` would have to keep", MAX_VIEWED_STEPS, "step");
        error_hint(error, "`trace` and `explain` have no such limit");
        return false;
    }
    if (!recording_add(recording, event, error)) {
        return false;
    }
    timeline->outline = layout_widen(timeline->outline, event->after, event->before);
    return true;
}

bool timeline_record(Timeline *timeline, const Event *event, Error *error)
{
    return keep(timeline, &timeline->original, event, error);
}

static void forget_choice(Timeline *timeline)
{
    number_release((Number *)timeline->choice.after);
    timeline->choice.after = NULL;
}

void timeline_free(Timeline *timeline)
{
    forget_choice(timeline);
    recording_free(&timeline->original);
    recording_free(&timeline->detour);
    number_release(timeline->outline);
}

const Recording *timeline_recording(const Timeline *timeline)
{
    return timeline->detour.events.count > 0 ? &timeline->detour : &timeline->original;
}

size_t timeline_last(const Timeline *timeline)
{
    return timeline_recording(timeline)->events.count - 1;
}

const Event *timeline_event(const Timeline *timeline)
{
    assert(timeline->position < timeline_recording(timeline)->events.count);
    return &timeline_recording(timeline)->events.items[timeline->position];
}

static const Event *recorded_step(const Timeline *timeline)
{
    return recording_step_after(timeline_recording(timeline), timeline->position);
}

const Event *timeline_next_step(const Timeline *timeline)
{
    return timeline->choice.after ? &timeline->choice : recorded_step(timeline);
}

void timeline_go_to(Timeline *timeline, size_t position)
{
    forget_choice(timeline);
    timeline->position = position < timeline_last(timeline) ? position : timeline_last(timeline);
}

typedef struct {
    Observer observer;
    Timeline *timeline;
    Recording recording;
} Branch;

/* The branch goes on with a reduction that has begun, so it wants no second start. */
static bool observe_branch(Observer *observer, const Event *event, Error *error)
{
    Branch *branch = (Branch *)observer;
    return !event->before || keep(branch->timeline, &branch->recording, event, error);
}

static bool grow_branch(Branch *branch, Error *error)
{
    Timeline *timeline = branch->timeline;
    const Event *past = timeline_recording(timeline)->events.items;
    for (size_t i = 0; i <= timeline->position; i++) {
        if (!recording_add(&branch->recording, &past[i], error)) {
            return false;
        }
    }
    if (!keep(timeline, &branch->recording, &timeline->choice, error)) {
        return false;
    }
    Reducer reducer = {.rules = timeline->rules, .observer = &branch->observer};
    Number *result = reduce(&reducer, timeline->choice.after, error);
    bool is_whole = result != NULL;
    number_release(result);
    return is_whole;
}

bool timeline_advance(Timeline *timeline, Error *error)
{
    if (timeline->choice.after) {
        Branch branch = {{observe_branch}, .timeline = timeline};
        if (!grow_branch(&branch, error)) {
            recording_free(&branch.recording);
            return false;
        }
        if (timeline->detour.events.count == 0 || timeline->position < timeline->fork) {
            timeline->fork = timeline->position;
        }
        recording_free(&timeline->detour);
        timeline->detour = branch.recording;
    }
    timeline_go_to(timeline, timeline->position + 1);
    return true;
}

static Redex redex_after(const Number *number, const Rules *rules, Redex redex)
{
    if (!redex_next(number, rules, &redex)) {
        redex_first(number, rules, &redex);
    }
    return redex;
}

static Redex redex_before(const Number *number, const Rules *rules, Redex redex)
{
    Redex previous = redex;
    Redex next = redex_after(number, rules, redex);
    while (!path_equal(&next.path, &redex.path)) {
        previous = next;
        next = redex_after(number, rules, next);
    }
    return previous;
}

bool timeline_choose(Timeline *timeline, Side side, Error *error)
{
    const Event *marked = timeline_next_step(timeline);
    if (timeline->rules.system) {
        error_set(error, ERROR_USAGE, "your function chooses the steps; `graph` shows the others");
        return false;
    }
    if (!marked) {
        error_set(error, ERROR_USAGE, "the steps end here: there is no redex to choose");
        return false;
    }
    const Number *number = marked->before;
    Redex redex = {marked->action, marked->path};
    redex = side == SIDE_RIGHT ? redex_after(number, &timeline->rules, redex)
                               : redex_before(number, &timeline->rules, redex);
    if (path_equal(&redex.path, &marked->path)) {
        error_set(error, ERROR_USAGE, "there is no other redex to choose");
        return false;
    }
    forget_choice(timeline);
    if (path_equal(&redex.path, &recorded_step(timeline)->path)) {
        return true;
    }
    bool has_fired = step_fire(number, &timeline->rules, &redex, &timeline->choice, error);
    timeline->choice.is_by_hand = true;
    return has_fired;
}

void timeline_undo_choices(Timeline *timeline)
{
    bool has_left = timeline->detour.events.count > 0 && timeline->position > timeline->fork;
    recording_free(&timeline->detour);
    timeline_go_to(timeline, has_left ? timeline->fork : timeline->position);
}
