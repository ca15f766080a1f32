#include "cli/frontend.h"

#include "base/bounds.h"
#include "cli/editor.h"
#include "cli/output_file.h"
#include "cli/process.h"
#include "cli/screen.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { GRAPHVIZ_SECONDS = 60 };

static bool is_same_file(const char *a, const char *b)
{
    if (strcmp(a, "-") == 0 || strcmp(b, "-") == 0) {
        return strcmp(a, b) == 0;
    }
    struct stat first;
    struct stat second;
    return strcmp(a, b) == 0 || (stat(a, &first) == 0 && stat(b, &second) == 0 &&
                                 first.st_dev == second.st_dev && first.st_ino == second.st_ino);
}

/* The refusal is the same whether or not the file exists. */
static bool may_read(const Host *host, const char *path, Error *error)
{
    const StringList *readable = ((const SystemFrontend *)host)->readable;
    if (!readable) {
        return true;
    }
    for (size_t i = 0; i < readable->count; i++) {
        if (is_same_file(path, readable->items[i])) {
            return true;
        }
    }
    error_set(error, ERROR_FILE,
              "cannot read '%s': --sealed allows only the files on the command line", path);
    return false;
}

static bool may_write(const Host *host, const char *path, Error *error)
{
    if (((const SystemFrontend *)host)->readable) {
        error_set(error, ERROR_FILE, "cannot write '%s': --sealed allows no writing", path);
        return false;
    }
    return true;
}

static bool open_input(Host *host, const char *path, Input *input, Error *error)
{
    *input = (Input){0};
    return may_read(host, path, error) && input_open(input, path, error);
}

static char *real_path(const char *path)
{
    return realpath(path, NULL);
}

static Writer *open_output(Host *host, const char *path, Overwrite overwrite, Error *error)
{
    Style style = {.unicode = host->out->style.unicode, .columns = STYLE_DEFAULT_COLUMNS};
    ReplacePolicy policy = overwrite == OVERWRITE_ANY ? REPLACE_ANYTHING : REPLACE_VIEW;
    return may_write(host, path, error) ? output_file_open(path, policy, style, error) : NULL;
}

static bool close_output(Host *host, Writer *file, bool is_whole, Error *error)
{
    (void)host;
    return output_file_close(file, is_whole, error);
}

/* A sealed session learns nothing of the files that it may not read. */
static bool has_file(Frontend *frontend, const char *path)
{
    return !((SystemFrontend *)frontend)->readable && access(path, F_OK) == 0;
}

static bool save(Frontend *frontend, const char *path, const Buffer *script, bool may_replace,
                 Error *error)
{
    return may_write(&frontend->host, path, error) &&
           output_file_write(path, may_replace ? REPLACE_ANYTHING : REPLACE_NOTHING, script, error);
}

static bool edit_file(Frontend *frontend, const char *path, Error *error)
{
    return may_write(&frontend->host, path, error) && editor_edit_file(path, error);
}

static bool edit_text(Frontend *frontend, Buffer *text, Error *error)
{
    return may_write(&frontend->host, "<entry>", error) && editor_edit_text(text, error);
}

static bool walk(Frontend *frontend, StepViewer *viewer, Error *error)
{
    return screen_walk(viewer, frontend->host.out->style, error);
}

static void clear_screen(Frontend *frontend)
{
    (void)frontend;
    if (terminal_is_capable(stdout)) {
        fputs("\033[H\033[2J", stdout);
    }
}

static void report(Frontend *frontend, const Error *error)
{
    fflush(stdout);
    if (error->class == ERROR_INTERRUPTED && !frontend->is_piped) {
        fputc('\n', stderr); /* after the ^C that the terminal has echoed */
    }
    terminal_report(error, ((SystemFrontend *)frontend)->colour);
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

void system_frontend_init(SystemFrontend *system, ColourMode colour)
{
    *system = (SystemFrontend){.colour = colour, .progress_line = terminal_progress_line()};
    system->out = output_writer(stdout, terminal_style(stdout, colour));
    system->frontend = (Frontend){
        .is_piped = !isatty(STDIN_FILENO),
        .report = report,
        .has_file = has_file,
        .save = save,
        .edit_file = edit_file,
        .edit_text = edit_text,
        .walk = isatty(STDIN_FILENO) && terminal_is_capable(stdout) ? walk : NULL,
        .clear_screen = clear_screen,
    };
    system->frontend.host = (Host){
        .out = &system->out.writer,
        .progress = &system->progress_line.progress,
        .open_input = open_input,
        .real_path = real_path,
        .open_output = open_output,
        .close_output = close_output,
        .render_dot = render_dot,
        .note = note,
    };
}

void system_frontend_free(SystemFrontend *system)
{
    buffer_free(&system->out.writer.text);
}
