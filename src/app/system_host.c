#include "app/system_host.h"

#include "app/process.h"
#include "app/stepper/stepper.h"

#include <string.h>
#include <unistd.h>

enum { GRAPHVIZ_SECONDS = 60 };

static Style style_of_output(const Host *host)
{
    return terminal_style(host->out, ((const SystemHost *)host)->colour);
}

static bool open_input(Host *host, const char *path, Input *input, Error *error)
{
    (void)host;
    return input_open(input, path, error);
}

static bool open_output(Host *host, const char *path, Output *output, Error *error)
{
    /* The file may be /dev/stdout, where what was printed before must come first. */
    fflush(host->out);
    return output_open(output, path, OUTPUT_REPLACE, error);
}

static Viewer *open_stepper(Host *host, const Canvas *canvas, Number **shown)
{
    return isatty(STDIN_FILENO) && terminal_is_capable(host->out) ? stepper_open(canvas, shown)
                                                                  : NULL;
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

static bool render_dot(Host *host, const Buffer *dot, FILE *out, Error *error)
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
        buffer_write(&result.out, out);
    } else if (has_run) {
        explain_dot_failure(&result, error);
    }
    process_result_free(&result);
    return is_rendered;
}

static void note(Host *host, const char *text)
{
    fflush(host->out);
    fprintf(stderr, "note: %s\n", text);
}

void system_host_init(SystemHost *system, ColourMode colour)
{
    *system = (SystemHost){.colour = colour, .progress_line = terminal_progress_line()};
    system->host = (Host){
        .out = stdout,
        .progress = &system->progress_line.progress,
        .style = style_of_output,
        .open_input = open_input,
        .open_output = open_output,
        .open_stepper = open_stepper,
        .render_dot = render_dot,
        .note = note,
    };
}
