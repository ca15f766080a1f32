/* The same as cli/signals.h. */
#ifndef CLI_SIGNAL_HOLD_H
#define CLI_SIGNAL_HOLD_H

#include "base/interrupt.h"
#include "cli/signals.h"

#define signal_hold_check interrupt_check

#endif
