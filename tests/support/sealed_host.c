#include "support/sealed_host.h"

static bool open_homework(Host *host, const char *path, Input *input, Error *error)
{
    (void)host;
    (void)error;
    static const char homework[] =
        "[1,1]\n[2,2]\n[3,3]\n[4,4]\n[5,5]\n[6,6]\n[7,7]\n[8,8]\n[9,9]\n[10,0]\n";
    *input = input_from_text(path, homework, sizeof homework - 1);
    return true;
}

static Writer *refuse_output(Host *host, const char *path, Overwrite overwrite, Error *error)
{
    (void)host;
    (void)overwrite;
    error_set(error, ERROR_FILE, "cannot write '%s' here", path);
    return NULL;
}

static Viewer *no_stepper(Host *host, const Canvas *canvas, Number **shown)
{
    (void)host;
    (void)canvas;
    (void)shown;
    return NULL;
}

static bool refuse_dot(Host *host, const Buffer *dot, Buffer *svg, Error *error)
{
    (void)host;
    (void)dot;
    (void)svg;
    error_set(error, ERROR_FILE, "cannot run Graphviz here");
    return false;
}

Host sealed_host(Writer *out)
{
    return (Host){
        .out = out,
        .open_input = open_homework,
        .open_output = refuse_output,
        .open_step_viewer = no_stepper,
        .render_dot = refuse_dot,
    };
}
