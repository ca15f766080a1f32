/* Random programs, and what they must print.
 *
 * The model shares nothing with the product. It walks a tree, copies every list that it changes,
 * and keeps a map as a list of keys and values.
 */
#ifndef SUPPORT_MODEL_PROGRAM_H
#define SUPPORT_MODEL_PROGRAM_H

#include "base/buffer.h"

#include <stdbool.h>

/* False if the program for this seed runs too long or grows too large, and should be passed over.
 */
bool model_program(uint64_t seed, Buffer *text, Buffer *output);

#endif
