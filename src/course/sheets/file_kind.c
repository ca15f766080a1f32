#include "course/sheets/file_kind.h"

#include "base/memory.h"

#include <string.h>

typedef struct {
    const char *start;
    const char *inside; /* NULL, or more bytes that it holds somewhere */
    const char *name;
    const char *remedy;
} FileKind;

static const char as_text[] = "to save it as plain text (.txt)";
static const char original[] = "for the text file (.txt) with their answers";

/* An archive spells out the names of its members. */
static const FileKind kinds[] = {
    {"PK\3\4", "word/", "a Word document", as_text},
    {"PK\3\4", "xl/workbook", "an Excel workbook", original},
    {"PK\3\4", "vnd.oasis.opendocument", "an OpenDocument file", as_text},
    {"PK\3\4", NULL, "a ZIP archive", original},
    {"\xD0\xCF\x11\xE0", NULL, "a Word or other Office document", as_text},
    {"{\\rtf", NULL, "an RTF document", as_text},
    {"%PDF-", NULL, "a PDF file", original},
    {"\xFF\xD8\xFF", NULL, "a JPEG picture", original},
    {"\x89PNG", NULL, "a PNG picture", original},
    {"<!", "<html", "a web page", "for the file that its button \"Save my answers\" makes"},
};

static bool holds_at(const Source *file, size_t offset, const char *bytes)
{
    size_t length = strlen(bytes);
    return length <= file->length - offset && memcmp(file->text + offset, bytes, length) == 0;
}

static bool holds(const Source *file, const char *bytes)
{
    size_t offset = 0;
    while (offset < file->length && !holds_at(file, offset, bytes)) {
        offset++;
    }
    return offset < file->length;
}

static const FileKind *find_kind(const Source *file)
{
    for (const FileKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        if (holds_at(file, 0, kind->start) && (!kind->inside || holds(file, kind->inside))) {
            return kind;
        }
    }
    return NULL;
}

bool file_kind_check(const Source *file, Error *error)
{
    const FileKind *kind = find_kind(file);
    if (kind) {
        error_set(error, ERROR_SYNTAX, "this is %s; ask the student %s", kind->name, kind->remedy);
    }
    return !kind;
}
