# `make gpu-check` builds this folder as a project of its own, which needs neither OpenCL's
# development files, nor OpenMP, nor anything that the other tests do.
cmake_minimum_required(VERSION 3.22)
get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)

if(NOT TARGET opmint::opmint)
  project(opmint_gpu_check LANGUAGES C)
  set(CMAKE_BUILD_TYPE Release)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  set(OpenCL_INCLUDE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/include" CACHE PATH "")
  find_library(OpenCL_LIBRARY NAMES libOpenCL.so.1 OpenCL HINTS ENV LD_LIBRARY_PATH
               PATHS /usr/local/cuda /opt/rocm /opt/rocm/opencl PATH_SUFFIXES lib64 lib)
  if(NOT OpenCL_LIBRARY)
    message(FATAL_ERROR "There is no libOpenCL.so.1, the loader through which a program reaches a "
                        "GPU's OpenCL driver. It comes with most drivers, with CUDA and ROCm, and in "
                        "Debian's ocl-icd-libopencl1. Add its folder to LD_LIBRARY_PATH.")
  endif()
  set(OPMINT_OPENMP OFF CACHE BOOL "")
  set(OPMINT_AVX2 OFF CACHE BOOL "")
  add_subdirectory("${root}" opmint EXCLUDE_FROM_ALL)
  add_subdirectory(../harness harness)
endif()

find_package(OpenCL QUIET REQUIRED)
add_executable(gpu_probe probe.c device.c options.c)
opmint_set_flags(gpu_probe)
target_include_directories(gpu_probe PRIVATE "${root}" "${root}/include")
target_link_libraries(gpu_probe PRIVATE OpenCL::OpenCL)

add_executable(gpu_check main.c device.c kernel.c options.c workers.c "${root}/cli/run/timing.c")
opmint_set_flags(gpu_check)
target_include_directories(gpu_check PRIVATE "${root}")
target_link_libraries(gpu_check PRIVATE harness opmint_internal opmint::xpu OpenCL::OpenCL m)
