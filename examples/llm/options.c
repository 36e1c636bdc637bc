#include "options.h"

#include <errno.h>
#include <getopt.h>
#include <string.h>

#include "fail.h"

static const char USAGE[] =
    "usage: opmint-llm FOLDER --tokens 1,2,3 --count N [options]\n\n"
    "Continues a prompt with the GPT-2 or Llama model in a Hugging Face folder.\n\n"
    "  --tokens LIST   the prompt, as token ids\n"
    "  --count N       how many tokens to generate\n"
    "  --device D      cpu (the default), or a device such as xpu:kl3\n"
    "  --dtype T       float32 (the default) or bfloat16\n"
    "  --top-k K       draw from the K likeliest tokens; the default, 1, is greedy\n"
    "  --plugin FILE   load a backend from a shared object\n"
    "  --json          print the tokens and the times as JSON\n";

static _Noreturn void refuse(const char *rule, const char *given) {
  fprintf(stderr, "opmint-llm: %s, not \"%s\"\n", rule, given);
  exit(2);
}

static int64_t parse_integer(const char *text, int64_t least, const char *rule) {
  char *rest;
  errno = 0;
  const int64_t value = strtoll(text, &rest, 10);
  if (errno || rest == text || rest[strspn(rest, " \t\r\n")] || value < least) refuse(rule, text);
  return value;
}

static void parse_prompt(char *list, options *given) {
  free(given->prompt);
  given->prompt = allocate(strlen(list) + 1, sizeof(int64_t));
  for (given->prompt_length = 0; list;)
    given->prompt[given->prompt_length++] =
        parse_integer(strsep(&list, ","), INT64_MIN, "each of --tokens must be an integer");
}

static void load_plugin(opmint_context *context, const char *file) {
#ifdef CPU_ONLY
  (void)context;
  fail("cannot load %s: a selective build without the XPU has no code for devices", file);
#else
  check(opmint_load_plugin(context, file));
#endif
}

options options_parse(int argc, char **argv, opmint_context *context) {
  static const struct option known[] = {{"tokens", required_argument, NULL, 't'},
                                        {"count", required_argument, NULL, 'n'},
                                        {"device", required_argument, NULL, 'd'},
                                        {"dtype", required_argument, NULL, 'y'},
                                        {"top-k", required_argument, NULL, 'k'},
                                        {"plugin", required_argument, NULL, 'p'},
                                        {"json", no_argument, NULL, 'j'},
                                        {"help", no_argument, NULL, 'h'},
                                        {0}};
  options given = {.device = "cpu", .count = -1, .top_k = 1, .dtype = OPMINT_FLOAT32};
  for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
    switch (option) {
      case 't': parse_prompt(optarg, &given); break;
      case 'n': given.count = parse_integer(optarg, 0, "--count must be 0 or more"); break;
      case 'k': given.top_k = parse_integer(optarg, 1, "--top-k must be 1 or more"); break;
      case 'd': given.device = optarg; break;
      case 'p': load_plugin(context, optarg); break;
      case 'j': given.json = true; break;
      case 'y':
        given.dtype = opmint_find_dtype(optarg);
        if (given.dtype != OPMINT_FLOAT32 && given.dtype != OPMINT_BFLOAT16)
          refuse("--dtype must be float32 or bfloat16", optarg);
        break;
      case 'h': fputs(USAGE, stdout); exit(0);
      default: fputs(USAGE, stderr); exit(2);
    }
  }
  if (optind != argc - 1 || !given.prompt || given.count < 0) {
    fprintf(stderr, "opmint-llm: one folder, --tokens and --count are needed\n%s", USAGE);
    exit(2);
  }
  given.folder = argv[optind];
  return given;
}
