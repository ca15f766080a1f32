/* Ctrl-C as a request to stop, for work that has something to keep or to clean up. */
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

/* From now on SIGINT raises the interrupt flag, and ends a blocked read with EINTR. */
void signals_catch_interrupt(void);

#endif
