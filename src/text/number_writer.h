/* A number's text, as the puzzle prints it: [[1,2],3]. */
#ifndef TEXT_NUMBER_WRITER_H
#define TEXT_NUMBER_WRITER_H

#include "base/buffer.h"
#include "core/number.h"

void number_append_text(Buffer *buffer, const Number *number);

#endif
