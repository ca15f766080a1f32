/* Errors as values.
 *
 * A function that can fail takes an Error as its last parameter, fills it in, and returns false
 * or NULL. An Error starts as {0}. Whoever declares it prints or drops it, then clears it. It
 * owns copies of all that it shows, so it may outlive the source that it quotes.
 */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/attributes.h"
#include "base/source.h"

#include <stdbool.h>

typedef enum {
    ERROR_NONE,
    ERROR_CHECK, /* an assertion or a search that came out false */
    ERROR_USAGE,
    ERROR_SYNTAX,
    ERROR_FILE,
    ERROR_RUNTIME,
    ERROR_LIMIT,
    ERROR_INTERRUPTED
} ErrorClass;

typedef enum {
    STATUS_OK = 0,
    STATUS_CHECK_FAILED = 1,
    STATUS_BAD_INPUT = 2,
    STATUS_RUN_FAILED = 3,
    STATUS_INTERRUPTED = 130
} ExitStatus;

typedef struct {
    char *name; /* NULL if the error has no place */
    Span span;  /* in the text of the source */
    size_t line;
    size_t column;
    char *excerpt;      /* the line, made printable and cut to fit */
    size_t caret_start; /* in columns of the excerpt */
    size_t caret_width;
} Place;

typedef struct {
    ErrorClass class;
    char *message;
    char *detail; /* NULL, or lines that go under the excerpt */
    char *hint;   /* NULL, or what to do about it */
    Place place;
} Error;

/* Replaces whatever `error` held. The message is a printf format, in lower case, with no stop. */
PRINTF_LIKE(3) void error_set(Error *error, ErrorClass class, const char *format, ...);

/* "cannot VERB 'PATH': " and what errno says. */
void error_set_errno(Error *error, const char *verb, const char *path);

/* An ERROR_LIMIT that reads "SUBJECT more than 1,000 NOUNs". */
void error_set_limit(Error *error, const char *subject, size_t limit, const char *noun);

PRINTF_LIKE(2) void error_detail(Error *error, const char *format, ...);
PRINTF_LIKE(2) void error_hint(Error *error, const char *format, ...);

/* Gives the error a place, unless it has one: the innermost caller knows best. */
void error_locate(Error *error, const Source *source, Span span);

ExitStatus error_status(const Error *error);
void error_clear(Error *error);

#endif
