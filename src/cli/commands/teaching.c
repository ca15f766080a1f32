#include "cli/commands/teaching.h"

#include "cli/folder.h"
#include "course/sheets/record.h"

#include <unistd.h>

const CommandGroup teaching_commands = {
    "Learn and teach",
    (const Command *const[]){&learn_command, &worksheet_command, &mark_command, NULL}};

char *class_record_path(const char *folder, size_t part)
{
    char *name = record_file_name(part);
    char *path = folder_path(folder, name);
    free(name);
    return path;
}

size_t class_record_count(const char *folder)
{
    for (size_t count = 0;; count++) {
        char *path = class_record_path(folder, count + 1);
        bool is_there = access(path, F_OK) == 0;
        free(path);
        if (!is_there) {
            return count;
        }
    }
}
