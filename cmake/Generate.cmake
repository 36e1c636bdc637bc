# Runs the generator when the content of one of its inputs has changed. The stamp is worked out
# here, so that a build whose sources are current needs no Python.
#
# As a script, it generates without looking at any stamp:
#   cmake -DOUT=folder -DDOCS=file [-DOPMINT_PYTHON=python] -P cmake/Generate.cmake

cmake_policy(VERSION 3.22)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH opmint_root)
include("${CMAKE_CURRENT_LIST_DIR}/Generator.cmake")
set(opmint_yaml ops.yaml backward.yaml xpu_op_list.yaml)

# What codegen/read/impls.py could take for the head of a definition, however it is laid out. An
# edit to a function's body or to a comment then needs no generator.
function(opmint_function_heads result code)
  set(comment "//[^\n]*|/\\*[^*]*\\*+([^*/][^*]*\\*+)*/")
  set(literal "\"([^\"\\\n]|\\\\.)*\"|'([^'\\\n]|\\\\.)'")
  string(REGEX REPLACE "${comment}|${literal}|#include[^\n]*" "" code "${code}")
  set(name "(KERNEL|MOVER|opmint_infer_|launch_)")
  string(REGEX MATCHALL "#[ \t]*if[ \t]+0|OPMINT_WANTS_AVX512|[^;{}]*${name}[^;{}]*[{]" heads "${code}")
  set(${result} "${heads}" PARENT_SCOPE)
endfunction()

function(opmint_compute_stamp result)
  opmint_glob(inputs GLOB_RECURSE "${opmint_root}" codegen/*.py codegen/*.j2 src/impl/xpu/*.cl
              src/impl/dtypes/*.h)
  # Of these, the generator reads only which functions they define.
  opmint_glob(impls GLOB_RECURSE "${opmint_root}" src/impl/cpu/*.h src/impl/shapes/*.c
              src/impl/xpu/*.h)
  list(TRANSFORM opmint_yaml PREPEND "${opmint_root}/" OUTPUT_VARIABLE yaml)
  set(hashes "")
  foreach(input IN LISTS yaml inputs impls)
    # file(READ) drops the CR of each CRLF.
    file(READ "${input}" content)
    if(input IN_LIST impls)
      opmint_function_heads(content "${content}")
    endif()
    string(SHA256 hash "${content}")
    cmake_path(RELATIVE_PATH input BASE_DIRECTORY "${opmint_root}" OUTPUT_VARIABLE name)
    string(APPEND hashes "${name} ${hash}\n")
    if(NOT CMAKE_SCRIPT_MODE_FILE)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${input}")
    endif()
  endforeach()
  string(SHA256 stamp "${hashes}")
  set(${result} ${stamp} PARENT_SCOPE)
endfunction()

function(opmint_generate folder docs stamp)
  opmint_run_generator("src/generated/ is stale" generate --out "${folder}" --docs "${docs}"
                       --stamp ${stamp} ${opmint_yaml})
endfunction()

function(opmint_refresh_selected folder stamp)
  set(arguments "")
  foreach(file IN LISTS OPMINT_SELECT)
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${CMAKE_SOURCE_DIR}")
    if(NOT EXISTS "${file}" OR IS_DIRECTORY "${file}")
      message(FATAL_ERROR "OPMINT_SELECT names ${file}, which is no file.")
    endif()
    file(SHA256 "${file}" hash)
    string(SHA256 stamp "${stamp} ${hash}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    list(APPEND arguments --select "${file}")
  endforeach()
  opmint_has_stamp("${folder}" ${stamp} current)
  if(NOT current)
    message(STATUS "opmint: generating ${folder}")
    opmint_run_generator("OPMINT_SELECT is set" generate --out "${folder}" --stamp ${stamp}
                         ${arguments} ${opmint_yaml})
  endif()
endfunction()

# Sets `result` to a folder of current sources. Only a top-level build of every op writes to the
# source tree.
function(opmint_refresh_generated result)
  opmint_compute_stamp(stamp)
  set(folder "${opmint_root}/src/generated")
  set(docs "${opmint_root}/docs/ops.md")
  opmint_has_stamp("${folder}" ${stamp} current)
  if(OPMINT_SELECT)
    set(folder "${PROJECT_BINARY_DIR}/generated")
    opmint_refresh_selected("${folder}" ${stamp})
    set(current TRUE)
  elseif(NOT current AND NOT PROJECT_IS_TOP_LEVEL)
    set(folder "${PROJECT_BINARY_DIR}/generated")
    set(docs "${PROJECT_BINARY_DIR}/ops.md")
    opmint_has_stamp("${folder}" ${stamp} current)
  endif()
  if(NOT current)
    message(STATUS "opmint: generating ${folder}")
    opmint_generate("${folder}" "${docs}" ${stamp})
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/stamp")
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  cmake_path(ABSOLUTE_PATH OUT)
  cmake_path(ABSOLUTE_PATH DOCS)
  opmint_compute_stamp(stamp)
  opmint_generate("${OUT}" "${DOCS}" ${stamp})
endif()
