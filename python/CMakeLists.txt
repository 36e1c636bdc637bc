find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)

opmint_glob(sources GLOB "${CMAKE_CURRENT_SOURCE_DIR}" core/*.c)
Python_add_library(opmint_python MODULE WITH_SOABI ${sources})
opmint_set_flags(opmint_python)
target_include_directories(opmint_python PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(opmint_python PRIVATE opmint::shared ${CMAKE_DL_LIBS} m)
set_target_properties(opmint_python PROPERTIES OUTPUT_NAME _core INSTALL_RPATH "$ORIGIN/lib"
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/opmint)

# The XPU backend is loaded by name, so that the package imports where OpenCL is missing.
get_target_property(libraries opmint::shared ALIASED_TARGET)
if(TARGET opmint::xpu)
  get_target_property(xpu opmint::xpu_shared ALIASED_TARGET)
  list(APPEND libraries ${xpu})
  add_dependencies(opmint_python ${xpu})
  target_compile_definitions(opmint_python PRIVATE
                             XPU_LIBRARY="$<TARGET_SONAME_FILE_NAME:${xpu}>")
endif()

# Puts the files of `folder` that match the patterns in `destination`, in the build and in a wheel.
function(opmint_add_package_files destination folder)
  opmint_glob(files GLOB_RECURSE "${folder}" ${ARGN})
  foreach(file IN LISTS files)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${folder}" OUTPUT_VARIABLE path)
    configure_file(${file} ${CMAKE_CURRENT_BINARY_DIR}/${destination}/${path} COPYONLY)
    cmake_path(GET path PARENT_PATH subfolder)
    if(SKBUILD)
      install(FILES ${file} DESTINATION ${destination}/${subfolder})
    endif()
  endforeach()
endfunction()

opmint_add_package_files(opmint "${CMAKE_CURRENT_SOURCE_DIR}/opmint" *.py *.pyi py.typed)
opmint_add_package_files(opmint "${OPMINT_GENERATED}/python" _ops.pyi)

# What opmint.define() compiles with, besides the generator and its handwritten headers.
opmint_add_package_files(opmint/_define/include "${OPMINT_GENERATED}/include" *.h)
opmint_add_package_files(opmint/_define/include/cpu "${OPMINT_GENERATED}/cpu" traits.h)
opmint_write_build_settings(${CMAKE_CURRENT_BINARY_DIR}/opmint/_define/settings.json
                            "${OPMINT_GENERATED}")

if(NOT SKBUILD)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/codegen ${CMAKE_CURRENT_BINARY_DIR}/opmint_gen SYMBOLIC)
else()
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/opmint/_define/settings.json DESTINATION opmint/_define)
  install(TARGETS opmint_python DESTINATION opmint)
  install(TARGETS ${libraries} LIBRARY DESTINATION opmint/lib NAMELINK_SKIP)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/codegen/ DESTINATION opmint_gen PATTERN __pycache__ EXCLUDE)
  # The generator reads these to check the YAML against the impls.
  list(TRANSFORM opmint_yaml PREPEND ${PROJECT_SOURCE_DIR}/)
  install(FILES ${opmint_yaml} DESTINATION opmint_gen/root)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include DESTINATION opmint_gen/root)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/impl DESTINATION opmint_gen/root/src)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/runtime ${PROJECT_SOURCE_DIR}/src/xpu
          DESTINATION opmint_gen/root/src FILES_MATCHING PATTERN *.h)
endif()
