#include "cli/system_host.h"

#include "cli/output_file.h"
#include "cli/process.h"
#include "cli/stepper/stepper.h"

#include <string.h>
#include <unistd.h>

enum { GRAPHVIZ_SECONDS = 60 };

static bool open_input(Host *host, const char *path, Input *input, Error *error)
{
    (void)host;
    return input_open(input, path, error);
}

static Writer *open_output(Host *host, const char *path, Overwrite overwrite, Error *error)
{
    Style style = {.unicode = host->out->style.unicode, .columns = STYLE_DEFAULT_COLUMNS};
    ReplacePolicy policy = overwrite == OVERWRITE_ANY ? REPLACE_ANYTHING : REPLACE_VIEW;
    return output_file_open(path, policy, style, error);
}

static bool close_output(Host *host, Writer *file, bool is_whole, Error *error)
{
    (void)host;
    return output_file_close(file, is_whole, error);
}

static Viewer *open_stepper(Host *host, const Canvas *canvas, Number **shown)
{
    (void)host;
    return isatty(STDIN_FILENO) && terminal_is_capable(stdout) ? stepper_open(canvas, shown) : NULL;
}

static void explain_dot_failure(const ProcessResult *result, Error *error)
{
    if (result->end == PROCESS_NOT_STARTED) {
        error_set(error, ERROR_RUNTIME,
                  "a graph as svg needs Graphviz, but its `dot` cannot be run: %s",
                  strerror(result->code));
        error_hint(error, "install the package graphviz, or write the graph as dot or mermaid");
    } else if (result->end == PROCESS_TIMED_OUT) {
        error_set_limit(error, "Graphviz takes", GRAPHVIZ_SECONDS, "second");
    } else {
        error_set(error, ERROR_RUNTIME, "Graphviz's `dot` failed");
        error_detail(error, "%.500s", buffer_text(&result->err));
    }
}

static bool render_dot(Host *host, const Buffer *dot, Buffer *svg, Error *error)
{
    (void)host;
    Process process = {
        .words = (const char *const[]){"dot", "-Tsvg", NULL},
        .input = dot,
        .seconds = GRAPHVIZ_SECONDS,
        .output_limit = MAX_TEXT_BYTES,
    };
    ProcessResult result;
    bool has_run = process_run(&process, &result, error);
    bool is_rendered = has_run && result.end == PROCESS_EXITED && result.code == 0;
    if (is_rendered) {
        buffer_append(svg, buffer_text(&result.out));
    } else if (has_run) {
        explain_dot_failure(&result, error);
    }
    process_result_free(&result);
    return is_rendered;
}

static void note(Host *host, const char *text)
{
    (void)host;
    fflush(stdout);
    fprintf(stderr, "note: %s\n", text);
}

void system_host_init(SystemHost *system, ColourMode colour)
{
    *system = (SystemHost){.colour = colour, .progress_line = terminal_progress_line()};
    system->out = output_writer(stdout, terminal_style(stdout, colour));
    system->host = (Host){
        .out = &system->out.writer,
        .progress = &system->progress_line.progress,
        .open_input = open_input,
        .open_output = open_output,
        .close_output = close_output,
        .open_stepper = open_stepper,
        .render_dot = render_dot,
        .note = note,
    };
}
