# A plug-in needs opmint's headers and nothing else of it.
add_library(toy_backend MODULE toy_backend.c)
target_include_directories(toy_backend PRIVATE
  $<TARGET_PROPERTY:opmint::opmint,INTERFACE_INCLUDE_DIRECTORIES>)
