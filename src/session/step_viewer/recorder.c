#include "session/step_viewer/recorder.h"

#include "session/step_viewer/controls.h"
#include "view/view.h"

typedef struct {
    Viewer viewer;
    Frontend *frontend;
    Canvas canvas;
    Timeline timeline;
    Number **shown;
} StepRecorder;

static bool observe(Observer *observer, const Event *event, Error *error)
{
    return timeline_record(&((StepRecorder *)observer)->timeline, event, error);
}

static bool explain_instead(const Canvas *canvas, const Number *measured, Error *error)
{
    Viewer *explain = viewer_open(VIEW_EXPLAIN, FORMAT_TEXT, canvas);
    bool is_done = explain->finish(explain, measured, error);
    explain->free(explain);
    return is_done;
}

static bool finish(Viewer *viewer, const Number *measured, Error *error)
{
    StepRecorder *recorder = (StepRecorder *)viewer;
    Timeline *timeline = &recorder->timeline;
    if (timeline->original.events.count == 0) {
        return explain_instead(&recorder->canvas, measured, error);
    }
    StepViewer step_viewer = {.timeline = timeline};
    bool is_walked = recorder->frontend->walk(recorder->frontend, &step_viewer, error);
    error_clear(&step_viewer.refusal);
    if (is_walked) {
        *recorder->shown = number_retain(timeline_event(timeline)->after);
    }
    return is_walked;
}

static void free_recorder(Viewer *viewer)
{
    timeline_free(&((StepRecorder *)viewer)->timeline);
    free(viewer);
}

Viewer *step_recorder_open(Frontend *frontend, const Canvas *canvas, Number **shown)
{
    StepRecorder *recorder = memory_allocate(sizeof *recorder);
    *recorder = (StepRecorder){{{observe}, finish, free_recorder, NULL},
                               frontend,
                               *canvas,
                               {.rules = canvas->rules},
                               shown};
    return &recorder->viewer;
}
