#include "core/path.h"

#include "core/pair.h"

#include <ctype.h>

bool path_starts_with(const Path *path, const Path *ancestor)
{
    if (path->length < ancestor->length) {
        return false;
    }
    for (int depth = 0; depth < ancestor->length; depth++) {
        if (path_turn(path, depth) != path_turn(ancestor, depth)) {
            return false;
        }
    }
    return true;
}

bool path_equal(const Path *a, const Path *b)
{
    return a->length == b->length && path_starts_with(a, b);
}

void path_append_text(Buffer *buffer, const Path *path)
{
    for (int depth = 0; depth < path->length; depth++) {
        buffer_append_char(buffer, path_turn(path, depth) == SIDE_LEFT ? 'L' : 'R');
    }
}

bool path_from_text(const char *text, size_t length, Path *path)
{
    *path = (Path){0};
    for (size_t i = 0; i < length; i++) {
        int letter = toupper((unsigned char)text[i]);
        if (i == MAX_NESTING || (letter != 'L' && letter != 'R')) {
            return false;
        }
        path_push(path, letter == 'L' ? SIDE_LEFT : SIDE_RIGHT);
    }
    return true;
}

Number *path_replace(Number *number, const Path *path, Number *subtree)
{
    Spine spine;
    Number **place = spine_open(&spine, &number, path);
    spine_close(&spine, place, subtree);
    return number;
}
