/* Marking a returned sheet, against questions that are made again from its header. */
#ifndef COURSE_SHEETS_GRADE_H
#define COURSE_SHEETS_GRADE_H

#include "course/sheets/sheet.h"
#include "mistakes/mistake.h"

typedef struct {
    char *name;     /* from name_clean(); NULL if there is none */
    bool is_marked; /* false if the sheet could not be read; all below is then 0 */
    bool is_key;
    int64_t seed;
    int score;
    int out_of;
    int count;
    int scores[MAX_SHEET_QUESTIONS];
    MistakeSet mistakes[MAX_SHEET_QUESTIONS]; /* the first form of each that fits the answer */
    MistakeSet forms;                         /* every form that fits some answer */
    bool has_other_mistakes;                  /* wrong answers that no known mistake gives */
    Buffer note;                              /* what the teacher should look at */
} Grade;

/* If `feedback` is not NULL, appends a letter to the student. Free `grade` either way. */
bool grade_sheet(const Source *source, Grade *grade, Buffer *feedback, Error *error);

void grade_free(Grade *grade);

#endif
