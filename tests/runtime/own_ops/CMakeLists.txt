# Tables of out-of-tree ops. They need the generator, which a build of the library does not.
opmint_find_python(${PROJECT_SOURCE_DIR})
if(NOT EXISTS "${OPMINT_PYTHON}")
  return()
endif()

opmint_add_ops(linked YAML ops.yaml OVERRIDE relu)
opmint_add_ops(loaded SHARED YAML ops.yaml OVERRIDE relu)
opmint_add_tests(own_ops_tests 1 own_ops_test.cc)
opmint_host_plugins(own_ops_tests)
target_link_libraries(own_ops_tests PRIVATE linked)
target_compile_definitions(own_ops_tests PRIVATE PLUGIN="$<TARGET_FILE:loaded>")
add_dependencies(own_ops_tests loaded)
add_dependencies(host_tests own_ops_tests)

opmint_add_ops(namesakes YAML namesakes.yaml)
opmint_add_ops(later YAML later.yaml OVERRIDE sin)
target_sources(own_ops_tests PRIVATE names_test.cc)
target_link_libraries(own_ops_tests PRIVATE namesakes later)
opmint_add_ops(namesakes_plugin SHARED YAML namesakes.yaml)  # for the command and Python

opmint_add_ops(picky YAML picky/ops.yaml IMPL picky)
target_link_libraries(own_ops_tests PRIVATE picky)
