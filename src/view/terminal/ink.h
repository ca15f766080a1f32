/* The colours of the terminal, named by what they mean. */
#ifndef VIEW_TERMINAL_INK_H
#define VIEW_TERMINAL_INK_H

#include "base/buffer.h"
#include "base/style.h"
#include "view/highlight.h"

typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_STRONG,
    INK_EXPLODE,
    INK_SPLIT,
    INK_CHANGE,
    INK_CARRY,
    INK_CAN_EXPLODE, /* these two are underlined as well */
    INK_CAN_SPLIT,
    INK_BRACKET_0,
    INK_BRACKET_1,
    INK_BRACKET_2,
    INK_BRACKET_3,
    INK_COUNT
} Ink;

Ink ink_of_role(Role role);
Ink ink_of_bracket(int depth);

/* Appends the code that changes to `ink`, if the style has colour. */
void ink_switch(Buffer *buffer, Ink ink, const Style *style);

/* Appends `text` in `ink`, and changes back to plain. */
void ink_append(Buffer *buffer, const char *text, Ink ink, const Style *style);

#endif
