/* snailfish mark: the scores of returned worksheets, and feedback on them. */
#include "cli/commands/teaching.h"
#include "cli/folder.h"
#include "cli/streams.h"
#include "cli/terminal.h"
#include "course/sheets/markbook.h"
#include "course/sheets/record.h"

static bool read_record(const char *path, Roster *roster, Error *error)
{
    Input input;
    Source source;
    bool is_read = input_open(&input, path, error) && input_read_all(&input, &source, error) &&
                   roster_read_record(&source, roster, error);
    input_close(&input);
    return is_read;
}

static bool read_class(const char *folder, Roster *roster, Error *error)
{
    size_t count = class_record_count(folder);
    if (count == 0) {
        error_set(error, ERROR_FILE, "'%s' holds no record of a class", folder);
        error_hint(error, "name the folder of keys, DIR-keys, that `snailfish worksheet --names "
                          "FILE --out DIR` made");
    }
    bool is_read = count > 0;
    for (size_t part = 1; is_read && part <= count; part++) {
        char *path = class_record_path(folder, part);
        is_read = read_record(path, roster, error);
        free(path);
    }
    return is_read;
}

static bool mark_file(Markbook *book, const char *path, ColourMode colour)
{
    Error error = {0};
    Input input;
    Source bytes;
    bool is_open = input_open(&input, path, &error);
    input.is_raw = true;
    if (is_open && input_read_all(&input, &bytes, &error)) {
        bytes.name = path;
        markbook_add(book, &bytes, &error);
    } else {
        markbook_add_unread(book, path, &error);
    }
    input_close(&input);
    bool is_marked = error.class == ERROR_NONE;
    if (!is_marked) {
        terminal_report(&error, colour);
    }
    error_clear(&error);
    return is_marked;
}

static void print_results(const Markbook *book, ColourMode colour)
{
    Buffer table = {0};
    markbook_append_csv(&table, book);
    fputs(buffer_text(&table), stdout);
    fflush(stdout);
    buffer_free(&table);

    Writer summary = {.style = terminal_style(stderr, colour)};
    markbook_write_summary(&summary, book);
    fputs(buffer_text(&summary.text), stderr);
    buffer_free(&summary.text);
}

static bool write_letters(const Markbook *book, const char *folder, Error *error)
{
    size_t count = 0;
    const NamedText *letters = markbook_letters(book, &count);
    FileBatch batch = file_batch_begin();
    bool is_whole = true;
    for (size_t i = 0; is_whole && i < count; i++) {
        is_whole = file_batch_add(&batch, folder, letters[i].name, &letters[i].text, error);
    }
    file_batch_end(&batch, is_whole);
    return is_whole;
}

static ExitStatus mark_files(const Arguments *arguments, const Roster *roster, Error *error)
{
    const char *folder = arguments_text(arguments, "feedback");
    ColourMode colour = terminal_colour_mode(arguments);
    Markbook *book = markbook_new(roster, folder != NULL);
    ExitStatus status = STATUS_OK;
    for (size_t i = 0; i < arguments->operands.count; i++) {
        status = mark_file(book, arguments->operands.items[i], colour) ? status : STATUS_BAD_INPUT;
    }
    markbook_close(book);
    print_results(book, colour);
    if (folder && !write_letters(book, folder, error)) {
        status = error_status(error);
    }
    markbook_free(book);
    return status;
}

static ExitStatus run_mark(const Arguments *arguments, Error *error)
{
    const char *keys = arguments_text(arguments, "class");
    Roster roster = {0};
    ExitStatus status = !keys || read_class(keys, &roster, error)
                            ? mark_files(arguments, keys ? &roster : NULL, error)
                            : error_status(error);
    roster_free(&roster);
    return status;
}

static const Option options[] = {
    {"class", "DIR-keys", "a row for each student who was given a sheet, from the keys' folder", 0},
    {"feedback", "DIR", "write each student what went wrong and why; nothing is replaced", 0},
    {0},
};

const Command mark_command = {
    .name = "mark",
    .usage = "[OPTION...] FILE...",
    .summary = "mark returned worksheets",
    .description =
        "Marks text worksheets that students have filled in, and writes CSV with a row for each. "
        "In a reduction, each state that rightly follows the student's previous one earns a point. "
        "The mistakes that the class made most go to standard error. A sheet that cannot be read "
        "gets a row that says why, and makes the status 2.",
    .options = options,
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run_mark,
};
