/* Marks a returned sheet, and reads the same bytes as a roster and as the record of a class. */
#include "fuzz/fuzz.h"

#include "course/sheets/handout.h"
#include "course/sheets/markbook.h"

static void mark(const Source *sheet, const Roster *roster)
{
    Markbook *book = markbook_new(roster, true);
    Error error = {0};
    check_and_clear(markbook_add(book, sheet, &error), &error);
    markbook_close(book);
    Writer out = {.style = {.columns = 80}};
    markbook_append_csv(&out.text, book);
    markbook_write_summary(&out, book);
    size_t count = 0;
    const NamedText *letters = markbook_letters(book, &count);
    for (size_t i = 0; i < count; i++) {
        require(!strchr(letters[i].name, '/'));
        buffer_append(&out.text, buffer_text(&letters[i].text));
    }
    require_harmless(buffer_text(&out.text), out.text.length);
    buffer_free(&out.text);
    markbook_free(book);
}

/* A record gives back each student that went into it. */
static void deal(Roster *roster, const Source *sheet)
{
    roster_deal(roster, &(SheetHeader){.seed = 1, .level = 1, .count = 2});
    NamedText record = handout_make(roster, paper_format("text"), handout_count(roster) - 1).file;
    Roster again = {0};
    require(roster_read_record(&(Source){"record", record.text.text, record.text.length, 1}, &again,
                               &(Error){0}));
    require(again.students.count == roster->students.count);
    for (size_t i = 0; i < again.students.count; i++) {
        require(strcmp(again.students.items[i].name, roster->students.items[i].name) == 0);
    }
    mark(sheet, &again);
    roster_free(&again);
    named_text_free(&record);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source source;
    if (!source_from_bytes(data, size, &source)) {
        return 0;
    }
    mark(&source, NULL);
    Roster roster;
    Error error = {0};
    bool is_read = roster_read(&source, &roster, &error);
    check_and_clear(is_read, &error);
    if (is_read) {
        deal(&roster, &source);
    }
    roster_free(&roster);
    check_and_clear(roster_read_record(&source, &roster, &error), &error);
    roster_free(&roster);
    return 0;
}
