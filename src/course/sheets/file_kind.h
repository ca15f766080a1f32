/* The files that people hand in where text was wanted. */
#ifndef COURSE_SHEETS_FILE_KIND_H
#define COURSE_SHEETS_FILE_KIND_H

#include "base/error.h"

/* Fails on a Word, PDF or other such document, with an ERROR_SYNTAX that says what to ask the
 * student for. */
bool file_kind_check(const Source *file, Error *error);

#endif
