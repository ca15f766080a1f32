/* Files that are written from the tables of commands and of help, so that all of them agree. */
#ifndef TOOLS_DESCRIBE_DESCRIBE_H
#define TOOLS_DESCRIBE_DESCRIBE_H

#include <stdio.h>

void describe_man_page(FILE *out);
void describe_bash_completion(FILE *out);
void describe_vim_syntax(FILE *out);

/* The rows of the tables of built-ins and settings in docs/language.md. */
void describe_reference_rows(FILE *out);

#endif
