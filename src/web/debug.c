/* Debug: `diagnose` and `check`. */
#include "web/calls.h"

#include <string.h>

void web_diagnose(void)
{
    Writer out = page_writer(bridge_take_style());
    Input homework = bridge_take_input();
    DiagnosisRequest request = {.homework = &homework};
    request.answer = bridge_take_string();
    request.part = bridge_take_string();
    Error error = {0};
    diagnose(&request, &out, &error);
    page_writer_finish(&out, &error);
    input_close(&homework);
}

void web_check(void)
{
    Writer out = page_writer(bridge_take_style());
    Input log = bridge_take_input();
    Source file = bridge_take_file();
    bool has_homework = strspn(file.text, " \t\r\n") < file.length;
    Input homework = input_from_text(file.name, file.text, file.length);
    Lines lines = {0};
    Error error = {0};
    if (!has_homework || small_homework_read(&homework, &lines, &error)) {
        check_log(&log, has_homework ? &lines : NULL, false, &out, &error);
    }
    page_writer_finish(&out, &error);
    lines_free(&lines);
    input_close(&homework);
    input_close(&log);
}
