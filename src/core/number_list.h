/* A list of numbers, such as a homework. A reduced pair takes 16 bytes in it. */
#ifndef CORE_NUMBER_LIST_H
#define CORE_NUMBER_LIST_H

#include "core/kernel/packed.h"

typedef struct NumberList NumberList;

NumberList *number_list_new(void);
void number_list_free(NumberList *list); /* NULL is allowed */

void number_list_append(NumberList *list, const Number *number);
size_t number_list_count(const NumberList *list);
Number *number_list_get(const NumberList *list, size_t index);

/* For the fast paths. A number that cannot be packed leaves a gap among the packed ones. */
const Packed *number_list_packed(const NumberList *list);
bool number_list_has_gaps(const NumberList *list);

/* Room for `count` more numbers. Fill in some, then extend the list by as many. */
Packed *number_list_reserve(NumberList *list, size_t count);
void number_list_extend(NumberList *list, size_t count);

#endif
