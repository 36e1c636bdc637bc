# These need clang, with -fsanitize=fuzzer-no-link among the flags; scripts/fuzz.sh builds them.
option(OPMINT_FUZZ "Link the fuzz targets to libFuzzer" OFF)

# Any other build only compiles them, so that they are kept in step and linted.
function(opmint_add_fuzzer name)
  if(OPMINT_FUZZ)
    add_executable(${name} ${ARGN})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${ARGN})
  endif()
  opmint_set_flags(${name})
  target_link_libraries(${name} PRIVATE harness opmint_internal)
endfunction()

opmint_add_fuzzer(fuzz_call call.c arbitrary.c)

if(TARGET opmint_command)
  opmint_add_fuzzer(fuzz_reader reader.c)
  target_include_directories(fuzz_reader PRIVATE "${PROJECT_SOURCE_DIR}" ${JANSSON_INCLUDE_DIR})
  if(OPMINT_FUZZ)
    opmint_glob(sources GLOB_RECURSE "${PROJECT_SOURCE_DIR}/cli" *.c)
    list(FILTER sources EXCLUDE REGEX "/cli/((main|options)\\.c$|commands/)")
    target_sources(fuzz_reader PRIVATE ${sources} "${OPMINT_GENERATED}/formulas.c"
                   "${OPMINT_GENERATED}/samples.c")
    target_link_libraries(fuzz_reader PRIVATE ${JANSSON_LIBRARY})
  endif()
endif()
