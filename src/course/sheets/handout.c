#include "course/sheets/handout.h"

/* The seed comes from the stem, which even namesakes do not share. */
void roster_deal(Roster *roster, const SheetHeader *header)
{
    Census taken = {0};
    for (size_t i = 0; i < roster->students.count; i++) {
        Student *student = &roster->students.items[i];
        student->stem = name_unique_stem(&taken, student->name, '-');
        student->header = *header;
        student->header.seed = sheet_seed_for(header->seed, student->stem);
    }
    census_free(&taken);
}

size_t handout_count(const Roster *roster)
{
    return 2 * roster->students.count + 1;
}

Handout handout_make(const Roster *roster, const PaperFormat *format, size_t index)
{
    Handout handout = {.kind = HANDOUT_RECORD};
    if (index + 1 == handout_count(roster)) {
        handout.file.name = record_file_name(1);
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
