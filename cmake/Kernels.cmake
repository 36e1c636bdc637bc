# How kernels are compiled, in the library and out of the tree.

# -O3 would also unroll every loop's tail, and double the code. A parent with no build type gets
# -O2 as well.
function(opmint_optimize target)
  opmint_set_flags(${target})
  target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections
                         $<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>
                         "$<$<OR:$<CONFIG:Release>,$<CONFIG:>>:-O2>")
endfunction()

# Compiles the sources that sources.cmake lists for an instruction set, if there are any, as the
# object library `target`.
function(opmint_add_kernels target isa)
  set(avx2_options -mavx2 -mfma -mf16c -DOPMINT_ISA_IS_AVX2)
  set(avx512_options -mavx512f -mavx512bw -mavx512dq -mavx512vl -mfma -mf16c
      -mprefer-vector-width=512 -DOPMINT_ISA_IS_AVX512)
  set(sources ${OPMINT_KERNEL_SOURCES})
  if(isa STREQUAL avx512)
    set(sources ${OPMINT_WIDE_KERNEL_SOURCES})
  endif()
  if(NOT sources)
    return()
  endif()
  add_library(${target} OBJECT ${sources})
  opmint_optimize(${target})
  # Neither math flag changes a value. They let a select vectorise, and sqrt be one instruction.
  # -fwrapv is for the integer formulas.
  target_compile_options(${target} PRIVATE -fno-trapping-math -fno-math-errno -fwrapv
    "$<$<C_COMPILER_ID:GNU>:-ftree-vectorize;-fvect-cost-model=dynamic>" ${${isa}_options})
endfunction()

# Tells `source` which headers it is compiled with. The library refuses a table of ops whose hash
# differs from its own.
function(opmint_define_header_hash source generated)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  opmint_glob(headers GLOB_RECURSE "${root}" include/opmint/*.h src/runtime/*.h)
  opmint_hash_files(hash ${headers} "${root}/src/xpu/kernel.h" "${generated}/cpu/traits.h")
  string(SUBSTRING ${hash} 0 12 hash)
  set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_DEFINITIONS
               OPMINT_KERNEL_HEADERS="${hash}")
endfunction()
