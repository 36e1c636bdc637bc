// opencl_shim.cc defines OpenCL functions that stand in front of the loader's, for the whole test
// program. They pass every call on, except as `shim` says.
#ifndef OPMINT_TESTS_XPU_OPENCL_SHIM_H
#define OPMINT_TESTS_XPU_OPENCL_SHIM_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <atomic>
#include <functional>
#include <map>
#include <string>
#include <vector>

// The bytes that queries are answered with.
using Answers = std::map<cl_uint, std::string>;

template <typename T>
std::string Bytes(T value) {
  return {reinterpret_cast<const char *>(&value), sizeof value};
}
inline std::string Text(const std::string &text) { return text + '\0'; }

struct Shim {
  int calls_until_fault = -1;
  Answers platform_answers;        // in place of a real platform's
  Answers device_answers;          // in place of a real device's
  Answers buffer_answers;          // in place of a real buffer's
  std::vector<Answers> fake_gpus;  // listed before the real devices, and only good for queries
  bool hides_real_devices = false;
  bool skips_kernels = false;
  bool fails_next_command = false;  // as its event tells, and nothing else, like AMD's drivers
  std::function<void(size_t global_size)> on_kernel;
  std::function<void(cl_mem, size_t bytes)> on_buffer;
  std::function<void()> on_wait;
  std::function<void(const std::string &source)> on_source;
  std::function<bool(const std::string &binary)> on_binary;  // says whether to accept it
};

extern Shim shim;
extern std::atomic<int> live_objects;  // created or queued, and not yet released

#endif
