/* A view statement that is running. */
#ifndef LANG_MACHINE_VIEW_RUN_H
#define LANG_MACHINE_VIEW_RUN_H

#include "lang/machine/stack.h"

typedef struct {
    Annotator annotator; /* calls the function of `showing` */
    const Operation *operation;
    Machine *machine;
    const ViewForm *form;
    Value subject;        /* a function of no arguments */
    const Value *clauses; /* indexed by ViewClause; NO_VALUE if one is not written */
    Settings settings;    /* those that the view began with, which the subject may change */
    Annotator *showing;   /* NULL without that clause */
    FormatKind format;
    Canvas canvas;
    bool is_figure; /* the host shows it as one, so the canvas only gathers it */
} ViewRun;

/* view_statement.c */

/* The subject's value, or NULL if it is no number. */
Number *view_evaluate_number(const ViewRun *run);

/* Gives the error the place of a clause, and returns false. */
bool view_fail_at(const ViewRun *run, ViewClause clause);

/* view_steps.c: trace, explain and step */
bool view_show_steps(const ViewRun *run);

/* view_number.c: draw, graph and compare. A figure too large for the host is shown as text. */
bool view_show_number(const ViewRun *run);

#endif
