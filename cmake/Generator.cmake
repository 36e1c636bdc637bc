# Running the generator, for the library's ops and for out-of-tree ones.

# file(`mode` ...) of patterns under `folder`, whose own name may hold a glob's special characters.
function(opmint_glob result mode folder)
  string(REGEX REPLACE "([][*?])" "[\\1]" folder "${folder}")
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
  if(NOT CMAKE_SCRIPT_MODE_FILE)
    set(watch CONFIGURE_DEPENDS)
  endif()
  file(${mode} found ${watch} ${patterns})
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Sets `result` to a hash of the files' contents, and configures anew when one changes.
function(opmint_hash_files result)
  set(hashes "")
  foreach(path IN LISTS ARGN)
    file(READ "${path}" content)  # which drops the CR of each CRLF
    string(SHA256 hash "${content}")
    cmake_path(GET path FILENAME name)
    string(APPEND hashes "${name} ${hash}\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  endforeach()
  string(SHA256 hash "${hashes}")
  set(${result} ${hash} PARENT_SCOPE)
endfunction()

function(opmint_has_stamp folder stamp result)
  set(recorded "")
  if(EXISTS "${folder}/stamp")
    file(STRINGS "${folder}/stamp" recorded LIMIT_COUNT 1)
  endif()
  string(COMPARE EQUAL "${recorded}" "${stamp}" current)
  set(${result} ${current} PARENT_SCOPE)
endfunction()

function(opmint_find_python root)
  if(OPMINT_PYTHON)
    return()
  endif()
  find_program(on_path NAMES python3 python NO_CACHE)
  foreach(python "${root}/.venv/bin/python" "${on_path}" /usr/bin/python3)
    execute_process(COMMAND "${python}" -c "import jinja2; from yaml import CSafeLoader"
                    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(NOT failed)
      set(OPMINT_PYTHON "${python}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# `reason` says why it has to run, for when it cannot. The rest are its arguments.
function(opmint_run_generator reason)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  opmint_find_python("${root}")
  set(status "no Python")
  if(OPMINT_PYTHON)
    execute_process(COMMAND "${OPMINT_PYTHON}" -B -m codegen ${ARGN} WORKING_DIRECTORY "${root}"
                    RESULT_VARIABLE status)
  endif()
  if(NOT status MATCHES "^[0-9]+$")
    message(FATAL_ERROR "${reason}, and the generator needs Python 3.10 or later with PyYAML and "
                        "Jinja2. Install them, or pass -DOPMINT_PYTHON=PATH.")
  elseif(NOT status EQUAL 0)
    message(FATAL_ERROR "The generator stopped at the errors above.")
  endif()
endfunction()
