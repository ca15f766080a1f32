#include "course/sheets/handout.h"

#include <string.h>

size_t handout_count(const Roster *roster)
{
    return 2 * roster->students.count + 1;
}

char *handout_record_name(size_t part)
{
    Buffer name = {0};
    buffer_append(&name, "class");
    if (part > 1) {
        buffer_printf(&name, "-%zu", part);
    }
    buffer_append(&name, ".txt");
    return buffer_take(&name);
}

bool handout_is_record_name(const char *name)
{
    const char *dash = strchr(name, '-');
    char *expected = handout_record_name(dash ? strtoul(dash + 1, NULL, 10) : 1);
    bool is_record = strcmp(name, expected) == 0;
    free(expected);
    return is_record;
}

Handout handout_make(const Roster *roster, const PaperFormat *format, size_t index)
{
    Handout handout = {.kind = HANDOUT_RECORD};
    if (index + 1 == handout_count(roster)) {
        handout.file.name = handout_record_name(1);
        roster_append_record(&handout.file.text, roster);
        return handout;
    }
    const Student *student = &roster->students.items[index / 2];
    bool is_key = index % 2 == 1;
    Buffer name = {0};
    buffer_printf(&name, "%s%s.%s", student->stem, is_key ? ".key" : "", format->extension);
    Sheet sheet = sheet_generate(&student->header);
    handout.kind = is_key ? HANDOUT_KEY : HANDOUT_SHEET;
    handout.file =
        (NamedText){buffer_take(&name), paper_text(format, &(Paper){&sheet, student, is_key})};
    sheet_free(&sheet);
    return handout;
}
