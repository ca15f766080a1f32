/* Making an example as small as it can be while it still shows what it shows. */
#ifndef EXPLORE_SHRINKER_H
#define EXPLORE_SHRINKER_H

#include "core/number.h"

/* What makes some pairs an example. An implementation embeds this as its first member.
 * One that has run out of time or patience answers false from then on. */
typedef struct Property Property;
struct Property {
    bool (*holds)(Property *property, Number *const *pairs, size_t count);
};

/* Shrinks `pairs` in place while the property holds: it drops some, down to `fewest`, then
 * simplifies the others. Each stays a pair, and stays reduced if it was. The caller owns the
 * first `*count` of them, before and after. */
void shrink(Property *property, Number **pairs, size_t *count, size_t fewest);

#endif
