# The options that every target of this project is compiled with.
function(opmint_set_flags target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>
    $<$<BOOL:${OPMINT_WERROR}>:-Werror>
    # gcc and clang would fuse different multiply-adds, and give different bits.
    -ffp-contract=off -fno-strict-aliasing)
endfunction()
