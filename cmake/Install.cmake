# The libraries, headers, command, CMake package and pkg-config files. All can be moved afterwards.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/opmint)
set(package_folder_in_build lib/cmake/opmint)
set(pkgconfig_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
           BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR} OUTPUT_VARIABLE lib_to_include)
get_target_property(system_libraries opmint_internal OPMINT_SYSTEM_LIBRARIES)
if(OPMINT_SELECT)
  list(APPEND system_libraries -Wl,--gc-sections)
endif()
list(JOIN system_libraries " " system_libraries)

function(opmint_install_libraries package prefix)
  opmint_get_libraries(targets "${prefix}")
  install(TARGETS ${targets} EXPORT ${package}-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${package}-targets NAMESPACE opmint:: DESTINATION ${package_folder})
  export(EXPORT ${package}-targets NAMESPACE opmint::
         FILE "${PROJECT_BINARY_DIR}/${package_folder_in_build}/${package}-targets.cmake")
  configure_file(cmake/${package}.pc.in package/${package}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/package/${package}.pc DESTINATION ${pkgconfig_folder})
endfunction()

opmint_install_libraries(opmint "")
if(TARGET opmint::xpu)
  opmint_install_libraries(opmint-xpu xpu_)
endif()
install(DIRECTORY include/opmint ${OPMINT_GENERATED}/include/opmint TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

# What out-of-tree ops are built with, laid out as in the checkout.
set(kit ${CMAKE_INSTALL_DATADIR}/opmint)
install(FILES ${opmint_yaml} DESTINATION ${kit})
install(FILES cmake/AddBackend.cmake cmake/AddOps.cmake cmake/Flags.cmake cmake/Generator.cmake
              cmake/Kernels.cmake DESTINATION ${kit}/cmake)
install(DIRECTORY codegen include DESTINATION ${kit} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY src/impl DESTINATION ${kit}/src)
install(DIRECTORY src/runtime DESTINATION ${kit}/src FILES_MATCHING PATTERN *.h)
install(FILES src/xpu/kernel.h DESTINATION ${kit}/src/xpu)
install(FILES ${OPMINT_GENERATED}/stamp DESTINATION ${kit}/src/generated)
install(FILES ${OPMINT_GENERATED}/cpu/traits.h DESTINATION ${kit}/src/generated/cpu)
get_property(isas GLOBAL PROPERTY OPMINT_ISAS)

if(TARGET opmint_command)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR
             BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE bin_to_lib)
  set_target_properties(opmint_command PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
  install(TARGETS opmint_command)
endif()

set(generated ${kit}/src/generated)
set(command_folder ${CMAKE_INSTALL_BINDIR})
configure_package_config_file(cmake/opmint-config.cmake.in package/opmint-config.cmake
                              INSTALL_DESTINATION ${package_folder}
                              PATH_VARS kit generated command_folder)
write_basic_package_version_file(package/opmint-config-version.cmake VERSION ${OPMINT_VERSION}
                                 COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/opmint-config.cmake
              ${PROJECT_BINARY_DIR}/package/opmint-config-version.cmake DESTINATION ${package_folder})

# The build folder is a package too, so that a project can use opmint before it is installed.
set(kit "${PROJECT_SOURCE_DIR}")
set(generated "${OPMINT_GENERATED}")
set(command_folder "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
if(NOT command_folder)
  set(command_folder "${PROJECT_BINARY_DIR}/cli")
endif()
configure_package_config_file(cmake/opmint-config.cmake.in ${package_folder_in_build}/opmint-config.cmake
                              INSTALL_PREFIX "${PROJECT_BINARY_DIR}"
                              INSTALL_DESTINATION ${package_folder_in_build}
                              PATH_VARS kit generated command_folder)
configure_file("${PROJECT_BINARY_DIR}/package/opmint-config-version.cmake"
               ${package_folder_in_build}/opmint-config-version.cmake COPYONLY)
