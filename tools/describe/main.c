/* describe WHAT   writes, from the program's own tables, a file that must agree with them.
 *
 * This is a tool of the build, not part of the program.
 */
#include "describe/describe.h"

#include "base/memory.h"

#include <string.h>

static const struct {
    const char *name;
    void (*write)(FILE *out);
} documents[] = {
    {"man", describe_man_page},
    {"bash", describe_bash_completion},
    {"vim", describe_vim_syntax},
    {"reference", describe_reference_rows},
};

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 2 && i < COUNT_OF(documents); i++) {
        if (strcmp(argv[1], documents[i].name) == 0) {
            documents[i].write(stdout);
            return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    fputs("usage: describe man|bash|vim|reference\n", stderr);
    return EXIT_FAILURE;
}
