opmint_add_subpackage(torch/_kernels)
