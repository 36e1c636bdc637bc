// Preloaded into Python, whose package has no way to ask for composites on the CPU.
#include <dlfcn.h>
#include <opmint/context.h>

opmint_status opmint_context_create(const opmint_context_options *options,
                                    opmint_context **context) {
  opmint_context_options forced = *options;
  forced.force_composite = true;
  __typeof__(&opmint_context_create) create = dlsym(RTLD_NEXT, "opmint_context_create");
  return create(&forced, context);
}
