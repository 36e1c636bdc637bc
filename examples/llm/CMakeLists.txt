add_executable(opmint_llm config.c files.c main.c model.c options.c safetensors.c sampler.c
               tensors.c weights.c)
set_target_properties(opmint_llm PROPERTIES OUTPUT_NAME opmint-llm)
opmint_set_flags(opmint_llm)
target_compile_options(opmint_llm PRIVATE $<$<CONFIG:Release>:-Os>)  # the time is in the kernels
target_compile_definitions(opmint_llm PRIVATE _DEFAULT_SOURCE)
target_include_directories(opmint_llm PRIVATE ${JANSSON_INCLUDE_DIR})
target_link_libraries(opmint_llm PRIVATE ${JANSSON_LIBRARY} m)
if(OPMINT_SELECT)  # to export the library to plug-ins would keep the linker from trimming it
  target_link_libraries(opmint_llm PRIVATE opmint::opmint)
else()
  opmint_host_plugins(opmint_llm)
endif()
if(TARGET opmint::xpu)
  target_link_libraries(opmint_llm PRIVATE opmint::xpu)
  target_compile_definitions(opmint_llm PRIVATE HAS_XPU)
endif()
