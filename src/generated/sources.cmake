# Generated from the YAML files by codegen/. Do not edit.
# The sources that are compiled once for each instruction set.
set(OPMINT_KERNEL_SOURCES
    cpu/converters.c
    cpu/kernels_all.c
    cpu/kernels_compare.c
    cpu/kernels_copy.c
    cpu/kernels_sum.c
    cpu/kernels_where.c
    cpu/sums.c
)
