add_executable(attention_mask attention_mask.c)
opmint_set_flags(attention_mask)
target_link_libraries(attention_mask PRIVATE opmint::opmint)
add_test(NAME attention_mask COMMAND attention_mask)
if(TARGET opmint::xpu)
  target_link_libraries(attention_mask PRIVATE opmint::xpu)
  target_compile_definitions(attention_mask PRIVATE HAS_XPU)
endif()

add_executable(derivatives derivatives.c)
opmint_set_flags(derivatives)
target_link_libraries(derivatives PRIVATE opmint::opmint m)
add_test(NAME derivatives COMMAND derivatives)

add_custom_target(examples DEPENDS attention_mask derivatives)

add_subdirectory(backend)
opmint_set_flags(toy_backend)
if(TARGET opmint_command)
  add_test(NAME toy_backend
           COMMAND opmint_command verify --device toy:v1 --plugin $<TARGET_FILE:toy_backend>
                   --max-elements 2000000)
endif()

# What `opmint new-backend` copies. It is compiled here so that it is linted and kept in step. Its
# op list needs the generator, which a build of the library does not.
opmint_find_python(${PROJECT_SOURCE_DIR})
if(EXISTS "${OPMINT_PYTHON}" AND NOT OPMINT_SELECT)
  add_subdirectory(starter)
  opmint_set_flags(starter_backend)
endif()
