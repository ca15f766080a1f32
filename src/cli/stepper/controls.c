#include "cli/stepper/controls.h"

enum { SLOWEST = -2, FASTEST = 5, MOST_KEYS = 5 };

static void go_forwards(Controls *controls)
{
    timeline_advance(controls->timeline, &controls->refusal);
}

static void go_back(Controls *controls)
{
    size_t position = controls->timeline->position;
    timeline_go_to(controls->timeline, position > 0 ? position - 1 : 0);
}

static void go_to_first(Controls *controls)
{
    timeline_go_to(controls->timeline, 0);
}

static void go_to_last(Controls *controls)
{
    timeline_go_to(controls->timeline, SIZE_MAX);
}

static Span current_reduction(const Timeline *timeline)
{
    return recording_reduction(timeline_recording(timeline), timeline->position);
}

static void go_to_next_addition(Controls *controls)
{
    timeline_go_to(controls->timeline, current_reduction(controls->timeline).end);
}

static void go_to_previous_addition(Controls *controls)
{
    go_back(controls);
    timeline_go_to(controls->timeline, current_reduction(controls->timeline).start);
}

static void start_playing(Controls *controls)
{
    if (controls->timeline->position == timeline_last(controls->timeline)) {
        go_to_first(controls);
    }
    controls->is_playing = timeline_last(controls->timeline) > 0;
}

static void speed_up(Controls *controls)
{
    controls->speed += controls->speed < FASTEST;
}

static void slow_down(Controls *controls)
{
    controls->speed -= controls->speed > SLOWEST;
}

static void choose_right(Controls *controls)
{
    timeline_choose(controls->timeline, SIDE_RIGHT, &controls->refusal);
}

static void choose_left(Controls *controls)
{
    timeline_choose(controls->timeline, SIDE_LEFT, &controls->refusal);
}

static void undo_choices(Controls *controls)
{
    timeline_undo_choices(controls->timeline);
}

static void show_help(Controls *controls)
{
    controls->shows_help = true;
}

static void quit(Controls *controls)
{
    controls->wants_to_quit = true;
}

typedef struct {
    const char *label;
    const char *help;
    void (*run)(Controls *controls);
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
            if (bindings[i].keys[k] == (int)key && key != KEY_NONE) {
                return &bindings[i];
            }
        }
    }
    return NULL;
}

/* True if the key belongs to a step number. Any other key gives up on the number. */
static bool type_step_number(Controls *controls, Key key)
{
    bool was_typing = controls->is_typing;
    size_t typed = was_typing ? controls->typed : 0;
    controls->is_typing = false;
    if (key >= '0' && key <= '9') {
        controls->typed = typed > MAX_STEPPER_STEPS ? typed : typed * 10 + (size_t)(key - '0');
        controls->is_typing = true;
    } else if (was_typing && (key == KEY_DELETE || key == '\b')) {
        controls->typed = typed / 10;
        controls->is_typing = controls->typed > 0;
    } else if (was_typing && (key == '\n' || key == 'g' || key == 'G')) {
        timeline_go_to(controls->timeline, typed);
    } else {
        return false;
    }
    return true;
}

void controls_press(Controls *controls, Key key)
{
    if (key == KEY_REDRAW) {
        return;
    }
    key = key == '\r' ? '\n' : key;
    const Binding *binding = find_binding(key);
    bool sets_speed = binding && (binding->run == speed_up || binding->run == slow_down);
    bool only_pauses = controls->is_playing && (key == 'p' || key == ' ');
    bool only_closes_help = controls->shows_help;
    error_clear(&controls->refusal);
    controls->is_playing = controls->is_playing && sets_speed;
    controls->shows_help = false;
    if (!only_pauses && !only_closes_help && !type_step_number(controls, key) && binding) {
        binding->run(controls);
    }
}

void controls_play_on(Controls *controls)
{
    Timeline *timeline = controls->timeline;
    controls->is_playing = timeline_advance(timeline, &controls->refusal) &&
                           timeline->position < timeline_last(timeline);
}

double controls_steps_per_second(const Controls *controls)
{
    return (double)(1 << (controls->speed - SLOWEST)) / (1 << -SLOWEST);
}

void controls_append_help(Buffer *buffer)
{
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        buffer_printf(buffer, "%-14s %s\n", bindings[i].label, bindings[i].help);
    }
}
