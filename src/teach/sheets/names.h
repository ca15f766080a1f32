/* People's names, which stay text wherever they go. */
#ifndef TEACH_SHEETS_NAMES_H
#define TEACH_SHEETS_NAMES_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"

enum { MAX_NAME_CHARACTERS = 100, MAX_NAMES = 10000 };

/* Valid UTF-8 on one line: blanks and control characters become single spaces between the words,
 * and a byte of some other encoding becomes U+FFFD. The functions below take such text. */
char *name_clean(const char *text, size_t length);

void name_append_csv(Buffer *buffer, const char *name);
void name_append_html(Buffer *buffer, const char *name);
void name_append_tex(Buffer *buffer, const char *name);

typedef ARRAY(char *) Names;

/* One name a line, with blank lines and # comments allowed. On failure there is nothing to free. */
bool names_read(const Source *source, Names *names, Error *error);
void names_free(Names *names);

#endif
