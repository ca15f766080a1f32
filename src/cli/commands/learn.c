/* snailfish learn: the interactive course. */
#include "cli/commands/teaching.h"
#include "cli/repl/line_reader.h"
#include "cli/terminal.h"
#include "course/tutor/tutor.h"

#include <readline/history.h>
#include <string.h>

typedef struct {
    Student student;
    ColourMode colour;
    Buffer draft; /* the last one */
} Keyboard;

/* Up recalls a new draft, or else the last number that was typed, to mend a typing error. */
static void offer(Keyboard *keyboard, const char *draft, const char *typed)
{
    bool is_new = strcmp(draft, buffer_text(&keyboard->draft)) != 0;
    const char *text = is_new ? draft : typed;
    if (keyboard->student.turns_pages && strchr(text, '[')) {
        add_history(text);
    }
    buffer_truncate(&keyboard->draft, 0);
    buffer_append(&keyboard->draft, draft);
}

static bool read_answer(Student *student, const char *prompt, const char *draft, Buffer *line,
                        Error *error)
{
    Keyboard *keyboard = (Keyboard *)student;
    offer(keyboard, draft, buffer_text(line));
    bool is_read = line_read(prompt, line, error) == LINE_READ;
    student->style = terminal_style(stdout, keyboard->colour);
    return is_read;
}

static ExitStatus run_learn(const Arguments *arguments, Error *error)
{
    size_t first = 0;
    int64_t seed = (int64_t)random_fresh_seed();
    if (!arguments_integer(arguments, "seed", 0, INT64_MAX, &seed, error) ||
        (arguments->operands.count > 0 &&
         !topic_find(arguments->operands.items[0], &first, error))) {
        return error_status(error);
    }
    ColourMode colour = terminal_colour_mode(arguments);
    Keyboard keyboard = {
        {stdout, terminal_style(stdout, colour), line_reader_has_terminal(), read_answer},
        .colour = colour,
    };
    bool is_taught = tutor_teach(&keyboard.student, first, (uint64_t)seed, error);
    buffer_free(&keyboard.draft);
    return is_taught ? STATUS_OK : error_status(error);
}

static const Option options[] = {
    {"seed", "N", "ask the same questions as last time with this seed", 0},
    {0},
};

const Command learn_command = {
    .name = "learn",
    .usage = "[TOPIC]",
    .summary = "take an interactive course of about 30 minutes",
    .description =
        "Teaches snailfish numbers in ten short parts, each with questions. Type hint, skip or "
        "quit at any time. TOPIC starts at one of trees, depth, magnitude, split, explode, "
        "neighbours, order, addition, strategies and confluence; practice asks mixed questions.",
    .options = options,
    .most_operands = 1,
    .run = run_learn,
};
