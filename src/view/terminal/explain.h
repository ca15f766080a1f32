/* `explain`: each step underlined and told in words, written as it comes. */
#ifndef VIEW_TERMINAL_EXPLAIN_H
#define VIEW_TERMINAL_EXPLAIN_H

#include "view/viewer.h"

Viewer *explain_open(const Canvas *canvas);

#endif
