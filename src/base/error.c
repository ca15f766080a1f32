#include "base/error.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <errno.h>
#include <string.h>

VPRINTF_LIKE(1) static char *format_text(const char *format, va_list arguments)
{
    Buffer text = {0};
    buffer_vprintf(&text, format, arguments);
    return buffer_take(&text);
}

void error_set(Error *error, ErrorClass class, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = format_text(format, arguments);
    va_end(arguments);
    error_clear(error);
    *error = (Error){.class = class, .message = message};
}

void error_set_errno(Error *error, const char *verb, const char *path)
{
    error_set(error, ERROR_FILE, "cannot %s '%s': %s", verb, path, strerror(errno));
}

void error_set_limit(Error *error, const char *subject, size_t limit, const char *noun)
{
    Buffer count = {0};
    buffer_append_count(&count, limit, noun);
    error_set(error, ERROR_LIMIT, "limit reached: %s more than %s", subject, buffer_text(&count));
    buffer_free(&count);
}

void error_detail(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *detail = format_text(format, arguments);
    va_end(arguments);
    free(error->detail);
    error->detail = detail;
}

void error_hint(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *hint = format_text(format, arguments);
    va_end(arguments);
    free(error->hint);
    error->hint = hint;
}

ExitStatus error_status(const Error *error)
{
    static const ExitStatus statuses[] = {
        [ERROR_NONE] = STATUS_OK,          [ERROR_CHECK] = STATUS_CHECK_FAILED,
        [ERROR_USAGE] = STATUS_BAD_INPUT,  [ERROR_SYNTAX] = STATUS_BAD_INPUT,
        [ERROR_FILE] = STATUS_BAD_INPUT,   [ERROR_RUNTIME] = STATUS_RUN_FAILED,
        [ERROR_LIMIT] = STATUS_RUN_FAILED, [ERROR_INTERRUPTED] = STATUS_INTERRUPTED,
    };
    return statuses[error->class];
}

void error_clear(Error *error)
{
    free(error->message);
    free(error->detail);
    free(error->hint);
    free(error->place.name);
    free(error->place.excerpt);
    *error = (Error){0};
}
