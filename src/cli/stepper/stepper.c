#include "cli/stepper/stepper.h"

#include "base/interrupt.h"
#include "cli/stepper/page.h"
#include "cli/terminal.h"
#include "view/terminal/explain.h"

typedef struct {
    Viewer viewer;
    Canvas canvas;
    Timeline timeline;
    Number **shown;
} Stepper;

static bool observe(Observer *observer, const Event *event, Error *error)
{
    return timeline_record(&((Stepper *)observer)->timeline, event, error);
}

static void redraw(const Screen *screen, const Controls *controls, Style style)
{
    Buffer page = {0};
    style.columns = screen->columns;
    page_append(&page, controls, &style, screen->rows);
    screen_show(screen, buffer_text(&page));
    buffer_free(&page);
}

/* The next key, or KEY_NONE when it is time to play a step. */
static Key await_key(Screen *screen, const Controls *controls)
{
    double due = terminal_seconds() + 1 / controls_steps_per_second(controls);
    Key key = KEY_NONE;
    do {
        double left = due - terminal_seconds();
        key = screen_read_key(screen, !controls->is_playing ? -1
                                      : left > 0            ? (int)(1000 * left) + 1
                                                            : 0);
    } while (key == KEY_NONE && !(controls->is_playing && terminal_seconds() >= due));
    return key;
}

/* False if it was interrupted. */
static bool interact(Stepper *stepper, Screen *screen)
{
    Controls controls = {.timeline = &stepper->timeline};
    Key key = KEY_NONE;
    while (!controls.wants_to_quit && key != KEY_INTERRUPT) {
        redraw(screen, &controls, stepper->canvas.out->style);
        key = await_key(screen, &controls);
        if (key == KEY_NONE) {
            controls_play_on(&controls);
        } else {
            controls_press(&controls, key);
        }
    }
    error_clear(&controls.refusal);
    return controls.wants_to_quit;
}

static bool explain_instead(const Stepper *stepper, const Number *measured, Error *error)
{
    Viewer *explain = explain_open(&stepper->canvas);
    bool is_done = explain->finish(explain, measured, error);
    explain->free(explain);
    return is_done;
}

static bool finish(Viewer *viewer, const Number *measured, Error *error)
{
    Stepper *stepper = (Stepper *)viewer;
    if (stepper->timeline.original.events.count == 0) {
        return explain_instead(stepper, measured, error);
    }
    Screen screen;
    if (!screen_open(&screen, stdout, error)) {
        return false;
    }
    bool has_quit = interact(stepper, &screen);
    screen_close(&screen);
    if (!has_quit) {
        interrupt_raise();
        return interrupt_check(error);
    }
    *stepper->shown = number_retain(timeline_event(&stepper->timeline)->after);
    return true;
}

static void free_stepper(Viewer *viewer)
{
    timeline_free(&((Stepper *)viewer)->timeline);
    free(viewer);
}

Viewer *stepper_open(const Canvas *canvas, Number **shown)
{
    Stepper *stepper = memory_allocate(sizeof *stepper);
    *stepper =
        (Stepper){{{observe}, finish, free_stepper}, *canvas, {.rules = canvas->rules}, shown};
    return &stepper->viewer;
}
