/* Whose letter is whose, so that nobody is sent another's marks. */
#include "course/sheets/markbook_entry.h"
#include "text/character.h"

#include <string.h>

/* Without its folder and its extensions. */
static char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *base = slash ? slash + 1 : path;
    return characters_tidy(base, strcspn(base, "."));
}

/* A letter bears the name of the sheet that was handed out. Without a roster that is the student's,
 * but only the file's name can tell namesakes apart, as "Kim-Lee-2.txt" does. */
static char *addressee_of(const MarkbookEntry *entry, const Census *signers)
{
    if (entry->student) {
        return name_stem(entry->student->stem);
    }
    char *base = file_base_name(entry->file);
    if (!entry->name || census_find(signers, name_key(entry->name)).count > 1) {
        return base;
    }
    char *stem = name_stem(entry->name);
    const char *inside = strstr(base, stem);
    if (inside && inside[strlen(stem)] == '-') {
        free(stem);
        return base;
    }
    free(base);
    return stem;
}

/* A second letter to one name is NAME.2, which cannot be taken for that of a namesake. */
static void address_letter(Markbook *book, MarkbookEntry *entry, const Census *signers,
                           Census *taken)
{
    char *addressee = addressee_of(entry, signers);
    char *stem = name_unique_stem(taken, addressee, '.');
    Buffer name = {0};
    buffer_printf(&name, "%s.feedback.txt", stem);
    NamedText letter = {.name = buffer_take(&name)};
    const char *student = entry->student ? entry->student->name : entry->name;
    buffer_printf(&letter.text, "Feedback%s%s: %d out of %d\n(", student ? " for " : "",
                  student ? student : "", entry->grade.score, entry->grade.out_of);
    sheet_append_header(&letter.text, &entry->grade.header);
    buffer_printf(&letter.text, ")\n%s", buffer_text(&entry->feedback));
    buffer_free(&entry->feedback);
    ARRAY_PUSH(&book->letters, letter);
    free(stem);
    free(addressee);
}

void markbook_address_letters(Markbook *book)
{
    Census signers = {0};
    Census taken = {0};
    for (size_t i = 0; i < book->entries.count; i++) {
        if (book->entries.items[i].name) {
            census_add(&signers, name_key(book->entries.items[i].name), i);
        }
    }
    /* The roster's names are kept for its students, even those who handed in nothing. */
    for (size_t i = 0; book->roster && i < book->roster->students.count; i++) {
        MarkbookEntry *entry = book->rows[i].entry;
        if (entry && entry->is_marked) {
            address_letter(book, entry, &signers, &taken);
        } else {
            census_add(&taken, name_key(book->roster->students.items[i].stem), i);
        }
    }
    for (size_t i = 0; i < book->entries.count; i++) {
        MarkbookEntry *entry = &book->entries.items[i];
        if (entry->is_marked && !entry->student) {
            address_letter(book, entry, &signers, &taken);
        }
    }
    census_free(&signers);
    census_free(&taken);
}

const NamedText *markbook_letters(const Markbook *book, size_t *count)
{
    *count = book->letters.count;
    return book->letters.items;
}
