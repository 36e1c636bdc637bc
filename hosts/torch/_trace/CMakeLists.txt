opmint_add_subpackage(torch/_trace)
