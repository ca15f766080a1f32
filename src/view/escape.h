/* Users' text, in UTF-8, appended so that it stays text in each format. */
#ifndef VIEW_ESCAPE_H
#define VIEW_ESCAPE_H

#include "base/buffer.h"

/* For XML and HTML, between tags or in an attribute within double quotes. */
void escape_xml(Buffer *buffer, const char *text);

/* A whole JSON string, quotes and all, which may itself stand in a page's <script>. */
void json_append_string(Buffer *buffer, const char *text);

/* For LaTeX. A combining accent goes onto its letter, or is dropped if TeX has none like it. */
void escape_tex(Buffer *buffer, const char *text);

/* Between the double quotes of a label. */
void escape_dot(Buffer *buffer, const char *text);
void escape_mermaid(Buffer *buffer, const char *text);

#endif
