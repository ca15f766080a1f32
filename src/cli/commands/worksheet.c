/* snailfish worksheet: an exercise sheet, or one for each name in a list. */
#include "base/input.h"
#include "base/random.h"
#include "cli/commands/teaching.h"
#include "cli/folder.h"
#include "course/sheets/names.h"
#include "course/sheets/paper.h"
#include "course/sheets/stems.h"

typedef struct {
    SheetHeader header;
    const PaperFormat *format;
    const char *folder;
} Order;

static void print_sheet(const Order *order, bool is_key)
{
    Sheet sheet = sheet_generate(&order->header);
    Buffer text = {0};
    order->format->append(&text, &(Paper){&sheet, "", is_key});
    buffer_write(&text, stdout);
    buffer_free(&text);
    sheet_free(&sheet);
}

static char *file_name(const Order *order, const char *stem, bool is_key)
{
    Buffer name = {0};
    buffer_printf(&name, "%s%s.%s", stem, is_key ? ".key" : "", order->format->extension);
    return buffer_take(&name);
}

static bool check_free(const Order *order, const char *stem, bool is_key, Error *error)
{
    char *name = file_name(order, stem, is_key);
    bool is_free = folder_check_free(order->folder, name, error);
    free(name);
    return is_free;
}

static bool write_paper(const Order *order, const char *stem, const Paper *paper, Error *error)
{
    char *name = file_name(order, stem, paper->is_key);
    Buffer text = {0};
    order->format->append(&text, paper);
    bool is_written = folder_write(order->folder, name, &text, error);
    buffer_free(&text);
    free(name);
    return is_written;
}

/* The seed comes from the stem, which even namesakes do not share. */
static bool write_for(const Order *order, const char *name, const char *stem, Error *error)
{
    SheetHeader header = order->header;
    header.seed = sheet_seed_for(header.seed, stem);
    Sheet sheet = sheet_generate(&header);
    bool is_written = write_paper(order, stem, &(Paper){&sheet, name, false}, error) &&
                      write_paper(order, stem, &(Paper){&sheet, name, true}, error);
    sheet_free(&sheet);
    return is_written;
}

static bool write_class(const Order *order, const Names *names, Error *error)
{
    Stems taken = {0};
    Names stems = {0};
    bool is_well = true;
    for (size_t i = 0; is_well && i < names->count; i++) {
        char *stem = stems_take(&taken, names->items[i]);
        ARRAY_PUSH(&stems, stem);
        is_well = check_free(order, stem, false, error) && check_free(order, stem, true, error);
    }
    is_well = is_well && folder_make(order->folder, FOLDER_ORDINARY, error);
    for (size_t i = 0; is_well && i < stems.count; i++) {
        is_well = write_for(order, names->items[i], stems.items[i], error);
    }
    if (is_well) {
        fprintf(stderr, "Wrote %zu %s.\n", names->count,
                names->count == 1 ? "sheet and its key" : "sheets and their keys");
    }
    names_free(&stems);
    stems_free(&taken);
    return is_well;
}

static bool write_from_list(const Order *order, const char *path, Error *error)
{
    Input input;
    Source source;
    Names names = {0};
    bool is_written = input_open(&input, path, error) && input_read_all(&input, &source, error) &&
                      names_read(&source, &names, error) && write_class(order, &names, error);
    names_free(&names);
    input_close(&input);
    return is_written;
}

static bool read_order(const Arguments *arguments, Order *order, Error *error)
{
    const char *format = arguments_text(arguments, "as");
    *order = (Order){
        .header = {(int64_t)random_fresh_seed(), 1, SHEET_USUAL_COUNT},
        .format = paper_format(format ? format : "text"),
        .folder = arguments_text(arguments, "out"),
    };
    if (!order->format) {
        error_set(error, ERROR_USAGE, "--as takes text, html or tex");
        return false;
    }
    if (arguments_has(arguments, "names") != (order->folder != NULL)) {
        error_set(error, ERROR_USAGE, "--names and --out go together");
        error_hint(error, "one sheet goes to standard output: add `> sheet.txt` to save it");
        return false;
    }
    if (arguments_has(arguments, "key") && !order->folder && !arguments_has(arguments, "seed")) {
        error_set(error, ERROR_USAGE, "--key needs the --seed of the sheet that it answers");
        return false;
    }
    SheetHeader *header = &order->header;
    return arguments_integer(arguments, "seed", 0, INT64_MAX, &header->seed, error) &&
           arguments_integer(arguments, "level", 1, SHEET_LEVELS, &header->level, error) &&
           arguments_integer(arguments, "count", 1, MAX_SHEET_QUESTIONS, &header->count, error);
}

static ExitStatus run_worksheet(const Arguments *arguments, Error *error)
{
    Order order;
    if (!read_order(arguments, &order, error)) {
        return error_status(error);
    }
    if (!order.folder) {
        print_sheet(&order, arguments_has(arguments, "key"));
    } else if (!write_from_list(&order, arguments_text(arguments, "names"), error)) {
        return error_status(error);
    }
    return STATUS_OK;
}

static const Option options[] = {
    {"seed", "N", "which sheet; without it, a new one", 0},
    {"count", "K", "the number of questions (6)", 0},
    {"level", "1|2|3", "one step a question (the default), about four, or eight", 0},
    {"key", NULL, "write the same sheet with worked answers", 0},
    {"as", "text|html|tex", "a form to fill in (the default), or a page to print", 0},
    {"names", "FILE", "write a sheet and a key for each line of FILE", 0},
    {"out", "DIR", "the folder for those; nothing in it is replaced", 0},
    {0},
};

const Command worksheet_command = {
    .name = "worksheet",
    .usage = "--seed N [OPTION...]",
    .summary = "write an exercise sheet, or one for each student",
    .description =
        "Writes an exercise sheet to standard output. The same seed always gives the same sheet. "
        "Its questions can be done by hand, and the common mistakes give other answers to them. "
        "Students fill in the text form, and `snailfish mark` marks it.",
    .options = options,
    .run = run_worksheet,
};
