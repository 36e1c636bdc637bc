find_package(OpenCL QUIET)
if(NOT OpenCL_FOUND)
  message(STATUS "opmint: no OpenCL (ocl-icd-opencl-dev), so the XPU backend is left out")
  return()
endif()

opmint_glob(sources GLOB_RECURSE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
add_library(opmint_xpu_objects OBJECT ${sources} ${OPMINT_GENERATED}/xpu/kernels.c)
opmint_set_flags(opmint_xpu_objects)
target_link_libraries(opmint_xpu_objects PRIVATE opmint_internal OpenCL::OpenCL)

opmint_add_libraries(opmint_xpu xpu xpu_ $<TARGET_OBJECTS:opmint_xpu_objects>)
# OpenCL::OpenCL needs the development files, so the installed package finds the loader itself.
foreach(kind static shared)
  target_link_libraries(${opmint_xpu_${kind}} PUBLIC opmint::${kind}
                        PRIVATE $<BUILD_INTERFACE:OpenCL::OpenCL>)
endforeach()
