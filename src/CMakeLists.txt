include(${OPMINT_GENERATED}/sources.cmake)
list(TRANSFORM OPMINT_KERNEL_SOURCES PREPEND ${OPMINT_GENERATED}/)
list(APPEND OPMINT_KERNEL_SOURCES runtime/cpu/mover.c)

# What the library's own sources, and tests that look inside it, are compiled with.
add_library(opmint_internal INTERFACE)
target_include_directories(opmint_internal INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${OPMINT_GENERATED}/include . ${OPMINT_GENERATED})

set(isas baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  list(APPEND isas avx2)
  set(avx2_options -mavx2 -mfma -mf16c -DOPMINT_ISA_IS_AVX2)
  target_compile_definitions(opmint_internal INTERFACE OPMINT_HAS_AVX2)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/*.c impl/shapes/*.c)
list(FILTER sources EXCLUDE REGEX "/runtime/cpu/mover\\.c$")
add_library(opmint ${sources} ${OPMINT_GENERATED}/api.c ${OPMINT_GENERATED}/composites.c
            ${OPMINT_GENERATED}/registry.c)
add_library(opmint::opmint ALIAS opmint)
opmint_set_flags(opmint)
target_compile_options(opmint PRIVATE -ffunction-sections -fdata-sections $<$<CONFIG:Release>:-O2>)
target_include_directories(opmint PUBLIC ${PROJECT_SOURCE_DIR}/include ${OPMINT_GENERATED}/include)
find_package(Threads REQUIRED)
target_link_libraries(opmint PRIVATE opmint_internal Threads::Threads ${CMAKE_DL_LIBS} m)

# -O2 with the vectoriser on: -O3 would also unroll every loop's tail, and double the code.
# Neither math flag changes a value. They let a select vectorise, and sqrt be one instruction.
# -fwrapv is for the integer formulas.
set(kernel_options -fno-trapping-math -fno-math-errno -fwrapv -ffunction-sections -fdata-sections
    $<$<CONFIG:Release>:-O2>
    "$<$<C_COMPILER_ID:GNU>:-ftree-vectorize;-fvect-cost-model=dynamic>"
    $<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>)
foreach(isa IN LISTS isas)
  add_library(opmint_${isa} OBJECT ${OPMINT_KERNEL_SOURCES})
  opmint_set_flags(opmint_${isa})
  target_compile_options(opmint_${isa} PRIVATE ${kernel_options}
                                               ${${isa}_options})
  target_link_libraries(opmint_${isa} PRIVATE opmint_internal)
  target_sources(opmint PRIVATE $<TARGET_OBJECTS:opmint_${isa}>)
endforeach()

if(OPMINT_OPENMP)
  find_package(OpenMP QUIET COMPONENTS C)
  if(NOT OpenMP_C_FOUND)
    message(FATAL_ERROR "This compiler has no OpenMP. Install it (libomp-dev, for clang), or pass "
                        "-DOPMINT_OPENMP=OFF to leave threads to the host's parallel-for.")
  endif()
  target_link_libraries(opmint PRIVATE OpenMP::OpenMP_C)
endif()

if(OPMINT_XPU)
  add_subdirectory(xpu)
endif()
