/* Entering each file in the book: whose it is, which sheet it answers, and its grade. */
#include "course/sheets/markbook_entry.h"
#include "text/character.h"

#include <string.h>

static const Style letter_style = {.columns = 72};

Markbook *markbook_new(const Roster *roster, bool wants_letters)
{
    Markbook *book = memory_allocate(sizeof *book);
    *book = (Markbook){.roster = roster, .wants_letters = wants_letters};
    for (size_t i = 0; roster && i < roster->students.count; i++) {
        const Student *student = &roster->students.items[i];
        census_add(&book->names, name_key(student->name), i);
        census_add(&book->loose_names, name_loose_key(student->name), i);
        census_add(&book->stems, name_key(student->stem), i);
        census_add(&book->seeds, (uint64_t)student->header.seed, i);
    }
    return book;
}

/* The one student whom the census has under that key, or NULL. */
static const Student *student_under(const Markbook *book, const Census *census, uint64_t key)
{
    CensusEntry entry = census_find(census, key);
    return entry.count == 1 ? &book->roster->students.items[entry.first] : NULL;
}

/* The first student whose name, or that of whose sheet, stands between two of the `edges`. */
static const Student *student_within(const Markbook *book, const char *text, const char *edges)
{
    const Student *student = NULL;
    for (; *text && !student; text += strspn(text, edges)) {
        char *piece = memory_copy_text(text, strcspn(text, edges));
        student = student_under(book, &book->stems, name_key(piece));
        student =
            student ? student : student_under(book, &book->loose_names, name_loose_key(piece));
        text += strlen(piece);
        free(piece);
    }
    return student;
}

/* Browsers and schools' sites add to a file's name, as in "lee_4711_Kim-Lee (1).docx" and
 * "Week 1 - Kim Lee.pdf", or put it in a folder such as "Kim Lee_4711_submission". */
static const Student *student_of_file(const Markbook *book, const char *path)
{
    const char *tail = path;
    for (const char *slash; (slash = strchr(tail, '/')) != strrchr(path, '/');) {
        tail = slash + 1;
    }
    char *text = characters_tidy(tail, strlen(tail));
    for (char *dash; (dash = strstr(text, " - "));) {
        dash[1] = '_';
    }
    const Student *student = student_within(book, text, "/_().");
    student = student ? student : student_within(book, text, "/_(). ");
    free(text);
    return student;
}

/* A signature that is in the roster decides, and then the seed, unless the signature is not its
 * owner's. The file's name comes last, and cannot speak for the owner: it came with the sheet. */
static const Student *find_student(const Markbook *book, const MarkbookEntry *entry,
                                   const Student *by_file)
{
    const Student *owner = entry->owner;
    if (!entry->name || strstr(entry->name, UNREADABLE_CHARACTER)) {
        return by_file ? by_file : owner;
    }
    const Student *signer = student_under(book, &book->names, name_key(entry->name));
    if (!signer) {
        signer = student_under(book, &book->loose_names, name_loose_key(entry->name));
    }
    if (signer) {
        return signer;
    }
    if (owner && (name_has_words_of(owner->name, entry->name) ||
                  name_has_words_of(entry->name, owner->name))) {
        return owner;
    }
    return by_file == owner ? NULL : by_file;
}

static void identify(const Markbook *book, MarkbookEntry *entry, const SheetHeader *header)
{
    if (header) {
        entry->owner = student_under(book, &book->seeds, (uint64_t)header->seed);
    }
    const Student *by_file = student_of_file(book, entry->file);
    entry->student = find_student(book, entry, by_file);
    if (!entry->student && entry->name) {
        note_add(&entry->note, "'%s' is %s the class", entry->name,
                 census_find(&book->names, name_key(entry->name)).count ? "the name of several in"
                                                                        : "not in");
    } else if (!entry->student) {
        note_add(&entry->note, "it is unclear whose this is");
    } else if (entry->name && !names_match(entry->name, entry->student->name)) {
        note_add(&entry->note, "signed '%s'", entry->name);
    }
    if (entry->owner && entry->owner != entry->student) {
        note_add(&entry->note, "has someone else's sheet: it was made for %s", entry->owner->name);
    } else if (by_file && entry->student && by_file != entry->student) {
        entry->is_misnamed = true;
        note_add(&entry->note, "the file is named after %s", by_file->name);
    }
}

static MarkbookEntry *enter(Markbook *book, const char *file)
{
    MarkbookEntry entry = {.file = memory_copy_text(file, strlen(file))};
    ARRAY_PUSH(&book->entries, entry);
    return &book->entries.items[book->entries.count - 1];
}

void markbook_add_unread(Markbook *book, const char *name, const Error *why)
{
    MarkbookEntry *entry = enter(book, name);
    if (book->roster) {
        identify(book, entry, NULL);
    }
    note_add(&entry->note, "not marked: %s", why->message);
}

/* What was handed out overrules the file's header, and so do headings that go past its count. */
static bool settle_header(MarkbookEntry *entry, Returned *returned, SheetHeader *header,
                          Error *error)
{
    const Student *holder = entry->owner ? entry->owner : entry->student;
    if (!holder && returned->header_fault.class != ERROR_NONE) {
        *error = returned->header_fault;
        returned->header_fault = (Error){0};
        return false;
    }
    *header = holder ? holder->header : returned->header;
    if (!holder && returned->last_printed_heading > header->count) {
        header->count = returned->last_printed_heading;
    }
    if (returned->header_fault.class != ERROR_NONE ||
        !sheet_headers_equal(header, &returned->header)) {
        note_add(&entry->note, "the header was changed");
    }
    return true;
}

static void note_signature(MarkbookEntry *entry)
{
    if (entry->is_key || !entry->name) {
        note_add(&entry->note, entry->is_key ? "answer key" : "no name");
    }
    if (entry->name && strstr(entry->name, UNREADABLE_CHARACTER)) {
        note_add(&entry->note, "the name is not in UTF-8");
    }
}

bool markbook_add(Markbook *book, const Source *file, Error *error)
{
    MarkbookEntry *entry = enter(book, file->name);
    Returned returned;
    bool is_read = returned_read(file, &returned, error);
    entry->name = returned.name;
    returned.name = NULL;
    entry->is_key = returned.is_key;
    entry->is_personal = returned.is_personal;
    if (book->roster) {
        identify(book, entry, &returned.header);
    }
    SheetHeader header;
    entry->is_marked = is_read && settle_header(entry, &returned, &header, error);
    if (entry->is_marked) {
        note_signature(entry);
        Writer letter = {.style = letter_style};
        entry->grade =
            grade_sheet(&returned, &header, &entry->note, book->wants_letters ? &letter : NULL);
        entry->feedback = letter.text;
    } else {
        note_add(&entry->note, "not marked: %s", error->message);
        if (!error->place.name) {
            error_detail(error, "in '%s'", file->name);
        }
    }
    returned_free(&returned);
    return entry->is_marked;
}

void markbook_free(Markbook *book)
{
    for (size_t i = 0; i < book->entries.count; i++) {
        MarkbookEntry *entry = &book->entries.items[i];
        free(entry->file);
        free(entry->name);
        buffer_free(&entry->note);
        buffer_free(&entry->feedback);
    }
    for (size_t i = 0; book->rows && i < book->roster->students.count; i++) {
        buffer_free(&book->rows[i].note);
    }
    for (size_t i = 0; i < book->letters.count; i++) {
        named_text_free(&book->letters.items[i]);
    }
    census_free(&book->names);
    census_free(&book->loose_names);
    census_free(&book->stems);
    census_free(&book->seeds);
    free(book->entries.items);
    free(book->rows);
    free(book->letters.items);
    free(book);
}
