include(${OPMINT_GENERATED}/sources.cmake)
list(TRANSFORM OPMINT_KERNEL_SOURCES PREPEND ${OPMINT_GENERATED}/)
list(TRANSFORM OPMINT_WIDE_KERNEL_SOURCES PREPEND ${OPMINT_GENERATED}/)
list(APPEND OPMINT_KERNEL_SOURCES runtime/cpu/vector/mover.c)
set(public_headers ${PROJECT_SOURCE_DIR}/include ${OPMINT_GENERATED}/include)

# What the library's own sources, and tests that look inside it, are compiled with.
add_library(opmint_internal INTERFACE)
target_include_directories(opmint_internal INTERFACE ${public_headers} . ${OPMINT_GENERATED})

set(isas baseline)
if(OPMINT_AVX2 AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  list(APPEND isas avx2)
  target_compile_definitions(opmint_internal INTERFACE OPMINT_HAS_AVX2)
  if(OPMINT_AVX512)
    list(APPEND isas avx512)
    target_compile_definitions(opmint_internal INTERFACE OPMINT_HAS_AVX512)
  endif()
endif()
set_property(GLOBAL PROPERTY OPMINT_ISAS ${isas})
set_property(GLOBAL PROPERTY OPMINT_GENERATED ${OPMINT_GENERATED})

opmint_glob(sources GLOB_RECURSE "${CMAKE_CURRENT_SOURCE_DIR}" runtime/*.c impl/shapes/*.c)
list(FILTER sources EXCLUDE REGEX "/runtime/cpu/vector/mover\\.c$")
foreach(source api.c composites.c registry.c scalars.c)
  list(APPEND sources ${OPMINT_GENERATED}/${source})
endforeach()
add_library(opmint_runtime OBJECT ${sources})
opmint_optimize(opmint_runtime)
opmint_define_header_hash(runtime/plugins/attach_ops.c ${OPMINT_GENERATED})
target_link_libraries(opmint_runtime PRIVATE opmint_internal)
set(objects $<TARGET_OBJECTS:opmint_runtime>)

foreach(isa IN LISTS isas)
  opmint_add_kernels(opmint_${isa} ${isa})
  if(TARGET opmint_${isa})
    target_link_libraries(opmint_${isa} PRIVATE opmint_internal)
    list(APPEND objects $<TARGET_OBJECTS:opmint_${isa}>)
  endif()
endforeach()

if(OPMINT_SELECT)
  target_compile_definitions(opmint_runtime PRIVATE OPMINT_SELECTIVE)
endif()
# A build that gives up threads and instruction sets too is after size. Its kernels are still
# compiled for speed.
if(OPMINT_SELECT AND NOT OPMINT_OPENMP AND isas STREQUAL baseline)
  set_property(SOURCE ${sources} runtime/cpu/vector/mover.c PROPERTY COMPILE_OPTIONS
               "$<$<OR:$<CONFIG:Release>,$<CONFIG:>>:-Os>")
  target_compile_options(opmint_internal INTERFACE -fno-asynchronous-unwind-tables)
endif()

# Plain libraries, not imported targets, so that a consumer needs neither OpenMP nor C enabled.
set(system_libraries pthread ${CMAKE_DL_LIBS} m)
if(OPMINT_OPENMP)
  find_package(OpenMP QUIET COMPONENTS C)
  if(NOT OpenMP_C_FOUND)
    message(FATAL_ERROR "This compiler has no OpenMP. Install it (libomp-dev, for clang), or pass "
                        "-DOPMINT_OPENMP=OFF to leave threads to the host's parallel-for.")
  endif()
  target_link_libraries(opmint_runtime PRIVATE OpenMP::OpenMP_C)
  if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    list(PREPEND system_libraries gomp)
  else()
    list(PREPEND system_libraries ${OpenMP_C_LIBRARIES})
  endif()
endif()
list(TRANSFORM system_libraries PREPEND -l REGEX "^[^/]")  # or a target of that name would do
set_target_properties(opmint_internal PROPERTIES OPMINT_SYSTEM_LIBRARIES "${system_libraries}")

opmint_add_libraries(opmint opmint "" ${objects})
foreach(library ${opmint_static} ${opmint_shared})
  target_include_directories(${library} INTERFACE "$<BUILD_INTERFACE:${public_headers}>")
  target_link_libraries(${library} PRIVATE ${system_libraries})
endforeach()
if(OPMINT_SELECT)
  target_link_options(${opmint_static} INTERFACE LINKER:--gc-sections)
endif()
# Calls within the shared library go straight to their targets.
target_link_options(${opmint_shared} PRIVATE LINKER:-Bsymbolic-functions LINKER:--gc-sections)

if(OPMINT_XPU)
  add_subdirectory(xpu)
endif()
