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
    Number *above[MAX_NESTING + 1];
    Number **place = &number;
    for (int depth = 0; depth < path->length; depth++) {
        *place = pair_unshare(*place);
        above[depth] = *place;
        place = &(*place)->child[path_turn(path, depth)];
    }
    number_release(*place);
    *place = subtree;
    for (int depth = path->length - 1; depth >= 0; depth--) {
        pair_summarise(above[depth]);
    }
    return number;
}

bool path_cross(Path *path, Side side)
{
    for (int depth = path->length - 1; depth >= 0; depth--) {
        if (path_turn(path, depth) != side) {
            path->length = depth;
            path_push(path, side);
            return true;
        }
    }
    return false;
}

void path_descend(const Number *number, Path *path, Side side)
{
    for (const Number *at = path_follow(number, path); at->height > 0; at = at->child[side]) {
        path_push(path, side);
    }
}

bool path_to_neighbour(const Number *number, Path *path, Side side)
{
    if (!path_cross(path, side)) {
        return false;
    }
    path_descend(number, path, side_opposite(side));
    return true;
}
