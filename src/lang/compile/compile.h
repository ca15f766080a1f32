/* From text to code that is ready to run. */
#ifndef LANG_COMPILE_COMPILE_H
#define LANG_COMPILE_COMPILE_H

#include "lang/compile/code.h"
#include "lang/syntax/parse.h"

/* `*program` becomes a function of no arguments, or NO_VALUE unless the text is complete. */
ParseStatus compile_program(const Source *source, Module *module, Value *program, Error *error);

#endif
