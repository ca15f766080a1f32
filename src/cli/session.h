/* An interpreter on the real system, with what the command line asked of it. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/system_host.h"
#include "lang/interpreter.h"

typedef struct {
    SystemHost system;
    Interpreter *interpreter;
    const Arguments *arguments;
    size_t first_script_argument; /* among the operands */
} Session;

/* Starts an interpreter, with the settings of --set and the list `args`. Any earlier one ends. */
bool session_start(Session *session, Error *error);

/* Runs a script, or standard input for "-". A homework given in its place is refused. */
bool session_run_file(Session *session, const char *path, Error *error);

/* Prints an error, after all that was printed before it, and clears it. */
void session_report(const Session *session, Error *error);

void session_end(Session *session);

/* Applies each --set. */
bool session_apply_settings(const Arguments *arguments, Settings *settings, Error *error);

#endif
