/* The files and pastes that a session is given, each a script or a homework. */
#include "session/session.h"

#include "lang/value/list.h"

/* "lines", or else "lines2" and so on, so that nothing of the user's is replaced. */
static void choose_free_name(Buffer *name, const Session *session)
{
    buffer_append(name, "lines");
    for (int suffix = 2; value_exists(session_find(session, name->text)->value); suffix++) {
        buffer_truncate(name, 0);
        buffer_printf(name, "lines%d", suffix);
    }
}

bool session_take_homework(Session *session, const Source *source, Buffer *name)
{
    Homework homework;
    if (!homework_recognise(source, &homework)) {
        return false;
    }
    if (name->length == 0) {
        choose_free_name(name, session);
    }
    Buffer count = {0};
    buffer_append_count(&count, number_list_count(homework.numbers), "line");
    session_remark(session, "This homework's %s are now the list `%s`.", count.text, name->text);
    session_remark(session, "part 1: mag(sum(%s))", name->text);
    session_remark(session, "part 2: mag(best(%s))", name->text);
    buffer_free(&count);

    Value list = list_from_numbers(homework_take_numbers(&homework));
    interpreter_bind(session->interpreter, name->text, value_retain(list));
    interpreter_bind(session->interpreter, "_", list);
    if (session->frontend->note_homework) {
        session->frontend->note_homework(session->frontend, name->text);
    }
    return true;
}

void session_choose_file(Session *session, const char *path)
{
    buffer_truncate(&session->last_file_list, 0);
    buffer_truncate(&session->last_file, 0);
    buffer_append(&session->last_file, path);
}

static bool run_unless_homework(Session *session, const Source *source, Error *error)
{
    Homework homework;
    if (!homework_recognise(source, &homework)) {
        return session_run(session, source, error);
    }
    homework_free(&homework);
    const char *path = session->last_file.text;
    error_set(error, ERROR_USAGE, "'%s' is a homework, not a script", source->name);
    error_hint(error, "`snailfish solve %s` solves it, and load(\"%s\") makes it a list", path,
               path);
    return false;
}

static bool run_or_take_homework(Session *session, const Source *source, Error *error)
{
    return session_take_homework(session, source, &session->last_file_list) ||
           session_run(session, source, error);
}

static bool read_last_file(Session *session, bool (*use)(Session *, const Source *, Error *),
                           Error *error)
{
    Host *host = &session->frontend->host;
    Input input;
    if (!host->open_input(host, buffer_text(&session->last_file), &input, error)) {
        return false;
    }
    Source source;
    bool is_used = input_read_all(&input, &source, error) && use(session, &source, error);
    input_close(&input);
    return is_used;
}

bool session_run_file(Session *session, const char *path, Error *error)
{
    session_choose_file(session, path);
    return read_last_file(session, run_unless_homework, error);
}

bool session_load(Session *session, Error *error)
{
    interpreter_forget_imports(session->interpreter);
    return read_last_file(session, run_or_take_homework, error);
}
