/* trace, explain and step: a viewer watches the subject, or follows a system from it. */
#include "core/system.h"
#include "lang/machine/view_run.h"

#include <string.h>

/* Sees the subject's reductions, and keeps the viewer in step with the rules that they follow. */
typedef struct {
    Observer observer;
    const ViewRun *run;
    Viewer *viewer;
    EventRelay relay;
    Settings followed; /* those whose rules the viewer has */
    bool has_shown;
} Watch;

/* Neither the seed nor the step limit changes how a step is told. */
static bool are_told_alike(Rules a, const Rules *b)
{
    a.seed = b->seed;
    a.step_limit = b->step_limit;
    return memcmp(&a, b, sizeof a) == 0;
}

static bool follow_rules(Watch *watch, Error *error)
{
    const Settings *now = machine_settings(watch->run->machine);
    if (are_told_alike(now->reducer.rules, &watch->followed.reducer.rules)) {
        return true;
    }
    if (!watch->viewer->change_rules) {
        error_set(error, ERROR_RUNTIME,
                  "the rules change inside a view that can follow only one set");
        error_hint(error, "change them for the whole of it, as in `explain with split = 6 in ...`; "
                          "`trace` and `explain` as text follow any change");
        return false;
    }
    watch->viewer->change_rules(watch->viewer, &now->reducer.rules);
    settings_free(&watch->followed);
    watch->followed = settings_copy(now);
    /* No step under these rules goes on from one under the others. */
    number_release(watch->relay.last);
    watch->relay.last = NULL;
    return true;
}

static bool observe(Observer *observer, const Event *event, Error *error)
{
    Watch *watch = (Watch *)observer;
    watch->has_shown = true;
    return (event->before || follow_rules(watch, error)) &&
           watch->relay.observer.observe(&watch->relay.observer, event, error);
}

/* A number is reduced if nothing was shown, unless it is a magnitude. So is an unreduced pair,
 * unless the steps that were shown have just led to it. */
static bool is_to_reduce(const Watch *watch, Value value, const Rules *rules)
{
    if (!watch->has_shown) {
        return value.type == VALUE_PAIR ||
               (value_is_number(value) && !watch->run->form->is_magnitude);
    }
    return value.type == VALUE_PAIR && value.pair != watch->relay.last &&
           redex_exists(value.pair, rules);
}

static bool watch_subject(Watch *watch)
{
    Machine *machine = watch->run->machine;
    Reducer *reducer = &machine_settings(machine)->reducer;
    Observer *outer = reducer->observer;
    reducer->observer = &watch->observer;
    Value value = machine_call(machine, watch->run->subject, NULL, 0);
    bool has_succeeded = value_exists(value);
    if (has_succeeded && is_to_reduce(watch, value, &reducer->rules)) {
        Number *number = value_to_number(value);
        Number *reduced = reduce(reducer, number, machine->error);
        has_succeeded = reduced != NULL;
        number_release(reduced);
        number_release(number);
    }
    reducer->observer = outer;
    value_release(value);
    return has_succeeded && (!machine->measured || follow_rules(watch, machine->error));
}

static bool watch_system(Watch *watch)
{
    const ViewRun *run = watch->run;
    Reducer reducer = {.rules = run->canvas.rules, .observer = &watch->relay.observer};
    Number *start = view_evaluate_number(run);
    Number *end = start ? system_reduce(&reducer, start, run->machine->error) : NULL;
    watch->has_shown = end != NULL;
    number_release(start);
    number_release(end);
    return watch->has_shown;
}

/* With nothing to show, a file is better left as it is, and an empty trace needs a word. */
static bool accept_nothing(const ViewRun *run)
{
    Host *host = run->machine->host;
    if (value_exists(run->clauses[CLAUSE_TO])) {
        error_set(run->machine->error, ERROR_RUNTIME,
                  "this reduces nothing, so no file was written");
        error_hint(run->machine->error, "give it a sum of pairs, or an unreduced number");
        return false;
    }
    if (run->form->kind == VIEW_TRACE && host->note && run->canvas.out == host->out) {
        host->note(host, "this reduces nothing, so there is nothing to trace");
    }
    return true;
}

/* Evaluates with the viewer watching, then finishes and frees the viewer. */
static bool show_to(const ViewRun *run, Viewer *viewer)
{
    Machine *machine = run->machine;
    Watch watch = {{observe}, run, viewer, .followed = settings_copy(&run->settings)};
    watch.relay = relay_start(&viewer->observer, run->showing, &watch.followed.reducer.rules);
    bool has_succeeded = run->canvas.rules.system ? watch_system(&watch) : watch_subject(&watch);
    Number *measured = machine->measured;
    machine->measured = NULL;
    if (has_succeeded && !watch.has_shown && (!measured || run->form->kind == VIEW_TRACE)) {
        has_succeeded = accept_nothing(run);
    }
    has_succeeded = has_succeeded && viewer->finish(viewer, measured, machine->error);
    viewer->free(viewer);
    relay_free(&watch.relay);
    settings_free(&watch.followed);
    number_release(measured);
    return has_succeeded;
}

bool view_show_steps(const ViewRun *run)
{
    Host *host = run->machine->host;
    ViewKind kind = run->form->kind == VIEW_STEP && run->is_figure ? VIEW_EXPLAIN : run->form->kind;
    Number *shown = NULL;
    Viewer *viewer = NULL;
    if (kind == VIEW_STEP && run->canvas.out == host->out) {
        viewer = host->open_step_viewer(host, &run->canvas, &shown);
    }
    bool is_shown = show_to(run, viewer ? viewer : viewer_open(kind, run->format, &run->canvas));
    if (shown) {
        value_store(&machine_module(run->machine)->last_value->value, value_from_number(shown));
    }
    return is_shown;
}
