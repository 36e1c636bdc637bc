// Generated from the YAML files by codegen/. Do not edit.
// The generation that has no written list, or "" if the YAML gives `full` a list.
#define OPMINT_UNWRITTEN_GENERATION "xpu:full"
