#include "cli/repl/history.h"

#include "base/buffer.h"
#include "cli/folder.h"
#include "cli/output_file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <readline/history.h> /* needs <stdio.h> first */

enum { PRIVATE_FILE = 0600, MOST_ATTEMPTS = 10 };

/* Empty if the user has no home. */
static Buffer find_path(void)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    Buffer path = {0};
    if (state && state[0] == '/') {
        buffer_printf(&path, "%s/snailfish/history", state);
    } else if (home && home[0]) {
        buffer_printf(&path, "%s/.local/state/snailfish/history", home);
    }
    return path;
}

/* NULL for anything but a regular file, such as a link to /dev/null. */
static FILE *open_regular(const char *path, int flags, struct stat *status)
{
    int descriptor = open(path, flags | O_NONBLOCK, PRIVATE_FILE);
    if (descriptor < 0) {
        return NULL;
    }
    if (fstat(descriptor, status) != 0 || !S_ISREG(status->st_mode)) {
        close(descriptor);
        return NULL;
    }
    return fdopen(descriptor, flags == O_RDONLY ? "r" : "a+");
}

/* Trimming replaces the file, so one that was locked after a wait may be the history no more. */
static FILE *open_locked(const char *path)
{
    struct stat opened;
    struct stat named;
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        FILE *file = open_regular(path, O_RDWR | O_APPEND | O_CREAT, &opened);
        if (!file) {
            break;
        }
        fcntl(fileno(file), F_SETLKW, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET});
        if (stat(path, &named) == 0 && named.st_ino == opened.st_ino) {
            return file;
        }
        fclose(file);
    }
    return NULL;
}

static void write_entry(const char *entry, FILE *file)
{
    for (; *entry; entry++) {
        if (*entry == '\n' || *entry == '\\') {
            fputc('\\', file);
        }
        fputc(*entry == '\n' ? 'n' : *entry, file);
    }
    fputc('\n', file);
}

static void decode_entry(char *line)
{
    char *end = line;
    for (; *line && *line != '\n'; line++) {
        if (line[0] == '\\' && (line[1] == 'n' || line[1] == '\\')) {
            *end++ = *++line == 'n' ? '\n' : '\\';
        } else {
            *end++ = *line;
        }
    }
    *end = '\0';
}

/* The newest entries go to a new file, which takes the old one's name only when it is whole. */
static void trim(FILE *file, const char *path)
{
    fseek(file, -HISTORY_TRIMMED_BYTES, SEEK_END);
    Buffer kept = {0};
    bool is_past_cut_line = false;
    for (int byte; (byte = fgetc(file)) != EOF;) {
        if (is_past_cut_line) {
            buffer_append_char(&kept, (char)byte);
        }
        is_past_cut_line = is_past_cut_line || byte == '\n';
    }
    Error ignored = {0};
    if (!ferror(file)) {
        output_file_write(path, REPLACE_ANYTHING, &kept, &ignored);
    }
    error_clear(&ignored);
    buffer_free(&kept);
}

static void store(const char *entry, const char *path)
{
    Error ignored = {0};
    FILE *file = folder_make_for(path, FOLDER_PRIVATE, &ignored) ? open_locked(path) : NULL;
    error_clear(&ignored);
    if (!file) {
        return;
    }
    fchmod(fileno(file), PRIVATE_FILE);
    bool was_cut_short = fseek(file, -1, SEEK_END) == 0 && fgetc(file) != '\n';
    fseek(file, 0, SEEK_END);
    fputs(was_cut_short ? "\n" : "", file);
    write_entry(entry, file);
    if (fflush(file) == 0 && ftell(file) > HISTORY_MOST_BYTES) {
        trim(file, path);
    }
    fclose(file);
}

void history_load(void)
{
    Buffer path = find_path();
    struct stat status;
    FILE *file = open_regular(buffer_text(&path), O_RDONLY, &status);
    buffer_free(&path);
    if (!file) {
        return;
    }
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, file) > 0;) {
        decode_entry(line);
        if (line[0]) {
            add_history(line);
        }
    }
    free(line);
    fclose(file);
}

void history_remember(const char *entry)
{
    const HIST_ENTRY *last = history_get(history_base + history_length - 1);
    if (!entry[strspn(entry, " \t\n")] || (last && strcmp(last->line, entry) == 0)) {
        return;
    }
    add_history(entry);
    Buffer path = find_path();
    if (path.text && strlen(entry) <= HISTORY_MOST_ENTRY_BYTES) {
        store(entry, path.text);
    }
    buffer_free(&path);
}
