#include "course/sheets/markbook.h"

#include "base/wrap.h"
#include "course/sheets/names.h"

#include <inttypes.h>
#include <string.h>

static void append_cell(Buffer *buffer, const char *text, const char *end)
{
    char *clean = name_clean(text, strlen(text));
    name_append_csv(buffer, clean);
    buffer_append(buffer, end);
    free(clean);
}

static void append_row(Buffer *buffer, const MarkbookRow *row, int columns)
{
    const Grade *grade = &row->grade;
    append_cell(buffer, row->file, ",");
    append_cell(buffer, grade->name ? grade->name : "", ",");
    if (grade->is_marked) {
        buffer_printf(buffer, "%" PRId64 ",%d,%d,", grade->seed, grade->score, grade->out_of);
    } else {
        buffer_append(buffer, ",,,");
    }
    for (int i = 0; i < columns; i++) {
        if (i < grade->count) {
            buffer_append_integer(buffer, grade->scores[i]);
        }
        buffer_append_char(buffer, ',');
    }
    append_cell(buffer, buffer_text(&grade->note), "\n");
}

void markbook_append_csv(Buffer *buffer, const Markbook *book)
{
    int columns = 0;
    for (size_t i = 0; i < book->count; i++) {
        columns = book->items[i].grade.count > columns ? book->items[i].grade.count : columns;
    }
    buffer_append(buffer, "file,name,seed,score,out_of,");
    for (int i = 1; i <= columns; i++) {
        buffer_printf(buffer, "q%d,", i);
    }
    buffer_append(buffer, "note\n");
    for (size_t i = 0; i < book->count; i++) {
        append_row(buffer, &book->items[i], columns);
    }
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
            for (int q = 0; q < grade->count; q++) {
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

static void append_count(Buffer *buffer, size_t sheets, const char *text, size_t columns)
{
    enum { COUNT_COLUMNS = 5 };
    buffer_printf(buffer, "%*zu  ", COUNT_COLUMNS, sheets);
    wrap_append(buffer, text, COUNT_COLUMNS + 2, columns);
}

/* Tells of the mistake whose first form is at `first`, in those of its forms that were `seen`. */
static char *describe(size_t first, MistakeSet seen)
{
    MistakeSet forms = 0;
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        forms |= mistake_named(mistakes[i].name) == mistake_bit(first) ? mistake_bit(i) : 0;
    }
    Buffer paragraph = {0};
    mistakes_append_explanations(&paragraph, forms & seen, SIZE_MAX);
    char *line = name_squeeze(buffer_text(&paragraph), paragraph.length);
    buffer_free(&paragraph);
    return line;
}

static void append_mistakes(Buffer *buffer, const Markbook *book, size_t columns)
{
    size_t sheets[MISTAKE_COUNT] = {0};
    size_t others = 0;
    MistakeSet seen = 0;
    for (size_t i = 0; i < book->count; i++) {
        MistakeSet set = likeliest_mistakes(&book->items[i].grade);
        for (size_t mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
            sheets[mistake] += mistake_is_in(set, mistake);
        }
        seen |= book->items[i].grade.forms;
        others += book->items[i].grade.has_other_mistakes;
    }
    buffer_append(buffer, seen || others ? "Mistakes, by the sheets that show them:\n" : "");
    for (size_t wanted = book->count; wanted > 0; wanted--) {
        for (size_t i = 0; i < MISTAKE_COUNT; i++) {
            if (sheets[i] == wanted) {
                char *description = describe(i, seen);
                append_count(buffer, wanted, description, columns);
                free(description);
            }
        }
    }
    if (others > 0) {
        append_count(buffer, others, "other: slips that fit no known mistake.", columns);
    }
}

void markbook_append_summary(Buffer *buffer, const Markbook *book, size_t columns)
{
    size_t marked = 0;
    double shares = 0;
    for (size_t i = 0; i < book->count; i++) {
        const Grade *grade = &book->items[i].grade;
        marked += grade->is_marked;
        shares += grade->is_marked ? (double)grade->score / grade->out_of : 0;
    }
    buffer_append(buffer, "Marked ");
    buffer_append_count(buffer, marked, "sheet");
    if (marked > 0) {
        buffer_printf(buffer, ", with a mean score of %.0f%%", 100 * shares / (double)marked);
    }
    if (marked < book->count) {
        buffer_printf(buffer, "; %zu could not be read", book->count - marked);
    }
    buffer_append(buffer, ".\n");
    append_mistakes(buffer, book, columns);
}

void markbook_free(Markbook *book)
{
    for (size_t i = 0; i < book->count; i++) {
        grade_free(&book->items[i].grade);
    }
    free(book->items);
}
