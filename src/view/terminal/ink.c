#include "view/terminal/ink.h"

Ink ink_of_role(Role role)
{
    static const Ink inks[ROLE_COUNT] = {
        [ROLE_NONE] = INK_PLAIN,     [ROLE_EXPLODES] = INK_EXPLODE, [ROLE_SPLITS] = INK_SPLIT,
        [ROLE_CHANGES] = INK_CHANGE, [ROLE_CHOSEN] = INK_CHANGE,    [ROLE_RECEIVES] = INK_CARRY,
    };
    return inks[role];
}

Ink ink_of_bracket(int depth)
{
    return (Ink)(INK_BRACKET_0 + depth % (INK_COUNT - INK_BRACKET_0));
}

void ink_switch(Buffer *buffer, Ink ink, const Style *style)
{
    /* The terminal's own eight colours, so that they suit its background. */
    static const char *const codes[INK_COUNT] = {
        [INK_PLAIN] = "\033[0m",
        [INK_FAINT] = "\033[0;2m",
        [INK_STRONG] = "\033[0;1m",
        [INK_EXPLODE] = "\033[0;1;31m",
        [INK_SPLIT] = "\033[0;1;35m",
        [INK_CHANGE] = "\033[0;1;36m",
        [INK_CARRY] = "\033[0;1;32m",
        [INK_CAN_EXPLODE] = "\033[0;1;4;31m",
        [INK_CAN_SPLIT] = "\033[0;1;4;35m",
        [INK_BRACKET_0] = "\033[0;34m",
        [INK_BRACKET_1] = "\033[0;33m",
        [INK_BRACKET_2] = "\033[0;36m",
        [INK_BRACKET_3] = "\033[0;32m",
    };
    if (style->colour) {
        buffer_append(buffer, codes[ink]);
    }
}

void ink_append(Buffer *buffer, const char *text, Ink ink, const Style *style)
{
    ink_switch(buffer, ink, style);
    buffer_append(buffer, text);
    ink_switch(buffer, INK_PLAIN, style);
}
