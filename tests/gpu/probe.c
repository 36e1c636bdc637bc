// Takes the check's options and names its device. It builds in a moment, so that a machine with no
// GPU is told before the library is compiled.
#include "device.h"
#include "options.h"

int main(int argc, char **argv) {
  cl_device_id device = choose_device(parse_options(argc, argv).allows_cpu);
  if (device) print_device(device);
  return device ? 0 : EXIT_NO_DEVICE;
}
