/* The trees of model_program.h: model_program.c draws them, and model_run.c runs them. */
#ifndef SUPPORT_MODEL_TREE_H
#define SUPPORT_MODEL_TREE_H

#include "base/arena.h"
#include "base/buffer.h"

#include <stdbool.h>

/* A variable's name is its sort's letter and a digit, so a random program never mixes types. */
typedef enum { SORT_INTEGER, SORT_LIST, SORT_ROWS, SORT_TEXT, SORT_MAP, SORT_FUNCTION } Sort;

enum {
    SORT_COUNT = SORT_FUNCTION + 1,
    NAMES_PER_SORT = 3,
    NAME_COUNT = SORT_COUNT * NAMES_PER_SORT
};

typedef enum {
    FORM_NAME,
    FORM_DIGIT,
    FORM_EMPTY,
    FORM_WRAP,
    FORM_TWO,
    FORM_ADD,
    FORM_SUBTRACT,
    FORM_MULTIPLY,
    FORM_HALVE,
    FORM_LEN,
    FORM_JOIN,
    FORM_STR,
    FORM_FROM,
    FORM_UP_TO,
    FORM_LAST,
    FORM_PUT_ITEM,
    FORM_SORT,
    FORM_RANGE,
    FORM_PUT_KEY,
    FORM_GET,
    FORM_KEYS,
    FORM_LESS,
    FORM_EQUAL,
    FORM_AND,
    FORM_OR,
    FORM_NOT,
    FORM_CHOICE,
    FORM_LET_IN,
    FORM_MATCH,
    FORM_COMPREHENSION,
    FORM_LAMBDA,
    FORM_APPLY,
    FORM_CALL,
    FORM_LET,
    FORM_UPDATE,
    FORM_LET_TWO,
    FORM_PRINT,
    FORM_BOTH,
    FORM_IF,
    FORM_FOR,
    FORM_WHILE,
    FORM_BREAK,
    FORM_CONTINUE,
    FORM_RETURN
} Form;

typedef struct Tree Tree;
struct Tree {
    Form form;
    Sort sort;
    int digit;
    int names[2];
    const Tree *parts[3];
};

/* Runs `main`, in which FORM_CALL calls the function f(i0, l0) with that body. */
bool model_run(Arena *arena, const Tree *main, const Tree *body, Buffer *output);

#endif
