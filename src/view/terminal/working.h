/* A magnitude worked out from the leaves up, one line for each pair. */
#ifndef VIEW_TERMINAL_WORKING_H
#define VIEW_TERMINAL_WORKING_H

#include "view/viewer.h"

bool working_write(const Number *number, const Canvas *canvas, Error *error);

#endif
