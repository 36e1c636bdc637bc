include(${OPMINT_GENERATED}/sources.cmake)
list(TRANSFORM OPMINT_KERNEL_SOURCES PREPEND ${OPMINT_GENERATED}/)
list(APPEND OPMINT_KERNEL_SOURCES runtime/cpu/mover.c)
set(public_headers ${PROJECT_SOURCE_DIR}/include ${OPMINT_GENERATED}/include)

# What the library's own sources, and tests that look inside it, are compiled with.
add_library(opmint_internal INTERFACE)
target_include_directories(opmint_internal INTERFACE ${public_headers} . ${OPMINT_GENERATED})

set(isas baseline)
if(OPMINT_AVX2 AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  list(APPEND isas avx2)
  set(avx2_options -mavx2 -mfma -mf16c -DOPMINT_ISA_IS_AVX2)
  target_compile_definitions(opmint_internal INTERFACE OPMINT_HAS_AVX2)
endif()

# -O3 would also unroll every loop's tail, and double the code. A parent with no build type gets
# -O2 as well.
set(options -ffunction-sections -fdata-sections "$<$<OR:$<CONFIG:Release>,$<CONFIG:>>:-O2>")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/*.c impl/shapes/*.c)
list(FILTER sources EXCLUDE REGEX "/runtime/cpu/mover\\.c$")
add_library(opmint_runtime OBJECT ${sources} ${OPMINT_GENERATED}/api.c
            ${OPMINT_GENERATED}/composites.c ${OPMINT_GENERATED}/registry.c)
opmint_set_flags(opmint_runtime)
target_compile_options(opmint_runtime PRIVATE ${options})
target_link_libraries(opmint_runtime PRIVATE opmint_internal)
set(objects $<TARGET_OBJECTS:opmint_runtime>)

# Neither math flag changes a value. They let a select vectorise, and sqrt be one instruction.
# -fwrapv is for the integer formulas.
set(kernel_options -fno-trapping-math -fno-math-errno -fwrapv
    "$<$<C_COMPILER_ID:GNU>:-ftree-vectorize;-fvect-cost-model=dynamic>"
    $<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>)
foreach(isa IN LISTS isas)
  add_library(opmint_${isa} OBJECT ${OPMINT_KERNEL_SOURCES})
  opmint_set_flags(opmint_${isa})
  target_compile_options(opmint_${isa} PRIVATE ${options} ${kernel_options} ${${isa}_options})
  target_link_libraries(opmint_${isa} PRIVATE opmint_internal)
  list(APPEND objects $<TARGET_OBJECTS:opmint_${isa}>)
endforeach()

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
set_target_properties(opmint_internal PROPERTIES OPMINT_SYSTEM_LIBRARIES "${system_libraries}")

opmint_add_libraries(opmint opmint "" ${objects})
foreach(library ${opmint_static} ${opmint_shared})
  target_include_directories(${library} INTERFACE "$<BUILD_INTERFACE:${public_headers}>")
  target_link_libraries(${library} PRIVATE ${system_libraries})
endforeach()
# Calls within the shared library go straight to their targets.
target_link_options(${opmint_shared} PRIVATE LINKER:-Bsymbolic-functions LINKER:--gc-sections)

if(OPMINT_XPU)
  add_subdirectory(xpu)
endif()
