/* snailfish mark: the scores of returned worksheets, and feedback on them. */
#include "base/input.h"
#include "cli/commands/teaching.h"
#include "cli/folder.h"
#include "cli/terminal.h"
#include "course/sheets/markbook.h"
#include "course/sheets/names.h"
#include "course/sheets/stems.h"

#include <string.h>

typedef struct {
    char *file;
    Buffer text;
} Letter;

typedef struct {
    Markbook book;
    const char *folder; /* for the letters; NULL if none are wanted */
    ARRAY(Letter) letters;
    Stems stems;
    Style style; /* of standard error */
    bool has_unread;
} Job;

/* A letter is named after its student, or else after their file. */
static void keep_letter(Job *job, const MarkbookRow *row, Buffer text)
{
    const char *slash = strrchr(row->file, '/');
    const char *base = slash ? slash + 1 : row->file;
    char *fallback = name_clean(base, strcspn(base, "."));
    char *stem = stems_take(&job->stems, row->grade.name ? row->grade.name : fallback);
    Buffer file = {0};
    buffer_printf(&file, "%s.feedback.txt", stem);
    Letter letter = {buffer_take(&file), text};
    ARRAY_PUSH(&job->letters, letter);
    free(stem);
    free(fallback);
}

static void report_unread(Job *job, MarkbookRow *row, const Source *source, Error *error)
{
    buffer_printf(&row->grade.note, "not marked: %s", error->message);
    if (source->name && !error->place.name) {
        error_detail(error, "in '%s'", source->name);
    }
    error_print(error, stderr, job->style.colour);
    error_clear(error);
    job->has_unread = true;
}

static void mark_file(Job *job, const char *path)
{
    MarkbookRow row = {.file = path};
    Buffer letter = {0};
    Error error = {0};
    Input input;
    Source source = {0};
    if (!input_open(&input, path, &error) || !input_read_all(&input, &source, &error) ||
        !grade_sheet(&source, &row.grade, job->folder ? &letter : NULL, &error)) {
        report_unread(job, &row, &source, &error);
    } else if (job->folder) {
        keep_letter(job, &row, letter);
    }
    input_close(&input);
    ARRAY_PUSH(&job->book, row);
}

static void print_results(const Job *job)
{
    Buffer text = {0};
    markbook_append_csv(&text, &job->book);
    buffer_write(&text, stdout);
    fflush(stdout);
    buffer_truncate(&text, 0);
    markbook_append_summary(&text, &job->book, style_prose_columns(&job->style));
    buffer_write(&text, stderr);
    buffer_free(&text);
}

static bool write_letters(const Job *job, Error *error)
{
    bool is_well = true;
    for (size_t i = 0; is_well && i < job->letters.count; i++) {
        is_well = folder_check_free(job->folder, job->letters.items[i].file, error);
    }
    is_well = is_well && folder_make(job->folder, FOLDER_ORDINARY, error);
    for (size_t i = 0; is_well && i < job->letters.count; i++) {
        const Letter *letter = &job->letters.items[i];
        is_well = folder_write(job->folder, letter->file, &letter->text, error);
    }
    return is_well;
}

static void free_job(Job *job)
{
    for (size_t i = 0; i < job->letters.count; i++) {
        free(job->letters.items[i].file);
        buffer_free(&job->letters.items[i].text);
    }
    free(job->letters.items);
    stems_free(&job->stems);
    markbook_free(&job->book);
}

static ExitStatus run_mark(const Arguments *arguments, Error *error)
{
    Job job = {
        .folder = arguments_text(arguments, "feedback"),
        .style = terminal_style(stderr, terminal_colour_mode(arguments)),
    };
    for (size_t i = 0; i < arguments->operands.count; i++) {
        mark_file(&job, arguments->operands.items[i]);
    }
    print_results(&job);
    ExitStatus status = job.has_unread ? STATUS_BAD_INPUT : STATUS_OK;
    if (job.folder && !write_letters(&job, error)) {
        status = error_status(error);
    }
    free_job(&job);
    return status;
}

static const Option options[] = {
    {"feedback", "DIR", "write each student what went wrong and why; nothing is replaced", 0},
    {0},
};

const Command mark_command = {
    .name = "mark",
    .usage = "[--feedback DIR] FILE...",
    .summary = "mark returned worksheets",
    .description =
        "Marks text worksheets that students have filled in, and writes CSV with a row for each. "
        "A reduction earns credit up to its first wrong step. The mistakes that the class made "
        "most go to standard error. A sheet that cannot be read gets a row that says why, and "
        "makes the status 2.",
    .options = options,
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run_mark,
};
