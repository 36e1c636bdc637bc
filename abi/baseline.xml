<abi-corpus version='2.1'>
  <elf-variable-symbols>
    <elf-symbol name='alternative_boolean' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='alternative_complex128' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='alternative_dtype' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='alternative_float64' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='alternative_int64' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='alternative_integer' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='alternative_ints' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='alternative_real' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='alternative_scalar' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='alternative_tensor' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='alternative_uint64' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ARG_BOOL' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ARG_DEFAULT' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ARG_DTYPE' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ARG_FLOAT' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ARG_INT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ARG_INTS' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ARG_SCALAR' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ARG_TENSOR' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_BACKEND_VERSION' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_BFLOAT16' size='12' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_BOOL' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_COMPLEX128' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_COMPLEX64' size='15' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_DEVICE_ERROR' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_DTYPE_NONE' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_FALLBACK_ALLOW' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_FALLBACK_DEFAULT' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_FALLBACK_FORBID' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_FLOAT16' size='11' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_FLOAT32' size='13' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_FLOAT64' size='14' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_FLOAT8_E4M3FN' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_FLOAT8_E5M2' size='18' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_INT16' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_INT32' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_INT64' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_INT8' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_INVALID_ARGUMENT' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_IO_ERROR' size='7' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_KIND_BOOL' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_KIND_COMPLEX' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_KIND_FLOAT' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_KIND_NONE' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_KIND_SIGNED' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_KIND_UNSIGNED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_MAX_ORDINALS' size='65' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_MAX_RANK' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_NOT_FOUND' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_NO_KERNEL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_OK' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ORIGIN_ARG' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ORIGIN_ARG_GRADIENT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ORIGIN_NONE' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ORIGIN_OUTPUT' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ORIGIN_OUTPUT_GRADIENT' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_OUT_OF_MEMORY' size='5' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ROUTE_COMPOSITE' size='2' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ROUTE_FALLBACK' size='3' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ROUTE_NATIVE' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_ROUTE_NONE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_UINT16' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_UINT32' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_UINT64' size='10' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='constant_OPMINT_UINT8' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_abs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_abs_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_abs_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_abs_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_add_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_add_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_add_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_all' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_all_raw' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_any' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_assign' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_assign_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_attach_backend' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_attach_ops' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_call' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_cast' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_cast_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_context_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_context_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_context_isa' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_context_set_fallback' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_context_set_threads' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_context_threads' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_cos' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_cos_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_cos_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_cos_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_count_calls' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_describe_dtype' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_describe_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_divide' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_divide_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_divide_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_equal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_exp' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_exp_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_exp_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_expand' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_expand_as' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_expand_as_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_expand_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_expand_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_explain' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_find_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_find_dtype' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_find_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_from_dlpack' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_from_dltensor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_full' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_gelu' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_gelu_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_gelu_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_gelu_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_generation_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_generation_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_greater_equal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_greater_than' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_infer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_isfinite' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_isinf' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_isnan' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_last_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_less_equal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_less_than' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_load_plugin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_log' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_log_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_log_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_log_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_logical_and' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_logical_not' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_logical_or' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_maximum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_maximum_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_maximum_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_minimum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_minimum_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_minimum_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_multiply' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_multiply_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_multiply_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_multiply_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_not_equal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_op_arg' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_op_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_op_dtypes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_op_output' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_op_output_dtype' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_open_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_plugin_backend' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_plugin_ops' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_relu' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_relu_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_relu_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_relu_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_scalar_complex' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_scalar_convert' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_scalar_float' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_scalar_int' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_scalar_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_scalar_uint' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_scale' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_scale_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sigmoid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sigmoid_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sigmoid_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sigmoid_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_silu' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_silu_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_silu_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sin_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sin_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sin_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_softplus' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_softplus_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_softplus_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_softplus_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sqrt' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sqrt_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sqrt_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sqrt_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_subtract' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_subtract_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_subtract_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sum_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_sum_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_supports' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_synchronize' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_tanh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_tanh_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_tanh_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_tanh_triple_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_tensor_allocate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_tensor_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_tensor_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_tensor_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_tensor_view' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_to_dlpack' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_to_legacy_dlpack' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_where' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_where_double_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_where_grad' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_opmint_xpu_attach' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='macro_OPMINT_API' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='macro_OPMINT_INTS' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='macro_OPMINT_NO_INTS' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='macro_OPMINT_VERSION' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_arg_as' size='24' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_arg_type' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_allocate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_call_args' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_call_domain' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_call_dtype' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_call_generation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_call_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_call_outputs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_call_struct_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_close' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_detach' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_error_text' size='3072' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_generation_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_generations' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_launch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_state' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_struct_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_synchronize' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_version' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_backend_write' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_allocate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_black_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_fallback' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_force_composite' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_isa' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_log' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_parallel_for' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_struct_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_threads' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_trace' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_context_options_user' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_device_generation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_device_info_memory_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_device_info_name' size='192' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_device_info_struct_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_device_info_unavailable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_device_ordinal' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_dlpack_owner_owner' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_dlpack_owner_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_dtype_info_computed' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_dtype_info_kind' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_dtype_info_min_exponent' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_dtype_info_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_dtype_info_precision' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_dtype_info_size' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_dtype_info_struct_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_generation_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_generation_op_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_generation_ops' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_ints_data' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_ints_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_listed_op_dtypes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_listed_op_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_counts_composite' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_counts_fallback' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_counts_fallback_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_counts_native' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_counts_struct_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_approximate' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_arg_count' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_backward' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_doc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_dtype_arg' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_elementwise' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_formula' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_forward' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_input_count' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_invokes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_legacy_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_output_count' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_signature' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_op_info_struct_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_param_default_value' size='32' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_param_mask' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_param_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_param_optional' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_param_origin' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_param_origin_index' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_param_shape_only' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_param_struct_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_param_type' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_scalar_as' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_scalar_dtype' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_tensor_byte_offset' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_tensor_data' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_tensor_device' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_tensor_dtype' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_tensor_rank' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_tensor_shape' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_tensor_strides' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_xpu_options_build_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_xpu_options_queue' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_xpu_options_struct_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='member_opmint_xpu_options_unavailable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_arg_as' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_arg_type' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_allocate' size='73' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_call_args' size='33' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_call_domain' size='49' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_call_dtype' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_call_generation' size='25' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_call_op' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_call_outputs' size='41' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_call_struct_size' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_close' size='65' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_copy' size='105' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_detach' size='49' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_error_text' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_generation_count' size='33' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_generations' size='25' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_launch' size='113' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_name' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_open' size='57' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_read' size='97' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_release' size='81' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_state' size='41' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_struct_size' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_synchronize' size='121' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_version' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_backend_write' size='89' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_allocate' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_black_list' size='57' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_fallback' size='77' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_force_composite' size='81' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_isa' size='49' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_log' size='41' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_parallel_for' size='33' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_release' size='25' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_struct_size' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_threads' size='73' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_trace' size='65' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_context_options_user' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_device_generation' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_device_info_memory_bytes' size='201' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_device_info_name' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_device_info_struct_size' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_device_info_unavailable' size='209' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_device_ordinal' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_dlpack_owner_owner' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_dlpack_owner_release' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_dtype_info_computed' size='33' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_dtype_info_kind' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_dtype_info_min_exponent' size='29' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_dtype_info_name' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_dtype_info_precision' size='25' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_dtype_info_size' size='21' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_dtype_info_struct_size' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_generation_name' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_generation_op_count' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_generation_ops' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_ints_data' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_ints_size' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_listed_op_dtypes' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_listed_op_op' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_counts_composite' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_counts_fallback' size='25' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_counts_fallback_bytes' size='33' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_counts_native' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_counts_struct_size' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_approximate' size='90' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_arg_count' size='53' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_backward' size='73' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_doc' size='33' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_dtype_arg' size='61' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_elementwise' size='89' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_formula' size='41' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_forward' size='65' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_input_count' size='49' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_invokes' size='81' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_legacy_name' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_name' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_output_count' size='57' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_signature' size='25' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_op_info_struct_size' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_param_default_value' size='33' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_param_mask' size='23' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_param_name' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_param_optional' size='21' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_param_origin' size='25' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_param_origin_index' size='29' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_param_shape_only' size='22' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_param_struct_size' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_param_type' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_scalar_as' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_scalar_dtype' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_tensor_byte_offset' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_tensor_data' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_tensor_device' size='25' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_tensor_dtype' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_tensor_rank' size='21' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_tensor_shape' size='41' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_tensor_strides' size='169' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_xpu_options_build_options' size='17' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_xpu_options_queue' size='9' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_xpu_options_struct_size' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='offset_opmint_xpu_options_unavailable' size='25' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_arg' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_arg_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_backend' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_backend_call' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_backend_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_context' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_context_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_device_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_dlpack_owner' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_dtype' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_dtype_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_dtype_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_dtype_set' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_fallback_policy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_generation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_ints' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_listed_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_op_counts' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_op_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_op_table' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_origin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_param' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_route' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_scalar' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_status' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_tensor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_opmint_xpu_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='public.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='840' id='48f7c5a5'>
      <subrange length='105' type-id='f0981eeb' id='459d184d'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='80' id='f0110942'>
      <subrange length='10' type-id='f0981eeb' id='487da03a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='904' id='d8607584'>
      <subrange length='113' type-id='f0981eeb' id='13c8f86c'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='88' id='ac0e5f9f'>
      <subrange length='11' type-id='f0981eeb' id='847bc017'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='968' id='1f0adb47'>
      <subrange length='121' type-id='f0981eeb' id='1ac2ab4f'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='96' id='ac151b64'>
      <subrange length='12' type-id='f0981eeb' id='84827bdc'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='104' id='f01347d9'>
      <subrange length='13' type-id='f0981eeb' id='487fded1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='112' id='f01a039e'>
      <subrange length='14' type-id='f0981eeb' id='48882d96'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='120' id='ec17bebb'>
      <subrange length='15' type-id='f0981eeb' id='8484ba73'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1352' id='d291af63'>
      <subrange length='169' type-id='f0981eeb' id='0e2141bb'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='128' id='ac1fa8c0'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='136' id='b01d7075'>
      <subrange length='17' type-id='f0981eeb' id='888ad0ed'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='144' id='affd1cca'>
      <subrange length='18' type-id='f0981eeb' id='489127f2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1536' id='7577a471'>
      <subrange length='192' type-id='f0981eeb' id='3fea28a9'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8' id='89feb1ec'>
      <subrange length='1' type-id='f0981eeb' id='52f813b4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1608' id='f13fe96a'>
      <subrange length='201' type-id='f0981eeb' id='5713e112'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1672' id='b1549f62'>
      <subrange length='209' type-id='f0981eeb' id='5700595a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='168' id='aa4d6a5a'>
      <subrange length='21' type-id='f0981eeb' id='01cc7eb2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='176' id='aa4fa8f1'>
      <subrange length='22' type-id='f0981eeb' id='41cf2209'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='184' id='66517c7c'>
      <subrange length='23' type-id='f0981eeb' id='fdd0f594'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='200' id='aa5664b6'>
      <subrange length='25' type-id='f0981eeb' id='41d5ddce'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='232' id='aa60f212'>
      <subrange length='29' type-id='f0981eeb' id='01b8f6fa'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='16' id='49f79167'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='24576' id='4dd580cf'>
      <subrange length='3072' type-id='f0981eeb' id='94e7cd47'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='264' id='12da2087'>
      <subrange length='33' type-id='f0981eeb' id='6a5934df'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='24' id='4df9d64a'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='328' id='32c6a1ac'>
      <subrange length='41' type-id='f0981eeb' id='cb834f44'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='392' id='f2db57a4'>
      <subrange length='49' type-id='f0981eeb' id='8b6f62cc'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='32' id='8e0573fd'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='424' id='649c548d'>
      <subrange length='53' type-id='f0981eeb' id='3c1a9f65'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='456' id='a4922bf1'>
      <subrange length='57' type-id='f0981eeb' id='3c11a509'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='40' id='4a08da88'>
      <subrange length='5' type-id='f0981eeb' id='53010e10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='488' id='1de7616e'>
      <subrange length='61' type-id='f0981eeb' id='b51728a6'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='520' id='5ddd38d2'>
      <subrange length='65' type-id='f0981eeb' id='b50e2e4a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='48' id='4a008bc3'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='584' id='8675aa9b'>
      <subrange length='73' type-id='f0981eeb' id='1ee2a653'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='616' id='c66b81ff'>
      <subrange length='77' type-id='f0981eeb' id='1ed818f7'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='56' id='4e02d0a6'>
      <subrange length='7' type-id='f0981eeb' id='16fc326e'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='648' id='a6622bc0'>
      <subrange length='81' type-id='f0981eeb' id='70147348'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='712' id='a64ea408'>
      <subrange length='89' type-id='f0981eeb' id='7027fb00'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='64' id='8e100159'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='720' id='57e524aa'>
      <subrange length='90' type-id='f0981eeb' id='21e71e12'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='776' id='17f18bdd'>
      <subrange length='97' type-id='f0981eeb' id='e1f38545'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='72' id='4a11d4e4'>
      <subrange length='9' type-id='f0981eeb' id='12e4273c'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <array-type-def dimensions='1' type-id='a0eb0f08' size-in-bits='128' id='a60463d4'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <enum-decl name='opmint_arg_type' id='2675e451'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='OPMINT_ARG_DEFAULT' value='0'/>
      <enumerator name='OPMINT_ARG_TENSOR' value='1'/>
      <enumerator name='OPMINT_ARG_BOOL' value='2'/>
      <enumerator name='OPMINT_ARG_INT' value='3'/>
      <enumerator name='OPMINT_ARG_FLOAT' value='4'/>
      <enumerator name='OPMINT_ARG_INTS' value='5'/>
      <enumerator name='OPMINT_ARG_SCALAR' value='6'/>
      <enumerator name='OPMINT_ARG_DTYPE' value='7'/>
    </enum-decl>
    <enum-decl name='opmint_dtype_kind' id='0199365f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='OPMINT_KIND_NONE' value='0'/>
      <enumerator name='OPMINT_KIND_BOOL' value='1'/>
      <enumerator name='OPMINT_KIND_SIGNED' value='2'/>
      <enumerator name='OPMINT_KIND_UNSIGNED' value='3'/>
      <enumerator name='OPMINT_KIND_FLOAT' value='4'/>
      <enumerator name='OPMINT_KIND_COMPLEX' value='5'/>
    </enum-decl>
    <enum-decl name='opmint_fallback_policy' id='272ec03d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='OPMINT_FALLBACK_DEFAULT' value='0'/>
      <enumerator name='OPMINT_FALLBACK_ALLOW' value='1'/>
      <enumerator name='OPMINT_FALLBACK_FORBID' value='2'/>
    </enum-decl>
    <enum-decl name='opmint_origin' id='03c3afa2'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='OPMINT_ORIGIN_NONE' value='0'/>
      <enumerator name='OPMINT_ORIGIN_ARG' value='1'/>
      <enumerator name='OPMINT_ORIGIN_OUTPUT' value='2'/>
      <enumerator name='OPMINT_ORIGIN_ARG_GRADIENT' value='3'/>
      <enumerator name='OPMINT_ORIGIN_OUTPUT_GRADIENT' value='4'/>
    </enum-decl>
    <enum-decl name='opmint_route' id='039c47ed'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='OPMINT_ROUTE_NATIVE' value='0'/>
      <enumerator name='OPMINT_ROUTE_COMPOSITE' value='1'/>
      <enumerator name='OPMINT_ROUTE_FALLBACK' value='2'/>
      <enumerator name='OPMINT_ROUTE_NONE' value='3'/>
    </enum-decl>
    <enum-decl name='opmint_status' id='4ec80b02'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='OPMINT_OK' value='0'/>
      <enumerator name='OPMINT_INVALID_ARGUMENT' value='1'/>
      <enumerator name='OPMINT_NOT_FOUND' value='2'/>
      <enumerator name='OPMINT_NO_KERNEL' value='3'/>
      <enumerator name='OPMINT_OUT_OF_MEMORY' value='4'/>
      <enumerator name='OPMINT_DEVICE_ERROR' value='5'/>
      <enumerator name='OPMINT_IO_ERROR' value='6'/>
    </enum-decl>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <array-type-def dimensions='1' type-id='9da381c4' size-in-bits='1024' id='0a5bb98a'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='opmint_arg' size-in-bits='256' is-struct='yes' visibility='default' id='7df12369'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='type' type-id='10ae45ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='as' type-id='ac5ab595' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_backend' size-in-bits='1024' is-struct='yes' visibility='default' id='5bcc07a9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='version' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='generations' type-id='2486c900' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='generation_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='state' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='detach' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='open' type-id='abcf6e0e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='close' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='allocate' type-id='160c9e80' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='release' type-id='debb4ee8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='write' type-id='b150f8b8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='read' type-id='b150f8b8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='copy' type-id='27ba87e2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='launch' type-id='69d97a0c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='synchronize' type-id='be42f298' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_backend_call' size-in-bits='448' is-struct='yes' visibility='default' id='78b59106'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='op' type-id='fb47847e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='dtype' type-id='b2b33920' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='generation' type-id='2486c900' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='args' type-id='e26e3186' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='outputs' type-id='5b73af68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='domain' type-id='3dc0edfd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_backend_error' size-in-bits='24576' is-struct='yes' visibility='default' id='c8a67c84'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='text' type-id='4dd580cf' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_context_options' size-in-bits='704' is-struct='yes' visibility='default' id='d6da21b3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='allocate' type-id='71b26e6e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='release' type-id='debb4ee8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='parallel_for' type-id='21094ba1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='log' type-id='8102f025' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='isa' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='black_list' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='trace' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='threads' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='fallback' type-id='b11361a1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='force_composite' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_device' size-in-bits='128' is-struct='yes' visibility='default' id='06d49e91'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='generation' type-id='2486c900' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='ordinal' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_device_info' size-in-bits='1728' is-struct='yes' visibility='default' id='cb05d9d2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='7577a471' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='memory_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='unavailable' type-id='0c0c197b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_dlpack_owner' size-in-bits='128' is-struct='yes' visibility='default' id='3cdc74f6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='release' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='owner' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_dtype_info' size-in-bits='320' is-struct='yes' visibility='default' id='49ed53ce'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kind' type-id='de2c7b9b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='size' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='precision' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='min_exponent' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='computed' type-id='b2b33920' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_generation' size-in-bits='192' is-struct='yes' visibility='default' id='8b9781b9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='ops' type-id='b863a029' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='op_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_ints' size-in-bits='128' is-struct='yes' visibility='default' id='a4252845'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='505bed1a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_listed_op' size-in-bits='128' is-struct='yes' visibility='default' id='54657558'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='op' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='dtypes' type-id='0c0c197b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_op_counts' size-in-bits='320' is-struct='yes' visibility='default' id='23e16e51'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='native' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='composite' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fallback' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='fallback_bytes' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_op_info' size-in-bits='768' is-struct='yes' visibility='default' id='c637d619'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='legacy_name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='signature' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='doc' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='formula' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='input_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='arg_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='output_count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='dtype_arg' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='forward' type-id='1ec6b7b3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='backward' type-id='1ec6b7b3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='invokes' type-id='1ec6b7b3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='elementwise' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='712'>
        <var-decl name='approximate' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_param' size-in-bits='512' is-struct='yes' visibility='default' id='3bdeecf8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='10ae45ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='optional' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='168'>
        <var-decl name='shape_only' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='176'>
        <var-decl name='mask' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='origin' type-id='e6f885a6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='origin_index' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='default_value' type-id='5d144a78' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_scalar' size-in-bits='192' is-struct='yes' visibility='default' id='73d8b517'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='dtype' type-id='b2b33920' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='as' type-id='ac5ab596' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_tensor' size-in-bits='2368' is-struct='yes' visibility='default' id='17b3fa12'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='byte_offset' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='dtype' type-id='b2b33920' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='rank' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='device' type-id='fcb562d6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='shape' type-id='0a5bb98a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='strides' type-id='0a5bb98a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='opmint_xpu_options' size-in-bits='256' is-struct='yes' visibility='default' id='bb2be9bb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='queue' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='build_options' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='unavailable' type-id='0c0c197b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='opmint_arg' type-id='7df12369' id='5d144a78'/>
    <typedef-decl name='opmint_arg_type' type-id='2675e451' id='10ae45ed'/>
    <typedef-decl name='opmint_backend' type-id='5bcc07a9' id='9f647a44'/>
    <typedef-decl name='opmint_backend_call' type-id='78b59106' id='86f3dd45'/>
    <typedef-decl name='opmint_backend_error' type-id='c8a67c84' id='db03e225'/>
    <typedef-decl name='opmint_context' type-id='1b6d2582' id='7ecda19f'/>
    <typedef-decl name='opmint_context_options' type-id='d6da21b3' id='2fc745de'/>
    <typedef-decl name='opmint_device' type-id='06d49e91' id='fcb562d6'/>
    <typedef-decl name='opmint_device_info' type-id='cb05d9d2' id='a51d6def'/>
    <typedef-decl name='opmint_dlpack_owner' type-id='3cdc74f6' id='291ed1f9'/>
    <typedef-decl name='opmint_dtype' type-id='3ff5601b' id='b2b33920'/>
    <typedef-decl name='opmint_dtype_info' type-id='49ed53ce' id='67300f5d'/>
    <typedef-decl name='opmint_dtype_kind' type-id='0199365f' id='de2c7b9b'/>
    <typedef-decl name='opmint_dtype_set' type-id='9c313c2d' id='0c0c197b'/>
    <typedef-decl name='opmint_fallback_policy' type-id='272ec03d' id='b11361a1'/>
    <typedef-decl name='opmint_generation' type-id='8b9781b9' id='426e30da'/>
    <typedef-decl name='opmint_ints' type-id='a4252845' id='09929782'/>
    <typedef-decl name='opmint_listed_op' type-id='54657558' id='e30c31c9'/>
    <typedef-decl name='opmint_op' type-id='9d554744' id='fe17685b'/>
    <typedef-decl name='opmint_op_counts' type-id='23e16e51' id='ba640900'/>
    <typedef-decl name='opmint_op_info' type-id='c637d619' id='4fb68430'/>
    <typedef-decl name='opmint_op_table' type-id='a21020db' id='f30b1460'/>
    <typedef-decl name='opmint_origin' type-id='03c3afa2' id='e6f885a6'/>
    <typedef-decl name='opmint_param' type-id='3bdeecf8' id='370a6abd'/>
    <typedef-decl name='opmint_route' type-id='039c47ed' id='6c8c1d01'/>
    <typedef-decl name='opmint_scalar' type-id='73d8b517' id='58327ff0'/>
    <typedef-decl name='opmint_status' type-id='4ec80b02' id='f3c2fee6'/>
    <typedef-decl name='opmint_task' type-id='1ed1e4cd' id='0589fe89'/>
    <typedef-decl name='opmint_tensor' type-id='17b3fa12' id='8c8facd5'/>
    <typedef-decl name='opmint_xpu_options' type-id='bb2be9bb' id='ed2e91da'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <union-decl name='__anonymous_union__' size-in-bits='192' is-anonymous='yes' visibility='default' id='ac5ab595'>
      <data-member access='public'>
        <var-decl name='tensor' type-id='3dc0edfd' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='boolean' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='integer' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='real' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='ints' type-id='09929782' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='scalar' type-id='58327ff0' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='dtype' type-id='b2b33920' visibility='default'/>
      </data-member>
    </union-decl>
    <union-decl name='__anonymous_union__1' size-in-bits='128' is-anonymous='yes' visibility='default' id='ac5ab596'>
      <data-member access='public'>
        <var-decl name='int64' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='uint64' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='float64' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='complex128' type-id='a60463d4' visibility='default'/>
      </data-member>
    </union-decl>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <pointer-type-def type-id='4572a18f' size-in-bits='64' id='3cfca5d7'/>
    <pointer-type-def type-id='3cfca5d7' size-in-bits='64' id='feb94d47'/>
    <pointer-type-def type-id='9089c088' size-in-bits='64' id='2e154b9e'/>
    <pointer-type-def type-id='2e154b9e' size-in-bits='64' id='3f862c5c'/>
    <pointer-type-def type-id='fcabb533' size-in-bits='64' id='4c1cf85f'/>
    <pointer-type-def type-id='c894953d' size-in-bits='64' id='d8e6b335'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='9089c088' const='yes' id='bece8769'/>
    <pointer-type-def type-id='bece8769' size-in-bits='64' id='a21eee79'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <pointer-type-def type-id='403dbc71' size-in-bits='64' id='e5f872ed'/>
    <pointer-type-def type-id='c6a4b84d' size-in-bits='64' id='7ee71b91'/>
    <pointer-type-def type-id='06b160fe' size-in-bits='64' id='b6fb0e90'/>
    <qualified-type-def type-id='9da381c4' const='yes' id='f07b7694'/>
    <pointer-type-def type-id='f07b7694' size-in-bits='64' id='505bed1a'/>
    <qualified-type-def type-id='5d144a78' const='yes' id='49879408'/>
    <pointer-type-def type-id='49879408' size-in-bits='64' id='e26e3186'/>
    <qualified-type-def type-id='9f647a44' const='yes' id='eb7cd4f4'/>
    <pointer-type-def type-id='eb7cd4f4' size-in-bits='64' id='9383197a'/>
    <pointer-type-def type-id='5b5b709d' size-in-bits='64' id='762513f1'/>
    <qualified-type-def type-id='86f3dd45' const='yes' id='9b774475'/>
    <pointer-type-def type-id='9b774475' size-in-bits='64' id='1bc0a18d'/>
    <qualified-type-def type-id='7ecda19f' const='yes' id='3061e56f'/>
    <pointer-type-def type-id='3061e56f' size-in-bits='64' id='6f1beb9f'/>
    <qualified-type-def type-id='2fc745de' const='yes' id='cd621a6e'/>
    <pointer-type-def type-id='cd621a6e' size-in-bits='64' id='956f590c'/>
    <qualified-type-def type-id='a51d6def' const='yes' id='2df2199f'/>
    <pointer-type-def type-id='2df2199f' size-in-bits='64' id='091e77ef'/>
    <pointer-type-def type-id='091e77ef' size-in-bits='64' id='1ff68b1f'/>
    <qualified-type-def type-id='67300f5d' const='yes' id='db102bad'/>
    <pointer-type-def type-id='db102bad' size-in-bits='64' id='61748585'/>
    <pointer-type-def type-id='8b19a4e1' size-in-bits='64' id='38d5ec9d'/>
    <qualified-type-def type-id='426e30da' const='yes' id='66ffb32a'/>
    <pointer-type-def type-id='66ffb32a' size-in-bits='64' id='2486c900'/>
    <pointer-type-def type-id='fafadce1' size-in-bits='64' id='12fca5ad'/>
    <qualified-type-def type-id='e30c31c9' const='yes' id='30d8dcf9'/>
    <pointer-type-def type-id='30d8dcf9' size-in-bits='64' id='b863a029'/>
    <qualified-type-def type-id='fe17685b' const='yes' id='6b30c54b'/>
    <pointer-type-def type-id='6b30c54b' size-in-bits='64' id='1ec6b7b3'/>
    <pointer-type-def type-id='ebd57e95' size-in-bits='64' id='81997ca9'/>
    <pointer-type-def type-id='f65842ee' size-in-bits='64' id='86702318'/>
    <qualified-type-def type-id='4fb68430' const='yes' id='f646b060'/>
    <pointer-type-def type-id='f646b060' size-in-bits='64' id='fb47847e'/>
    <pointer-type-def type-id='9dc30187' size-in-bits='64' id='938fd78b'/>
    <qualified-type-def type-id='f30b1460' const='yes' id='bb881350'/>
    <pointer-type-def type-id='bb881350' size-in-bits='64' id='b136a90e'/>
    <pointer-type-def type-id='dc2d98f1' size-in-bits='64' id='87e6b3d5'/>
    <qualified-type-def type-id='370a6abd' const='yes' id='1285482d'/>
    <pointer-type-def type-id='1285482d' size-in-bits='64' id='2ed06305'/>
    <pointer-type-def type-id='b13268a7' size-in-bits='64' id='67ab947b'/>
    <qualified-type-def type-id='8c8facd5' const='yes' id='0a334c05'/>
    <pointer-type-def type-id='0a334c05' size-in-bits='64' id='3dc0edfd'/>
    <qualified-type-def type-id='3dc0edfd' const='yes' id='8502d3d2'/>
    <pointer-type-def type-id='8502d3d2' size-in-bits='64' id='5b73af68'/>
    <qualified-type-def type-id='ed2e91da' const='yes' id='2a2e37ea'/>
    <pointer-type-def type-id='2a2e37ea' size-in-bits='64' id='26c1c340'/>
    <pointer-type-def type-id='5d144a78' size-in-bits='64' id='50043701'/>
    <pointer-type-def type-id='10ae45ed' size-in-bits='64' id='60ebb460'/>
    <pointer-type-def type-id='9f647a44' size-in-bits='64' id='7abb04c1'/>
    <pointer-type-def type-id='86f3dd45' size-in-bits='64' id='33f11cec'/>
    <pointer-type-def type-id='db03e225' size-in-bits='64' id='5e1681d2'/>
    <pointer-type-def type-id='7ecda19f' size-in-bits='64' id='c99b0f30'/>
    <pointer-type-def type-id='c99b0f30' size-in-bits='64' id='7918c5ee'/>
    <pointer-type-def type-id='2fc745de' size-in-bits='64' id='4af825a3'/>
    <pointer-type-def type-id='fcb562d6' size-in-bits='64' id='d89b6669'/>
    <pointer-type-def type-id='a51d6def' size-in-bits='64' id='3742ed60'/>
    <pointer-type-def type-id='291ed1f9' size-in-bits='64' id='b48d3c7c'/>
    <pointer-type-def type-id='b2b33920' size-in-bits='64' id='13adfdf5'/>
    <pointer-type-def type-id='67300f5d' size-in-bits='64' id='623bcd14'/>
    <pointer-type-def type-id='de2c7b9b' size-in-bits='64' id='84813da6'/>
    <pointer-type-def type-id='0c0c197b' size-in-bits='64' id='b7ebd47c'/>
    <pointer-type-def type-id='b11361a1' size-in-bits='64' id='c80638ea'/>
    <pointer-type-def type-id='426e30da' size-in-bits='64' id='15e17ac1'/>
    <pointer-type-def type-id='09929782' size-in-bits='64' id='a1bc6955'/>
    <pointer-type-def type-id='e30c31c9' size-in-bits='64' id='9b7a9bfe'/>
    <pointer-type-def type-id='fe17685b' size-in-bits='64' id='480b18d2'/>
    <pointer-type-def type-id='ba640900' size-in-bits='64' id='cec2ae49'/>
    <pointer-type-def type-id='4fb68430' size-in-bits='64' id='7cc99e21'/>
    <pointer-type-def type-id='f30b1460' size-in-bits='64' id='3eed0f2b'/>
    <pointer-type-def type-id='e6f885a6' size-in-bits='64' id='5639a915'/>
    <pointer-type-def type-id='370a6abd' size-in-bits='64' id='f750ebce'/>
    <pointer-type-def type-id='6c8c1d01' size-in-bits='64' id='15cabb3e'/>
    <pointer-type-def type-id='58327ff0' size-in-bits='64' id='764327ef'/>
    <pointer-type-def type-id='f3c2fee6' size-in-bits='64' id='1c28ec1d'/>
    <pointer-type-def type-id='8c8facd5' size-in-bits='64' id='de497fc0'/>
    <qualified-type-def type-id='de497fc0' const='yes' id='2d580393'/>
    <pointer-type-def type-id='2d580393' size-in-bits='64' id='1a8ddc3b'/>
    <pointer-type-def type-id='ed2e91da' size-in-bits='64' id='162cdc8b'/>
    <pointer-type-def type-id='11929a9d' size-in-bits='64' id='18a879c9'/>
    <pointer-type-def type-id='3fd055a5' size-in-bits='64' id='88160cf1'/>
    <pointer-type-def type-id='5113b296' size-in-bits='64' id='70487b28'/>
    <pointer-type-def type-id='50efd115' size-in-bits='64' id='501734f9'/>
    <pointer-type-def type-id='8b5769da' size-in-bits='64' id='b855f54c'/>
    <pointer-type-def type-id='6beac647' size-in-bits='64' id='903e035b'/>
    <pointer-type-def type-id='4f1c79cd' size-in-bits='64' id='7af1f679'/>
    <pointer-type-def type-id='97bc291a' size-in-bits='64' id='e40aa9a4'/>
    <pointer-type-def type-id='2af19397' size-in-bits='64' id='b20ab07b'/>
    <pointer-type-def type-id='d9827a74' size-in-bits='64' id='a1c3ea36'/>
    <pointer-type-def type-id='25dbbc9c' size-in-bits='64' id='a32eea9e'/>
    <pointer-type-def type-id='9ef92eaa' size-in-bits='64' id='94219c34'/>
    <pointer-type-def type-id='019067b5' size-in-bits='64' id='daf1c9e1'/>
    <pointer-type-def type-id='df5ecb75' size-in-bits='64' id='e74ef259'/>
    <pointer-type-def type-id='6f7dc09a' size-in-bits='64' id='c75a284c'/>
    <pointer-type-def type-id='d551f829' size-in-bits='64' id='54d5f76d'/>
    <pointer-type-def type-id='0dca9164' size-in-bits='64' id='b6b08746'/>
    <pointer-type-def type-id='44bf20d5' size-in-bits='64' id='aa8212f9'/>
    <pointer-type-def type-id='73a975d1' size-in-bits='64' id='481839cd'/>
    <pointer-type-def type-id='11b4283f' size-in-bits='64' id='d6cb713b'/>
    <pointer-type-def type-id='8959096d' size-in-bits='64' id='efba1279'/>
    <pointer-type-def type-id='a4924380' size-in-bits='64' id='e02cd232'/>
    <pointer-type-def type-id='8122714b' size-in-bits='64' id='a56af3f7'/>
    <pointer-type-def type-id='edf3b6ab' size-in-bits='64' id='17a5158f'/>
    <pointer-type-def type-id='61b5f283' size-in-bits='64' id='3a32580f'/>
    <pointer-type-def type-id='c3b99e34' size-in-bits='64' id='965d510e'/>
    <pointer-type-def type-id='f802c3f7' size-in-bits='64' id='33de7373'/>
    <pointer-type-def type-id='72857c58' size-in-bits='64' id='918bf6b2'/>
    <pointer-type-def type-id='09c87633' size-in-bits='64' id='5b360b9f'/>
    <pointer-type-def type-id='7b55b887' size-in-bits='64' id='19061c3b'/>
    <pointer-type-def type-id='dd3bfbff' size-in-bits='64' id='8825d653'/>
    <pointer-type-def type-id='9b9e9ae7' size-in-bits='64' id='cb525043'/>
    <pointer-type-def type-id='ad94f0ea' size-in-bits='64' id='4b6d3b5c'/>
    <pointer-type-def type-id='534cd38b' size-in-bits='64' id='b3eab4ff'/>
    <pointer-type-def type-id='831d0d37' size-in-bits='64' id='c713f923'/>
    <pointer-type-def type-id='05708923' size-in-bits='64' id='f0af4517'/>
    <pointer-type-def type-id='ed234a96' size-in-bits='64' id='030ebf30'/>
    <pointer-type-def type-id='a3e64d91' size-in-bits='64' id='6267c885'/>
    <pointer-type-def type-id='8a9358af' size-in-bits='64' id='ed0cd02b'/>
    <pointer-type-def type-id='03a77b33' size-in-bits='64' id='5412a40f'/>
    <pointer-type-def type-id='5c28b463' size-in-bits='64' id='11c6d72f'/>
    <pointer-type-def type-id='5429a13d' size-in-bits='64' id='aebba309'/>
    <pointer-type-def type-id='80087160' size-in-bits='64' id='cf2b0532'/>
    <pointer-type-def type-id='3522ffca' size-in-bits='64' id='7291001c'/>
    <pointer-type-def type-id='12d2a8f4' size-in-bits='64' id='fbf7a876'/>
    <pointer-type-def type-id='da65e0ec' size-in-bits='64' id='de92d4ee'/>
    <pointer-type-def type-id='76a71c34' size-in-bits='64' id='1dede7be'/>
    <pointer-type-def type-id='56c9ad8a' size-in-bits='64' id='69d97a0c'/>
    <pointer-type-def type-id='b4ab1686' size-in-bits='64' id='be42f298'/>
    <pointer-type-def type-id='06da38be' size-in-bits='64' id='b8772508'/>
    <pointer-type-def type-id='dd9c232c' size-in-bits='64' id='abcf6e0e'/>
    <pointer-type-def type-id='bd3dacb4' size-in-bits='64' id='c4db499e'/>
    <pointer-type-def type-id='01434516' size-in-bits='64' id='160c9e80'/>
    <pointer-type-def type-id='f339c9d6' size-in-bits='64' id='b150f8b8'/>
    <pointer-type-def type-id='66e7d908' size-in-bits='64' id='27ba87e2'/>
    <pointer-type-def type-id='c8ae3cd2' size-in-bits='64' id='d9d1233c'/>
    <pointer-type-def type-id='80956d8d' size-in-bits='64' id='27619aa1'/>
    <pointer-type-def type-id='a3157c56' size-in-bits='64' id='2a3cc860'/>
    <pointer-type-def type-id='c5c76c9c' size-in-bits='64' id='b7f9d8e6'/>
    <pointer-type-def type-id='fda39aa9' size-in-bits='64' id='8102f025'/>
    <pointer-type-def type-id='2922fb19' size-in-bits='64' id='1ed1e4cd'/>
    <pointer-type-def type-id='2cbe96ed' size-in-bits='64' id='21094ba1'/>
    <pointer-type-def type-id='c039af2e' size-in-bits='64' id='debb4ee8'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='372c10fc' size-in-bits='64' id='71b26e6e'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <class-decl name='DLManagedTensor' is-struct='yes' visibility='default' is-declaration-only='yes' id='4572a18f'/>
    <class-decl name='DLManagedTensorVersioned' is-struct='yes' visibility='default' is-declaration-only='yes' id='9089c088'/>
    <class-decl name='opmint_context' is-struct='yes' visibility='default' is-declaration-only='yes' id='1b6d2582'/>
    <class-decl name='opmint_op' is-struct='yes' visibility='default' is-declaration-only='yes' id='9d554744'/>
    <class-decl name='opmint_op_table' is-struct='yes' visibility='default' is-declaration-only='yes' id='a21020db'/>
    <type-decl name='void' id='48b5725f'/>
    <var-decl name='function_opmint_abs' type-id='cb525043' mangled-name='function_opmint_abs' visibility='default' elf-symbol-id='function_opmint_abs'/>
    <var-decl name='function_opmint_abs_double_grad' type-id='918bf6b2' mangled-name='function_opmint_abs_double_grad' visibility='default' elf-symbol-id='function_opmint_abs_double_grad'/>
    <var-decl name='function_opmint_abs_grad' type-id='5b360b9f' mangled-name='function_opmint_abs_grad' visibility='default' elf-symbol-id='function_opmint_abs_grad'/>
    <var-decl name='function_opmint_abs_triple_grad' type-id='17a5158f' mangled-name='function_opmint_abs_triple_grad' visibility='default' elf-symbol-id='function_opmint_abs_triple_grad'/>
    <var-decl name='function_opmint_add' type-id='5b360b9f' mangled-name='function_opmint_add' visibility='default' elf-symbol-id='function_opmint_add'/>
    <var-decl name='function_opmint_add_double_grad' type-id='3a32580f' mangled-name='function_opmint_add_double_grad' visibility='default' elf-symbol-id='function_opmint_add_double_grad'/>
    <var-decl name='function_opmint_add_grad' type-id='918bf6b2' mangled-name='function_opmint_add_grad' visibility='default' elf-symbol-id='function_opmint_add_grad'/>
    <var-decl name='function_opmint_add_triple_grad' type-id='918bf6b2' mangled-name='function_opmint_add_triple_grad' visibility='default' elf-symbol-id='function_opmint_add_triple_grad'/>
    <var-decl name='function_opmint_all' type-id='c713f923' mangled-name='function_opmint_all' visibility='default' elf-symbol-id='function_opmint_all'/>
    <var-decl name='function_opmint_all_raw' type-id='b3eab4ff' mangled-name='function_opmint_all_raw' visibility='default' elf-symbol-id='function_opmint_all_raw'/>
    <var-decl name='function_opmint_any' type-id='c713f923' mangled-name='function_opmint_any' visibility='default' elf-symbol-id='function_opmint_any'/>
    <var-decl name='function_opmint_assign' type-id='cb525043' mangled-name='function_opmint_assign' visibility='default' elf-symbol-id='function_opmint_assign'/>
    <var-decl name='function_opmint_assign_grad' type-id='cb525043' mangled-name='function_opmint_assign_grad' visibility='default' elf-symbol-id='function_opmint_assign_grad'/>
    <var-decl name='function_opmint_attach_backend' type-id='481839cd' mangled-name='function_opmint_attach_backend' visibility='default' elf-symbol-id='function_opmint_attach_backend'/>
    <var-decl name='function_opmint_attach_ops' type-id='efba1279' mangled-name='function_opmint_attach_ops' visibility='default' elf-symbol-id='function_opmint_attach_ops'/>
    <var-decl name='function_opmint_call' type-id='d6cb713b' mangled-name='function_opmint_call' visibility='default' elf-symbol-id='function_opmint_call'/>
    <var-decl name='function_opmint_cast' type-id='4b6d3b5c' mangled-name='function_opmint_cast' visibility='default' elf-symbol-id='function_opmint_cast'/>
    <var-decl name='function_opmint_cast_grad' type-id='5b360b9f' mangled-name='function_opmint_cast_grad' visibility='default' elf-symbol-id='function_opmint_cast_grad'/>
    <var-decl name='function_opmint_context_create' type-id='e74ef259' mangled-name='function_opmint_context_create' visibility='default' elf-symbol-id='function_opmint_context_create'/>
    <var-decl name='function_opmint_context_destroy' type-id='27619aa1' mangled-name='function_opmint_context_destroy' visibility='default' elf-symbol-id='function_opmint_context_destroy'/>
    <var-decl name='function_opmint_context_isa' type-id='7ee71b91' mangled-name='function_opmint_context_isa' visibility='default' elf-symbol-id='function_opmint_context_isa'/>
    <var-decl name='function_opmint_context_set_fallback' type-id='fbf7a876' mangled-name='function_opmint_context_set_fallback' visibility='default' elf-symbol-id='function_opmint_context_set_fallback'/>
    <var-decl name='function_opmint_context_set_threads' type-id='aebba309' mangled-name='function_opmint_context_set_threads' visibility='default' elf-symbol-id='function_opmint_context_set_threads'/>
    <var-decl name='function_opmint_context_threads' type-id='18a879c9' mangled-name='function_opmint_context_threads' visibility='default' elf-symbol-id='function_opmint_context_threads'/>
    <var-decl name='function_opmint_cos' type-id='cb525043' mangled-name='function_opmint_cos' visibility='default' elf-symbol-id='function_opmint_cos'/>
    <var-decl name='function_opmint_cos_double_grad' type-id='918bf6b2' mangled-name='function_opmint_cos_double_grad' visibility='default' elf-symbol-id='function_opmint_cos_double_grad'/>
    <var-decl name='function_opmint_cos_grad' type-id='5b360b9f' mangled-name='function_opmint_cos_grad' visibility='default' elf-symbol-id='function_opmint_cos_grad'/>
    <var-decl name='function_opmint_cos_triple_grad' type-id='17a5158f' mangled-name='function_opmint_cos_triple_grad' visibility='default' elf-symbol-id='function_opmint_cos_triple_grad'/>
    <var-decl name='function_opmint_count_calls' type-id='daf1c9e1' mangled-name='function_opmint_count_calls' visibility='default' elf-symbol-id='function_opmint_count_calls'/>
    <var-decl name='function_opmint_describe_dtype' type-id='38d5ec9d' mangled-name='function_opmint_describe_dtype' visibility='default' elf-symbol-id='function_opmint_describe_dtype'/>
    <var-decl name='function_opmint_describe_op' type-id='938fd78b' mangled-name='function_opmint_describe_op' visibility='default' elf-symbol-id='function_opmint_describe_op'/>
    <var-decl name='function_opmint_divide' type-id='5b360b9f' mangled-name='function_opmint_divide' visibility='default' elf-symbol-id='function_opmint_divide'/>
    <var-decl name='function_opmint_divide_double_grad' type-id='17a5158f' mangled-name='function_opmint_divide_double_grad' visibility='default' elf-symbol-id='function_opmint_divide_double_grad'/>
    <var-decl name='function_opmint_divide_grad' type-id='965d510e' mangled-name='function_opmint_divide_grad' visibility='default' elf-symbol-id='function_opmint_divide_grad'/>
    <var-decl name='function_opmint_equal' type-id='5b360b9f' mangled-name='function_opmint_equal' visibility='default' elf-symbol-id='function_opmint_equal'/>
    <var-decl name='function_opmint_exp' type-id='cb525043' mangled-name='function_opmint_exp' visibility='default' elf-symbol-id='function_opmint_exp'/>
    <var-decl name='function_opmint_exp_double_grad' type-id='918bf6b2' mangled-name='function_opmint_exp_double_grad' visibility='default' elf-symbol-id='function_opmint_exp_double_grad'/>
    <var-decl name='function_opmint_exp_grad' type-id='5b360b9f' mangled-name='function_opmint_exp_grad' visibility='default' elf-symbol-id='function_opmint_exp_grad'/>
    <var-decl name='function_opmint_expand' type-id='f0af4517' mangled-name='function_opmint_expand' visibility='default' elf-symbol-id='function_opmint_expand'/>
    <var-decl name='function_opmint_expand_as' type-id='8825d653' mangled-name='function_opmint_expand_as' visibility='default' elf-symbol-id='function_opmint_expand_as'/>
    <var-decl name='function_opmint_expand_as_grad' type-id='8825d653' mangled-name='function_opmint_expand_as_grad' visibility='default' elf-symbol-id='function_opmint_expand_as_grad'/>
    <var-decl name='function_opmint_expand_double_grad' type-id='f0af4517' mangled-name='function_opmint_expand_double_grad' visibility='default' elf-symbol-id='function_opmint_expand_double_grad'/>
    <var-decl name='function_opmint_expand_grad' type-id='8825d653' mangled-name='function_opmint_expand_grad' visibility='default' elf-symbol-id='function_opmint_expand_grad'/>
    <var-decl name='function_opmint_explain' type-id='903e035b' mangled-name='function_opmint_explain' visibility='default' elf-symbol-id='function_opmint_explain'/>
    <var-decl name='function_opmint_find_device' type-id='94219c34' mangled-name='function_opmint_find_device' visibility='default' elf-symbol-id='function_opmint_find_device'/>
    <var-decl name='function_opmint_find_dtype' type-id='70487b28' mangled-name='function_opmint_find_dtype' visibility='default' elf-symbol-id='function_opmint_find_dtype'/>
    <var-decl name='function_opmint_find_op' type-id='81997ca9' mangled-name='function_opmint_find_op' visibility='default' elf-symbol-id='function_opmint_find_op'/>
    <var-decl name='function_opmint_from_dlpack' type-id='a32eea9e' mangled-name='function_opmint_from_dlpack' visibility='default' elf-symbol-id='function_opmint_from_dlpack'/>
    <var-decl name='function_opmint_from_dltensor' type-id='b8772508' mangled-name='function_opmint_from_dltensor' visibility='default' elf-symbol-id='function_opmint_from_dltensor'/>
    <var-decl name='function_opmint_full' type-id='de92d4ee' mangled-name='function_opmint_full' visibility='default' elf-symbol-id='function_opmint_full'/>
    <var-decl name='function_opmint_gelu' type-id='cb525043' mangled-name='function_opmint_gelu' visibility='default' elf-symbol-id='function_opmint_gelu'/>
    <var-decl name='function_opmint_gelu_double_grad' type-id='918bf6b2' mangled-name='function_opmint_gelu_double_grad' visibility='default' elf-symbol-id='function_opmint_gelu_double_grad'/>
    <var-decl name='function_opmint_gelu_grad' type-id='5b360b9f' mangled-name='function_opmint_gelu_grad' visibility='default' elf-symbol-id='function_opmint_gelu_grad'/>
    <var-decl name='function_opmint_gelu_triple_grad' type-id='17a5158f' mangled-name='function_opmint_gelu_triple_grad' visibility='default' elf-symbol-id='function_opmint_gelu_triple_grad'/>
    <var-decl name='function_opmint_generation_at' type-id='12fca5ad' mangled-name='function_opmint_generation_at' visibility='default' elf-symbol-id='function_opmint_generation_at'/>
    <var-decl name='function_opmint_generation_name' type-id='b6fb0e90' mangled-name='function_opmint_generation_name' visibility='default' elf-symbol-id='function_opmint_generation_name'/>
    <var-decl name='function_opmint_greater_equal' type-id='5b360b9f' mangled-name='function_opmint_greater_equal' visibility='default' elf-symbol-id='function_opmint_greater_equal'/>
    <var-decl name='function_opmint_greater_than' type-id='5b360b9f' mangled-name='function_opmint_greater_than' visibility='default' elf-symbol-id='function_opmint_greater_than'/>
    <var-decl name='function_opmint_infer' type-id='c75a284c' mangled-name='function_opmint_infer' visibility='default' elf-symbol-id='function_opmint_infer'/>
    <var-decl name='function_opmint_isfinite' type-id='cb525043' mangled-name='function_opmint_isfinite' visibility='default' elf-symbol-id='function_opmint_isfinite'/>
    <var-decl name='function_opmint_isinf' type-id='cb525043' mangled-name='function_opmint_isinf' visibility='default' elf-symbol-id='function_opmint_isinf'/>
    <var-decl name='function_opmint_isnan' type-id='cb525043' mangled-name='function_opmint_isnan' visibility='default' elf-symbol-id='function_opmint_isnan'/>
    <var-decl name='function_opmint_last_error' type-id='e5f872ed' mangled-name='function_opmint_last_error' visibility='default' elf-symbol-id='function_opmint_last_error'/>
    <var-decl name='function_opmint_less_equal' type-id='5b360b9f' mangled-name='function_opmint_less_equal' visibility='default' elf-symbol-id='function_opmint_less_equal'/>
    <var-decl name='function_opmint_less_than' type-id='5b360b9f' mangled-name='function_opmint_less_than' visibility='default' elf-symbol-id='function_opmint_less_than'/>
    <var-decl name='function_opmint_load_plugin' type-id='aa8212f9' mangled-name='function_opmint_load_plugin' visibility='default' elf-symbol-id='function_opmint_load_plugin'/>
    <var-decl name='function_opmint_log' type-id='cb525043' mangled-name='function_opmint_log' visibility='default' elf-symbol-id='function_opmint_log'/>
    <var-decl name='function_opmint_log_double_grad' type-id='918bf6b2' mangled-name='function_opmint_log_double_grad' visibility='default' elf-symbol-id='function_opmint_log_double_grad'/>
    <var-decl name='function_opmint_log_grad' type-id='5b360b9f' mangled-name='function_opmint_log_grad' visibility='default' elf-symbol-id='function_opmint_log_grad'/>
    <var-decl name='function_opmint_log_triple_grad' type-id='17a5158f' mangled-name='function_opmint_log_triple_grad' visibility='default' elf-symbol-id='function_opmint_log_triple_grad'/>
    <var-decl name='function_opmint_logical_and' type-id='5b360b9f' mangled-name='function_opmint_logical_and' visibility='default' elf-symbol-id='function_opmint_logical_and'/>
    <var-decl name='function_opmint_logical_not' type-id='cb525043' mangled-name='function_opmint_logical_not' visibility='default' elf-symbol-id='function_opmint_logical_not'/>
    <var-decl name='function_opmint_logical_or' type-id='5b360b9f' mangled-name='function_opmint_logical_or' visibility='default' elf-symbol-id='function_opmint_logical_or'/>
    <var-decl name='function_opmint_maximum' type-id='5b360b9f' mangled-name='function_opmint_maximum' visibility='default' elf-symbol-id='function_opmint_maximum'/>
    <var-decl name='function_opmint_maximum_double_grad' type-id='3a32580f' mangled-name='function_opmint_maximum_double_grad' visibility='default' elf-symbol-id='function_opmint_maximum_double_grad'/>
    <var-decl name='function_opmint_maximum_grad' type-id='918bf6b2' mangled-name='function_opmint_maximum_grad' visibility='default' elf-symbol-id='function_opmint_maximum_grad'/>
    <var-decl name='function_opmint_minimum' type-id='5b360b9f' mangled-name='function_opmint_minimum' visibility='default' elf-symbol-id='function_opmint_minimum'/>
    <var-decl name='function_opmint_minimum_double_grad' type-id='3a32580f' mangled-name='function_opmint_minimum_double_grad' visibility='default' elf-symbol-id='function_opmint_minimum_double_grad'/>
    <var-decl name='function_opmint_minimum_grad' type-id='918bf6b2' mangled-name='function_opmint_minimum_grad' visibility='default' elf-symbol-id='function_opmint_minimum_grad'/>
    <var-decl name='function_opmint_multiply' type-id='5b360b9f' mangled-name='function_opmint_multiply' visibility='default' elf-symbol-id='function_opmint_multiply'/>
    <var-decl name='function_opmint_multiply_double_grad' type-id='17a5158f' mangled-name='function_opmint_multiply_double_grad' visibility='default' elf-symbol-id='function_opmint_multiply_double_grad'/>
    <var-decl name='function_opmint_multiply_grad' type-id='918bf6b2' mangled-name='function_opmint_multiply_grad' visibility='default' elf-symbol-id='function_opmint_multiply_grad'/>
    <var-decl name='function_opmint_multiply_triple_grad' type-id='a56af3f7' mangled-name='function_opmint_multiply_triple_grad' visibility='default' elf-symbol-id='function_opmint_multiply_triple_grad'/>
    <var-decl name='function_opmint_not_equal' type-id='5b360b9f' mangled-name='function_opmint_not_equal' visibility='default' elf-symbol-id='function_opmint_not_equal'/>
    <var-decl name='function_opmint_op_arg' type-id='67ab947b' mangled-name='function_opmint_op_arg' visibility='default' elf-symbol-id='function_opmint_op_arg'/>
    <var-decl name='function_opmint_op_at' type-id='86702318' mangled-name='function_opmint_op_at' visibility='default' elf-symbol-id='function_opmint_op_at'/>
    <var-decl name='function_opmint_op_dtypes' type-id='b855f54c' mangled-name='function_opmint_op_dtypes' visibility='default' elf-symbol-id='function_opmint_op_dtypes'/>
    <var-decl name='function_opmint_op_output' type-id='67ab947b' mangled-name='function_opmint_op_output' visibility='default' elf-symbol-id='function_opmint_op_output'/>
    <var-decl name='function_opmint_op_output_dtype' type-id='501734f9' mangled-name='function_opmint_op_output_dtype' visibility='default' elf-symbol-id='function_opmint_op_output_dtype'/>
    <var-decl name='function_opmint_open_device' type-id='7291001c' mangled-name='function_opmint_open_device' visibility='default' elf-symbol-id='function_opmint_open_device'/>
    <var-decl name='function_opmint_plugin_backend' type-id='762513f1' mangled-name='function_opmint_plugin_backend' visibility='default' elf-symbol-id='function_opmint_plugin_backend'/>
    <var-decl name='function_opmint_plugin_ops' type-id='87e6b3d5' mangled-name='function_opmint_plugin_ops' visibility='default' elf-symbol-id='function_opmint_plugin_ops'/>
    <var-decl name='function_opmint_relu' type-id='cb525043' mangled-name='function_opmint_relu' visibility='default' elf-symbol-id='function_opmint_relu'/>
    <var-decl name='function_opmint_relu_double_grad' type-id='918bf6b2' mangled-name='function_opmint_relu_double_grad' visibility='default' elf-symbol-id='function_opmint_relu_double_grad'/>
    <var-decl name='function_opmint_relu_grad' type-id='5b360b9f' mangled-name='function_opmint_relu_grad' visibility='default' elf-symbol-id='function_opmint_relu_grad'/>
    <var-decl name='function_opmint_relu_triple_grad' type-id='17a5158f' mangled-name='function_opmint_relu_triple_grad' visibility='default' elf-symbol-id='function_opmint_relu_triple_grad'/>
    <var-decl name='function_opmint_scalar_complex' type-id='e40aa9a4' mangled-name='function_opmint_scalar_complex' visibility='default' elf-symbol-id='function_opmint_scalar_complex'/>
    <var-decl name='function_opmint_scalar_convert' type-id='1dede7be' mangled-name='function_opmint_scalar_convert' visibility='default' elf-symbol-id='function_opmint_scalar_convert'/>
    <var-decl name='function_opmint_scalar_float' type-id='7af1f679' mangled-name='function_opmint_scalar_float' visibility='default' elf-symbol-id='function_opmint_scalar_float'/>
    <var-decl name='function_opmint_scalar_int' type-id='b20ab07b' mangled-name='function_opmint_scalar_int' visibility='default' elf-symbol-id='function_opmint_scalar_int'/>
    <var-decl name='function_opmint_scalar_read' type-id='c4db499e' mangled-name='function_opmint_scalar_read' visibility='default' elf-symbol-id='function_opmint_scalar_read'/>
    <var-decl name='function_opmint_scalar_uint' type-id='a1c3ea36' mangled-name='function_opmint_scalar_uint' visibility='default' elf-symbol-id='function_opmint_scalar_uint'/>
    <var-decl name='function_opmint_scale' type-id='ed0cd02b' mangled-name='function_opmint_scale' visibility='default' elf-symbol-id='function_opmint_scale'/>
    <var-decl name='function_opmint_scale_grad' type-id='6267c885' mangled-name='function_opmint_scale_grad' visibility='default' elf-symbol-id='function_opmint_scale_grad'/>
    <var-decl name='function_opmint_sigmoid' type-id='cb525043' mangled-name='function_opmint_sigmoid' visibility='default' elf-symbol-id='function_opmint_sigmoid'/>
    <var-decl name='function_opmint_sigmoid_double_grad' type-id='918bf6b2' mangled-name='function_opmint_sigmoid_double_grad' visibility='default' elf-symbol-id='function_opmint_sigmoid_double_grad'/>
    <var-decl name='function_opmint_sigmoid_grad' type-id='5b360b9f' mangled-name='function_opmint_sigmoid_grad' visibility='default' elf-symbol-id='function_opmint_sigmoid_grad'/>
    <var-decl name='function_opmint_sigmoid_triple_grad' type-id='17a5158f' mangled-name='function_opmint_sigmoid_triple_grad' visibility='default' elf-symbol-id='function_opmint_sigmoid_triple_grad'/>
    <var-decl name='function_opmint_silu' type-id='cb525043' mangled-name='function_opmint_silu' visibility='default' elf-symbol-id='function_opmint_silu'/>
    <var-decl name='function_opmint_silu_double_grad' type-id='965d510e' mangled-name='function_opmint_silu_double_grad' visibility='default' elf-symbol-id='function_opmint_silu_double_grad'/>
    <var-decl name='function_opmint_silu_grad' type-id='33de7373' mangled-name='function_opmint_silu_grad' visibility='default' elf-symbol-id='function_opmint_silu_grad'/>
    <var-decl name='function_opmint_sin' type-id='cb525043' mangled-name='function_opmint_sin' visibility='default' elf-symbol-id='function_opmint_sin'/>
    <var-decl name='function_opmint_sin_double_grad' type-id='918bf6b2' mangled-name='function_opmint_sin_double_grad' visibility='default' elf-symbol-id='function_opmint_sin_double_grad'/>
    <var-decl name='function_opmint_sin_grad' type-id='5b360b9f' mangled-name='function_opmint_sin_grad' visibility='default' elf-symbol-id='function_opmint_sin_grad'/>
    <var-decl name='function_opmint_sin_triple_grad' type-id='17a5158f' mangled-name='function_opmint_sin_triple_grad' visibility='default' elf-symbol-id='function_opmint_sin_triple_grad'/>
    <var-decl name='function_opmint_softplus' type-id='cb525043' mangled-name='function_opmint_softplus' visibility='default' elf-symbol-id='function_opmint_softplus'/>
    <var-decl name='function_opmint_softplus_double_grad' type-id='918bf6b2' mangled-name='function_opmint_softplus_double_grad' visibility='default' elf-symbol-id='function_opmint_softplus_double_grad'/>
    <var-decl name='function_opmint_softplus_grad' type-id='5b360b9f' mangled-name='function_opmint_softplus_grad' visibility='default' elf-symbol-id='function_opmint_softplus_grad'/>
    <var-decl name='function_opmint_softplus_triple_grad' type-id='17a5158f' mangled-name='function_opmint_softplus_triple_grad' visibility='default' elf-symbol-id='function_opmint_softplus_triple_grad'/>
    <var-decl name='function_opmint_sqrt' type-id='cb525043' mangled-name='function_opmint_sqrt' visibility='default' elf-symbol-id='function_opmint_sqrt'/>
    <var-decl name='function_opmint_sqrt_double_grad' type-id='918bf6b2' mangled-name='function_opmint_sqrt_double_grad' visibility='default' elf-symbol-id='function_opmint_sqrt_double_grad'/>
    <var-decl name='function_opmint_sqrt_grad' type-id='5b360b9f' mangled-name='function_opmint_sqrt_grad' visibility='default' elf-symbol-id='function_opmint_sqrt_grad'/>
    <var-decl name='function_opmint_sqrt_triple_grad' type-id='17a5158f' mangled-name='function_opmint_sqrt_triple_grad' visibility='default' elf-symbol-id='function_opmint_sqrt_triple_grad'/>
    <var-decl name='function_opmint_subtract' type-id='5b360b9f' mangled-name='function_opmint_subtract' visibility='default' elf-symbol-id='function_opmint_subtract'/>
    <var-decl name='function_opmint_subtract_double_grad' type-id='3a32580f' mangled-name='function_opmint_subtract_double_grad' visibility='default' elf-symbol-id='function_opmint_subtract_double_grad'/>
    <var-decl name='function_opmint_subtract_grad' type-id='918bf6b2' mangled-name='function_opmint_subtract_grad' visibility='default' elf-symbol-id='function_opmint_subtract_grad'/>
    <var-decl name='function_opmint_sum' type-id='030ebf30' mangled-name='function_opmint_sum' visibility='default' elf-symbol-id='function_opmint_sum'/>
    <var-decl name='function_opmint_sum_double_grad' type-id='c713f923' mangled-name='function_opmint_sum_double_grad' visibility='default' elf-symbol-id='function_opmint_sum_double_grad'/>
    <var-decl name='function_opmint_sum_grad' type-id='19061c3b' mangled-name='function_opmint_sum_grad' visibility='default' elf-symbol-id='function_opmint_sum_grad'/>
    <var-decl name='function_opmint_supports' type-id='4c1cf85f' mangled-name='function_opmint_supports' visibility='default' elf-symbol-id='function_opmint_supports'/>
    <var-decl name='function_opmint_synchronize' type-id='cf2b0532' mangled-name='function_opmint_synchronize' visibility='default' elf-symbol-id='function_opmint_synchronize'/>
    <var-decl name='function_opmint_tanh' type-id='cb525043' mangled-name='function_opmint_tanh' visibility='default' elf-symbol-id='function_opmint_tanh'/>
    <var-decl name='function_opmint_tanh_double_grad' type-id='918bf6b2' mangled-name='function_opmint_tanh_double_grad' visibility='default' elf-symbol-id='function_opmint_tanh_double_grad'/>
    <var-decl name='function_opmint_tanh_grad' type-id='5b360b9f' mangled-name='function_opmint_tanh_grad' visibility='default' elf-symbol-id='function_opmint_tanh_grad'/>
    <var-decl name='function_opmint_tanh_triple_grad' type-id='17a5158f' mangled-name='function_opmint_tanh_triple_grad' visibility='default' elf-symbol-id='function_opmint_tanh_triple_grad'/>
    <var-decl name='function_opmint_tensor_allocate' type-id='11c6d72f' mangled-name='function_opmint_tensor_allocate' visibility='default' elf-symbol-id='function_opmint_tensor_allocate'/>
    <var-decl name='function_opmint_tensor_copy' type-id='e02cd232' mangled-name='function_opmint_tensor_copy' visibility='default' elf-symbol-id='function_opmint_tensor_copy'/>
    <var-decl name='function_opmint_tensor_count' type-id='88160cf1' mangled-name='function_opmint_tensor_count' visibility='default' elf-symbol-id='function_opmint_tensor_count'/>
    <var-decl name='function_opmint_tensor_free' type-id='2a3cc860' mangled-name='function_opmint_tensor_free' visibility='default' elf-symbol-id='function_opmint_tensor_free'/>
    <var-decl name='function_opmint_tensor_view' type-id='d9d1233c' mangled-name='function_opmint_tensor_view' visibility='default' elf-symbol-id='function_opmint_tensor_view'/>
    <var-decl name='function_opmint_to_dlpack' type-id='54d5f76d' mangled-name='function_opmint_to_dlpack' visibility='default' elf-symbol-id='function_opmint_to_dlpack'/>
    <var-decl name='function_opmint_to_legacy_dlpack' type-id='b6b08746' mangled-name='function_opmint_to_legacy_dlpack' visibility='default' elf-symbol-id='function_opmint_to_legacy_dlpack'/>
    <var-decl name='function_opmint_version' type-id='e5f872ed' mangled-name='function_opmint_version' visibility='default' elf-symbol-id='function_opmint_version'/>
    <var-decl name='function_opmint_where' type-id='33de7373' mangled-name='function_opmint_where' visibility='default' elf-symbol-id='function_opmint_where'/>
    <var-decl name='function_opmint_where_double_grad' type-id='3a32580f' mangled-name='function_opmint_where_double_grad' visibility='default' elf-symbol-id='function_opmint_where_double_grad'/>
    <var-decl name='function_opmint_where_grad' type-id='965d510e' mangled-name='function_opmint_where_grad' visibility='default' elf-symbol-id='function_opmint_where_grad'/>
    <var-decl name='function_opmint_xpu_attach' type-id='5412a40f' mangled-name='function_opmint_xpu_attach' visibility='default' elf-symbol-id='function_opmint_xpu_attach'/>
    <var-decl name='type_opmint_arg' type-id='50043701' mangled-name='type_opmint_arg' visibility='default' elf-symbol-id='type_opmint_arg'/>
    <var-decl name='type_opmint_arg_type' type-id='60ebb460' mangled-name='type_opmint_arg_type' visibility='default' elf-symbol-id='type_opmint_arg_type'/>
    <var-decl name='type_opmint_backend' type-id='7abb04c1' mangled-name='type_opmint_backend' visibility='default' elf-symbol-id='type_opmint_backend'/>
    <var-decl name='type_opmint_backend_call' type-id='33f11cec' mangled-name='type_opmint_backend_call' visibility='default' elf-symbol-id='type_opmint_backend_call'/>
    <var-decl name='type_opmint_backend_error' type-id='5e1681d2' mangled-name='type_opmint_backend_error' visibility='default' elf-symbol-id='type_opmint_backend_error'/>
    <var-decl name='type_opmint_context' type-id='c99b0f30' mangled-name='type_opmint_context' visibility='default' elf-symbol-id='type_opmint_context'/>
    <var-decl name='type_opmint_context_options' type-id='4af825a3' mangled-name='type_opmint_context_options' visibility='default' elf-symbol-id='type_opmint_context_options'/>
    <var-decl name='type_opmint_device' type-id='d89b6669' mangled-name='type_opmint_device' visibility='default' elf-symbol-id='type_opmint_device'/>
    <var-decl name='type_opmint_device_info' type-id='3742ed60' mangled-name='type_opmint_device_info' visibility='default' elf-symbol-id='type_opmint_device_info'/>
    <var-decl name='type_opmint_dlpack_owner' type-id='b48d3c7c' mangled-name='type_opmint_dlpack_owner' visibility='default' elf-symbol-id='type_opmint_dlpack_owner'/>
    <var-decl name='type_opmint_dtype' type-id='13adfdf5' mangled-name='type_opmint_dtype' visibility='default' elf-symbol-id='type_opmint_dtype'/>
    <var-decl name='type_opmint_dtype_info' type-id='623bcd14' mangled-name='type_opmint_dtype_info' visibility='default' elf-symbol-id='type_opmint_dtype_info'/>
    <var-decl name='type_opmint_dtype_kind' type-id='84813da6' mangled-name='type_opmint_dtype_kind' visibility='default' elf-symbol-id='type_opmint_dtype_kind'/>
    <var-decl name='type_opmint_dtype_set' type-id='b7ebd47c' mangled-name='type_opmint_dtype_set' visibility='default' elf-symbol-id='type_opmint_dtype_set'/>
    <var-decl name='type_opmint_fallback_policy' type-id='c80638ea' mangled-name='type_opmint_fallback_policy' visibility='default' elf-symbol-id='type_opmint_fallback_policy'/>
    <var-decl name='type_opmint_generation' type-id='15e17ac1' mangled-name='type_opmint_generation' visibility='default' elf-symbol-id='type_opmint_generation'/>
    <var-decl name='type_opmint_ints' type-id='a1bc6955' mangled-name='type_opmint_ints' visibility='default' elf-symbol-id='type_opmint_ints'/>
    <var-decl name='type_opmint_listed_op' type-id='9b7a9bfe' mangled-name='type_opmint_listed_op' visibility='default' elf-symbol-id='type_opmint_listed_op'/>
    <var-decl name='type_opmint_op' type-id='480b18d2' mangled-name='type_opmint_op' visibility='default' elf-symbol-id='type_opmint_op'/>
    <var-decl name='type_opmint_op_counts' type-id='cec2ae49' mangled-name='type_opmint_op_counts' visibility='default' elf-symbol-id='type_opmint_op_counts'/>
    <var-decl name='type_opmint_op_info' type-id='7cc99e21' mangled-name='type_opmint_op_info' visibility='default' elf-symbol-id='type_opmint_op_info'/>
    <var-decl name='type_opmint_op_table' type-id='3eed0f2b' mangled-name='type_opmint_op_table' visibility='default' elf-symbol-id='type_opmint_op_table'/>
    <var-decl name='type_opmint_origin' type-id='5639a915' mangled-name='type_opmint_origin' visibility='default' elf-symbol-id='type_opmint_origin'/>
    <var-decl name='type_opmint_param' type-id='f750ebce' mangled-name='type_opmint_param' visibility='default' elf-symbol-id='type_opmint_param'/>
    <var-decl name='type_opmint_route' type-id='15cabb3e' mangled-name='type_opmint_route' visibility='default' elf-symbol-id='type_opmint_route'/>
    <var-decl name='type_opmint_scalar' type-id='764327ef' mangled-name='type_opmint_scalar' visibility='default' elf-symbol-id='type_opmint_scalar'/>
    <var-decl name='type_opmint_status' type-id='1c28ec1d' mangled-name='type_opmint_status' visibility='default' elf-symbol-id='type_opmint_status'/>
    <var-decl name='type_opmint_tensor' type-id='de497fc0' mangled-name='type_opmint_tensor' visibility='default' elf-symbol-id='type_opmint_tensor'/>
    <var-decl name='type_opmint_xpu_options' type-id='162cdc8b' mangled-name='type_opmint_xpu_options' visibility='default' elf-symbol-id='type_opmint_xpu_options'/>
    <var-decl name='constant_OPMINT_ARG_BOOL' type-id='4df9d64a' mangled-name='constant_OPMINT_ARG_BOOL' visibility='default' elf-symbol-id='constant_OPMINT_ARG_BOOL'/>
    <var-decl name='constant_OPMINT_ARG_DEFAULT' type-id='89feb1ec' mangled-name='constant_OPMINT_ARG_DEFAULT' visibility='default' elf-symbol-id='constant_OPMINT_ARG_DEFAULT'/>
    <var-decl name='constant_OPMINT_ARG_DTYPE' type-id='8e100159' mangled-name='constant_OPMINT_ARG_DTYPE' visibility='default' elf-symbol-id='constant_OPMINT_ARG_DTYPE'/>
    <var-decl name='constant_OPMINT_ARG_FLOAT' type-id='4a08da88' mangled-name='constant_OPMINT_ARG_FLOAT' visibility='default' elf-symbol-id='constant_OPMINT_ARG_FLOAT'/>
    <var-decl name='constant_OPMINT_ARG_INT' type-id='8e0573fd' mangled-name='constant_OPMINT_ARG_INT' visibility='default' elf-symbol-id='constant_OPMINT_ARG_INT'/>
    <var-decl name='constant_OPMINT_ARG_INTS' type-id='4a008bc3' mangled-name='constant_OPMINT_ARG_INTS' visibility='default' elf-symbol-id='constant_OPMINT_ARG_INTS'/>
    <var-decl name='constant_OPMINT_ARG_SCALAR' type-id='4e02d0a6' mangled-name='constant_OPMINT_ARG_SCALAR' visibility='default' elf-symbol-id='constant_OPMINT_ARG_SCALAR'/>
    <var-decl name='constant_OPMINT_ARG_TENSOR' type-id='49f79167' mangled-name='constant_OPMINT_ARG_TENSOR' visibility='default' elf-symbol-id='constant_OPMINT_ARG_TENSOR'/>
    <var-decl name='constant_OPMINT_BACKEND_VERSION' type-id='49f79167' mangled-name='constant_OPMINT_BACKEND_VERSION' visibility='default' elf-symbol-id='constant_OPMINT_BACKEND_VERSION'/>
    <var-decl name='constant_OPMINT_BFLOAT16' type-id='ac151b64' mangled-name='constant_OPMINT_BFLOAT16' visibility='default' elf-symbol-id='constant_OPMINT_BFLOAT16'/>
    <var-decl name='constant_OPMINT_BOOL' type-id='49f79167' mangled-name='constant_OPMINT_BOOL' visibility='default' elf-symbol-id='constant_OPMINT_BOOL'/>
    <var-decl name='constant_OPMINT_COMPLEX128' type-id='ac1fa8c0' mangled-name='constant_OPMINT_COMPLEX128' visibility='default' elf-symbol-id='constant_OPMINT_COMPLEX128'/>
    <var-decl name='constant_OPMINT_COMPLEX64' type-id='ec17bebb' mangled-name='constant_OPMINT_COMPLEX64' visibility='default' elf-symbol-id='constant_OPMINT_COMPLEX64'/>
    <var-decl name='constant_OPMINT_DEVICE_ERROR' type-id='4a008bc3' mangled-name='constant_OPMINT_DEVICE_ERROR' visibility='default' elf-symbol-id='constant_OPMINT_DEVICE_ERROR'/>
    <var-decl name='constant_OPMINT_DTYPE_NONE' type-id='89feb1ec' mangled-name='constant_OPMINT_DTYPE_NONE' visibility='default' elf-symbol-id='constant_OPMINT_DTYPE_NONE'/>
    <var-decl name='constant_OPMINT_FALLBACK_ALLOW' type-id='49f79167' mangled-name='constant_OPMINT_FALLBACK_ALLOW' visibility='default' elf-symbol-id='constant_OPMINT_FALLBACK_ALLOW'/>
    <var-decl name='constant_OPMINT_FALLBACK_DEFAULT' type-id='89feb1ec' mangled-name='constant_OPMINT_FALLBACK_DEFAULT' visibility='default' elf-symbol-id='constant_OPMINT_FALLBACK_DEFAULT'/>
    <var-decl name='constant_OPMINT_FALLBACK_FORBID' type-id='4df9d64a' mangled-name='constant_OPMINT_FALLBACK_FORBID' visibility='default' elf-symbol-id='constant_OPMINT_FALLBACK_FORBID'/>
    <var-decl name='constant_OPMINT_FLOAT16' type-id='ac0e5f9f' mangled-name='constant_OPMINT_FLOAT16' visibility='default' elf-symbol-id='constant_OPMINT_FLOAT16'/>
    <var-decl name='constant_OPMINT_FLOAT32' type-id='f01347d9' mangled-name='constant_OPMINT_FLOAT32' visibility='default' elf-symbol-id='constant_OPMINT_FLOAT32'/>
    <var-decl name='constant_OPMINT_FLOAT64' type-id='f01a039e' mangled-name='constant_OPMINT_FLOAT64' visibility='default' elf-symbol-id='constant_OPMINT_FLOAT64'/>
    <var-decl name='constant_OPMINT_FLOAT8_E4M3FN' type-id='b01d7075' mangled-name='constant_OPMINT_FLOAT8_E4M3FN' visibility='default' elf-symbol-id='constant_OPMINT_FLOAT8_E4M3FN'/>
    <var-decl name='constant_OPMINT_FLOAT8_E5M2' type-id='affd1cca' mangled-name='constant_OPMINT_FLOAT8_E5M2' visibility='default' elf-symbol-id='constant_OPMINT_FLOAT8_E5M2'/>
    <var-decl name='constant_OPMINT_INT16' type-id='4a08da88' mangled-name='constant_OPMINT_INT16' visibility='default' elf-symbol-id='constant_OPMINT_INT16'/>
    <var-decl name='constant_OPMINT_INT32' type-id='4e02d0a6' mangled-name='constant_OPMINT_INT32' visibility='default' elf-symbol-id='constant_OPMINT_INT32'/>
    <var-decl name='constant_OPMINT_INT64' type-id='4a11d4e4' mangled-name='constant_OPMINT_INT64' visibility='default' elf-symbol-id='constant_OPMINT_INT64'/>
    <var-decl name='constant_OPMINT_INT8' type-id='4df9d64a' mangled-name='constant_OPMINT_INT8' visibility='default' elf-symbol-id='constant_OPMINT_INT8'/>
    <var-decl name='constant_OPMINT_INVALID_ARGUMENT' type-id='49f79167' mangled-name='constant_OPMINT_INVALID_ARGUMENT' visibility='default' elf-symbol-id='constant_OPMINT_INVALID_ARGUMENT'/>
    <var-decl name='constant_OPMINT_IO_ERROR' type-id='4e02d0a6' mangled-name='constant_OPMINT_IO_ERROR' visibility='default' elf-symbol-id='constant_OPMINT_IO_ERROR'/>
    <var-decl name='constant_OPMINT_KIND_BOOL' type-id='49f79167' mangled-name='constant_OPMINT_KIND_BOOL' visibility='default' elf-symbol-id='constant_OPMINT_KIND_BOOL'/>
    <var-decl name='constant_OPMINT_KIND_COMPLEX' type-id='4a008bc3' mangled-name='constant_OPMINT_KIND_COMPLEX' visibility='default' elf-symbol-id='constant_OPMINT_KIND_COMPLEX'/>
    <var-decl name='constant_OPMINT_KIND_FLOAT' type-id='4a08da88' mangled-name='constant_OPMINT_KIND_FLOAT' visibility='default' elf-symbol-id='constant_OPMINT_KIND_FLOAT'/>
    <var-decl name='constant_OPMINT_KIND_NONE' type-id='89feb1ec' mangled-name='constant_OPMINT_KIND_NONE' visibility='default' elf-symbol-id='constant_OPMINT_KIND_NONE'/>
    <var-decl name='constant_OPMINT_KIND_SIGNED' type-id='4df9d64a' mangled-name='constant_OPMINT_KIND_SIGNED' visibility='default' elf-symbol-id='constant_OPMINT_KIND_SIGNED'/>
    <var-decl name='constant_OPMINT_KIND_UNSIGNED' type-id='8e0573fd' mangled-name='constant_OPMINT_KIND_UNSIGNED' visibility='default' elf-symbol-id='constant_OPMINT_KIND_UNSIGNED'/>
    <var-decl name='constant_OPMINT_MAX_ORDINALS' type-id='5ddd38d2' mangled-name='constant_OPMINT_MAX_ORDINALS' visibility='default' elf-symbol-id='constant_OPMINT_MAX_ORDINALS'/>
    <var-decl name='constant_OPMINT_MAX_RANK' type-id='b01d7075' mangled-name='constant_OPMINT_MAX_RANK' visibility='default' elf-symbol-id='constant_OPMINT_MAX_RANK'/>
    <var-decl name='constant_OPMINT_NOT_FOUND' type-id='4df9d64a' mangled-name='constant_OPMINT_NOT_FOUND' visibility='default' elf-symbol-id='constant_OPMINT_NOT_FOUND'/>
    <var-decl name='constant_OPMINT_NO_KERNEL' type-id='8e0573fd' mangled-name='constant_OPMINT_NO_KERNEL' visibility='default' elf-symbol-id='constant_OPMINT_NO_KERNEL'/>
    <var-decl name='constant_OPMINT_OK' type-id='89feb1ec' mangled-name='constant_OPMINT_OK' visibility='default' elf-symbol-id='constant_OPMINT_OK'/>
    <var-decl name='constant_OPMINT_ORIGIN_ARG' type-id='49f79167' mangled-name='constant_OPMINT_ORIGIN_ARG' visibility='default' elf-symbol-id='constant_OPMINT_ORIGIN_ARG'/>
    <var-decl name='constant_OPMINT_ORIGIN_ARG_GRADIENT' type-id='8e0573fd' mangled-name='constant_OPMINT_ORIGIN_ARG_GRADIENT' visibility='default' elf-symbol-id='constant_OPMINT_ORIGIN_ARG_GRADIENT'/>
    <var-decl name='constant_OPMINT_ORIGIN_NONE' type-id='89feb1ec' mangled-name='constant_OPMINT_ORIGIN_NONE' visibility='default' elf-symbol-id='constant_OPMINT_ORIGIN_NONE'/>
    <var-decl name='constant_OPMINT_ORIGIN_OUTPUT' type-id='4df9d64a' mangled-name='constant_OPMINT_ORIGIN_OUTPUT' visibility='default' elf-symbol-id='constant_OPMINT_ORIGIN_OUTPUT'/>
    <var-decl name='constant_OPMINT_ORIGIN_OUTPUT_GRADIENT' type-id='4a08da88' mangled-name='constant_OPMINT_ORIGIN_OUTPUT_GRADIENT' visibility='default' elf-symbol-id='constant_OPMINT_ORIGIN_OUTPUT_GRADIENT'/>
    <var-decl name='constant_OPMINT_OUT_OF_MEMORY' type-id='4a08da88' mangled-name='constant_OPMINT_OUT_OF_MEMORY' visibility='default' elf-symbol-id='constant_OPMINT_OUT_OF_MEMORY'/>
    <var-decl name='constant_OPMINT_ROUTE_COMPOSITE' type-id='49f79167' mangled-name='constant_OPMINT_ROUTE_COMPOSITE' visibility='default' elf-symbol-id='constant_OPMINT_ROUTE_COMPOSITE'/>
    <var-decl name='constant_OPMINT_ROUTE_FALLBACK' type-id='4df9d64a' mangled-name='constant_OPMINT_ROUTE_FALLBACK' visibility='default' elf-symbol-id='constant_OPMINT_ROUTE_FALLBACK'/>
    <var-decl name='constant_OPMINT_ROUTE_NATIVE' type-id='89feb1ec' mangled-name='constant_OPMINT_ROUTE_NATIVE' visibility='default' elf-symbol-id='constant_OPMINT_ROUTE_NATIVE'/>
    <var-decl name='constant_OPMINT_ROUTE_NONE' type-id='8e0573fd' mangled-name='constant_OPMINT_ROUTE_NONE' visibility='default' elf-symbol-id='constant_OPMINT_ROUTE_NONE'/>
    <var-decl name='constant_OPMINT_UINT16' type-id='4a008bc3' mangled-name='constant_OPMINT_UINT16' visibility='default' elf-symbol-id='constant_OPMINT_UINT16'/>
    <var-decl name='constant_OPMINT_UINT32' type-id='8e100159' mangled-name='constant_OPMINT_UINT32' visibility='default' elf-symbol-id='constant_OPMINT_UINT32'/>
    <var-decl name='constant_OPMINT_UINT64' type-id='f0110942' mangled-name='constant_OPMINT_UINT64' visibility='default' elf-symbol-id='constant_OPMINT_UINT64'/>
    <var-decl name='constant_OPMINT_UINT8' type-id='8e0573fd' mangled-name='constant_OPMINT_UINT8' visibility='default' elf-symbol-id='constant_OPMINT_UINT8'/>
    <var-decl name='macro_OPMINT_API' type-id='a84c031d' mangled-name='macro_OPMINT_API' visibility='default' elf-symbol-id='macro_OPMINT_API'/>
    <var-decl name='macro_OPMINT_INTS' type-id='a84c031d' mangled-name='macro_OPMINT_INTS' visibility='default' elf-symbol-id='macro_OPMINT_INTS'/>
    <var-decl name='macro_OPMINT_NO_INTS' type-id='a84c031d' mangled-name='macro_OPMINT_NO_INTS' visibility='default' elf-symbol-id='macro_OPMINT_NO_INTS'/>
    <var-decl name='macro_OPMINT_VERSION' type-id='a84c031d' mangled-name='macro_OPMINT_VERSION' visibility='default' elf-symbol-id='macro_OPMINT_VERSION'/>
    <var-decl name='offset_opmint_arg_type' type-id='89feb1ec' mangled-name='offset_opmint_arg_type' visibility='default' elf-symbol-id='offset_opmint_arg_type'/>
    <var-decl name='member_opmint_arg_type' type-id='10ae45ed' mangled-name='member_opmint_arg_type' visibility='default' elf-symbol-id='member_opmint_arg_type'/>
    <var-decl name='member_opmint_arg_as' type-id='ac5ab595' mangled-name='member_opmint_arg_as' visibility='default' elf-symbol-id='member_opmint_arg_as'/>
    <var-decl name='offset_opmint_arg_as' type-id='4a11d4e4' mangled-name='offset_opmint_arg_as' visibility='default' elf-symbol-id='offset_opmint_arg_as'/>
    <var-decl name='offset_opmint_backend_struct_size' type-id='89feb1ec' mangled-name='offset_opmint_backend_struct_size' visibility='default' elf-symbol-id='offset_opmint_backend_struct_size'/>
    <var-decl name='member_opmint_backend_struct_size' type-id='b59d7dce' mangled-name='member_opmint_backend_struct_size' visibility='default' elf-symbol-id='member_opmint_backend_struct_size'/>
    <var-decl name='offset_opmint_backend_version' type-id='4a11d4e4' mangled-name='offset_opmint_backend_version' visibility='default' elf-symbol-id='offset_opmint_backend_version'/>
    <var-decl name='member_opmint_backend_version' type-id='3ff5601b' mangled-name='member_opmint_backend_version' visibility='default' elf-symbol-id='member_opmint_backend_version'/>
    <var-decl name='offset_opmint_backend_name' type-id='b01d7075' mangled-name='offset_opmint_backend_name' visibility='default' elf-symbol-id='offset_opmint_backend_name'/>
    <var-decl name='member_opmint_backend_name' type-id='80f4b756' mangled-name='member_opmint_backend_name' visibility='default' elf-symbol-id='member_opmint_backend_name'/>
    <var-decl name='offset_opmint_backend_generations' type-id='aa5664b6' mangled-name='offset_opmint_backend_generations' visibility='default' elf-symbol-id='offset_opmint_backend_generations'/>
    <var-decl name='member_opmint_backend_generations' type-id='2486c900' mangled-name='member_opmint_backend_generations' visibility='default' elf-symbol-id='member_opmint_backend_generations'/>
    <var-decl name='offset_opmint_backend_generation_count' type-id='12da2087' mangled-name='offset_opmint_backend_generation_count' visibility='default' elf-symbol-id='offset_opmint_backend_generation_count'/>
    <var-decl name='member_opmint_backend_generation_count' type-id='b59d7dce' mangled-name='member_opmint_backend_generation_count' visibility='default' elf-symbol-id='member_opmint_backend_generation_count'/>
    <var-decl name='offset_opmint_backend_state' type-id='32c6a1ac' mangled-name='offset_opmint_backend_state' visibility='default' elf-symbol-id='offset_opmint_backend_state'/>
    <var-decl name='member_opmint_backend_state' type-id='eaa32e2f' mangled-name='member_opmint_backend_state' visibility='default' elf-symbol-id='member_opmint_backend_state'/>
    <var-decl name='offset_opmint_backend_detach' type-id='f2db57a4' mangled-name='offset_opmint_backend_detach' visibility='default' elf-symbol-id='offset_opmint_backend_detach'/>
    <var-decl name='member_opmint_backend_detach' type-id='b7f9d8e6' mangled-name='member_opmint_backend_detach' visibility='default' elf-symbol-id='member_opmint_backend_detach'/>
    <var-decl name='offset_opmint_backend_open' type-id='a4922bf1' mangled-name='offset_opmint_backend_open' visibility='default' elf-symbol-id='offset_opmint_backend_open'/>
    <var-decl name='member_opmint_backend_open' type-id='abcf6e0e' mangled-name='member_opmint_backend_open' visibility='default' elf-symbol-id='member_opmint_backend_open'/>
    <var-decl name='offset_opmint_backend_close' type-id='5ddd38d2' mangled-name='offset_opmint_backend_close' visibility='default' elf-symbol-id='offset_opmint_backend_close'/>
    <var-decl name='member_opmint_backend_close' type-id='b7f9d8e6' mangled-name='member_opmint_backend_close' visibility='default' elf-symbol-id='member_opmint_backend_close'/>
    <var-decl name='offset_opmint_backend_allocate' type-id='8675aa9b' mangled-name='offset_opmint_backend_allocate' visibility='default' elf-symbol-id='offset_opmint_backend_allocate'/>
    <var-decl name='member_opmint_backend_allocate' type-id='160c9e80' mangled-name='member_opmint_backend_allocate' visibility='default' elf-symbol-id='member_opmint_backend_allocate'/>
    <var-decl name='offset_opmint_backend_release' type-id='a6622bc0' mangled-name='offset_opmint_backend_release' visibility='default' elf-symbol-id='offset_opmint_backend_release'/>
    <var-decl name='member_opmint_backend_release' type-id='debb4ee8' mangled-name='member_opmint_backend_release' visibility='default' elf-symbol-id='member_opmint_backend_release'/>
    <var-decl name='offset_opmint_backend_write' type-id='a64ea408' mangled-name='offset_opmint_backend_write' visibility='default' elf-symbol-id='offset_opmint_backend_write'/>
    <var-decl name='member_opmint_backend_write' type-id='b150f8b8' mangled-name='member_opmint_backend_write' visibility='default' elf-symbol-id='member_opmint_backend_write'/>
    <var-decl name='offset_opmint_backend_read' type-id='17f18bdd' mangled-name='offset_opmint_backend_read' visibility='default' elf-symbol-id='offset_opmint_backend_read'/>
    <var-decl name='member_opmint_backend_read' type-id='b150f8b8' mangled-name='member_opmint_backend_read' visibility='default' elf-symbol-id='member_opmint_backend_read'/>
    <var-decl name='offset_opmint_backend_copy' type-id='48f7c5a5' mangled-name='offset_opmint_backend_copy' visibility='default' elf-symbol-id='offset_opmint_backend_copy'/>
    <var-decl name='member_opmint_backend_copy' type-id='27ba87e2' mangled-name='member_opmint_backend_copy' visibility='default' elf-symbol-id='member_opmint_backend_copy'/>
    <var-decl name='offset_opmint_backend_launch' type-id='d8607584' mangled-name='offset_opmint_backend_launch' visibility='default' elf-symbol-id='offset_opmint_backend_launch'/>
    <var-decl name='member_opmint_backend_launch' type-id='69d97a0c' mangled-name='member_opmint_backend_launch' visibility='default' elf-symbol-id='member_opmint_backend_launch'/>
    <var-decl name='offset_opmint_backend_synchronize' type-id='1f0adb47' mangled-name='offset_opmint_backend_synchronize' visibility='default' elf-symbol-id='offset_opmint_backend_synchronize'/>
    <var-decl name='member_opmint_backend_synchronize' type-id='be42f298' mangled-name='member_opmint_backend_synchronize' visibility='default' elf-symbol-id='member_opmint_backend_synchronize'/>
    <var-decl name='offset_opmint_backend_call_struct_size' type-id='89feb1ec' mangled-name='offset_opmint_backend_call_struct_size' visibility='default' elf-symbol-id='offset_opmint_backend_call_struct_size'/>
    <var-decl name='member_opmint_backend_call_struct_size' type-id='b59d7dce' mangled-name='member_opmint_backend_call_struct_size' visibility='default' elf-symbol-id='member_opmint_backend_call_struct_size'/>
    <var-decl name='offset_opmint_backend_call_op' type-id='4a11d4e4' mangled-name='offset_opmint_backend_call_op' visibility='default' elf-symbol-id='offset_opmint_backend_call_op'/>
    <var-decl name='member_opmint_backend_call_op' type-id='fb47847e' mangled-name='member_opmint_backend_call_op' visibility='default' elf-symbol-id='member_opmint_backend_call_op'/>
    <var-decl name='offset_opmint_backend_call_dtype' type-id='b01d7075' mangled-name='offset_opmint_backend_call_dtype' visibility='default' elf-symbol-id='offset_opmint_backend_call_dtype'/>
    <var-decl name='member_opmint_backend_call_dtype' type-id='b2b33920' mangled-name='member_opmint_backend_call_dtype' visibility='default' elf-symbol-id='member_opmint_backend_call_dtype'/>
    <var-decl name='offset_opmint_backend_call_generation' type-id='aa5664b6' mangled-name='offset_opmint_backend_call_generation' visibility='default' elf-symbol-id='offset_opmint_backend_call_generation'/>
    <var-decl name='member_opmint_backend_call_generation' type-id='2486c900' mangled-name='member_opmint_backend_call_generation' visibility='default' elf-symbol-id='member_opmint_backend_call_generation'/>
    <var-decl name='offset_opmint_backend_call_args' type-id='12da2087' mangled-name='offset_opmint_backend_call_args' visibility='default' elf-symbol-id='offset_opmint_backend_call_args'/>
    <var-decl name='member_opmint_backend_call_args' type-id='e26e3186' mangled-name='member_opmint_backend_call_args' visibility='default' elf-symbol-id='member_opmint_backend_call_args'/>
    <var-decl name='offset_opmint_backend_call_outputs' type-id='32c6a1ac' mangled-name='offset_opmint_backend_call_outputs' visibility='default' elf-symbol-id='offset_opmint_backend_call_outputs'/>
    <var-decl name='member_opmint_backend_call_outputs' type-id='5b73af68' mangled-name='member_opmint_backend_call_outputs' visibility='default' elf-symbol-id='member_opmint_backend_call_outputs'/>
    <var-decl name='offset_opmint_backend_call_domain' type-id='f2db57a4' mangled-name='offset_opmint_backend_call_domain' visibility='default' elf-symbol-id='offset_opmint_backend_call_domain'/>
    <var-decl name='member_opmint_backend_call_domain' type-id='3dc0edfd' mangled-name='member_opmint_backend_call_domain' visibility='default' elf-symbol-id='member_opmint_backend_call_domain'/>
    <var-decl name='member_opmint_backend_error_text' type-id='4dd580cf' mangled-name='member_opmint_backend_error_text' visibility='default' elf-symbol-id='member_opmint_backend_error_text'/>
    <var-decl name='offset_opmint_backend_error_text' type-id='89feb1ec' mangled-name='offset_opmint_backend_error_text' visibility='default' elf-symbol-id='offset_opmint_backend_error_text'/>
    <var-decl name='offset_opmint_context_options_struct_size' type-id='89feb1ec' mangled-name='offset_opmint_context_options_struct_size' visibility='default' elf-symbol-id='offset_opmint_context_options_struct_size'/>
    <var-decl name='member_opmint_context_options_struct_size' type-id='b59d7dce' mangled-name='member_opmint_context_options_struct_size' visibility='default' elf-symbol-id='member_opmint_context_options_struct_size'/>
    <var-decl name='offset_opmint_context_options_user' type-id='4a11d4e4' mangled-name='offset_opmint_context_options_user' visibility='default' elf-symbol-id='offset_opmint_context_options_user'/>
    <var-decl name='member_opmint_context_options_user' type-id='eaa32e2f' mangled-name='member_opmint_context_options_user' visibility='default' elf-symbol-id='member_opmint_context_options_user'/>
    <var-decl name='offset_opmint_context_options_allocate' type-id='b01d7075' mangled-name='offset_opmint_context_options_allocate' visibility='default' elf-symbol-id='offset_opmint_context_options_allocate'/>
    <var-decl name='member_opmint_context_options_allocate' type-id='71b26e6e' mangled-name='member_opmint_context_options_allocate' visibility='default' elf-symbol-id='member_opmint_context_options_allocate'/>
    <var-decl name='offset_opmint_context_options_release' type-id='aa5664b6' mangled-name='offset_opmint_context_options_release' visibility='default' elf-symbol-id='offset_opmint_context_options_release'/>
    <var-decl name='member_opmint_context_options_release' type-id='debb4ee8' mangled-name='member_opmint_context_options_release' visibility='default' elf-symbol-id='member_opmint_context_options_release'/>
    <var-decl name='offset_opmint_context_options_parallel_for' type-id='12da2087' mangled-name='offset_opmint_context_options_parallel_for' visibility='default' elf-symbol-id='offset_opmint_context_options_parallel_for'/>
    <var-decl name='member_opmint_context_options_parallel_for' type-id='21094ba1' mangled-name='member_opmint_context_options_parallel_for' visibility='default' elf-symbol-id='member_opmint_context_options_parallel_for'/>
    <var-decl name='offset_opmint_context_options_log' type-id='32c6a1ac' mangled-name='offset_opmint_context_options_log' visibility='default' elf-symbol-id='offset_opmint_context_options_log'/>
    <var-decl name='member_opmint_context_options_log' type-id='8102f025' mangled-name='member_opmint_context_options_log' visibility='default' elf-symbol-id='member_opmint_context_options_log'/>
    <var-decl name='offset_opmint_context_options_isa' type-id='f2db57a4' mangled-name='offset_opmint_context_options_isa' visibility='default' elf-symbol-id='offset_opmint_context_options_isa'/>
    <var-decl name='member_opmint_context_options_isa' type-id='80f4b756' mangled-name='member_opmint_context_options_isa' visibility='default' elf-symbol-id='member_opmint_context_options_isa'/>
    <var-decl name='offset_opmint_context_options_black_list' type-id='a4922bf1' mangled-name='offset_opmint_context_options_black_list' visibility='default' elf-symbol-id='offset_opmint_context_options_black_list'/>
    <var-decl name='member_opmint_context_options_black_list' type-id='80f4b756' mangled-name='member_opmint_context_options_black_list' visibility='default' elf-symbol-id='member_opmint_context_options_black_list'/>
    <var-decl name='offset_opmint_context_options_trace' type-id='5ddd38d2' mangled-name='offset_opmint_context_options_trace' visibility='default' elf-symbol-id='offset_opmint_context_options_trace'/>
    <var-decl name='member_opmint_context_options_trace' type-id='80f4b756' mangled-name='member_opmint_context_options_trace' visibility='default' elf-symbol-id='member_opmint_context_options_trace'/>
    <var-decl name='offset_opmint_context_options_threads' type-id='8675aa9b' mangled-name='offset_opmint_context_options_threads' visibility='default' elf-symbol-id='offset_opmint_context_options_threads'/>
    <var-decl name='member_opmint_context_options_threads' type-id='3ff5601b' mangled-name='member_opmint_context_options_threads' visibility='default' elf-symbol-id='member_opmint_context_options_threads'/>
    <var-decl name='offset_opmint_context_options_fallback' type-id='c66b81ff' mangled-name='offset_opmint_context_options_fallback' visibility='default' elf-symbol-id='offset_opmint_context_options_fallback'/>
    <var-decl name='member_opmint_context_options_fallback' type-id='b11361a1' mangled-name='member_opmint_context_options_fallback' visibility='default' elf-symbol-id='member_opmint_context_options_fallback'/>
    <var-decl name='member_opmint_context_options_force_composite' type-id='c894953d' mangled-name='member_opmint_context_options_force_composite' visibility='default' elf-symbol-id='member_opmint_context_options_force_composite'/>
    <var-decl name='offset_opmint_context_options_force_composite' type-id='a6622bc0' mangled-name='offset_opmint_context_options_force_composite' visibility='default' elf-symbol-id='offset_opmint_context_options_force_composite'/>
    <var-decl name='offset_opmint_device_generation' type-id='89feb1ec' mangled-name='offset_opmint_device_generation' visibility='default' elf-symbol-id='offset_opmint_device_generation'/>
    <var-decl name='member_opmint_device_generation' type-id='2486c900' mangled-name='member_opmint_device_generation' visibility='default' elf-symbol-id='member_opmint_device_generation'/>
    <var-decl name='offset_opmint_device_ordinal' type-id='4a11d4e4' mangled-name='offset_opmint_device_ordinal' visibility='default' elf-symbol-id='offset_opmint_device_ordinal'/>
    <var-decl name='member_opmint_device_ordinal' type-id='3ff5601b' mangled-name='member_opmint_device_ordinal' visibility='default' elf-symbol-id='member_opmint_device_ordinal'/>
    <var-decl name='offset_opmint_device_info_struct_size' type-id='89feb1ec' mangled-name='offset_opmint_device_info_struct_size' visibility='default' elf-symbol-id='offset_opmint_device_info_struct_size'/>
    <var-decl name='member_opmint_device_info_struct_size' type-id='b59d7dce' mangled-name='member_opmint_device_info_struct_size' visibility='default' elf-symbol-id='member_opmint_device_info_struct_size'/>
    <var-decl name='member_opmint_device_info_name' type-id='7577a471' mangled-name='member_opmint_device_info_name' visibility='default' elf-symbol-id='member_opmint_device_info_name'/>
    <var-decl name='offset_opmint_device_info_name' type-id='4a11d4e4' mangled-name='offset_opmint_device_info_name' visibility='default' elf-symbol-id='offset_opmint_device_info_name'/>
    <var-decl name='offset_opmint_device_info_memory_bytes' type-id='f13fe96a' mangled-name='offset_opmint_device_info_memory_bytes' visibility='default' elf-symbol-id='offset_opmint_device_info_memory_bytes'/>
    <var-decl name='member_opmint_device_info_memory_bytes' type-id='9da381c4' mangled-name='member_opmint_device_info_memory_bytes' visibility='default' elf-symbol-id='member_opmint_device_info_memory_bytes'/>
    <var-decl name='offset_opmint_device_info_unavailable' type-id='b1549f62' mangled-name='offset_opmint_device_info_unavailable' visibility='default' elf-symbol-id='offset_opmint_device_info_unavailable'/>
    <var-decl name='member_opmint_device_info_unavailable' type-id='0c0c197b' mangled-name='member_opmint_device_info_unavailable' visibility='default' elf-symbol-id='member_opmint_device_info_unavailable'/>
    <var-decl name='offset_opmint_dlpack_owner_release' type-id='89feb1ec' mangled-name='offset_opmint_dlpack_owner_release' visibility='default' elf-symbol-id='offset_opmint_dlpack_owner_release'/>
    <var-decl name='member_opmint_dlpack_owner_release' type-id='b7f9d8e6' mangled-name='member_opmint_dlpack_owner_release' visibility='default' elf-symbol-id='member_opmint_dlpack_owner_release'/>
    <var-decl name='offset_opmint_dlpack_owner_owner' type-id='4a11d4e4' mangled-name='offset_opmint_dlpack_owner_owner' visibility='default' elf-symbol-id='offset_opmint_dlpack_owner_owner'/>
    <var-decl name='member_opmint_dlpack_owner_owner' type-id='eaa32e2f' mangled-name='member_opmint_dlpack_owner_owner' visibility='default' elf-symbol-id='member_opmint_dlpack_owner_owner'/>
    <var-decl name='offset_opmint_dtype_info_struct_size' type-id='89feb1ec' mangled-name='offset_opmint_dtype_info_struct_size' visibility='default' elf-symbol-id='offset_opmint_dtype_info_struct_size'/>
    <var-decl name='member_opmint_dtype_info_struct_size' type-id='b59d7dce' mangled-name='member_opmint_dtype_info_struct_size' visibility='default' elf-symbol-id='member_opmint_dtype_info_struct_size'/>
    <var-decl name='offset_opmint_dtype_info_name' type-id='4a11d4e4' mangled-name='offset_opmint_dtype_info_name' visibility='default' elf-symbol-id='offset_opmint_dtype_info_name'/>
    <var-decl name='member_opmint_dtype_info_name' type-id='80f4b756' mangled-name='member_opmint_dtype_info_name' visibility='default' elf-symbol-id='member_opmint_dtype_info_name'/>
    <var-decl name='offset_opmint_dtype_info_kind' type-id='b01d7075' mangled-name='offset_opmint_dtype_info_kind' visibility='default' elf-symbol-id='offset_opmint_dtype_info_kind'/>
    <var-decl name='member_opmint_dtype_info_kind' type-id='de2c7b9b' mangled-name='member_opmint_dtype_info_kind' visibility='default' elf-symbol-id='member_opmint_dtype_info_kind'/>
    <var-decl name='offset_opmint_dtype_info_size' type-id='aa4d6a5a' mangled-name='offset_opmint_dtype_info_size' visibility='default' elf-symbol-id='offset_opmint_dtype_info_size'/>
    <var-decl name='member_opmint_dtype_info_size' type-id='3ff5601b' mangled-name='member_opmint_dtype_info_size' visibility='default' elf-symbol-id='member_opmint_dtype_info_size'/>
    <var-decl name='offset_opmint_dtype_info_precision' type-id='aa5664b6' mangled-name='offset_opmint_dtype_info_precision' visibility='default' elf-symbol-id='offset_opmint_dtype_info_precision'/>
    <var-decl name='member_opmint_dtype_info_precision' type-id='3ff5601b' mangled-name='member_opmint_dtype_info_precision' visibility='default' elf-symbol-id='member_opmint_dtype_info_precision'/>
    <var-decl name='offset_opmint_dtype_info_min_exponent' type-id='aa60f212' mangled-name='offset_opmint_dtype_info_min_exponent' visibility='default' elf-symbol-id='offset_opmint_dtype_info_min_exponent'/>
    <var-decl name='member_opmint_dtype_info_min_exponent' type-id='3ff5601b' mangled-name='member_opmint_dtype_info_min_exponent' visibility='default' elf-symbol-id='member_opmint_dtype_info_min_exponent'/>
    <var-decl name='offset_opmint_dtype_info_computed' type-id='12da2087' mangled-name='offset_opmint_dtype_info_computed' visibility='default' elf-symbol-id='offset_opmint_dtype_info_computed'/>
    <var-decl name='member_opmint_dtype_info_computed' type-id='b2b33920' mangled-name='member_opmint_dtype_info_computed' visibility='default' elf-symbol-id='member_opmint_dtype_info_computed'/>
    <var-decl name='offset_opmint_generation_name' type-id='89feb1ec' mangled-name='offset_opmint_generation_name' visibility='default' elf-symbol-id='offset_opmint_generation_name'/>
    <var-decl name='member_opmint_generation_name' type-id='80f4b756' mangled-name='member_opmint_generation_name' visibility='default' elf-symbol-id='member_opmint_generation_name'/>
    <var-decl name='offset_opmint_generation_ops' type-id='4a11d4e4' mangled-name='offset_opmint_generation_ops' visibility='default' elf-symbol-id='offset_opmint_generation_ops'/>
    <var-decl name='member_opmint_generation_ops' type-id='b863a029' mangled-name='member_opmint_generation_ops' visibility='default' elf-symbol-id='member_opmint_generation_ops'/>
    <var-decl name='offset_opmint_generation_op_count' type-id='b01d7075' mangled-name='offset_opmint_generation_op_count' visibility='default' elf-symbol-id='offset_opmint_generation_op_count'/>
    <var-decl name='member_opmint_generation_op_count' type-id='b59d7dce' mangled-name='member_opmint_generation_op_count' visibility='default' elf-symbol-id='member_opmint_generation_op_count'/>
    <var-decl name='offset_opmint_ints_data' type-id='89feb1ec' mangled-name='offset_opmint_ints_data' visibility='default' elf-symbol-id='offset_opmint_ints_data'/>
    <var-decl name='member_opmint_ints_data' type-id='505bed1a' mangled-name='member_opmint_ints_data' visibility='default' elf-symbol-id='member_opmint_ints_data'/>
    <var-decl name='offset_opmint_ints_size' type-id='4a11d4e4' mangled-name='offset_opmint_ints_size' visibility='default' elf-symbol-id='offset_opmint_ints_size'/>
    <var-decl name='member_opmint_ints_size' type-id='b59d7dce' mangled-name='member_opmint_ints_size' visibility='default' elf-symbol-id='member_opmint_ints_size'/>
    <var-decl name='offset_opmint_listed_op_op' type-id='89feb1ec' mangled-name='offset_opmint_listed_op_op' visibility='default' elf-symbol-id='offset_opmint_listed_op_op'/>
    <var-decl name='member_opmint_listed_op_op' type-id='80f4b756' mangled-name='member_opmint_listed_op_op' visibility='default' elf-symbol-id='member_opmint_listed_op_op'/>
    <var-decl name='offset_opmint_listed_op_dtypes' type-id='4a11d4e4' mangled-name='offset_opmint_listed_op_dtypes' visibility='default' elf-symbol-id='offset_opmint_listed_op_dtypes'/>
    <var-decl name='member_opmint_listed_op_dtypes' type-id='0c0c197b' mangled-name='member_opmint_listed_op_dtypes' visibility='default' elf-symbol-id='member_opmint_listed_op_dtypes'/>
    <var-decl name='offset_opmint_op_counts_struct_size' type-id='89feb1ec' mangled-name='offset_opmint_op_counts_struct_size' visibility='default' elf-symbol-id='offset_opmint_op_counts_struct_size'/>
    <var-decl name='member_opmint_op_counts_struct_size' type-id='b59d7dce' mangled-name='member_opmint_op_counts_struct_size' visibility='default' elf-symbol-id='member_opmint_op_counts_struct_size'/>
    <var-decl name='offset_opmint_op_counts_native' type-id='4a11d4e4' mangled-name='offset_opmint_op_counts_native' visibility='default' elf-symbol-id='offset_opmint_op_counts_native'/>
    <var-decl name='member_opmint_op_counts_native' type-id='9c313c2d' mangled-name='member_opmint_op_counts_native' visibility='default' elf-symbol-id='member_opmint_op_counts_native'/>
    <var-decl name='offset_opmint_op_counts_composite' type-id='b01d7075' mangled-name='offset_opmint_op_counts_composite' visibility='default' elf-symbol-id='offset_opmint_op_counts_composite'/>
    <var-decl name='member_opmint_op_counts_composite' type-id='9c313c2d' mangled-name='member_opmint_op_counts_composite' visibility='default' elf-symbol-id='member_opmint_op_counts_composite'/>
    <var-decl name='offset_opmint_op_counts_fallback' type-id='aa5664b6' mangled-name='offset_opmint_op_counts_fallback' visibility='default' elf-symbol-id='offset_opmint_op_counts_fallback'/>
    <var-decl name='member_opmint_op_counts_fallback' type-id='9c313c2d' mangled-name='member_opmint_op_counts_fallback' visibility='default' elf-symbol-id='member_opmint_op_counts_fallback'/>
    <var-decl name='offset_opmint_op_counts_fallback_bytes' type-id='12da2087' mangled-name='offset_opmint_op_counts_fallback_bytes' visibility='default' elf-symbol-id='offset_opmint_op_counts_fallback_bytes'/>
    <var-decl name='member_opmint_op_counts_fallback_bytes' type-id='9c313c2d' mangled-name='member_opmint_op_counts_fallback_bytes' visibility='default' elf-symbol-id='member_opmint_op_counts_fallback_bytes'/>
    <var-decl name='offset_opmint_op_info_struct_size' type-id='89feb1ec' mangled-name='offset_opmint_op_info_struct_size' visibility='default' elf-symbol-id='offset_opmint_op_info_struct_size'/>
    <var-decl name='member_opmint_op_info_struct_size' type-id='b59d7dce' mangled-name='member_opmint_op_info_struct_size' visibility='default' elf-symbol-id='member_opmint_op_info_struct_size'/>
    <var-decl name='offset_opmint_op_info_name' type-id='4a11d4e4' mangled-name='offset_opmint_op_info_name' visibility='default' elf-symbol-id='offset_opmint_op_info_name'/>
    <var-decl name='member_opmint_op_info_name' type-id='80f4b756' mangled-name='member_opmint_op_info_name' visibility='default' elf-symbol-id='member_opmint_op_info_name'/>
    <var-decl name='offset_opmint_op_info_legacy_name' type-id='b01d7075' mangled-name='offset_opmint_op_info_legacy_name' visibility='default' elf-symbol-id='offset_opmint_op_info_legacy_name'/>
    <var-decl name='member_opmint_op_info_legacy_name' type-id='80f4b756' mangled-name='member_opmint_op_info_legacy_name' visibility='default' elf-symbol-id='member_opmint_op_info_legacy_name'/>
    <var-decl name='offset_opmint_op_info_signature' type-id='aa5664b6' mangled-name='offset_opmint_op_info_signature' visibility='default' elf-symbol-id='offset_opmint_op_info_signature'/>
    <var-decl name='member_opmint_op_info_signature' type-id='80f4b756' mangled-name='member_opmint_op_info_signature' visibility='default' elf-symbol-id='member_opmint_op_info_signature'/>
    <var-decl name='offset_opmint_op_info_doc' type-id='12da2087' mangled-name='offset_opmint_op_info_doc' visibility='default' elf-symbol-id='offset_opmint_op_info_doc'/>
    <var-decl name='member_opmint_op_info_doc' type-id='80f4b756' mangled-name='member_opmint_op_info_doc' visibility='default' elf-symbol-id='member_opmint_op_info_doc'/>
    <var-decl name='offset_opmint_op_info_formula' type-id='32c6a1ac' mangled-name='offset_opmint_op_info_formula' visibility='default' elf-symbol-id='offset_opmint_op_info_formula'/>
    <var-decl name='member_opmint_op_info_formula' type-id='80f4b756' mangled-name='member_opmint_op_info_formula' visibility='default' elf-symbol-id='member_opmint_op_info_formula'/>
    <var-decl name='offset_opmint_op_info_input_count' type-id='f2db57a4' mangled-name='offset_opmint_op_info_input_count' visibility='default' elf-symbol-id='offset_opmint_op_info_input_count'/>
    <var-decl name='member_opmint_op_info_input_count' type-id='3ff5601b' mangled-name='member_opmint_op_info_input_count' visibility='default' elf-symbol-id='member_opmint_op_info_input_count'/>
    <var-decl name='offset_opmint_op_info_arg_count' type-id='649c548d' mangled-name='offset_opmint_op_info_arg_count' visibility='default' elf-symbol-id='offset_opmint_op_info_arg_count'/>
    <var-decl name='member_opmint_op_info_arg_count' type-id='3ff5601b' mangled-name='member_opmint_op_info_arg_count' visibility='default' elf-symbol-id='member_opmint_op_info_arg_count'/>
    <var-decl name='offset_opmint_op_info_output_count' type-id='a4922bf1' mangled-name='offset_opmint_op_info_output_count' visibility='default' elf-symbol-id='offset_opmint_op_info_output_count'/>
    <var-decl name='member_opmint_op_info_output_count' type-id='3ff5601b' mangled-name='member_opmint_op_info_output_count' visibility='default' elf-symbol-id='member_opmint_op_info_output_count'/>
    <var-decl name='offset_opmint_op_info_dtype_arg' type-id='1de7616e' mangled-name='offset_opmint_op_info_dtype_arg' visibility='default' elf-symbol-id='offset_opmint_op_info_dtype_arg'/>
    <var-decl name='member_opmint_op_info_dtype_arg' type-id='3ff5601b' mangled-name='member_opmint_op_info_dtype_arg' visibility='default' elf-symbol-id='member_opmint_op_info_dtype_arg'/>
    <var-decl name='offset_opmint_op_info_forward' type-id='5ddd38d2' mangled-name='offset_opmint_op_info_forward' visibility='default' elf-symbol-id='offset_opmint_op_info_forward'/>
    <var-decl name='member_opmint_op_info_forward' type-id='1ec6b7b3' mangled-name='member_opmint_op_info_forward' visibility='default' elf-symbol-id='member_opmint_op_info_forward'/>
    <var-decl name='offset_opmint_op_info_backward' type-id='8675aa9b' mangled-name='offset_opmint_op_info_backward' visibility='default' elf-symbol-id='offset_opmint_op_info_backward'/>
    <var-decl name='member_opmint_op_info_backward' type-id='1ec6b7b3' mangled-name='member_opmint_op_info_backward' visibility='default' elf-symbol-id='member_opmint_op_info_backward'/>
    <var-decl name='offset_opmint_op_info_invokes' type-id='a6622bc0' mangled-name='offset_opmint_op_info_invokes' visibility='default' elf-symbol-id='offset_opmint_op_info_invokes'/>
    <var-decl name='member_opmint_op_info_invokes' type-id='1ec6b7b3' mangled-name='member_opmint_op_info_invokes' visibility='default' elf-symbol-id='member_opmint_op_info_invokes'/>
    <var-decl name='member_opmint_op_info_elementwise' type-id='c894953d' mangled-name='member_opmint_op_info_elementwise' visibility='default' elf-symbol-id='member_opmint_op_info_elementwise'/>
    <var-decl name='offset_opmint_op_info_elementwise' type-id='a64ea408' mangled-name='offset_opmint_op_info_elementwise' visibility='default' elf-symbol-id='offset_opmint_op_info_elementwise'/>
    <var-decl name='member_opmint_op_info_approximate' type-id='c894953d' mangled-name='member_opmint_op_info_approximate' visibility='default' elf-symbol-id='member_opmint_op_info_approximate'/>
    <var-decl name='offset_opmint_op_info_approximate' type-id='57e524aa' mangled-name='offset_opmint_op_info_approximate' visibility='default' elf-symbol-id='offset_opmint_op_info_approximate'/>
    <var-decl name='offset_opmint_param_struct_size' type-id='89feb1ec' mangled-name='offset_opmint_param_struct_size' visibility='default' elf-symbol-id='offset_opmint_param_struct_size'/>
    <var-decl name='member_opmint_param_struct_size' type-id='b59d7dce' mangled-name='member_opmint_param_struct_size' visibility='default' elf-symbol-id='member_opmint_param_struct_size'/>
    <var-decl name='offset_opmint_param_name' type-id='4a11d4e4' mangled-name='offset_opmint_param_name' visibility='default' elf-symbol-id='offset_opmint_param_name'/>
    <var-decl name='member_opmint_param_name' type-id='80f4b756' mangled-name='member_opmint_param_name' visibility='default' elf-symbol-id='member_opmint_param_name'/>
    <var-decl name='offset_opmint_param_type' type-id='b01d7075' mangled-name='offset_opmint_param_type' visibility='default' elf-symbol-id='offset_opmint_param_type'/>
    <var-decl name='member_opmint_param_type' type-id='10ae45ed' mangled-name='member_opmint_param_type' visibility='default' elf-symbol-id='member_opmint_param_type'/>
    <var-decl name='member_opmint_param_optional' type-id='c894953d' mangled-name='member_opmint_param_optional' visibility='default' elf-symbol-id='member_opmint_param_optional'/>
    <var-decl name='offset_opmint_param_optional' type-id='aa4d6a5a' mangled-name='offset_opmint_param_optional' visibility='default' elf-symbol-id='offset_opmint_param_optional'/>
    <var-decl name='member_opmint_param_shape_only' type-id='c894953d' mangled-name='member_opmint_param_shape_only' visibility='default' elf-symbol-id='member_opmint_param_shape_only'/>
    <var-decl name='offset_opmint_param_shape_only' type-id='aa4fa8f1' mangled-name='offset_opmint_param_shape_only' visibility='default' elf-symbol-id='offset_opmint_param_shape_only'/>
    <var-decl name='member_opmint_param_mask' type-id='c894953d' mangled-name='member_opmint_param_mask' visibility='default' elf-symbol-id='member_opmint_param_mask'/>
    <var-decl name='offset_opmint_param_mask' type-id='66517c7c' mangled-name='offset_opmint_param_mask' visibility='default' elf-symbol-id='offset_opmint_param_mask'/>
    <var-decl name='offset_opmint_param_origin' type-id='aa5664b6' mangled-name='offset_opmint_param_origin' visibility='default' elf-symbol-id='offset_opmint_param_origin'/>
    <var-decl name='member_opmint_param_origin' type-id='e6f885a6' mangled-name='member_opmint_param_origin' visibility='default' elf-symbol-id='member_opmint_param_origin'/>
    <var-decl name='offset_opmint_param_origin_index' type-id='aa60f212' mangled-name='offset_opmint_param_origin_index' visibility='default' elf-symbol-id='offset_opmint_param_origin_index'/>
    <var-decl name='member_opmint_param_origin_index' type-id='3ff5601b' mangled-name='member_opmint_param_origin_index' visibility='default' elf-symbol-id='member_opmint_param_origin_index'/>
    <var-decl name='offset_opmint_param_default_value' type-id='12da2087' mangled-name='offset_opmint_param_default_value' visibility='default' elf-symbol-id='offset_opmint_param_default_value'/>
    <var-decl name='member_opmint_param_default_value' type-id='5d144a78' mangled-name='member_opmint_param_default_value' visibility='default' elf-symbol-id='member_opmint_param_default_value'/>
    <var-decl name='offset_opmint_scalar_dtype' type-id='89feb1ec' mangled-name='offset_opmint_scalar_dtype' visibility='default' elf-symbol-id='offset_opmint_scalar_dtype'/>
    <var-decl name='member_opmint_scalar_dtype' type-id='b2b33920' mangled-name='member_opmint_scalar_dtype' visibility='default' elf-symbol-id='member_opmint_scalar_dtype'/>
    <var-decl name='member_opmint_scalar_as' type-id='ac5ab596' mangled-name='member_opmint_scalar_as' visibility='default' elf-symbol-id='member_opmint_scalar_as'/>
    <var-decl name='offset_opmint_scalar_as' type-id='4a11d4e4' mangled-name='offset_opmint_scalar_as' visibility='default' elf-symbol-id='offset_opmint_scalar_as'/>
    <var-decl name='offset_opmint_tensor_data' type-id='89feb1ec' mangled-name='offset_opmint_tensor_data' visibility='default' elf-symbol-id='offset_opmint_tensor_data'/>
    <var-decl name='member_opmint_tensor_data' type-id='eaa32e2f' mangled-name='member_opmint_tensor_data' visibility='default' elf-symbol-id='member_opmint_tensor_data'/>
    <var-decl name='offset_opmint_tensor_byte_offset' type-id='4a11d4e4' mangled-name='offset_opmint_tensor_byte_offset' visibility='default' elf-symbol-id='offset_opmint_tensor_byte_offset'/>
    <var-decl name='member_opmint_tensor_byte_offset' type-id='9da381c4' mangled-name='member_opmint_tensor_byte_offset' visibility='default' elf-symbol-id='member_opmint_tensor_byte_offset'/>
    <var-decl name='offset_opmint_tensor_dtype' type-id='b01d7075' mangled-name='offset_opmint_tensor_dtype' visibility='default' elf-symbol-id='offset_opmint_tensor_dtype'/>
    <var-decl name='member_opmint_tensor_dtype' type-id='b2b33920' mangled-name='member_opmint_tensor_dtype' visibility='default' elf-symbol-id='member_opmint_tensor_dtype'/>
    <var-decl name='offset_opmint_tensor_rank' type-id='aa4d6a5a' mangled-name='offset_opmint_tensor_rank' visibility='default' elf-symbol-id='offset_opmint_tensor_rank'/>
    <var-decl name='member_opmint_tensor_rank' type-id='3ff5601b' mangled-name='member_opmint_tensor_rank' visibility='default' elf-symbol-id='member_opmint_tensor_rank'/>
    <var-decl name='offset_opmint_tensor_device' type-id='aa5664b6' mangled-name='offset_opmint_tensor_device' visibility='default' elf-symbol-id='offset_opmint_tensor_device'/>
    <var-decl name='member_opmint_tensor_device' type-id='fcb562d6' mangled-name='member_opmint_tensor_device' visibility='default' elf-symbol-id='member_opmint_tensor_device'/>
    <var-decl name='offset_opmint_tensor_shape' type-id='32c6a1ac' mangled-name='offset_opmint_tensor_shape' visibility='default' elf-symbol-id='offset_opmint_tensor_shape'/>
    <var-decl name='member_opmint_tensor_shape' type-id='0a5bb98a' mangled-name='member_opmint_tensor_shape' visibility='default' elf-symbol-id='member_opmint_tensor_shape'/>
    <var-decl name='offset_opmint_tensor_strides' type-id='d291af63' mangled-name='offset_opmint_tensor_strides' visibility='default' elf-symbol-id='offset_opmint_tensor_strides'/>
    <var-decl name='member_opmint_tensor_strides' type-id='0a5bb98a' mangled-name='member_opmint_tensor_strides' visibility='default' elf-symbol-id='member_opmint_tensor_strides'/>
    <var-decl name='offset_opmint_xpu_options_struct_size' type-id='89feb1ec' mangled-name='offset_opmint_xpu_options_struct_size' visibility='default' elf-symbol-id='offset_opmint_xpu_options_struct_size'/>
    <var-decl name='member_opmint_xpu_options_struct_size' type-id='b59d7dce' mangled-name='member_opmint_xpu_options_struct_size' visibility='default' elf-symbol-id='member_opmint_xpu_options_struct_size'/>
    <var-decl name='offset_opmint_xpu_options_queue' type-id='4a11d4e4' mangled-name='offset_opmint_xpu_options_queue' visibility='default' elf-symbol-id='offset_opmint_xpu_options_queue'/>
    <var-decl name='member_opmint_xpu_options_queue' type-id='eaa32e2f' mangled-name='member_opmint_xpu_options_queue' visibility='default' elf-symbol-id='member_opmint_xpu_options_queue'/>
    <var-decl name='offset_opmint_xpu_options_build_options' type-id='b01d7075' mangled-name='offset_opmint_xpu_options_build_options' visibility='default' elf-symbol-id='offset_opmint_xpu_options_build_options'/>
    <var-decl name='member_opmint_xpu_options_build_options' type-id='80f4b756' mangled-name='member_opmint_xpu_options_build_options' visibility='default' elf-symbol-id='member_opmint_xpu_options_build_options'/>
    <var-decl name='offset_opmint_xpu_options_unavailable' type-id='aa5664b6' mangled-name='offset_opmint_xpu_options_unavailable' visibility='default' elf-symbol-id='offset_opmint_xpu_options_unavailable'/>
    <var-decl name='member_opmint_xpu_options_unavailable' type-id='0c0c197b' mangled-name='member_opmint_xpu_options_unavailable' visibility='default' elf-symbol-id='member_opmint_xpu_options_unavailable'/>
    <var-decl name='alternative_tensor' type-id='a84c031d' mangled-name='alternative_tensor' visibility='default' elf-symbol-id='alternative_tensor'/>
    <var-decl name='alternative_boolean' type-id='a84c031d' mangled-name='alternative_boolean' visibility='default' elf-symbol-id='alternative_boolean'/>
    <var-decl name='alternative_integer' type-id='a84c031d' mangled-name='alternative_integer' visibility='default' elf-symbol-id='alternative_integer'/>
    <var-decl name='alternative_real' type-id='a84c031d' mangled-name='alternative_real' visibility='default' elf-symbol-id='alternative_real'/>
    <var-decl name='alternative_ints' type-id='a84c031d' mangled-name='alternative_ints' visibility='default' elf-symbol-id='alternative_ints'/>
    <var-decl name='alternative_scalar' type-id='a84c031d' mangled-name='alternative_scalar' visibility='default' elf-symbol-id='alternative_scalar'/>
    <var-decl name='alternative_dtype' type-id='a84c031d' mangled-name='alternative_dtype' visibility='default' elf-symbol-id='alternative_dtype'/>
    <var-decl name='alternative_int64' type-id='a84c031d' mangled-name='alternative_int64' visibility='default' elf-symbol-id='alternative_int64'/>
    <var-decl name='alternative_uint64' type-id='a84c031d' mangled-name='alternative_uint64' visibility='default' elf-symbol-id='alternative_uint64'/>
    <var-decl name='alternative_float64' type-id='a84c031d' mangled-name='alternative_float64' visibility='default' elf-symbol-id='alternative_float64'/>
    <var-decl name='alternative_complex128' type-id='a84c031d' mangled-name='alternative_complex128' visibility='default' elf-symbol-id='alternative_complex128'/>
    <function-type size-in-bits='64' id='fcabb533'>
      <parameter type-id='6f1beb9f'/>
      <parameter type-id='1ec6b7b3'/>
      <parameter type-id='b2b33920'/>
      <parameter type-id='fcb562d6'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='4f1c79cd'>
      <parameter type-id='a0eb0f08'/>
      <return type-id='58327ff0'/>
    </function-type>
    <function-type size-in-bits='64' id='97bc291a'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='58327ff0'/>
    </function-type>
    <function-type size-in-bits='64' id='2af19397'>
      <parameter type-id='9da381c4'/>
      <return type-id='58327ff0'/>
    </function-type>
    <function-type size-in-bits='64' id='d9827a74'>
      <parameter type-id='9c313c2d'/>
      <return type-id='58327ff0'/>
    </function-type>
    <function-type size-in-bits='64' id='c8ae3cd2'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b2b33920'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='505bed1a'/>
      <return type-id='8c8facd5'/>
    </function-type>
    <function-type size-in-bits='64' id='403dbc71'>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='c6a4b84d'>
      <parameter type-id='6f1beb9f'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='06b160fe'>
      <parameter type-id='2486c900'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='5b5b709d'>
      <return type-id='9383197a'/>
    </function-type>
    <function-type size-in-bits='64' id='8b19a4e1'>
      <parameter type-id='b2b33920'/>
      <return type-id='61748585'/>
    </function-type>
    <function-type size-in-bits='64' id='fafadce1'>
      <parameter type-id='6f1beb9f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='2486c900'/>
    </function-type>
    <function-type size-in-bits='64' id='ebd57e95'>
      <parameter type-id='6f1beb9f'/>
      <parameter type-id='80f4b756'/>
      <return type-id='1ec6b7b3'/>
    </function-type>
    <function-type size-in-bits='64' id='f65842ee'>
      <parameter type-id='6f1beb9f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='1ec6b7b3'/>
    </function-type>
    <function-type size-in-bits='64' id='9dc30187'>
      <parameter type-id='1ec6b7b3'/>
      <return type-id='fb47847e'/>
    </function-type>
    <function-type size-in-bits='64' id='dc2d98f1'>
      <return type-id='b136a90e'/>
    </function-type>
    <function-type size-in-bits='64' id='b13268a7'>
      <parameter type-id='1ec6b7b3'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='2ed06305'/>
    </function-type>
    <function-type size-in-bits='64' id='6beac647'>
      <parameter type-id='6f1beb9f'/>
      <parameter type-id='1ec6b7b3'/>
      <parameter type-id='b2b33920'/>
      <parameter type-id='fcb562d6'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='6c8c1d01'/>
    </function-type>
    <function-type size-in-bits='64' id='76a71c34'>
      <parameter type-id='58327ff0'/>
      <parameter type-id='b2b33920'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='25dbbc9c'>
      <parameter type-id='a21eee79'/>
      <parameter type-id='de497fc0'/>
      <parameter type-id='d8e6b335'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='9ef92eaa'>
      <parameter type-id='6f1beb9f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='d89b6669'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='019067b5'>
      <parameter type-id='6f1beb9f'/>
      <parameter type-id='1ec6b7b3'/>
      <parameter type-id='cec2ae49'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='df5ecb75'>
      <parameter type-id='956f590c'/>
      <parameter type-id='7918c5ee'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='6f7dc09a'>
      <parameter type-id='1ec6b7b3'/>
      <parameter type-id='e26e3186'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='1a8ddc3b'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='d551f829'>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='291ed1f9'/>
      <parameter type-id='3f862c5c'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='0dca9164'>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='291ed1f9'/>
      <parameter type-id='feb94d47'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='80087160'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='fcb562d6'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='3522ffca'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='fcb562d6'/>
      <parameter type-id='1ff68b1f'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='da65e0ec'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='09929782'/>
      <parameter type-id='58327ff0'/>
      <parameter type-id='b2b33920'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='44bf20d5'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='80f4b756'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='73a975d1'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='9383197a'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='11b4283f'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='1ec6b7b3'/>
      <parameter type-id='e26e3186'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='1a8ddc3b'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='8959096d'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='b136a90e'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='534cd38b'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='09929782'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='831d0d37'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='09929782'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='ed234a96'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='09929782'/>
      <parameter type-id='b2b33920'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='05708923'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='09929782'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='8a9358af'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='58327ff0'/>
      <parameter type-id='58327ff0'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='a3e64d91'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='58327ff0'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='a4924380'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='7b55b887'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='09929782'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='dd3bfbff'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='09929782'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='8122714b'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='de497fc0'/>
      <parameter type-id='de497fc0'/>
      <parameter type-id='de497fc0'/>
      <parameter type-id='de497fc0'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='edf3b6ab'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='de497fc0'/>
      <parameter type-id='de497fc0'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='61b5f283'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='c3b99e34'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='de497fc0'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='f802c3f7'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='72857c58'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='de497fc0'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='09c87633'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='ad94f0ea'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='b2b33920'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='9b9e9ae7'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3dc0edfd'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='03a77b33'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='26c1c340'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='12d2a8f4'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='b11361a1'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='5429a13d'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='5c28b463'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='56c9ad8a'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='1bc0a18d'/>
      <parameter type-id='5e1681d2'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='bd3dacb4'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b2b33920'/>
      <parameter type-id='764327ef'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='dd9c232c'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='3742ed60'/>
      <parameter type-id='5e1681d2'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='b4ab1686'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='5e1681d2'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='06da38be'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='de497fc0'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='01434516'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='5e1681d2'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='f339c9d6'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='5e1681d2'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='66e7d908'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='5e1681d2'/>
      <return type-id='f3c2fee6'/>
    </function-type>
    <function-type size-in-bits='64' id='5113b296'>
      <parameter type-id='80f4b756'/>
      <return type-id='b2b33920'/>
    </function-type>
    <function-type size-in-bits='64' id='11929a9d'>
      <parameter type-id='6f1beb9f'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='50efd115'>
      <parameter type-id='1ec6b7b3'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='b2b33920'/>
      <return type-id='b2b33920'/>
    </function-type>
    <function-type size-in-bits='64' id='3fd055a5'>
      <parameter type-id='3dc0edfd'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='8b5769da'>
      <parameter type-id='6f1beb9f'/>
      <parameter type-id='1ec6b7b3'/>
      <parameter type-id='fcb562d6'/>
      <return type-id='0c0c197b'/>
    </function-type>
    <function-type size-in-bits='64' id='80956d8d'>
      <parameter type-id='c99b0f30'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='a3157c56'>
      <parameter type-id='c99b0f30'/>
      <parameter type-id='de497fc0'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c5c76c9c'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='fda39aa9'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='2922fb19'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='2cbe96ed'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='0589fe89'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c039af2e'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='372c10fc'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
