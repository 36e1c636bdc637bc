# A project with ops of its own. Copy this folder anywhere, and build it against an installed opmint.
cmake_minimum_required(VERSION 3.22)
project(own_ops C)
if(NOT TARGET opmint::opmint)
  find_package(opmint REQUIRED)
endif()

# A shared object can be linked, as it is here, or loaded as a plug-in.
opmint_add_ops(llm SHARED YAML ops.yaml xpu_op_list.yaml)

add_executable(own_ops main.c)
target_link_libraries(own_ops PRIVATE llm m)
if(TARGET opmint::xpu)
  target_link_libraries(own_ops PRIVATE opmint::xpu)
  target_compile_definitions(own_ops PRIVATE HAS_XPU)
endif()
