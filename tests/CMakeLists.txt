enable_language(CXX)
find_package(GTest CONFIG QUIET)
if(NOT TARGET GTest::gmock)
  message(FATAL_ERROR "The tests need GoogleTest (libgtest-dev and libgmock-dev). Run `make setup`, "
                      "or pass -DBUILD_TESTING=OFF.")
endif()

add_subdirectory(harness)

function(opmint_add_test_program name)
  add_executable(${name} ${ARGN})
  opmint_set_flags(${name})
  set_target_properties(${name} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
  target_compile_options(${name} PRIVATE -O0)  # the work is in the harness, and these build slowly
  target_link_libraries(${name} PRIVATE harness opmint_internal GTest::gmock GTest::gtest_main)
endfunction()

# Runs as `shards` tests, so that `ctest -j` has something to share out.
function(opmint_add_tests name shards)
  opmint_add_test_program(${name} ${ARGN})
  math(EXPR last "${shards} - 1")
  foreach(shard RANGE ${last})
    add_test(NAME ${name}_${shard} COMMAND ${name} --gtest_brief=1)
    set_tests_properties(${name}_${shard} PROPERTIES
      ENVIRONMENT "GTEST_TOTAL_SHARDS=${shards};GTEST_SHARD_INDEX=${shard};OMP_WAIT_POLICY=passive")
  endforeach()
endfunction()

opmint_add_tests(cpu_tests 2 impl/kernels_test.cc impl/matmul_test.cc
                 impl/numerics_test.cc runtime/backend_test.cc runtime/backend/call_test.cc
                 runtime/calls_test.cc runtime/composite_test.cc runtime/context_test.cc
                 runtime/copy_test.cc runtime/dlpack_test.cc
                 runtime/limits_test.cc runtime/registry_test.cc)
opmint_add_tests(property_tests 2 impl/properties_test.cc)
opmint_add_tests(row_tests 2 runtime/rows/driver_test.cc runtime/rows/shapes_test.cc)
opmint_add_tests(prepared_tests 1 runtime/prepared_test.cc)
target_link_options(prepared_tests PRIVATE LINKER:--wrap=opmint_call)
opmint_add_tests(fault_tests 2 runtime/faults_test.cc)
opmint_add_tests(thread_tests 1 runtime/threads/float_mode_test.cc runtime/threads/thread_count_test.cc
                 runtime/threads/threads_test.cc)
opmint_add_test_program(huge_tests EXCLUDE_FROM_ALL impl/huge_test.cc)

if(OPMINT_OPENMP)
  find_package(OpenMP QUIET REQUIRED COMPONENTS C)
  add_executable(fork_first_test runtime/threads/fork_first_test.c)
  opmint_set_flags(fork_first_test)
  target_link_libraries(fork_first_test PRIVATE opmint::opmint OpenMP::OpenMP_C)
  add_test(NAME fork_first_test COMMAND fork_first_test)
endif()

add_custom_target(host_tests DEPENDS cpu_tests property_tests row_tests prepared_tests fault_tests
                  thread_tests)

add_subdirectory(fuzz)
add_subdirectory(runtime/own_ops)

if(TARGET opmint::xpu)
  find_package(OpenCL QUIET REQUIRED)
  opmint_add_tests(xpu_tests 2 xpu/backend_test.cc xpu/cache_test.cc xpu/copy_test.cc xpu/device_test.cc
                   xpu/kernels_test.cc xpu/opencl_faults_test.cc xpu/opencl_shim.cc
                   xpu/matmul_test.cc xpu/queue_test.cc xpu/rows_test.cc xpu/tiles_test.cc)
  target_link_libraries(xpu_tests PRIVATE opmint::xpu OpenCL::OpenCL ${CMAKE_DL_LIBS})
  add_subdirectory(gpu)
endif()
