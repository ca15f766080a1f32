/* snailfish as a library. With the tools of base/, this header is all that src/web includes.
 * src/cli goes below it too, for what only it offers: `solve`, `test`, and single sheets.
 *
 * The library takes text and gives text. It knows nothing of files, terminals, signals or
 * processes, and it waits only inside a front end's callback. src/cli and src/web are its two
 * front ends. This is a whole third:
 *
 *     Writer out = {.style = {.columns = 80}};
 *     Frontend frontend = {.host = {.out = &out, .open_input = ...}, .report = show_error};
 *     Session *session = session_new(&frontend, &(SessionOptions){0}, &error);
 *     session_feed(session, "let a = [[1,2],3]");
 *     session_feed(session, "mag(a)");           // out.text now holds "27\n"
 *     session_free(session);
 *
 * Five things hold throughout:
 *
 *   - Text comes in as a Source, which only borrows it, and goes out through a Writer, whose Style
 *     says how wide it may be and whether it has colour. A style may change between calls.
 *   - A call that can fail takes an Error last, fills it in, and returns false or NULL.
 *     diagnostic_write() puts it into words, error_status() gives its exit status, and
 *     error_clear() frees it.
 *   - A struct of callbacks is the first member of whatever implements it.
 *   - interrupt_raise() stops whatever is running, with an ERROR_INTERRUPTED, and no binding is
 *     lost. It is safe in a signal handler. Call interrupt_clear() before going on.
 *   - The front end defines the six functions of base/platform.h. All other calls come from one
 *     thread.
 */
#ifndef SNAILFISH_H
#define SNAILFISH_H

#include "base/diagnostic.h"
#include "base/input.h"
#include "base/interrupt.h"
#include "base/platform.h"
#include "course/sheets/handout.h"
#include "course/sheets/markbook.h"
#include "course/tutor/tutor.h"
#include "debug/check/check.h"
#include "debug/diagnosis/diagnose.h"
#include "debug/small_homework.h"
#include "lang/host.h"
#include "text/homework.h"
#include "view/escape.h"
#include "view/player/player.h"

typedef struct Session Session;
typedef struct StepViewer StepViewer;

/* ---- The front end -------------------------------------------------------------------------- */

typedef struct Frontend Frontend;
struct Frontend {
    /* What programs reach: the output, files and Graphviz. The session fills in the hooks that
     * show a value and open the step viewer. */
    Host host;
    Session *session; /* session_new() sets it */

    /* Entries come from a program, so nobody waits for a prompt and nothing is a paste. */
    bool is_piped;

    /* An entry has failed. All that it wrote has been flushed. */
    void (*report)(Frontend *frontend, const Error *error);

    /* The rest may be NULL, and then the session does without. */

    /* For `:save`: whether that name is taken; and writing the file, whole or not at all. */
    bool (*has_file)(Frontend *frontend, const char *path);
    bool (*save)(Frontend *frontend, const char *path, const Buffer *script, bool may_replace,
                 Error *error);

    /* For `:edit`: each returns when the user has left the editor. */
    bool (*edit_file)(Frontend *frontend, const char *path, Error *error);
    bool (*edit_text)(Frontend *frontend, Buffer *text, Error *error);

    /* For `step`: feeds keys to the viewer until it is over. Without it, `step` explains. */
    bool (*walk)(Frontend *frontend, StepViewer *viewer, Error *error);

    /* Gets each entry, for a history, just before it runs. */
    void (*remember)(Frontend *frontend, const char *entry);

    /* Whether another line is there, or comes within that time. This tells a paste from typing. */
    bool (*has_more_input)(Frontend *frontend, int milliseconds);

    /* A homework that was pasted or loaded is now the list of that name. */
    void (*note_homework)(Frontend *frontend, const char *name);

    void (*clear_screen)(Frontend *frontend);

    /* What a file's name after a command stands for, as with ~. The session frees it. */
    char *(*expand_path)(const char *typed);
};

/* ---- Sessions: names and settings that last from one program to the next -------------------- */

typedef struct {
    StringList settings;  /* each is "NAME=VALUE" */
    StringList arguments; /* the list `args` */
} SessionOptions;

/* Borrows the front end, and the options' lists for `:reset`. Fails on a bad setting. */
Session *session_new(Frontend *frontend, const SessionOptions *options, Error *error);
void session_free(Session *session);

/* Runs a script, up to its first error. What it bound before that stays bound. */
bool session_run(Session *session, const Source *script, Error *error);

/* The same for a file of the host's, which `:reload` runs again. A homework is refused. */
bool session_run_file(Session *session, const char *path, Error *error);

/* For an editor's Run button: the script runs as in a new session with these `args`, so it does the
 * same each time. Its names and settings stay, and the earlier names that it left alone come back.
 */
bool session_run_afresh(Session *session, const Source *script, const StringList *arguments,
                        Error *error);

/* A reader may take a detour in a player long after the entry that showed it. So keep the rules
 * that show_figure() was given, and ask for the film by this number. `:reset` forgets them. */
size_t session_keep_rules(Session *session, const Rules *rules);
bool session_film_detour(const Session *session, size_t kept, const Detour *detour, Buffer *film,
                         Error *error);

/* ---- The prompt: a session that is fed one line after another --------------------------------
 *
 *     while (!session_is_over(session)) {
 *         show session_prompt(session); read a line; session_feed(session, line);
 *     }
 */

/* What to show before the first prompt. */
#define SESSION_SUGGESTION "Try: trace [[[[9,8],7],6],5] + [1,2]"

/* "sf> ", with any rule that is not the puzzle's, or "... " within an entry. It lasts until the
 * next call. */
const char *session_prompt(Session *session);

/* Takes a line, or the lines of a paste, and runs the entry if that completes it. An entry is code,
 * a command such as `:load FILE`, or a homework. Errors go to the front end's report(). */
void session_feed(Session *session, const char *lines);

/* Drops an incomplete entry, as Ctrl-C does. */
void session_cancel_entry(Session *session);

/* No more lines will come, so an incomplete entry is an error. */
void session_end_entry(Session *session);

/* Whether the last lines asked to leave. A front end that cannot leave may feed it more. */
bool session_is_over(const Session *session);

/* ---- For editors: none of these runs anything ----------------------------------------------- */

typedef enum { SCRIPT_COMPLETE, SCRIPT_INCOMPLETE, SCRIPT_INVALID } ScriptState;

/* Unless the script is complete, `error` says why, and its place.span says where. */
ScriptState script_check(const Source *script, Error *error);

typedef enum {
    LEXEME_KEYWORD,
    LEXEME_BUILTIN,
    LEXEME_NAME,
    LEXEME_INTEGER,
    LEXEME_STRING,
    LEXEME_COMMENT,
    LEXEME_BRACKET,
    LEXEME_OPERATOR,
    LEXEME_INVALID
} LexemeClass;

typedef struct {
    LexemeClass class;
    Span span;
} Lexeme;

/* For colouring. Moves `lexeme`, which starts as {0}, to the next one. False at the end. */
bool script_next_lexeme(const Source *script, Lexeme *lexeme);

typedef struct {
    const char *word;
    const char *summary; /* a sentence, or NULL */
} Completion;

typedef struct {
    size_t start;      /* of the word that is being typed */
    bool is_file_name; /* then there are no words: the front end knows its files */
    ARRAY(Completion) words;
} Completions;

/* What could stand at the end of `typed`, which is the text up to the cursor. The words last until
 * the session next runs something. The caller frees words.items. */
Completions session_complete(const Session *session, const char *typed);

/* ---- The step viewer: a reduction that is fed one key after another --------------------------
 *
 *     while (!step_viewer_is_over(viewer)) {
 *         step_viewer_draw(viewer, &page, rows); show the page;
 *         step_viewer_press(viewer, the next key, or KEY_NONE after step_viewer_delay(viewer));
 *     }
 */

/* A key is its byte, or one of these. */
typedef enum {
    KEY_NONE = 0, /* the delay has passed */
    KEY_CONTROL_D = 4,
    KEY_ESCAPE = 27,
    KEY_DELETE = 127,
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_BACK_TAB,
    KEY_UNKNOWN
} Key;

void step_viewer_press(StepViewer *viewer, Key key);

/* Appends exactly `rows` lines, none wider than the writer. */
void step_viewer_draw(const StepViewer *viewer, Writer *out, int rows);

/* The milliseconds between steps while it plays; otherwise -1. */
int step_viewer_delay(const StepViewer *viewer);

bool step_viewer_is_over(const StepViewer *viewer);

/* ---- The other products ----------------------------------------------------------------------
 *
 * These need no session. Each has its details in the header that is named, which this one includes.
 * input_from_text() makes an Input of bytes in memory, and input_read_all() a Source of an Input.
 *
 * The tutor (course/tutor/tutor.h) is fed one answer after another. The same seed and answers
 * always lead to the same place, so they are all that a front end need store.
 *
 *     Tutor *tutor = tutor_new(&(TutorOptions){.out = &out, .seed = 7});
 *     while (!tutor_is_over(tutor)) {
 *         show tutor_prompt(tutor).text; read a line; tutor_feed(tutor, line);
 *     }
 *     tutor_free(tutor);
 *
 * Finding the bug in a solver takes one call, which writes a report and returns its status: from
 * what the solver printed (debug/check/check.h), or from its answer (debug/diagnosis/diagnose.h).
 *
 *     check_log(&log, NULL, false, &out, &error);
 *     diagnose(&(DiagnosisRequest){&homework, .part = "1", .answer = "4139"}, &out, &error);
 *
 * Sheets (course/sheets/handout.h) come from a roster, as texts with names.
 *
 *     roster_read(&names, &roster, &error);
 *     roster_deal(&roster, &(SheetHeader){.seed = 7, .level = 1, .count = 6});
 *     for each i below handout_count(&roster):
 *         store handout_make(&roster, paper_format("html"), i);
 *
 * Marks (course/sheets/markbook.h) come from the files that were handed in, whatever their kind.
 *
 *     Markbook *book = markbook_new(&roster, true);
 *     for each file: markbook_add(book, &file, &error);
 *     markbook_close(book);
 *     markbook_append_csv(&csv, book); and markbook_letters(book, &count) has the feedback.
 */

#endif
