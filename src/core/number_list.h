/* A list of numbers, such as a homework. A reduced pair takes 16 bytes in it. */
#ifndef CORE_NUMBER_LIST_H
#define CORE_NUMBER_LIST_H

#include "core/number.h"

typedef struct NumberList NumberList;

NumberList *number_list_new(void);
void number_list_free(NumberList *list); /* NULL is allowed */

void number_list_append(NumberList *list, const Number *number);
size_t number_list_count(const NumberList *list);
Number *number_list_get(const NumberList *list, size_t index);

#endif
