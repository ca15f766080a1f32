/* `snailfish check`: the first wrong line of a program's debug output, or of a derivation. */
#ifndef DEBUG_CHECK_CHECK_H
#define DEBUG_CHECK_CHECK_H

#include "base/input.h"
#include "base/writer.h"
#include "core/lines.h"

/* Writes the report, and returns STATUS_OK, STATUS_CHECK_FAILED, or STATUS_BAD_INPUT for no
 * verdict. If there is nothing to report it sets `error` instead, and returns its status.
 * It reads no further than it must, so the log may be endless. `homework` may be NULL. */
ExitStatus check_log(Input *log, const Lines *homework, bool is_strict, Writer *out, Error *error);

#endif
