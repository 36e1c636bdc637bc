# Runs the generator when the content of one of its inputs has changed. The stamp is worked out
# here, so that a build whose sources are current needs no Python.
#
# As a script, it generates without looking at any stamp:
#   cmake -DOUT=folder -DDOCS=file [-DOPMINT_PYTHON=python] -P cmake/Generate.cmake

cmake_policy(VERSION 3.22)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH opmint_root)
set(opmint_yaml ops.yaml backward.yaml xpu_op_list.yaml)

function(opmint_compute_stamp result)
  if(NOT CMAKE_SCRIPT_MODE_FILE)
    set(watch CONFIGURE_DEPENDS)
  endif()
  file(GLOB_RECURSE inputs RELATIVE "${opmint_root}" ${watch} "${opmint_root}/codegen/*.py"
       "${opmint_root}/codegen/*.j2" "${opmint_root}/src/impl/xpu/*.cl"
       "${opmint_root}/src/impl/dtypes/*.h")
  # Of these, the generator reads only which functions they define.
  file(GLOB impls RELATIVE "${opmint_root}" ${watch} "${opmint_root}/src/impl/cpu/*.h"
       "${opmint_root}/src/impl/shapes/*.c" "${opmint_root}/src/impl/xpu/*.h")
  set(hashes "")
  foreach(input IN LISTS opmint_yaml inputs impls)
    # file(READ) drops the CR of each CRLF.
    file(READ "${opmint_root}/${input}" content)
    if(input IN_LIST impls)
      string(REGEX MATCHALL "\n(static inline|opmint_status) [^{;]*" content "${content}")
    endif()
    string(SHA256 hash "${content}")
    string(APPEND hashes "${input} ${hash}\n")
    if(watch)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${opmint_root}/${input}")
    endif()
  endforeach()
  string(SHA256 stamp "${hashes}")
  set(${result} ${stamp} PARENT_SCOPE)
endfunction()

function(opmint_find_python)
  if(OPMINT_PYTHON)
    return()
  endif()
  find_program(on_path NAMES python3 python NO_CACHE)
  foreach(python "${opmint_root}/.venv/bin/python" "${on_path}" /usr/bin/python3)
    execute_process(COMMAND "${python}" -c "import jinja2; from yaml import CSafeLoader" RESULT_VARIABLE failed
                    OUTPUT_QUIET ERROR_QUIET)
    if(NOT failed)
      set(OPMINT_PYTHON "${python}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(opmint_generate folder docs stamp)
  opmint_find_python()
  set(status "no Python")
  if(OPMINT_PYTHON)
    execute_process(
      COMMAND "${OPMINT_PYTHON}" -m codegen generate --out "${folder}" --docs "${docs}"
              --stamp ${stamp} ${opmint_yaml}
      WORKING_DIRECTORY "${opmint_root}" RESULT_VARIABLE status)
  endif()
  if(NOT status MATCHES "^[0-9]+$")
    message(FATAL_ERROR "src/generated/ is stale, and the generator needs Python 3.10 or later with "
                        "PyYAML and Jinja2. Run `make setup`, or pass -DOPMINT_PYTHON=PATH.")
  elseif(NOT status EQUAL 0)
    message(FATAL_ERROR "The generator stopped at the errors above.")
  endif()
endfunction()

function(opmint_has_stamp folder stamp result)
  set(recorded "")
  if(EXISTS "${folder}/stamp")
    file(STRINGS "${folder}/stamp" recorded LIMIT_COUNT 1)
  endif()
  string(COMPARE EQUAL "${recorded}" "${stamp}" current)
  set(${result} ${current} PARENT_SCOPE)
endfunction()

# Sets `result` to a folder of current sources. Only a top-level build writes to the source tree.
function(opmint_refresh_generated result)
  opmint_compute_stamp(stamp)
  set(folder "${opmint_root}/src/generated")
  set(docs "${opmint_root}/docs/ops.md")
  opmint_has_stamp("${folder}" ${stamp} current)
  if(NOT current AND NOT PROJECT_IS_TOP_LEVEL)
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
