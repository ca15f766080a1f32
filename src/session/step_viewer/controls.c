#include "session/step_viewer/controls.h"

enum { SLOWEST = -2, FASTEST = 5, MOST_KEYS = 5 };

static void go_forwards(StepViewer *viewer)
{
    timeline_advance(viewer->timeline, &viewer->refusal);
}

static void go_back(StepViewer *viewer)
{
    size_t position = viewer->timeline->position;
    timeline_go_to(viewer->timeline, position > 0 ? position - 1 : 0);
}

static void go_to_first(StepViewer *viewer)
{
    timeline_go_to(viewer->timeline, 0);
}

static void go_to_last(StepViewer *viewer)
{
    timeline_go_to(viewer->timeline, SIZE_MAX);
}

static Span current_reduction(const Timeline *timeline)
{
    return recording_reduction(timeline_recording(timeline), timeline->position);
}

static void go_to_next_addition(StepViewer *viewer)
{
    timeline_go_to(viewer->timeline, current_reduction(viewer->timeline).end);
}

static void go_to_previous_addition(StepViewer *viewer)
{
    go_back(viewer);
    timeline_go_to(viewer->timeline, current_reduction(viewer->timeline).start);
}

static void start_playing(StepViewer *viewer)
{
    if (viewer->timeline->position == timeline_last(viewer->timeline)) {
        go_to_first(viewer);
    }
    viewer->is_playing = timeline_last(viewer->timeline) > 0;
}

static void speed_up(StepViewer *viewer)
{
    viewer->speed += viewer->speed < FASTEST;
}

static void slow_down(StepViewer *viewer)
{
    viewer->speed -= viewer->speed > SLOWEST;
}

static void choose_right(StepViewer *viewer)
{
    timeline_choose(viewer->timeline, SIDE_RIGHT, &viewer->refusal);
}

static void choose_left(StepViewer *viewer)
{
    timeline_choose(viewer->timeline, SIDE_LEFT, &viewer->refusal);
}

static void undo_choices(StepViewer *viewer)
{
    timeline_undo_choices(viewer->timeline);
}

static void show_help(StepViewer *viewer)
{
    viewer->shows_help = true;
}

static void quit(StepViewer *viewer)
{
    viewer->is_over = true;
}

typedef struct {
    const char *label;
    const char *help;
    void (*run)(StepViewer *viewer);
    int keys[MOST_KEYS];
} Binding;

static const Binding bindings[] = {
    {"Right Space n", "one step forwards", go_forwards, {KEY_RIGHT, ' ', 'n', 'l', '\n'}},
    {"Left b", "one step back", go_back, {KEY_LEFT, 'b', 'h', KEY_DELETE, '\b'}},
    {"Home g", "the first step", go_to_first, {KEY_HOME, 'g'}},
    {"End G", "the last step", go_to_last, {KEY_END, 'G'}},
    {"12 Enter", "step 12", NULL, {0}},
    {"PageDown a", "the next addition", go_to_next_addition, {KEY_PAGE_DOWN, 'a'}},
    {"PageUp A", "the previous addition", go_to_previous_addition, {KEY_PAGE_UP, 'A'}},
    {"p", "play or pause", start_playing, {'p'}},
    {"+", "play faster", speed_up, {'+', '='}},
    {"-", "play slower", slow_down, {'-'}},
    {"Tab Down", "choose the next redex", choose_right, {'\t', KEY_DOWN}},
    {"Shift-Tab Up", "choose the one before", choose_left, {KEY_BACK_TAB, KEY_UP}},
    {"u", "undo your choices", undo_choices, {'u'}},
    {"?", "these keys", show_help, {'?'}},
    {"q", "quit, with the state in _", quit, {'q', 'Q', KEY_CONTROL_D}},
};

static const Binding *find_binding(Key key)
{
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        for (size_t k = 0; k < MOST_KEYS; k++) {
            if (bindings[i].keys[k] == (int)key) {
                return &bindings[i];
            }
        }
    }
    return NULL;
}

/* True if the key belongs to a step number. Any other key gives up on the number. */
static bool type_step_number(StepViewer *viewer, Key key)
{
    bool was_typing = viewer->is_typing;
    size_t typed = was_typing ? viewer->typed : 0;
    viewer->is_typing = false;
    if (key >= '0' && key <= '9') {
        viewer->typed = typed > MAX_VIEWED_STEPS ? typed : typed * 10 + (size_t)(key - '0');
        viewer->is_typing = true;
    } else if (was_typing && (key == KEY_DELETE || key == '\b')) {
        viewer->typed = typed / 10;
        viewer->is_typing = viewer->typed > 0;
    } else if (was_typing && (key == '\n' || key == 'g' || key == 'G')) {
        timeline_go_to(viewer->timeline, typed);
    } else {
        return false;
    }
    return true;
}

static void play_on(StepViewer *viewer)
{
    Timeline *timeline = viewer->timeline;
    viewer->is_playing = timeline_advance(timeline, &viewer->refusal) &&
                         timeline->position < timeline_last(timeline);
}

void step_viewer_press(StepViewer *viewer, Key key)
{
    if (key == KEY_NONE) {
        if (viewer->is_playing) {
            play_on(viewer);
        }
        return;
    }
    key = key == '\r' ? '\n' : key;
    const Binding *binding = find_binding(key);
    bool sets_speed = binding && (binding->run == speed_up || binding->run == slow_down);
    bool only_pauses = viewer->is_playing && (key == 'p' || key == ' ');
    bool only_closes_help = viewer->shows_help;
    error_clear(&viewer->refusal);
    viewer->is_playing = viewer->is_playing && sets_speed;
    viewer->shows_help = false;
    if (!only_pauses && !only_closes_help && !type_step_number(viewer, key) && binding) {
        binding->run(viewer);
    }
}

int step_viewer_delay(const StepViewer *viewer)
{
    return viewer->is_playing ? (int)(1000 / step_viewer_steps_per_second(viewer)) : -1;
}

bool step_viewer_is_over(const StepViewer *viewer)
{
    return viewer->is_over;
}

double step_viewer_steps_per_second(const StepViewer *viewer)
{
    return (double)(1 << (viewer->speed - SLOWEST)) / (1 << -SLOWEST);
}

void step_viewer_append_help(Buffer *buffer)
{
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        buffer_printf(buffer, "%-14s %s\n", bindings[i].label, bindings[i].help);
    }
}
