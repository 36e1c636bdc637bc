cmake_minimum_required(VERSION 3.22)
project(kernel_headers C)
find_package(opmint REQUIRED)

# A shared table can call only what opmint exports. A static one can call every helper.
opmint_add_ops(probes ${LINKAGE} YAML ops.yaml xpu_op_list.yaml)

add_executable(kernel_headers main.c)
target_link_libraries(kernel_headers PRIVATE probes opmint::xpu)
