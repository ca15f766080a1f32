/* A host with no files, no terminal and no other programs. */
#ifndef SUPPORT_SEALED_HOST_H
#define SUPPORT_SEALED_HOST_H

#include "lang/host.h"

/* Any file that it is asked to read holds a homework of ten lines, and none can be written. */
Host sealed_host(Writer *out);

#endif
