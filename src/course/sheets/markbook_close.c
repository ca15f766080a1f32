/* Closing the book: what shows only when the returns are compared. */
#include "course/sheets/markbook_entry.h"

static MarkbookRow *row_of(const Markbook *book, const Student *student)
{
    return &book->rows[student - book->roster->students.items];
}

/* Which of a student's files counts: each test outweighs all those after it. */
static int rank_of(const MarkbookEntry *entry)
{
    const bool tests[] = {
        entry->is_marked,       !entry->is_key,
        !entry->is_misnamed,    entry->owner == entry->student,
        !entry->grade.is_blank, entry->name && names_match(entry->name, entry->student->name),
    };
    int rank = 0;
    for (size_t i = 0; i < COUNT_OF(tests); i++) {
        rank = 2 * rank + tests[i];
    }
    return rank;
}

static void note_overruled(MarkbookRow *row, const MarkbookEntry *entry)
{
    if (entry->is_marked) {
        note_add(&row->note, "not counted: %s, with %d of %d", entry->file, entry->grade.score,
                 entry->grade.out_of);
    } else {
        note_add(&row->note, "not counted: %s", entry->file);
    }
    if (entry->note.length > 0) {
        buffer_printf(&row->note, " (%s)", buffer_text(&entry->note));
    }
}

/* Among equals, the last file counts. */
static void fill_rows(Markbook *book)
{
    book->rows = memory_zeroed(book->roster->students.count, sizeof *book->rows);
    for (size_t i = 0; i < book->entries.count; i++) {
        MarkbookEntry *entry = &book->entries.items[i];
        if (entry->student) {
            MarkbookRow *row = row_of(book, entry->student);
            row->files++;
            row->entry = row->entry && rank_of(row->entry) > rank_of(entry) ? row->entry : entry;
        }
    }
}

static void annotate_rows(Markbook *book)
{
    for (size_t i = 0; i < book->roster->students.count; i++) {
        MarkbookRow *row = &book->rows[i];
        if (row->files == 0 || row->files == 2) {
            note_add(&row->note, "handed in %s", row->files == 0 ? "nothing" : "twice");
        } else if (row->files > 2) {
            note_add(&row->note, "handed in %zu times", row->files);
        }
    }
    for (size_t i = 0; i < book->entries.count; i++) {
        MarkbookEntry *entry = &book->entries.items[i];
        entry->is_overruled = entry->student && row_of(book, entry->student)->entry != entry;
        if (entry->is_overruled) {
            note_overruled(row_of(book, entry->student), entry);
        }
        if (entry->owner && entry->owner != entry->student) {
            note_add(&row_of(book, entry->owner)->note, "their sheet was handed in by %s",
                     entry->name ? entry->name : entry->file);
        }
    }
}

static bool is_comparable(const MarkbookEntry *entry)
{
    return entry->is_marked && !entry->is_key;
}

/* Those who signed sheets with one seed. */
typedef struct {
    const char *names[2]; /* the first two that differ */
    size_t sheets;
    bool is_personal;
} Holders;

/* The position of the first entry that has this one's seed. */
static size_t first_with_seed(Census *seeds, const MarkbookEntry *entry, size_t position)
{
    return census_add(seeds, (uint64_t)entry->grade.header.seed, position).first;
}

static void add_holder(Holders *holders, const MarkbookEntry *entry)
{
    holders->sheets++;
    holders->is_personal |= entry->is_personal;
    if (!holders->names[0]) {
        holders->names[0] = entry->name;
    } else if (!holders->names[1] && !names_match(holders->names[0], entry->name)) {
        holders->names[1] = entry->name;
    }
}

/* Sheets were personal if one of them says so, or if most have a seed that nobody else has. */
static void note_shared_seeds(Markbook *book)
{
    Holders *all = memory_zeroed(book->entries.count + 1, sizeof *all);
    Census seeds = {0};
    size_t signed_sheets = 0;
    for (size_t i = 0; i < book->entries.count; i++) {
        const MarkbookEntry *entry = &book->entries.items[i];
        if (is_comparable(entry) && entry->name) {
            add_holder(&all[first_with_seed(&seeds, entry, i)], entry);
            signed_sheets++;
        }
    }
    size_t unshared = 0;
    for (size_t i = 0; i < book->entries.count; i++) {
        unshared += all[i].names[1] ? 0 : all[i].sheets;
    }
    for (size_t i = 0; i < book->entries.count; i++) {
        MarkbookEntry *entry = &book->entries.items[i];
        if (!is_comparable(entry) || !entry->name) {
            continue;
        }
        const Holders *holders = &all[first_with_seed(&seeds, entry, i)];
        if (holders->names[1] && (holders->is_personal || 2 * unshared > signed_sheets)) {
            note_add(&entry->note, "has the same personal sheet as %s",
                     holders->names[names_match(holders->names[0], entry->name)]);
        }
    }
    census_free(&seeds);
    free(all);
}

/* Someone may have removed the hard questions, and lowered the count to match. */
static void note_short_sheets(Markbook *book)
{
    size_t sheets_with[MAX_SHEET_QUESTIONS + 1] = {0};
    int64_t usual = 0;
    for (size_t i = 0; i < book->entries.count; i++) {
        int64_t count = book->entries.items[i].grade.header.count;
        sheets_with[count] += is_comparable(&book->entries.items[i]);
        bool leads = sheets_with[count] > sheets_with[usual] ||
                     (sheets_with[count] == sheets_with[usual] && count > usual);
        usual = leads ? count : usual;
    }
    for (size_t i = 0; i < book->entries.count; i++) {
        MarkbookEntry *entry = &book->entries.items[i];
        if (is_comparable(entry) && entry->grade.header.count < usual) {
            note_add(&entry->note, "has fewer questions than the others");
        }
    }
}

void markbook_close(Markbook *book)
{
    if (book->roster) {
        fill_rows(book);
        annotate_rows(book);
    } else {
        note_shared_seeds(book);
        note_short_sheets(book);
    }
    if (book->wants_letters) {
        markbook_address_letters(book);
    }
}
