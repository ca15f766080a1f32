/* The marks of a class: a table for a spreadsheet, and a summary for the teacher. */
#include "course/sheets/markbook_entry.h"

#include <inttypes.h>

static void append_cell(Buffer *table, const char *text)
{
    csv_append_text(table, text ? text : "");
    buffer_append_char(table, ',');
}

/* `entry` is NULL for a student who handed in nothing. */
static void append_marks(Buffer *table, const MarkbookEntry *entry, int64_t questions)
{
    int64_t count = 0;
    if (entry && entry->is_marked) {
        const Grade *grade = &entry->grade;
        buffer_printf(table, "%" PRId64 ",%d,%d,", grade->header.seed, grade->score, grade->out_of);
        for (; count < grade->header.count; count++) {
            buffer_printf(table, "%d,", grade->scores[count]);
        }
    } else {
        buffer_append(table, ",,,");
    }
    buffer_append_repeated(table, ",", (size_t)(questions - count));
}

static void append_note(Buffer *table, const MarkbookEntry *entry, const MarkbookRow *row)
{
    Buffer note = {0};
    buffer_append(&note, row ? buffer_text(&row->note) : "");
    if (entry && entry->note.length > 0) {
        note_add(&note, "%s", buffer_text(&entry->note));
    }
    csv_append_text(table, buffer_text(&note));
    buffer_append_char(table, '\n');
    buffer_free(&note);
}

static void append_roster_cells(Buffer *table, const Roster *roster, const Cells *cells)
{
    for (size_t i = 0; roster && i < roster->titles.count; i++) {
        append_cell(table, cells_at(cells, i));
    }
}

/* A file that belongs to nobody in the roster comes after the students. */
static void append_rows(Buffer *table, const Markbook *book, int64_t questions)
{
    const Roster *roster = book->roster;
    for (size_t i = 0; roster && i < roster->students.count; i++) {
        const MarkbookEntry *entry = book->rows[i].entry;
        append_roster_cells(table, roster, &roster->students.items[i].cells);
        append_cell(table, entry ? entry->file : NULL);
        append_marks(table, entry, questions);
        append_note(table, entry, &book->rows[i]);
    }
    for (size_t i = 0; i < book->entries.count; i++) {
        const MarkbookEntry *entry = &book->entries.items[i];
        if (entry->student) {
            continue;
        }
        append_roster_cells(table, roster, &(Cells){0});
        append_cell(table, entry->file);
        if (!roster) {
            append_cell(table, entry->name);
        }
        append_marks(table, entry, questions);
        append_note(table, entry, NULL);
    }
}

static int64_t most_questions(const Markbook *book)
{
    int64_t most = 0;
    for (size_t i = 0; i < book->entries.count; i++) {
        int64_t count = book->entries.items[i].grade.header.count;
        most = count > most ? count : most;
    }
    return most;
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    return *text == '\0';
}

void markbook_append_csv(Buffer *buffer, const Markbook *book)
{
    Buffer table = {0};
    int64_t questions = most_questions(book);
    if (book->roster) {
        append_roster_cells(&table, book->roster, &book->roster->titles);
    }
    buffer_printf(&table, "file,%sseed,score,out_of,", book->roster ? "" : "name,");
    for (int64_t i = 1; i <= questions; i++) {
        buffer_printf(&table, "q%" PRId64 ",", i);
    }
    buffer_append(&table, "note\n");
    append_rows(&table, book, questions);
    /* Excel takes a file for UTF-8 only if it starts with a byte-order mark. */
    buffer_printf(buffer, "%s%s", is_ascii(table.text) ? "" : "\uFEFF", table.text);
    buffer_free(&table);
}

/* An answer may fit several mistakes, so a sheet is put down to as few as explain it: the one
 * that fits the most answers, then the one that fits the most of the rest, and so on. */
static MistakeSet likeliest_mistakes(const Grade *grade)
{
    MistakeSet chosen = 0;
    for (;;) {
        size_t best = 0;
        int most = 0;
        for (size_t i = 0; i < MISTAKE_COUNT; i++) {
            int explained = 0;
            for (int q = 0; q < grade->header.count; q++) {
                explained += mistake_is_in(grade->mistakes[q], i) && !(grade->mistakes[q] & chosen);
            }
            best = explained > most ? i : best;
            most = explained > most ? explained : most;
        }
        if (most == 0) {
            return chosen;
        }
        chosen |= mistake_bit(best);
    }
}

/* The sheets that count, added up. */
typedef struct {
    size_t marked;
    size_t unread;
    double shares;
    size_t sheets_with[MISTAKE_COUNT]; /* by the first form of each */
    size_t sheets_with_others;
    MistakeSet forms;
} Totals;

static Totals add_up(const Markbook *book)
{
    Totals totals = {0};
    for (size_t i = 0; i < book->entries.count; i++) {
        const MarkbookEntry *entry = &book->entries.items[i];
        totals.unread += !entry->is_marked;
        if (!entry->is_marked || entry->is_overruled) {
            continue;
        }
        totals.marked++;
        totals.shares += (double)entry->grade.score / entry->grade.out_of;
        MistakeSet set = likeliest_mistakes(&entry->grade);
        for (size_t mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
            totals.sheets_with[mistake] += mistake_is_in(set, mistake);
        }
        totals.forms |= entry->grade.forms;
        totals.sheets_with_others += entry->grade.has_other_mistakes;
    }
    return totals;
}

/* Tells of the mistake whose first form is at `first`, in those of its forms that were seen. */
static void write_mistake(Writer *out, const Totals *totals, size_t first)
{
    buffer_printf(&out->text, "%5zu  ", totals->sheets_with[first]);
    Paragraph paragraph = writer_begin_paragraph(out);
    mistake_append_explanation(&out->text, totals->forms, first, VOICE_OF_CLASS);
    writer_end_paragraph(out, paragraph);
}

static void write_mistakes(Writer *out, const Totals *totals)
{
    if (totals->forms || totals->sheets_with_others) {
        writer_say(out, "Mistakes, by the sheets that show them:");
    }
    for (size_t sheets = totals->marked; sheets > 0; sheets--) {
        for (size_t i = 0; i < MISTAKE_COUNT; i++) {
            if (totals->sheets_with[i] == sheets) {
                write_mistake(out, totals, i);
            }
        }
    }
    if (totals->sheets_with_others > 0) {
        buffer_printf(&out->text, "%5zu  ", totals->sheets_with_others);
        writer_say(out, "other: slips that fit no known mistake.");
    }
}

void markbook_write_summary(Writer *out, const Markbook *book)
{
    Totals totals = add_up(book);
    size_t absent = 0;
    for (size_t i = 0; book->roster && i < book->roster->students.count; i++) {
        absent += book->rows[i].files == 0;
    }
    Paragraph paragraph = writer_begin_paragraph(out);
    buffer_append(&out->text, "Marked ");
    buffer_append_count(&out->text, totals.marked, "sheet");
    if (totals.marked > 0) {
        buffer_printf(&out->text, ", with a mean score of %.0f%%",
                      100 * totals.shares / (double)totals.marked);
    }
    if (totals.unread > 0) {
        buffer_printf(&out->text, "; %zu could not be read", totals.unread);
    }
    if (absent > 0) {
        buffer_append(&out->text, "; ");
        buffer_append_count(&out->text, absent, "student");
        buffer_append(&out->text, " handed in nothing");
    }
    buffer_append_char(&out->text, '.');
    writer_end_paragraph(out, paragraph);
    write_mistakes(out, &totals);
}
