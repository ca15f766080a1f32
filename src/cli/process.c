#include "cli/process.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/platform.h"
#include "cli/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The first three are the child's standard streams. On the last it says why it could not start. */
enum { PIPE_IN, PIPE_OUT, PIPE_ERR, PIPE_REPORT, PIPE_COUNT };
enum { READ_END, WRITE_END };
enum { CHUNK_BYTES = 1 << 16, TICK_MILLISECONDS = 20 };

typedef struct {
    const Process *process;
    ProcessResult *result;
    pid_t pid;
    int pipes[PIPE_COUNT][2]; /* -1 once closed */
    size_t written;
} Child;

static void close_end(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

/* The ends are moved above the standard streams, which may be closed, and are closed by exec. */
static bool open_pipe(int ends[2])
{
    int fresh[2];
    if (pipe(fresh) != 0) {
        return false;
    }
    for (int end = READ_END; end <= WRITE_END; end++) {
        ends[end] = fcntl(fresh[end], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(fresh[end]);
    }
    return ends[READ_END] >= 0 && ends[WRITE_END] >= 0;
}

static void become_program(const Child *child)
{
    /* A session of its own keeps it off the terminal, and lets one kill() reach its children. */
    setsid();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGXFSZ, SIG_DFL);
    dup2(child->pipes[PIPE_IN][READ_END], STDIN_FILENO);
    dup2(child->pipes[PIPE_OUT][WRITE_END], STDOUT_FILENO);
    dup2(child->pipes[PIPE_ERR][WRITE_END], STDERR_FILENO);

    const char *directory = child->process->directory;
    if (!directory || (chdir(directory) == 0 && setenv("PWD", directory, 1) == 0)) {
        execvp(child->process->words[0], (char *const *)child->process->words);
    }
    int reason = errno;
    _exit(write(child->pipes[PIPE_REPORT][WRITE_END], &reason, sizeof reason) > 0 ? 127 : 126);
}

static bool start(Child *child, Error *error)
{
    bool has_pipes = true;
    for (int i = 0; has_pipes && i < PIPE_COUNT; i++) {
        has_pipes = open_pipe(child->pipes[i]);
    }
    child->pid = has_pipes ? fork() : -1;
    if (child->pid < 0) {
        error_set_errno(error, "run", child->process->words[0]);
        return false;
    }
    if (child->pid == 0) {
        become_program(child);
    }
    /* The read end of its input stays open here, so a write never raises SIGPIPE. */
    fcntl(child->pipes[PIPE_IN][WRITE_END], F_SETFL, O_NONBLOCK);
    for (int i = PIPE_OUT; i < PIPE_COUNT; i++) {
        close_end(&child->pipes[i][WRITE_END]);
    }
    int *reason = &child->result->code;
    if (read(child->pipes[PIPE_REPORT][READ_END], reason, sizeof *reason) > 0) {
        child->result->end = PROCESS_NOT_STARTED;
    }
    return true;
}

static void feed(Child *child)
{
    const Buffer *input = child->process->input;
    int *descriptor = &child->pipes[PIPE_IN][WRITE_END];
    ssize_t count =
        write(*descriptor, buffer_text(input) + child->written, input->length - child->written);
    child->written += count > 0 ? (size_t)count : 0;
    if (child->written == input->length) {
        close_end(descriptor);
    }
}

static void collect(Child *child, int *descriptor, Buffer *text)
{
    char chunk[CHUNK_BYTES];
    ssize_t count = read(*descriptor, chunk, sizeof chunk);
    if (count <= 0) {
        close_end(descriptor);
        return;
    }
    buffer_append_bytes(text, chunk, (size_t)count);
    if (text->length > child->process->output_limit) {
        buffer_truncate(text, child->process->output_limit);
        child->result->end = PROCESS_SAID_TOO_MUCH;
        close_end(descriptor);
    }
}

/* Moves whatever bytes are ready. False if none became so in time. */
static bool exchange(Child *child, int milliseconds)
{
    struct pollfd waits[] = {
        [PIPE_IN] = {child->pipes[PIPE_IN][WRITE_END], POLLOUT, 0},
        [PIPE_OUT] = {child->pipes[PIPE_OUT][READ_END], POLLIN, 0},
        [PIPE_ERR] = {child->pipes[PIPE_ERR][READ_END], POLLIN, 0},
    };
    if (poll(waits, COUNT_OF(waits), milliseconds) <= 0) {
        return false;
    }
    if (waits[PIPE_IN].revents) {
        feed(child);
    }
    if (waits[PIPE_OUT].revents) {
        collect(child, &child->pipes[PIPE_OUT][READ_END], &child->result->out);
    }
    if (waits[PIPE_ERR].revents) {
        collect(child, &child->pipes[PIPE_ERR][READ_END], &child->result->err);
    }
    return true;
}

/* Leaves the child unreaped, so that no other process can take its number before the kill(). */
static bool has_ended(const Child *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static bool watch(Child *child, Error *error)
{
    double deadline = platform_seconds() + child->process->seconds;
    while (child->result->end == PROCESS_EXITED && !has_ended(child)) {
        if (!interrupt_check(error)) {
            return false;
        }
        if (platform_seconds() > deadline) {
            child->result->end = PROCESS_TIMED_OUT;
        }
        /* A program that has closed its output is usually about to end. */
        exchange(child, child->pipes[PIPE_OUT][READ_END] < 0 ? 1 : TICK_MILLISECONDS);
    }
    return true;
}

static void finish(Child *child)
{
    kill(-child->pid, SIGKILL);
    int status = 0;
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR) {
    }
    close_end(&child->pipes[PIPE_IN][WRITE_END]);
    while (exchange(child, 0)) {
    }
    ProcessResult *result = child->result;
    int unread = 0;
    ioctl(child->pipes[PIPE_IN][READ_END], FIONREAD, &unread);
    result->has_read_input = (size_t)unread < child->written;
    if (result->end == PROCESS_EXITED) {
        result->end = WIFSIGNALED(status) ? PROCESS_KILLED : PROCESS_EXITED;
        result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
}

bool process_run(const Process *process, ProcessResult *result, Error *error)
{
    *result = (ProcessResult){0};
    Child child = {process, result, .pipes = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}}};
    SignalHold hold = signal_hold_begin();
    bool has_run = start(&child, error);
    if (has_run) {
        has_run = watch(&child, error);
        finish(&child);
    }
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_end(&child.pipes[i][READ_END]);
        close_end(&child.pipes[i][WRITE_END]);
    }
    signal_hold_end(&hold);
    return has_run;
}

void process_result_free(ProcessResult *result)
{
    buffer_free(&result->out);
    buffer_free(&result->err);
}
