/* snailfish worksheet: an exercise sheet, or one for each student in a roster. */
#include "cli/commands/teaching.h"
#include "cli/folder.h"
#include "cli/streams.h"
#include "course/sheets/handout.h"

#include <string.h>

typedef struct {
    SheetHeader header;
    const PaperFormat *format;
    const char *folder;
} SheetRequest;

static void print_sheet(const SheetRequest *request, bool is_key)
{
    Sheet sheet = sheet_generate(&request->header);
    Buffer text = paper_text(request->format, &(Paper){.sheet = &sheet, .is_key = is_key});
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    sheet_free(&sheet);
}

/* Beside the folder of sheets, never in it, even if that is given as "." or with a final slash. */
static char *keys_folder_for(const char *folder)
{
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/') {
        length--;
    }
    char *resolved = length > 0 && folder[length - 1] == '.' ? realpath(folder, NULL) : NULL;
    Buffer keys = {0};
    buffer_append_bytes(&keys, resolved ? resolved : folder, resolved ? strlen(resolved) : length);
    buffer_append(&keys, "-keys");
    free(resolved);
    return buffer_take(&keys);
}

static void report_success(const Roster *roster)
{
    Buffer sheets = {0};
    buffer_append_count(&sheets, roster->students.count, "sheet");
    fprintf(stderr, "%sWrote %s and %s.\n", buffer_text(&roster->left_out), sheets.text,
            roster->students.count == 1 ? "its key" : "their keys");
    buffer_free(&sheets);
}

static bool write_handouts(const SheetRequest *request, const Roster *roster, Error *error)
{
    FileBatch batch = file_batch_begin();
    char *keys = NULL;
    bool is_whole = true;
    for (size_t i = 0; is_whole && i < handout_count(roster); i++) {
        Handout handout = handout_make(roster, request->format, i);
        if (handout.kind == HANDOUT_KEY && !keys) {
            keys = keys_folder_for(request->folder); /* the first sheet has made that folder */
        } else if (handout.kind == HANDOUT_RECORD) {
            free(handout.file.name);
            handout.file.name = record_file_name(class_record_count(keys) + 1);
        }
        is_whole = file_batch_add(&batch, handout.kind == HANDOUT_SHEET ? request->folder : keys,
                                  handout.file.name, &handout.file.text, error);
        named_text_free(&handout.file);
    }
    file_batch_end(&batch, is_whole);
    if (is_whole) {
        report_success(roster);
    }
    free(keys);
    return is_whole;
}

static bool write_class(const SheetRequest *request, const char *path, Error *error)
{
    Input input;
    Source source;
    Roster roster = {0};
    bool is_text = input_open(&input, path, error) && input_read_all(&input, &source, error);
    if (error->class == ERROR_SYNTAX) {
        error_hint(error, "in a spreadsheet, save the roster as \"CSV UTF-8\"");
    }
    bool is_read = is_text && roster_read(&source, &roster, error);
    input_close(&input);
    if (is_read) {
        roster_deal(&roster, &request->header);
    }
    bool is_written = is_read && write_handouts(request, &roster, error);
    roster_free(&roster);
    return is_written;
}

static bool read_request(const Arguments *arguments, SheetRequest *request, Error *error)
{
    const char *format = arguments_text(arguments, "as");
    *request = (SheetRequest){
        .format = paper_format(format ? format : "text"),
        .folder = arguments_text(arguments, "out"),
    };
    if (!request->format) {
        error_set(error, ERROR_USAGE, "--as takes text, html or tex");
        return false;
    }
    if (arguments_has(arguments, "names") != (request->folder != NULL)) {
        error_set(error, ERROR_USAGE, "--names and --out go together");
        error_hint(error, "one sheet goes to standard output: add `> sheet.txt` to save it");
        return false;
    }
    if (arguments_has(arguments, "key") && !request->folder && !arguments_has(arguments, "seed")) {
        error_set(error, ERROR_USAGE, "--key needs the --seed of the sheet that it answers");
        return false;
    }
    SheetWish wish = {
        .seed = arguments_text(arguments, "seed"),
        .level = arguments_text(arguments, "level"),
        .count = arguments_text(arguments, "count"),
        .topics = arguments_text(arguments, "topics"),
    };
    return sheet_header_from_wish(&wish, &request->header, error);
}

static ExitStatus run_worksheet(const Arguments *arguments, Error *error)
{
    SheetRequest request;
    if (!read_request(arguments, &request, error)) {
        return error_status(error);
    }
    if (!request.folder) {
        print_sheet(&request, arguments_has(arguments, "key"));
    } else if (!write_class(&request, arguments_text(arguments, "names"), error)) {
        return error_status(error);
    }
    return STATUS_OK;
}

static const Option options[] = {
    {"seed", "N", "which sheet; without it, a new one", 0},
    {"count", "K", "the number of questions (6)", 0},
    {"level", "1|2|3", "one step a question (the default), about four, or eight", 0},
    {"topics", "A,B", "ask only about these topics of `snailfish learn`", 0},
    {"key", NULL, "write the same sheet with worked answers", 0},
    {"as", "text|html|tex", "text to type in (the default), a page to type in or print, or LaTeX",
     0},
    {"names", "FILE", "write a sheet and a key for each student in a list, or a roster in CSV", 0},
    {"out", "DIR", "the folder for the sheets; the keys go to DIR-keys; nothing is replaced", 0},
    {0},
};

const Command worksheet_command = {
    .name = "worksheet",
    .usage = "--seed N [OPTION...]",
    .summary = "write an exercise sheet, or one for each student",
    .description =
        "Writes an exercise sheet to standard output. The same seed always gives the same sheet. "
        "Its questions can be done by hand, and the common mistakes give other answers to them. "
        "Students fill in the text form, or the page, which saves one; `snailfish mark` marks it.",
    .options = options,
    .run = run_worksheet,
};
