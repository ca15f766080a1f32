/* Earlier entries, for the arrow keys, and the file that keeps them. docs/repl.md has its format.
 * Nothing here fails: without a file, the history lasts as long as the program. */
#ifndef CLI_REPL_HISTORY_H
#define CLI_REPL_HISTORY_H

/* Past the first size, the file loses its oldest entries until it is within the second. */
enum {
    HISTORY_MOST_BYTES = 256000,
    HISTORY_TRIMMED_BYTES = 192000,
    HISTORY_MOST_ENTRY_BYTES = 32000 /* a longer entry is not stored */
};

void history_load(void);

/* Stores the entry at once, unless it is blank or repeats the last one. */
void history_remember(const char *entry);

#endif
