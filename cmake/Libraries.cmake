# Links one set of objects as both a static and a shared library. `name` is the kind that
# BUILD_SHARED_LIBS asks for; ${name}_static and ${name}_shared are set to the target of each kind.
function(opmint_add_libraries name exported_as prefix)
  if(BUILD_SHARED_LIBS)
    set(static ${name}_static)
    set(shared ${name})
  else()
    set(static ${name})
    set(shared ${name}_shared)
  endif()
  foreach(kind static shared)
    set(target ${${kind}})
    string(TOUPPER ${kind} type)
    add_library(${target} ${type} ${ARGN})
    add_library(opmint::${prefix}${kind} ALIAS ${target})
    set_target_properties(${target} PROPERTIES
      OUTPUT_NAME ${name} EXPORT_NAME ${prefix}${kind} LINKER_LANGUAGE C)
    if(NOT target STREQUAL name AND NOT OPMINT_INSTALL)
      set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    set(${name}_${kind} ${target} PARENT_SCOPE)
  endforeach()
  # The archive's symbols must stay visible for a program that hosts plug-ins, so a shared object
  # that links it is told to keep them to itself. OPMINT_EXPORT_SYMBOLS turns that off.
  set(is_shared_object "$<IN_LIST:$<TARGET_PROPERTY:TYPE>,SHARED_LIBRARY$<SEMICOLON>MODULE_LIBRARY>")
  set(hides "$<AND:${is_shared_object},$<NOT:$<BOOL:$<TARGET_PROPERTY:OPMINT_EXPORT_SYMBOLS>>>>")
  target_link_options(${static} INTERFACE "$<${hides}:LINKER:--exclude-libs=lib${name}.a>")
  set_property(TARGET ${static} APPEND PROPERTY COMPATIBLE_INTERFACE_BOOL OPMINT_EXPORT_SYMBOLS)
  add_library(opmint::${exported_as} ALIAS ${name})
  set_target_properties(${name} PROPERTIES EXPORT_NAME ${exported_as})
  set_target_properties(${shared} PROPERTIES SOVERSION ${OPMINT_SOVERSION} INSTALL_RPATH "$ORIGIN")
  if(NOT SKBUILD)  # a wheel cannot hold the symbolic link
    set_target_properties(${shared} PROPERTIES VERSION ${OPMINT_VERSION})
  endif()
endfunction()

# The two real targets behind opmint::${prefix}static and opmint::${prefix}shared.
function(opmint_get_libraries result prefix)
  get_target_property(static opmint::${prefix}static ALIASED_TARGET)
  get_target_property(shared opmint::${prefix}shared ALIASED_TARGET)
  set(${result} ${static} ${shared} PARENT_SCOPE)
endfunction()
