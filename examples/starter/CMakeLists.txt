cmake_minimum_required(VERSION 3.22)
project(starter LANGUAGES C)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

if(NOT TARGET opmint::opmint)
  find_package(opmint REQUIRED HINTS [==[@OPMINT_PREFIX@]==])
endif()

add_library(starter_backend MODULE backend.c elements.c kernels.c)
set_target_properties(starter_backend PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden)
# Results must have IEEE's bits, which a fused multiply-add would change.
target_compile_options(starter_backend PRIVATE -Wall -Wextra -ffp-contract=off)
target_link_libraries(starter_backend PRIVATE m)
opmint_add_op_list(starter_backend NAME starter OP_SET 2 YAML op_list.yaml)

enable_testing()
if(opmint_EXECUTABLE)
  add_test(NAME verify COMMAND "${opmint_EXECUTABLE}" verify --device starter:v1
                               --plugin $<TARGET_FILE:starter_backend>)
endif()
