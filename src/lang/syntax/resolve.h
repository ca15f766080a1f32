/* Finds which names are local, and gives each its slot on the evaluator's stack. */
#ifndef LANG_SYNTAX_RESOLVE_H
#define LANG_SYNTAX_RESOLVE_H

#include "lang/syntax/tree.h"

void resolve_statements(Statement *statements);

#endif
