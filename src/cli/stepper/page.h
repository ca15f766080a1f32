/* What the stepper shows: a title, the tree, the text, the explanation, and a line of keys. */
#ifndef CLI_STEPPER_PAGE_H
#define CLI_STEPPER_PAGE_H

#include "base/style.h"
#include "cli/stepper/controls.h"

/* Appends exactly `rows` lines. */
void page_append(Buffer *buffer, const Controls *controls, const Style *style, int rows);

#endif
