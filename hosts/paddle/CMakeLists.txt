opmint_add_subpackage(paddle)

# The package is still built without these, and opmint.paddle.enable() then says what is missing.
include(CheckLanguage)
check_language(CXX)
opmint_find_python(${PROJECT_SOURCE_DIR})
if(NOT CMAKE_CXX_COMPILER OR NOT OPMINT_PYTHON)
  message(STATUS "opmint: the Paddle plug-in needs a C++ compiler and the generator; leaving it out")
  return()
endif()
enable_language(CXX)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
opmint_glob(inputs GLOB "${CMAKE_CURRENT_SOURCE_DIR}" kernels.yaml generator/*.py generator/*.j2)
opmint_hash_files(stamp ${OPMINT_GENERATED}/stamp ${inputs})
opmint_has_stamp(${generated} ${stamp} current)
if(NOT current)
  # pip lends the build its packages through that variable.
  execute_process(COMMAND ${CMAKE_COMMAND} -E env "PYTHONPATH=${PROJECT_SOURCE_DIR}:$ENV{PYTHONPATH}"
                          ${OPMINT_PYTHON} -B -m generator --out ${generated} --stamp ${stamp}
                  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
endif()

set(package ${PROJECT_BINARY_DIR}/python/opmint/paddle)

function(opmint_add_paddle_library target folder)
  add_library(${target} SHARED ${ARGN})
  opmint_set_flags(${target})
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE opmint_internal)
  # It has no search path: all that it needs is loaded before it.
  set_target_properties(${target} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF
                        CXX_VISIBILITY_PRESET hidden SKIP_BUILD_RPATH ON
                        LIBRARY_OUTPUT_DIRECTORY ${folder})
endfunction()

opmint_add_paddle_library(opmint_paddle_counts ${package} counts/counts.cc)

# The plug-in must name Paddle's library as one that it needs. An empty one of that name will do.
file(CONFIGURE OUTPUT empty.cc CONTENT "")
opmint_add_paddle_library(opmint_phi_stub ${CMAKE_CURRENT_BINARY_DIR} empty.cc)
set_target_properties(opmint_phi_stub PROPERTIES OUTPUT_NAME phi_core)

# Paddle loads every library in the folder that it is given, so this one has a folder to itself.
opmint_glob(sources GLOB "${CMAKE_CURRENT_SOURCE_DIR}" plugin/*.cc)
opmint_add_paddle_library(opmint_paddle ${package}/device ${sources} ${generated}/kernels.cc)
target_compile_options(opmint_paddle PRIVATE -O1)  # the work is in the library
target_link_options(opmint_paddle PRIVATE LINKER:--no-as-needed)
target_link_libraries(opmint_paddle PRIVATE opmint::shared opmint_paddle_counts opmint_phi_stub)

if(SKBUILD)
  install(TARGETS opmint_paddle_counts DESTINATION opmint/paddle)
  install(TARGETS opmint_paddle DESTINATION opmint/paddle/device)
endif()
