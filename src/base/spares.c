#include "base/spares.h"

_Thread_local Spares spares_by_size[LARGEST_SPARE / SPARE_GRAIN + 1];
