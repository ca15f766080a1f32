/* What a markbook holds, for the files that fill it, compare its entries and write it out. */
#ifndef COURSE_SHEETS_MARKBOOK_ENTRY_H
#define COURSE_SHEETS_MARKBOOK_ENTRY_H

#include "course/sheets/grade.h"
#include "course/sheets/markbook.h"

/* One file that was handed in. */
typedef struct {
    char *file;
    char *name;             /* as it was signed; or NULL */
    const Student *student; /* who handed it in; NULL without a roster, or if that is unknown */
    const Student *owner;   /* who was given a sheet with its seed; or NULL */
    bool is_marked;         /* false if it could not be read; the grade is then {0} */
    bool is_key;
    bool is_personal;
    bool is_misnamed;  /* the file's name is that of another student */
    bool is_overruled; /* another of the student's files counts instead */
    Grade grade;
    Buffer note;     /* what the teacher should look at */
    Buffer feedback; /* on each question */
} MarkbookEntry;

/* A student of the roster. */
typedef struct {
    MarkbookEntry *entry; /* the one that counts; NULL if they handed in nothing */
    size_t files;
    Buffer note; /* on their other files, and on others who had their sheet */
} MarkbookRow;

struct Markbook {
    const Roster *roster;
    bool wants_letters;
    ARRAY(MarkbookEntry) entries;

    /* The roster's students by what may tell whose a file is. */
    Census names;
    Census loose_names;
    Census stems;
    Census seeds;

    /* Once it is closed: */
    MarkbookRow *rows; /* one for each student */
    ARRAY(NamedText) letters;
};

/* The last part of closing the book. */
void markbook_address_letters(Markbook *book);

#endif
