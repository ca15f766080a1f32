/* snailfish learn: the interactive course. */
#include "cli/commands/teaching.h"
#include "cli/repl/line_reader.h"
#include "cli/streams.h"
#include "cli/terminal.h"
#include "course/tutor/tutor.h"

#include <stdio.h>
#include <string.h>

/* This needs <stdio.h> first. */
#include <readline/history.h>

/* Up recalls a new draft, or else the last number that was typed, to mend a typing error. */
static void offer(Buffer *last_draft, const char *draft, const char *typed)
{
    const char *text = strcmp(draft, buffer_text(last_draft)) != 0 ? draft : typed;
    if (strchr(text, '[')) {
        add_history(text);
    }
    buffer_truncate(last_draft, 0);
    buffer_append(last_draft, draft);
}

/* Ctrl-C and Ctrl-D are other ways to say "quit". */
static bool converse(const TutorOptions *options, ColourMode colour, Error *error)
{
    Tutor *tutor = tutor_new(options);
    Buffer line = {0};
    Buffer last_draft = {0};
    while (writer_flush(options->out, error) && !tutor_is_over(tutor)) {
        TutorPrompt prompt = tutor_prompt(tutor);
        if (options->has_history) {
            offer(&last_draft, prompt.draft, buffer_text(&line));
        }
        fflush(stdout);
        LineStatus status = line_read(prompt.text, &line, error);
        options->out->style = terminal_style(stdout, colour);
        tutor_feed(tutor, status == LINE_READ ? buffer_text(&line) : "quit");
    }
    buffer_free(&last_draft);
    buffer_free(&line);
    tutor_free(tutor);
    return error->class == ERROR_NONE;
}

static ExitStatus run_learn(const Arguments *arguments, Error *error)
{
    size_t topic = 0;
    int64_t seed = (int64_t)random_fresh_seed();
    if (!arguments_integer(arguments, "seed", 0, INT64_MAX, &seed, error) ||
        (arguments->operands.count > 0 &&
         !topic_find(arguments->operands.items[0], &topic, error))) {
        return error_status(error);
    }
    ColourMode colour = terminal_colour_mode(arguments);
    StreamWriter screen = output_writer(stdout, terminal_style(stdout, colour));
    TutorOptions options = {
        .out = &screen.writer,
        .topic = topic,
        .seed = (uint64_t)seed,
        .turns_pages = line_reader_has_terminal(),
        .has_history = line_reader_has_terminal(),
    };
    bool is_taught = converse(&options, colour, error);
    buffer_free(&screen.writer.text);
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
        "Teaches snailfish numbers in eleven short parts, each with questions. Type hint, skip or "
        "quit at any time. TOPIC starts at one of trees, depth, magnitude, split, explode, "
        "neighbours, order, addition, strategies, confluence and termination; practice asks mixed "
        "questions.",
    .options = options,
    .most_operands = 1,
    .run = run_learn,
};
