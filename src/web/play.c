/* Play: the page as a front end of a session. */
#include "web/calls.h"

#include <errno.h>
#include <string.h>

typedef struct {
    Frontend frontend;
    Writer out;
    Buffer homework; /* the name of the list that one has become during this call */
} Page;

/* What was written before must come before. */
static void send_in_turn(Host *host, const char *kind, const char *name, const Buffer *body)
{
    page_writer_send(host->out);
    bridge_send(kind, name, body);
}

static bool open_input(Host *host, const char *path, Input *input, Error *error)
{
    (void)host;
    while (strncmp(path, "./", 2) == 0) {
        path += 2;
    }
    Source file;
    if (!bridge_ask("file", path, &file)) {
        errno = ENOENT;
        error_set_errno(error, "read", path);
        error_hint(error, "drop the file on the page, and then it can be read by its name");
        return false;
    }
    *input = input_from_text(path, file.text, file.length);
    return true;
}

typedef struct {
    Writer writer;
    char *path;
} Download;

/* A download replaces nothing, so there is nothing to refuse. */
static Writer *open_output(Host *host, const char *path, Overwrite overwrite, Error *error)
{
    (void)host;
    (void)overwrite;
    (void)error;
    Download *file = memory_allocate(sizeof *file);
    *file = (Download){
        .writer = {.style = {.unicode = true, .columns = STYLE_DEFAULT_COLUMNS}},
        .path = memory_copy_text(path, strlen(path)),
    };
    return &file->writer;
}

static bool close_output(Host *host, Writer *writer, bool is_whole, Error *error)
{
    (void)error;
    Download *file = (Download *)writer;
    if (is_whole) {
        send_in_turn(host, "file", file->path, &writer->text);
    }
    buffer_free(&writer->text);
    free(file->path);
    free(file);
    return is_whole;
}

static bool has_file(Frontend *frontend, const char *path)
{
    (void)frontend;
    return bridge_ask("file", path, &(Source){0});
}

static bool save(Frontend *frontend, const char *path, const Buffer *script, bool may_replace,
                 Error *error)
{
    (void)may_replace;
    (void)error;
    send_in_turn(&frontend->host, "saved", path, script);
    return true;
}

static bool render_dot(Host *host, const Buffer *dot, Buffer *svg, Error *error)
{
    page_writer_send(host->out);
    Source picture;
    if (!bridge_ask("graph", buffer_text(dot), &picture)) {
        error_set(error, ERROR_RUNTIME, "Graphviz's `dot` failed");
        return false;
    }
    buffer_append_bytes(svg, picture.text, picture.length);
    return true;
}

static bool show_figure(Host *host, FormatKind format, const Canvas *canvas, Error *error)
{
    (void)error;
    Buffer name = {0};
    if (format == FORMAT_HTML) {
        buffer_printf(&name, "%zu",
                      session_keep_rules(((Frontend *)host)->session, &canvas->rules));
    }
    send_in_turn(host, format == FORMAT_HTML ? "player" : "figure", buffer_text(&name),
                 &canvas->out->text);
    buffer_free(&name);
    return true;
}

static void note(Host *host, const char *text)
{
    Buffer line = {0};
    buffer_printf(&line, "note: %s\n", text);
    send_in_turn(host, "text", "", &line);
    buffer_free(&line);
}

static void report(Frontend *frontend, const Error *error)
{
    page_writer_send(frontend->host.out);
    bridge_send_error(error, frontend->host.out->style);
}

static void note_homework(Frontend *frontend, const char *name)
{
    Buffer *homework = &((Page *)frontend)->homework;
    buffer_truncate(homework, 0);
    buffer_append(homework, name);
}

static void clear_screen(Frontend *frontend)
{
    send_in_turn(&frontend->host, "clear", "", &(Buffer){0});
}

static Page page = {
    .frontend =
        {
            .host =
                {
                    .out = &page.out,
                    .open_input = open_input,
                    .open_output = open_output,
                    .close_output = close_output,
                    .render_dot = render_dot,
                    .show_figure = show_figure,
                    .note = note,
                },
            .report = report,
            .has_file = has_file,
            .save = save,
            .note_homework = note_homework,
            .clear_screen = clear_screen,
        },
};

static Session *open_session(void)
{
    static const SessionOptions no_options = {0};
    if (!page.frontend.session) {
        session_new(&page.frontend, &no_options, &(Error){0});
    }
    return page.frontend.session;
}

/* Ends a call that ran `script`, or an entry if that is NULL. */
static void send_outcome(Error *error, const Source *script)
{
    Buffer json = {0};
    buffer_printf(&json, "{\"status\":%d,\"prompt\":", (int)error_status(error));
    json_append_string(&json, session_prompt(open_session()));
    buffer_append(&json, ",\"homework\":");
    json_append_string(&json, buffer_text(&page.homework));
    buffer_append(&json, ",\"faults\":");
    json_append_faults(&json, error, script);
    buffer_append_char(&json, '}');
    bridge_send_result(&json);
    buffer_free(&page.homework);
    page_writer_finish(&page.out, error);
}

void web_enter(void)
{
    page.out = page_writer(bridge_take_style());
    Session *session = open_session();
    session_feed(session, bridge_take_string());
    session_end_entry(session);
    send_outcome(&(Error){0}, NULL);
}

static void run_script(Style style)
{
    page.out = page_writer(style);
    Input input = bridge_take_input();
    StringList arguments = bridge_take_the_rest();
    Source script = {0};
    Error error = {0};
    if (input_read_all(&input, &script, &error)) {
        session_run_afresh(open_session(), &script, &arguments, &error);
    }
    send_outcome(&error, &script);
    input_close(&input);
    free(arguments.items);
}

void web_run(void)
{
    run_script(bridge_take_style());
}

void web_run_plainly(void)
{
    page.frontend.host.show_figure = NULL;
    run_script((Style){.unicode = true, .columns = STYLE_DEFAULT_COLUMNS});
}

void web_detour(void)
{
    size_t player = (size_t)bridge_take_integer();
    Detour detour = {.is_addition = strcmp(bridge_take_string(), "add") == 0};
    detour.start = bridge_take_string();
    detour.paths = bridge_take_the_rest();
    Buffer film = {0};
    Error error = {0};
    if (session_film_detour(open_session(), player, &detour, &film, &error)) {
        bridge_send("film", "", &film);
    }
    bridge_send_error(&error, (Style){.columns = STYLE_DEFAULT_COLUMNS});
    error_clear(&error);
    buffer_free(&film);
    free(detour.paths.items);
}

static void append_option(Buffer *json, const char *word, const char *summary)
{
    json_begin_item(json);
    buffer_append(json, "{\"label\":");
    json_append_string(json, word);
    buffer_append(json, ",\"detail\":");
    json_append_string(json, summary ? summary : "");
    buffer_append_char(json, '}');
}

static void append_file_options(Buffer *json, const char *typed)
{
    Source names = {0};
    bridge_ask("names", "", &names);
    for (Source line; source_take_line(&names, &line);) {
        char *name = memory_copy_text(line.text, line.length);
        if (strncmp(name, typed, strlen(typed)) == 0) {
            append_option(json, name, NULL);
        }
        free(name);
    }
}

void web_complete(void)
{
    const char *typed = bridge_take_string();
    Completions found = session_complete(open_session(), typed);
    Buffer json = {0};
    buffer_printf(&json, "{\"from\":%zu,\"options\":[", found.start);
    for (size_t i = 0; i < found.words.count; i++) {
        append_option(&json, found.words.items[i].word, found.words.items[i].summary);
    }
    if (found.is_file_name) {
        append_file_options(&json, typed + found.start);
    }
    buffer_append(&json, "]}");
    bridge_send_result(&json);
    free(found.words.items);
}
