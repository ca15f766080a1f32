#include "cli/editor.h"

#include "base/interrupt.h"
#include "cli/folder.h"
#include "cli/streams.h"

#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const char *variable_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value && value[0] ? value : otherwise;
}

/* The wait status, or -1. Ctrl-C is the editor's to answer, and other signals are passed on. */
static int run_and_wait(const char *const *words)
{
    SignalHold hold = signal_hold_begin();
    pid_t child = 0;
    int status = -1;
    if (posix_spawnp(&child, words[0], NULL, NULL, (char *const *)words, environ) == 0) {
        while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
            if (signal_has_come(SIGTERM) || signal_has_come(SIGHUP)) {
                kill(child, SIGTERM);
            }
        }
    }
    signal_take(SIGINT);
    signal_take(SIGQUIT);
    interrupt_clear();
    signal_hold_end(&hold);
    return status;
}

bool editor_edit_file(const char *path, Error *error)
{
    /* The variable is a command line, such as "code --wait". The path stays one plain word. */
    const char *editor = variable_or("VISUAL", variable_or("EDITOR", "vi"));
    Buffer command = {0};
    Buffer word = {0};
    buffer_printf(&command, "%s \"$@\"", editor);
    buffer_printf(&word, "%s%s", path[0] == '-' || path[0] == '+' ? "./" : "", path);
    fflush(stdout);
    int status =
        run_and_wait((const char *const[]){"sh", "-c", command.text, "sh", word.text, NULL});
    buffer_free(&command);
    buffer_free(&word);
    if (status != 0) {
        error_set(error, ERROR_FILE, "the editor `%s` failed, so nothing has run", editor);
        error_hint(error, "$VISUAL or $EDITOR chooses it");
    }
    return status == 0;
}

static bool read_back(const char *path, Buffer *text, Error *error)
{
    Input input;
    Source source;
    bool is_read = input_open(&input, path, error) && input_read_all(&input, &source, error);
    if (is_read) {
        buffer_truncate(text, 0);
        buffer_append(text, source.text);
    }
    input_close(&input);
    return is_read;
}

bool editor_edit_text(Buffer *text, Error *error)
{
    /* The file has a folder of its own, so that it can be private and still end in .sf. */
    SignalHold hold = signal_hold_begin();
    char *folder = folder_make_temporary(error);
    bool is_edited = false;
    if (folder) {
        char *path = folder_path(folder, "entry.sf");
        is_edited = file_write_afresh(path, text, error) && editor_edit_file(path, error) &&
                    read_back(path, text, error);
        unlink(path);
        rmdir(folder);
        free(path);
        free(folder);
    }
    signal_hold_end(&hold);
    return is_edited;
}
