/* Teach: `worksheet --names` and `mark`. */
#include "web/calls.h"

#include <assert.h>
#include <string.h>

/* NULL if it is empty. */
static const char *take_field(void)
{
    const char *text = bridge_take_string();
    return *text ? text : NULL;
}

static bool take_header(SheetHeader *header, Error *error)
{
    SheetWish wish;
    wish.level = take_field();
    wish.count = take_field();
    wish.seed = take_field();
    wish.topics = take_field();
    return sheet_header_from_wish(&wish, header, error);
}

static void send_handouts(const Roster *roster, const PaperFormat *format)
{
    static const char *const kinds[] = {
        [HANDOUT_SHEET] = "sheet",
        [HANDOUT_KEY] = "key",
        [HANDOUT_RECORD] = "record",
    };
    for (size_t i = 0; i < handout_count(roster); i++) {
        Handout handout = handout_make(roster, format, i);
        bridge_send(kinds[handout.kind], handout.file.name, &handout.file.text);
        named_text_free(&handout.file);
    }
    Buffer json = {0};
    buffer_printf(&json, "%zu", roster->students.count);
    bridge_send_result(&json);
}

void web_deal(void)
{
    Writer out = page_writer(bridge_take_style());
    Input input = bridge_take_input();
    const PaperFormat *format = paper_format(bridge_take_string());
    assert(format);
    SheetHeader header;
    Source source;
    Roster roster = {0};
    Error error = {0};
    if (take_header(&header, &error) && input_read_all(&input, &source, &error) &&
        roster_read(&source, &roster, &error)) {
        roster_deal(&roster, &header);
        send_handouts(&roster, format);
        buffer_append(&out.text, buffer_text(&roster.left_out));
    }
    page_writer_finish(&out, &error);
    roster_free(&roster);
    input_close(&input);
}

/* An archive may have folders. */
static bool is_record(const char *name)
{
    const char *slash = strrchr(name, '/');
    return is_record_file_name(slash ? slash + 1 : name);
}

static bool take_class(size_t file_count, Roster *roster, Error *error)
{
    bool is_read = true;
    for (size_t i = 0; is_read && i < file_count; i++) {
        Input input = bridge_take_input();
        Source source;
        is_read = !is_record(input.name) || (input_read_all(&input, &source, error) &&
                                             roster_read_record(&source, roster, error));
        input_close(&input);
    }
    if (is_read && file_count > 0 && roster->students.count == 0) {
        error_set(error, ERROR_USAGE, "the keys have no record of who got which sheet");
        error_hint(error, "choose the keys.zip that came with the sheets, or clear the keys");
        return false;
    }
    return is_read;
}

static void send_table(const Buffer *csv)
{
    Input input = input_from_text("", buffer_text(csv), csv->length);
    Error error = {0};
    Source rest = {0};
    input_read_all(&input, &rest, &error);
    Buffer json = {0};
    buffer_append_char(&json, '[');
    Source line;
    for (Cells cells = {0}; csv_take_row(&rest, ',', &cells, &line, &error); cells_free(&cells)) {
        json_begin_item(&json);
        buffer_append_char(&json, '[');
        for (size_t i = 0; i < cells.count; i++) {
            json_begin_item(&json);
            json_append_string(&json, cells.items[i]);
        }
        buffer_append_char(&json, ']');
    }
    buffer_append_char(&json, ']');
    bridge_send_result(&json);
    error_clear(&error);
    input_close(&input);
}

static void mark_returns(Markbook *book, Writer *out)
{
    while (bridge_has_argument()) {
        Source file = bridge_take_file();
        Error error = {0};
        markbook_add(book, &file, &error);
        bridge_send_error(&error, out->style);
        error_clear(&error);
    }
    markbook_close(book);
    markbook_write_summary(out, book);

    Buffer csv = {0};
    markbook_append_csv(&csv, book);
    bridge_send("marks", "marks.csv", &csv);
    send_table(&csv);
    buffer_free(&csv);

    size_t count = 0;
    const NamedText *letters = markbook_letters(book, &count);
    for (size_t i = 0; i < count; i++) {
        bridge_send("letter", letters[i].name, &letters[i].text);
    }
}

void web_mark(void)
{
    Writer out = page_writer(bridge_take_style());
    size_t key_count = (size_t)bridge_take_integer();
    Roster roster = {0};
    Error error = {0};
    bool has_class = take_class(key_count, &roster, &error);
    if (has_class && !bridge_has_argument()) {
        error_set(&error, ERROR_USAGE, "choose the returned sheets first");
    } else if (has_class) {
        Markbook *book = markbook_new(key_count > 0 ? &roster : NULL, true);
        mark_returns(book, &out);
        markbook_free(book);
    }
    page_writer_finish(&out, &error);
    roster_free(&roster);
}
