// A report as text, from its JSON.
#ifndef OPMINT_CLI_REPORT_TEXT_H
#define OPMINT_CLI_REPORT_TEXT_H

#include <jansson.h>
#include <stdbool.h>

// `is_baseline` says that the kernels under test were the baseline's own.
void print_text_report(const json_t *report, bool is_baseline);

#endif
