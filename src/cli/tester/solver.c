#include "cli/tester/solver.h"

#include "cli/terminal.h"
#include "cli/tester/scratch.h"
#include "text/number_writer.h"

#include <errno.h>
#include <string.h>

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

static bool open_scratch(Solver *solver, const char *here, const char *name, Error *error)
{
    if (name && !stays_below_root(here, name)) {
        error_set(error, ERROR_USAGE, "--input takes a plain relative path, not '%s'", name);
        error_hint(error, "such as input.txt, or ../inputs/18.txt");
        return false;
    }
    solver->scratch = scratch_create(error);
    if (solver->scratch && name) {
        solver->directory = scratch_mirror(solver->scratch, here, error);
    }
    const char *parent = name ? solver->directory : solver->scratch;
    if (parent) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%s", parent, name ? name : "input.txt");
        solver->input_path = buffer_take(&path);
    }
    return parent != NULL;
}

static char *prepare_word(const Solver *solver, const char *here, const char *word, bool is_program)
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

bool solver_open(Solver *solver, const SolverCommand *command, Error *error)
{
    *solver = (Solver){.part = command->part};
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
    free(here);
    return is_open;
}

void solver_close(Solver *solver)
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
}

static bool launch(const Solver *solver, double seconds, Outcome *outcome, Error *error)
{
    Buffer text = {0};
    for (size_t i = 0; i < outcome->input.count; i++) {
        number_append_text(&text, outcome->input.items[i]);
        buffer_append_char(&text, '\n');
    }
    Process process = {(const char *const *)solver->words.items, solver->directory,
                       solver->input_path ? &(Buffer){0} : &text, seconds, MAX_SOLVER_OUTPUT_BYTES};
    double start = terminal_seconds();
    bool has_run = (!solver->input_path || scratch_write(solver->input_path, &text, error)) &&
                   process_run(&process, &outcome->result, error);
    outcome->seconds = terminal_seconds() - start;
    buffer_free(&text);

    if (has_run && outcome->result.end == PROCESS_NOT_STARTED) {
        errno = outcome->result.code;
        error_set_errno(error, "run", solver->words.items[0]);
        error_hint(error, "no shell is involved: give each word on its own, as in "
                          "`-- python3 day18.py`, and a program here as `-- ./day18`");
        return false;
    }
    return has_run;
}

static OutcomeKind classify(const Outcome *outcome)
{
    bool is_right = true;
    for (int i = 0; i < PART_COUNT; i++) {
        is_right = is_right && (outcome->answers[i].is_right || !outcome->answers[i].is_asked);
    }
    switch (outcome->result.end) {
    case PROCESS_TIMED_OUT:
        return OUTCOME_TIMED_OUT;
    case PROCESS_SAID_TOO_MUCH:
        return OUTCOME_SAID_TOO_MUCH;
    case PROCESS_KILLED:
        return OUTCOME_CRASHED;
    default:
        /* Some right programs end with whatever status was lying about. */
        return is_right ? OUTCOME_RIGHT : outcome->result.code ? OUTCOME_CRASHED : OUTCOME_WRONG;
    }
}

bool solver_run(Solver *solver, const Lines *input, double seconds, Outcome *outcome, Error *error)
{
    outcome_clear(outcome);
    outcome->input = lines_copy(input);
    for (int i = 0; i < PART_COUNT; i++) {
        outcome->answers[i].is_asked = solver->part == 0 || solver->part == i + 1;
        if (!lines_solve(input, i + 1, &outcome->answers[i].expected, error)) {
            return false;
        }
    }
    if (!launch(solver, seconds, outcome, error)) {
        return false;
    }
    if (outcome->result.end == PROCESS_EXITED) {
        outcome->figures = figures_in(&outcome->result.out, &outcome->result.err);
        mark_answers(&outcome->figures, outcome->answers, solver->habits);
    }
    outcome->kind = classify(outcome);
    return true;
}

void outcome_clear(Outcome *outcome)
{
    lines_free(&outcome->input);
    free(outcome->figures.items);
    process_result_free(&outcome->result);
    *outcome = (Outcome){0};
}
