#include "support/prompt.h"

#include "base/memory.h"
#include "cli/streams.h"

void prompt_start_with(Pty *pty, const char *command)
{
    pty_start(pty, command, 80, 24);
    pty_expect(pty, "sf> ");
}

void prompt_start(Pty *pty)
{
    prompt_start_with(pty, "HOME= exec snailfish --color=never");
}

void prompt_enter(Pty *pty, const char *keys, const char *reply)
{
    pty_send(pty, keys);
    pty_send(pty, "\r");
    pty_expect(pty, reply);
    pty_expect(pty, "sf> ");
}

void prompt_leave(Pty *pty)
{
    pty_send(pty, CTRL_D);
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
}

void file_write(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

char *file_read(const char *path)
{
    Input input;
    Source source = {0};
    Error error = {0};
    assert_true(input_open(&input, path, &error) && input_read_all(&input, &source, &error));
    char *text = memory_copy_text(source.text, source.length);
    input_close(&input);
    return text;
}
