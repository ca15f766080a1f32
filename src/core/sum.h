/* Part 1 of a homework: the sum of its lines, in order. */
#ifndef CORE_SUM_H
#define CORE_SUM_H

#include "core/number_list.h"
#include "core/reduce.h"

/* `list` holds at least one number. One number alone is reduced. */
Number *sum_in_order(const Reducer *reducer, const NumberList *list, Error *error);

#endif
