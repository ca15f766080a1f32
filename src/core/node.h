/* The inside of a Number, for the core alone. */
#ifndef CORE_NODE_H
#define CORE_NODE_H

#include "core/number.h"

struct Number {
    Number *child[2];  /* indexed by Side; NULL in a leaf */
    int64_t largest;   /* the largest leaf, which in a leaf is its value */
    uint64_t hash;     /* of a pair */
    size_t references; /* 0 in the shared small leaves, which live for ever */
    uint32_t leaf_count;
    int height;
};

#endif
