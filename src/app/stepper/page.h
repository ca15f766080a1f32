/* What the stepper shows: a title, the tree, the text, the explanation, and a line of keys. */
#ifndef APP_STEPPER_PAGE_H
#define APP_STEPPER_PAGE_H

#include "app/stepper/controls.h"
#include "view/style.h"

/* Appends exactly `rows` lines. */
void page_append(Buffer *buffer, const Controls *controls, const Style *style, int rows);

#endif
