opmint_add_subpackage(torch)
add_subdirectory(_kernels)
add_subdirectory(_trace)
