#include "options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char usage[] =
    "usage: make gpu-check ARGS='[OPTION...] [OP...]'\n"
    "Verifies and times each kernel of xpu:full, or of the given ops, on the first GPU.\n"
    "  --allow-cpu  without a GPU, use OpenCL's first device\n"
    "  --jobs N     processes that compile and verify at once (default: the processors, up to 8)\n"
    "  --seconds N  stop after this long (default: what the build has left of 9.5 minutes)\n"
    "  --mib N      the size of a timed call's widest tensor (default: 64)\n";

static int parse_count(const char *option, int limit) {
  char *rest = NULL;
  long value = strtol(optarg, &rest, 10);
  if (!*rest && value >= 1 && value <= limit) return (int)value;
  fprintf(stderr, "%s needs a number from 1 to %d\n", option, limit);
  exit(EXIT_USAGE);
}

check_options parse_options(int argc, char **argv) {
  static const struct option known[] = {
      {"allow-cpu", no_argument, NULL, 'a'},     {"jobs", required_argument, NULL, 'j'},
      {"seconds", required_argument, NULL, 's'}, {"mib", required_argument, NULL, 'm'},
      {"help", no_argument, NULL, 'h'},          {0}};
  long processors = sysconf(_SC_NPROCESSORS_ONLN);
  check_options options = {.jobs = processors > 8   ? 8
                                   : processors > 1 ? (int)processors
                                                    : 1,
                           .seconds = 570,
                           .mebibytes = 64};
  for (int key = 0; (key = getopt_long(argc, argv, "", known, NULL)) != -1;) {
    switch (key) {
      case 'a': options.allows_cpu = true; break;
      case 'j': options.jobs = parse_count("--jobs", MAX_JOBS); break;
      case 's': options.seconds = parse_count("--seconds", 86400); break;
      case 'm': options.mebibytes = parse_count("--mib", 4096); break;
      case 'h': fputs(usage, stdout); exit(0);
      default: fputs(usage, stderr); exit(EXIT_USAGE);
    }
  }
  options.ops = argv + optind;
  return options;
}
