/* Feeds lines to a prompt, and asks of each what an editor would. Then whatever :save accepts must
 * run in a new session. */
#include "fuzz/fuzz.h"

#include "base/memory.h"
#include "snailfish.h"
#include "support/sealed_host.h"

static Buffer saved;

static void report(Frontend *frontend, const Error *error)
{
    diagnostic_write(frontend->host.out, error);
}

static bool save(Frontend *frontend, const char *path, const Buffer *script, bool may_replace,
                 Error *error)
{
    (void)frontend;
    (void)path;
    (void)may_replace;
    (void)error;
    buffer_truncate(&saved, 0);
    buffer_append(&saved, buffer_text(script));
    return true;
}

static void ask_about(const Session *session, const char *line)
{
    Completions found = session_complete(session, line);
    require(found.start <= strlen(line));
    free(found.words.items);

    Source source = source_from_string("line", line);
    size_t end = 0;
    for (Lexeme lexeme = {0}; script_next_lexeme(&source, &lexeme); end = lexeme.span.end) {
        require(end <= lexeme.span.start && lexeme.span.start < lexeme.span.end);
    }
}

static void feed_lines(Session *session, Source rest)
{
    for (Source line; source_take_line(&rest, &line);) {
        char *text = memory_copy_text(line.text, line.length);
        ask_about(session, text);
        session_feed(session, text);
        free(text);
    }
    session_end_entry(session);
    session_feed(session, ":save all.sf");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *limits[] = {SMALL_LIMITS};
    Source source;
    if (!source_from_bytes(data, size, &source)) {
        return 0;
    }
    Writer out = {.style = {.columns = 40, .is_screen = true}, .send = discard};
    Frontend frontend = {.host = sealed_host(&out), .report = report, .save = save};
    SessionOptions options = {.settings = {limits, COUNT_OF(limits), 0}};
    Error error = {0};
    Session *session = session_new(&frontend, &options, &error);
    set_timer(10000);
    feed_lines(session, source);
    set_timer(0);
    session_free(session);

    session = session_new(&frontend, &options, &error);
    Source script = source_from_string("all.sf", buffer_text(&saved));
    require(session_run(session, &script, &error));
    session_free(session);
    buffer_free(&saved);
    buffer_free(&out.text);
    return 0;
}
