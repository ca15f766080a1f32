/* What the page can call. Each comment gives the arguments, and after an arrow the result.
 * A FILE is two arguments, its name and its bytes. bridge.h says how all this is passed. */
#ifndef WEB_CALLS_H
#define WEB_CALLS_H

#include "web/bridge.h"

/* Play. A fault is {from, to, message}, and places count bytes. */

/* TEXT -> [{from, to, kind}] */
EXPORTED void web_tokens(void);

/* TEXT -> {isIncomplete, faults} */
EXPORTED void web_examine(void);

/* TEXT_BEFORE_THE_CURSOR -> {from, options: [{label, detail}]} */
EXPORTED void web_complete(void);

/* COLUMNS ENTRY -> {prompt, homework, faults, status} */
EXPORTED void web_enter(void);

/* COLUMNS FILE ARG... -> the same */
EXPORTED void web_run(void);

/* FILE ARG... -> the same, having run it as `snailfish FILE ARG... | cat` would: for comparing. */
EXPORTED void web_run_plainly(void);

/* PLAYER add|start NUMBER PATH...   sends the film of firing those paths, and then the rest. */
EXPORTED void web_detour(void);

/* Learn. page/learn.js describes a standing. */

/* -> [{name, title}] */
EXPORTED void web_topics(void);

/* COLUMNS TOPIC SEED LINE... -> the standing of a new tutor, after those lines */
EXPORTED void web_learn(void);

/* LINE -> the standing */
EXPORTED void web_answer(void);

/* Debug. */

/* COLUMNS HOMEWORK_FILE ANSWER PART */
EXPORTED void web_diagnose(void);

/* COLUMNS LOG_FILE HOMEWORK_FILE, which may be empty */
EXPORTED void web_check(void);

/* Teach. These have no result if they fail. */

/* COLUMNS ROSTER_FILE FORMAT LEVEL COUNT SEED TOPICS -> the number of students.
 * It sends files of the kinds "sheet", "key" and "record". */
EXPORTED void web_deal(void);

/* COLUMNS KEY_COUNT KEY_FILE... RETURNED_FILE... -> the table's rows.
 * It sends files of the kinds "marks" and "letter". */
EXPORTED void web_mark(void);

#endif
