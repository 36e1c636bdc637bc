// A report as one HTML page, which has no script and needs no other file.
#ifndef OPMINT_CLI_REPORT_HTML_H
#define OPMINT_CLI_REPORT_HTML_H

#include <stdio.h>

// A file_writer, whose content is the report's JSON.
void write_html(FILE *file, const void *content);

#endif
