/* Marks a returned sheet, and reads the same bytes as a list of names. */
#include "fuzz/fuzz.h"

#include "course/sheets/grade.h"
#include "course/sheets/names.h"

static void mark(const Source *sheet)
{
    Grade grade;
    Buffer feedback = {0};
    Error error = {0};
    check_and_clear(grade_sheet(sheet, &grade, &feedback, &error), &error);
    require(grade.score >= 0 && grade.score <= grade.out_of);
    require_harmless(buffer_text(&feedback), feedback.length);
    require_harmless(buffer_text(&grade.note), grade.note.length);
    buffer_free(&feedback);
    grade_free(&grade);
}

static void read_names(const Source *list)
{
    Names names;
    Error error = {0};
    bool is_read = names_read(list, &names, &error);
    check_and_clear(is_read, &error);
    if (!is_read) {
        return;
    }
    Buffer text = {0};
    for (size_t i = 0; i < names.count; i++) {
        name_append_html(&text, names.items[i]);
    }
    require(!strchr(buffer_text(&text), '<'));
    for (size_t i = 0; i < names.count; i++) {
        name_append_csv(&text, names.items[i]);
        name_append_tex(&text, names.items[i]);
    }
    require_harmless(buffer_text(&text), text.length);
    buffer_free(&text);
    names_free(&names);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source source;
    if (source_from_bytes(data, size, &source)) {
        mark(&source);
        read_names(&source);
    }
    return 0;
}
