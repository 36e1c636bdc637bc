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
  set(sources ${OPMINT_KERNEL_SOURCES})
  if(isa STREQUAL avx512)
    set(sources ${OPMINT_WIDE_KERNEL_SOURCES})
  endif()
  if(NOT sources)
    return()
  endif()
  add_library(${target} OBJECT ${sources})
  opmint_optimize(${target})
  opmint_get_flags(flags kernels)
  opmint_get_flags(gcc_flags gcc_kernels)
  opmint_get_flags(isa_flags ${isa})
  target_compile_options(${target} PRIVATE ${flags} "$<$<C_COMPILER_ID:GNU>:${gcc_flags}>"
                         ${isa_flags})
endfunction()

function(opmint_get_header_hash result generated)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  opmint_glob(headers GLOB_RECURSE "${root}" include/opmint/*.h src/runtime/*.h)
  opmint_hash_files(hash ${headers} "${root}/src/xpu/kernel.h" "${generated}/cpu/traits.h")
  string(SUBSTRING ${hash} 0 12 hash)
  set(${result} ${hash} PARENT_SCOPE)
endfunction()

# Tells `source` which headers it is compiled with. The library refuses a table of ops whose hash
# differs from its own.
function(opmint_define_header_hash source generated)
  opmint_get_header_hash(hash "${generated}")
  set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_DEFINITIONS
               OPMINT_KERNEL_HEADERS="${hash}")
endfunction()

# Writes, as JSON, what it takes to build a plug-in for this library without CMake. `sources` is a
# hash of all else that such a plug-in is made from, so that a cache can tell builds apart.
function(opmint_write_build_settings path generated)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  opmint_get_header_hash(headers "${generated}")
  opmint_glob(impls GLOB_RECURSE "${root}" src/impl/*.h)
  opmint_hash_files(sources "${generated}/stamp" ${impls})
  set(json "{\"headers\": \"${headers}\", \"sources\": \"${sources}\", \"flags\": {}}")
  foreach(group common kernels gcc_kernels baseline avx2 avx512)
    opmint_get_flags(flags ${group})
    list(JOIN flags " " flags)
    string(JSON json SET "${json}" flags ${group} "\"${flags}\"")
  endforeach()
  file(CONFIGURE OUTPUT "${path}" CONTENT "${json}\n" @ONLY)
endfunction()
