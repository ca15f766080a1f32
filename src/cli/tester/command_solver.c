#include "cli/tester/command_solver.h"

#include "base/platform.h"
#include "cli/folder.h"
#include "cli/process.h"
#include "cli/tester/scratch.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char placeholder[] = "{}";

/* Whether `name`, from `directory`, never climbs above the root, and so out of the scratch copy. */
static bool stays_below_root(const char *directory, const char *name)
{
    long depth = 0;
    for (const char *at = directory; *at; at++) {
        depth += at[0] == '/' && at[1];
    }
    /* Every .. counts, wherever it stands: a directory before it may be a link. */
    bool has_descended = false;
    for (const char *at = name; *at; at += strspn(at, "/")) {
        size_t length = strcspn(at, "/");
        bool is_up = length == 2 && strncmp(at, "..", 2) == 0;
        if (is_up && (has_descended || --depth < 0)) {
            return false;
        }
        has_descended |= !is_up && !(length == 1 && *at == '.');
        at += length;
    }
    return has_descended && name[0] != '/';
}

static bool open_scratch(CommandSolver *solver, const char *here, const char *name, Error *error)
{
    if (name && !stays_below_root(here, name)) {
        error_set(error, ERROR_USAGE, "--input takes a plain relative path, not '%s'", name);
        error_hint(error, "such as input.txt, or ../inputs/18.txt");
        return false;
    }
    solver->scratch = folder_make_temporary(error);
    if (solver->scratch && name) {
        solver->directory = scratch_mirror(solver->scratch, here, error);
    }
    const char *parent = name ? solver->directory : solver->scratch;
    if (parent) {
        solver->input_path = folder_path(parent, name ? name : "input.txt");
    }
    return parent != NULL;
}

static char *prepare_word(const CommandSolver *solver, const char *here, const char *word,
                          bool is_program)
{
    Buffer text = {0};
    /* A script that is named by its full path must find the files beside its copy. */
    if (solver->directory && word[0] == '/' && scratch_is_within(word, here)) {
        buffer_append(&text, solver->scratch);
    } else if (solver->directory && is_program && strncmp(word, "../", 3) == 0) {
        buffer_printf(&text, "%s/", here);
    }
    for (const char *hole; (hole = strstr(word, placeholder)); word = hole + strlen(placeholder)) {
        buffer_printf(&text, "%.*s%s", (int)(hole - word), word, solver->input_path);
    }
    buffer_append(&text, word);
    return buffer_take(&text);
}

static void describe_end(const ProcessResult *result, SolverOutput *output)
{
    output->end = result->end == PROCESS_TIMED_OUT       ? SOLVER_TIMED_OUT
                  : result->end == PROCESS_SAID_TOO_MUCH ? SOLVER_SAID_TOO_MUCH
                  : result->end == PROCESS_KILLED        ? SOLVER_KILLED
                                                         : SOLVER_EXITED;
    if (result->end == PROCESS_KILLED) {
        snprintf(output->crash, sizeof output->crash, "%s", strsignal(result->code));
    } else if (result->end == PROCESS_EXITED && result->code != 0) {
        snprintf(output->crash, sizeof output->crash, "status %d", result->code);
    }
}

static bool run_command(Solver *self, const Buffer *input, double seconds, SolverOutput *output,
                        Error *error)
{
    const CommandSolver *solver = (const CommandSolver *)self;
    if (solver->input_path && !file_write_afresh(solver->input_path, input, error)) {
        return false;
    }
    Process process = {(const char *const *)solver->words.items, solver->directory,
                       solver->input_path ? &(Buffer){0} : input, seconds, MAX_SOLVER_OUTPUT_BYTES};
    ProcessResult result;
    double start = platform_seconds();
    bool has_run = process_run(&process, &result, error);
    *output = (SolverOutput){
        .ignored_input = !solver->input_path && !result.has_read_input,
        .seconds = platform_seconds() - start,
        .streams = {result.out, result.err},
    };
    describe_end(&result, output);
    if (has_run && result.end == PROCESS_NOT_STARTED) {
        errno = result.code;
        error_set_errno(error, "run", solver->words.items[0]);
        error_hint(error, "no shell is involved: give each word on its own, as in "
                          "`-- python3 day18.py`, and a program here as `-- ./day18`");
        return false;
    }
    return has_run;
}

/* How far above `here` a solver's files may lie: up to the root of its repository, and at least
 * one level; or else two. */
static int levels_of_project(const char *here)
{
    char *folder = memory_copy_text(here, strlen(here));
    for (int levels = 0; *folder; levels++) {
        char *git = folder_path(folder, ".git");
        bool is_root = access(git, F_OK) == 0;
        free(git);
        if (is_root) {
            free(folder);
            return levels > 0 ? levels : 1;
        }
        *strrchr(folder, '/') = '\0';
    }
    free(folder);
    return 2;
}

static bool widen(Solver *self, Error *error)
{
    CommandSolver *solver = (CommandSolver *)self;
    char *last_slash = strrchr(solver->copied, '/');
    if (solver->levels_left-- <= 0 || last_slash == solver->copied) {
        return false;
    }
    *last_slash = '\0';
    return scratch_mirror_around(solver->scratch, solver->copied, last_slash + 1, error);
}

bool command_solver_open(CommandSolver *solver, const SolverCommand *command, Error *error)
{
    *solver = (CommandSolver){.solver = {run_command, widen}};
    bool needs_file = command->input_name != NULL;
    for (size_t i = 0; i < command->word_count; i++) {
        needs_file |= strstr(command->words[i], placeholder) != NULL;
    }
    char *here = realpath(".", NULL);
    if (!here) {
        error_set_errno(error, "find", "the working directory");
        return false;
    }
    bool is_open = !needs_file || open_scratch(solver, here, command->input_name, error);
    for (size_t i = 0; is_open && i < command->word_count; i++) {
        ARRAY_PUSH(&solver->words, prepare_word(solver, here, command->words[i], i == 0));
    }
    ARRAY_PUSH(&solver->words, NULL);
    solver->copied = here;
    solver->levels_left = solver->directory ? levels_of_project(here) : 0;
    return is_open;
}

void command_solver_close(CommandSolver *solver)
{
    if (solver->scratch) {
        scratch_remove(solver->scratch);
    }
    for (size_t i = 0; i < solver->words.count; i++) {
        free(solver->words.items[i]);
    }
    free(solver->words.items);
    free(solver->scratch);
    free(solver->input_path);
    free(solver->directory);
    free(solver->copied);
}
