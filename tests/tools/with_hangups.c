/* with_hangups COMMAND [ARGUMENT...]
 *
 * Runs a command that SIGHUP can end. A suite under nohup inherits that signal as ignored, which no
 * shell can undo.
 */
#include <signal.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    signal(SIGHUP, SIG_DFL);
    if (argc > 1) {
        execvp(argv[1], argv + 1);
    }
    return 127;
}
