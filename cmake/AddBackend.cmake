# What a backend's project calls; docs/writing-a-backend.md describes it.
cmake_policy(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/Generator.cmake")

# opmint_add_op_list(target NAME backend OP_SET number YAML file... [OPS file...])
# Lets the target's sources include "<backend>_op_list.h" and <opmint/backend.h>. It links nothing.
function(opmint_add_op_list target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;OP_SET" "YAML;OPS")
  if(NOT DEFINED arg_NAME OR NOT DEFINED arg_OP_SET OR NOT arg_YAML OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: opmint_add_op_list(target NAME backend OP_SET number YAML file... "
                        "[OPS file...])")
  endif()
  foreach(key YAML OPS)
    set(${key}_files "")
    foreach(path IN LISTS arg_${key})
      get_filename_component(path "${path}" ABSOLUTE)
      if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
        message(FATAL_ERROR "opmint_add_op_list(${target}): ${path} is no file.")
      endif()
      list(APPEND ${key}_files "${path}")
    endforeach()
  endforeach()

  get_property(generated GLOBAL PROPERTY OPMINT_GENERATED)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${arg_NAME}_op_list")
  opmint_hash_files(stamp "${generated}/stamp" ${YAML_files} ${OPS_files})
  string(SHA256 stamp "${stamp} ${arg_OP_SET}")
  opmint_has_stamp("${folder}" ${stamp} current)
  if(NOT current)
    message(STATUS "opmint: generating ${folder}")
    list(TRANSFORM OPS_files PREPEND --ops=)
    opmint_run_generator("${arg_NAME} has an op list to generate" backend --name=${arg_NAME}
                         --op-set=${arg_OP_SET} --out "${folder}" --stamp ${stamp} ${OPS_files}
                         ${YAML_files})
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/stamp")
  target_include_directories(${target} PRIVATE "${folder}"
                             $<TARGET_PROPERTY:opmint::opmint,INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()
