#include "xpu/program.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/base/error.h"
#include "xpu/cache/binaries.h"

_Static_assert(sizeof(xpu_variant) == offsetof(xpu_variant, reduced) + 1, "padding in xpu_variant");

enum { LARGEST_GROUP = 256, PREAMBLE_PARTS = 5 };

static void define_list(opmint_text *text, const char *macro, const xpu_variant *variant, int first,
                        int last) {
  opmint_append(text, "#define %s(X)", macro);
  for (int i = first; i < last; i++) {
    if (variant->types[i]) opmint_append(text, " X(%d)", i);
  }
  opmint_append(text, "\n");
}

// The prefix keeps a dtype's name apart from OpenCL's own types, of which float16 is one.
static void define_variant(opmint_text *text, const xpu_device *device, const xpu_variant *variant,
                           const xpu_element *element) {
  opmint_append(text, "#define DTYPE dtype_%s\n", opmint_describe_dtype(variant->dtype)->name);
  for (int i = 0; i < variant->operand_count; i++) {
    const opmint_dtype_info *type = opmint_describe_dtype(variant->types[i]);
    if (type) opmint_append(text, "#define TYPE_%d dtype_%s\n", i, type->name);
  }
  define_list(text, "INPUTS", variant, 0, variant->input_count);
  define_list(text, "OUTPUTS", variant, variant->input_count, variant->operand_count);
  opmint_append(text,
                "#define OPERANDS %d\n#define RANK %d\n#define WIDTH %d\n#define INDEX %s\n"
                "#define REDUCED %d\n#define EVERY %d\n#define HAS_FLOAT64 %d\n"
                "#define ATTRIBUTES %s\n#define ELEMENT ",
                variant->operand_count, variant->rank, variant->width,
                variant->long_index ? "long" : "int", variant->reduced, variant->is_all,
                device->has_float64, element->attributes);
}

static opmint_status report_build(const xpu_device *device, cl_program program, cl_int code,
                                  opmint_backend_error *error) {
  size_t size = 0;
  clGetProgramBuildInfo(program, device->id, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
  char *log = calloc(size + 1, 1);
  if (log) clGetProgramBuildInfo(program, device->id, CL_PROGRAM_BUILD_LOG, size, log, NULL);
  opmint_status status =
      XPU_FAIL(error, OPMINT_DEVICE_ERROR,
               "the kernel failed to compile (OpenCL error %d):\n%.2900s", code, log ? log : "");
  free(log);
  return status;
}

static opmint_status compile(const xpu_device *device, const xpu_build *build, cl_kernel *kernel,
                             opmint_backend_error *error) {
  cl_int code = CL_SUCCESS;
  cl_program program = clCreateProgramWithSource(device->queue.context, build->part_count,
                                                 build->parts, NULL, &code);
  OPMINT_TRY(opmint_xpu_check(code, "create a program", error));
  code = clBuildProgram(program, 1, &device->id, build->options, NULL, NULL);
  opmint_status status = code ? report_build(device, program, code, error) : OPMINT_OK;
  if (status == OPMINT_OK) {
    *kernel = clCreateKernel(program, build->entry, &code);
    status = opmint_xpu_check(code, "create a kernel", error);
  }
  if (status == OPMINT_OK && device->cache)
    opmint_xpu_store_program(device->cache, device, build, program);
  clReleaseProgram(program);  // the kernel keeps it
  return status;
}

static opmint_status create_kernel(xpu_device *device, xpu_program *entry,
                                   opmint_backend_error *error) {
  static const xpu_element no_element = {"", "", ""};
  const xpu_source *source = &entry->source;
  const xpu_element *element = source->variant.element ? source->variant.element : &no_element;
  char defines[8192];
  char options[4096];
  define_variant(&(opmint_text){defines, sizeof defines, 0}, device, &source->variant, element);
  snprintf(options, sizeof options, "-w %s %s",
           device->divides_exactly ? "-cl-fp32-correctly-rounded-divide-sqrt" : "",
           device->build_options);
  const char *parts[PREAMBLE_PARTS + XPU_MAX_PARTS] = {defines, element->statement, "\n",
                                                       opmint_xpu_prelude_cl, opmint_xpu_dtypes_cl};
  cl_uint count = PREAMBLE_PARTS;
  for (int i = 0; i < XPU_MAX_PARTS && source->parts[i]; i++) parts[count++] = source->parts[i];
  const xpu_build build = {parts, count, options, source->entry};
  if (!device->programs && !device->cache) device->cache = opmint_xpu_open_cache(device->id);
  if (device->cache) entry->kernel = opmint_xpu_load_kernel(device->cache, device, &build);
  if (!entry->kernel) OPMINT_TRY(compile(device, &build, &entry->kernel, error));

  size_t allowed = 1;
  clGetKernelWorkGroupInfo(entry->kernel, device->id, CL_KERNEL_WORK_GROUP_SIZE, sizeof allowed,
                           &allowed, NULL);
  entry->group_size = LARGEST_GROUP;
  while (entry->group_size > 1 && entry->group_size > allowed) entry->group_size /= 2;
  return OPMINT_OK;
}

opmint_status opmint_xpu_find_program(xpu_device *device, const xpu_source *source,
                                      const xpu_program **program, opmint_backend_error *error) {
  xpu_program **link = &device->programs;
  while (*link && memcmp(&(*link)->source, source, sizeof *source) != 0) link = &(*link)->next;
  xpu_program *entry = *link;
  if (entry) {
    *link = entry->next;
  } else {
    entry = calloc(1, sizeof *entry);
    if (!entry) return opmint_xpu_check(CL_OUT_OF_HOST_MEMORY, "keep a program", error);
    entry->source = *source;
    opmint_status status = create_kernel(device, entry, error);
    if (status != OPMINT_OK) {
      free(entry);
      return status;
    }
  }
  entry->next = device->programs;  // to the front, where those in use are found soonest
  *program = device->programs = entry;
  return OPMINT_OK;
}

void opmint_xpu_release_programs(xpu_device *device) {
  while (device->programs) {
    xpu_program *entry = device->programs;
    device->programs = entry->next;
    clReleaseKernel(entry->kernel);
    free(entry);
  }
  free(device->cache);
  device->cache = NULL;
}
