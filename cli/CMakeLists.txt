find_library(JANSSON_LIBRARY jansson)
find_path(JANSSON_INCLUDE_DIR jansson.h)
if(NOT JANSSON_LIBRARY OR NOT JANSSON_INCLUDE_DIR)
  message(FATAL_ERROR "The opmint command needs Jansson (libjansson-dev). Run `make setup`, or "
                      "pass -DOPMINT_COMMAND=OFF -DBUILD_TESTING=OFF to build the library alone.")
endif()

# The starter project's files, as the initialisers of strings.
set(starter "${PROJECT_SOURCE_DIR}/examples/starter")
opmint_glob(files GLOB "${starter}" *.c *.h *.md *.txt *.yaml)
set(initializers "")
foreach(path IN LISTS files)
  file(READ "${path}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  cmake_path(GET path FILENAME name)
  string(APPEND initializers "{\"${name}\", \"${bytes}\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endforeach()
file(CONFIGURE OUTPUT starter_files.inc CONTENT "@initializers@" @ONLY)

# The folders are layers, and each uses only those before it:
# common, calls, tensors, reference, compare, run, report, cases, commands, and then main.c.
opmint_glob(sources GLOB_RECURSE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
add_executable(opmint_command ${sources} "${OPMINT_GENERATED}/formulas.c"
               "${OPMINT_GENERATED}/samples.c")
set_target_properties(opmint_command PROPERTIES OUTPUT_NAME opmint)
opmint_set_flags(opmint_command)
target_compile_options(opmint_command PRIVATE $<$<CONFIG:Release>:-O2>)
target_include_directories(opmint_command PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/src"
                           "${OPMINT_GENERATED}" "${CMAKE_CURRENT_BINARY_DIR}" ${JANSSON_INCLUDE_DIR})
opmint_host_plugins(opmint_command)
target_link_libraries(opmint_command PRIVATE ${JANSSON_LIBRARY} m)
if(TARGET opmint::xpu)
  target_link_libraries(opmint_command PRIVATE opmint::xpu)
  target_compile_definitions(opmint_command PRIVATE HAS_XPU)
endif()
if(OPMINT_OPENMP)
  find_package(OpenMP QUIET REQUIRED COMPONENTS C)
  target_link_libraries(opmint_command PRIVATE OpenMP::OpenMP_C)
endif()
