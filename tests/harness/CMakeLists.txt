opmint_glob(sources GLOB_RECURSE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
get_property(generated GLOBAL PROPERTY OPMINT_GENERATED)
add_library(harness STATIC ${sources} "${root}/cli/common/samples.c" "${root}/cli/compare/magnitude.c"
            "${root}/cli/tensors/elements.c" "${generated}/samples.c")
opmint_set_flags(harness)
target_include_directories(harness PUBLIC .. "${root}")
target_link_libraries(harness PUBLIC opmint::opmint m PRIVATE opmint_internal)

# The reference loops would take most of a sanitized run's time.
set_source_files_properties(case/check.c case/expected.c case/expected_rows.c number.c operand.c
                            reference_ops.c reference_rows.c
                            PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
