#include "cli/session.h"

#include "cli/command.h"
#include "lang/value/list.h"
#include "text/homework.h"

#include <string.h>

bool session_apply_settings(const Arguments *arguments, Settings *settings, Error *error)
{
    for (size_t i = 0; i < arguments->given.count; i++) {
        const GivenOption *given = &arguments->given.items[i];
        if (strcmp(given->option->name, "set") == 0 &&
            !settings_assign(settings, given->value, error)) {
            return false;
        }
    }
    return true;
}

static bool bind_script_arguments(const Session *session, Error *error)
{
    List *list = list_new();
    bool is_complete = true;
    for (size_t i = session->first_script_argument;
         is_complete && i < session->arguments->operands.count; i++) {
        const char *word = session->arguments->operands.items[i];
        is_complete = list_append(list, value_string(word, strlen(word), error), error);
    }
    interpreter_bind(session->interpreter, "args", list_finish(list, is_complete));
    return is_complete;
}

bool session_start(Session *session, Error *error)
{
    session_end(session);
    session->interpreter = interpreter_new(&session->system.host);
    return session_apply_settings(session->arguments, interpreter_settings(session->interpreter),
                                  error) &&
           bind_script_arguments(session, error);
}

static bool refuse_homework(const Source *source, const char *path, Error *error)
{
    Homework homework;
    if (!homework_recognise(source, &homework)) {
        return true;
    }
    homework_free(&homework);
    error_set(error, ERROR_USAGE, "'%s' is a homework, not a script", source->name);
    error_hint(error, "`snailfish solve %s` solves it, and load(\"%s\") makes it a list", path,
               path);
    return false;
}

bool session_run_file(Session *session, const char *path, Error *error)
{
    Input input;
    if (!input_open(&input, path, error)) {
        const char *command = command_suggest(path);
        if (command) {
            error_hint(error, "did you mean `snailfish %s`?", command);
        }
        return false;
    }
    Source source;
    bool has_run = input_read_all(&input, &source, error) &&
                   refuse_homework(&source, path, error) &&
                   interpreter_run_source(session->interpreter, &source, error);
    input_close(&input);
    return has_run;
}

void session_report(const Session *session, Error *error)
{
    fflush(stdout);
    error_print(error, stderr, terminal_style(stderr, session->system.colour).colour);
    error_clear(error);
}

void session_end(Session *session)
{
    if (session->interpreter) {
        interpreter_free(session->interpreter);
        buffer_free(&session->system.out.writer.text);
        session->interpreter = NULL;
    }
}
