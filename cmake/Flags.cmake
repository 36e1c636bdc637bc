# Sets `result` to a group of compiler flags. opmint.define() compiles with the same groups.
function(opmint_get_flags result group)
  # gcc and clang would fuse different multiply-adds, and give different bits.
  set(common -ffp-contract=off -fno-strict-aliasing)
  # Neither math flag changes a value. They let a select vectorise, and sqrt be one instruction.
  # -fwrapv is for the integer formulas.
  set(kernels -fno-trapping-math -fno-math-errno -fwrapv)
  set(gcc_kernels -ftree-vectorize -fvect-cost-model=dynamic)
  set(baseline "")
  set(avx2 -mavx2 -mfma -mf16c -DOPMINT_ISA_IS_AVX2)
  set(avx512 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mfma -mf16c -mprefer-vector-width=512
      -DOPMINT_ISA_IS_AVX512)
  if(OPMINT_SIMDE)
    set(avx512 -mavx2 -mfma -mf16c -DOPMINT_ISA_IS_AVX512 -w
        -isystem${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../tests/support/simde)
  endif()
  set(${result} "${${group}}" PARENT_SCOPE)
endfunction()

# The options that every target of this project is compiled with.
function(opmint_set_flags target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
  opmint_get_flags(flags common)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>
    $<$<BOOL:${OPMINT_WERROR}>:-Werror> ${flags})
endfunction()
