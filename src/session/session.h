/* What the parts of a session share. snailfish.h has what front ends see. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "lang/interpreter.h"
#include "session/entry.h"
#include "snailfish.h"

struct Session {
    Frontend *frontend;
    Writer *out;
    SessionOptions options;
    Interpreter *interpreter;
    uint64_t fresh_seed; /* the one that the interpreter drew for itself */
    Buffer note;         /* about the last value shown; it waits for the end of the entry */

    ARRAY(Rules) kept_rules;
    size_t first_good_rules; /* those before it may hold functions of an interpreter that is gone */

    /* For `:reload` and `:edit`. Each may be empty. */
    Buffer last_file;
    Buffer last_file_list; /* the name that it got, if it was a homework */
    Buffer last_entry;

    /* The prompt: */
    Entry entry;
    Buffer typed; /* for the history: the entry, with any `:time` before it */
    Buffer prompt;
    bool is_timed;
    bool is_gathering_homework;
    bool is_over;
};

/* Forgets every name, and goes back to the options. */
bool session_reset(Session *session, Error *error);

/* Runs an entry whose values are to be shown, as those of a script are not. */
bool session_run_entry(Session *session, const Program *program, Error *error);

/* If the source is the lines of a homework, binds them as a list, and says so. An empty `name` is
 * filled in with one that is free. */
bool session_take_homework(Session *session, const Source *source, Buffer *name);

/* Gives an entry to the front end's history, without its last line ends. */
void session_remember(const Session *session, const Buffer *entry);

/* Makes `path` the last file. */
void session_choose_file(Session *session, const char *path);

/* Runs the last file, or takes it as a homework. */
bool session_load(Session *session, Error *error);

const Rules *session_rules(const Session *session);

/* What a name stands for, which may be nothing. Never NULL. */
const Symbol *session_find(const Session *session, const char *name);

/* Whether the name has a value, or a function that is no built-in. */
bool symbol_is_users(const Symbol *symbol);

/* False for a name that is unbound, and for an empty `args`. */
bool symbol_has_users_value(const Symbol *symbol);

/* The text of the user's function of that name; empty if there is none. */
Source symbol_definition(const Symbol *symbol);

/* Writes a dim paragraph. */
PRINTF_LIKE(2) void session_remark(const Session *session, const char *format, ...);

#endif
