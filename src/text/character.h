/* The characters of people's names and other short texts, in UTF-8. */
#ifndef TEXT_CHARACTER_H
#define TEXT_CHARACTER_H

#include <stddef.h>

/* U+FFFD, which stands for a character that could not be read. */
#define UNREADABLE_CHARACTER "\xEF\xBF\xBD"

typedef enum {
    CHARACTER_INVALID,   /* a byte that is not UTF-8 */
    CHARACTER_BLANK,     /* a space of any width, or a control */
    CHARACTER_INVISIBLE, /* such as a byte-order mark, or a mark of direction */
    CHARACTER_VISIBLE
} CharacterKind;

typedef struct {
    CharacterKind kind;
    size_t length; /* in bytes; 0 at the end of the text */
} Character;

Character character_at(const char *text, size_t length);

/* The text as one line of valid UTF-8, with single spaces between its words and nothing invisible.
 * A byte of another encoding becomes UNREADABLE_CHARACTER. */
char *characters_tidy(const char *text, size_t length);

#endif
