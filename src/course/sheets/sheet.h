/* A worksheet. Its header says all that is needed to make its questions again. */
#ifndef COURSE_SHEETS_SHEET_H
#define COURSE_SHEETS_SHEET_H

#include "course/questions/topic.h"
#include "text/scanner.h"

enum { SHEET_LEVELS = 3, SHEET_USUAL_COUNT = 6, MAX_SHEET_QUESTIONS = 50 };

typedef struct {
    int64_t seed;
    int64_t level;   /* from 1 */
    int64_t count;   /* of questions */
    TopicSet topics; /* 0 for the usual mixture */
} SheetHeader;

typedef struct {
    SheetHeader header;
    Question *questions;
    int points;
} Sheet;

/* The same for the same header, on every platform and in every release. */
Sheet sheet_generate(const SheetHeader *header);
void sheet_free(Sheet *sheet);

/* "snailfish worksheet, format 1, seed 7, level 2, count 6". With topics, it is format 2. */
void sheet_append_header(Buffer *buffer, const SheetHeader *header);

/* Whether a line starts as a header does. */
bool sheet_starts_header(const Scanned *line);

/* Reads such a line. Errors are ERROR_SYNTAX. */
bool sheet_read_header(const char *line, SheetHeader *header, Error *error);

bool sheet_headers_equal(const SheetHeader *a, const SheetHeader *b);

/* What a teacher typed for each, or NULL for a new seed and the usual sheet. */
typedef struct {
    const char *seed;
    const char *level;
    const char *count;
    const char *topics;
} SheetWish;

/* Fails with an ERROR_USAGE. */
bool sheet_header_from_wish(const SheetWish *wish, SheetHeader *header, Error *error);

/* The seed of one person's sheet: another for each name, wherever it stands in the list. */
int64_t sheet_seed_for(int64_t seed, const char *name);

#endif
