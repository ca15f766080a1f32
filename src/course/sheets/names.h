/* People's names, which stay text wherever they go. */
#ifndef COURSE_SHEETS_NAMES_H
#define COURSE_SHEETS_NAMES_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"

#include <wchar.h>

enum { MAX_NAME_CHARACTERS = 100, MAX_NAMES = 10000 };

/* U+FFFD, which stands for a character that could not be read. */
#define NAME_UNREADABLE "\xEF\xBF\xBD"

/* The text on one line: blanks and control characters become single spaces between the words. */
char *name_squeeze(const char *text, size_t length);

/* The same as valid UTF-8: in text of another encoding, each byte outside ASCII becomes
 * NAME_UNREADABLE. The functions below take such text. */
char *name_clean(const char *text, size_t length);

/* The characters in lower case, for comparing names; NULL if the text is not UTF-8. */
wchar_t *name_fold(const char *text);

/* Whether two names differ in case at most. */
bool name_equal(const char *a, const char *b);

/* The bytes of the first `characters` characters, or of all if there are fewer. */
size_t name_prefix_length(const char *name, size_t characters);

void name_append_csv(Buffer *buffer, const char *name);
void name_append_html(Buffer *buffer, const char *name);
void name_append_tex(Buffer *buffer, const char *name);

typedef ARRAY(char *) Names;

/* One name a line, with blank lines and # comments allowed. On failure there is nothing to free. */
bool names_read(const Source *source, Names *names, Error *error);
void names_free(Names *names);

#endif
