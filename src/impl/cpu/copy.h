// assign, expand, cast and full. The shape rule has settled the output, which the driver fills.

static inline opmint_status MOVER(assign)(const opmint_job *job, const opmint_tensor *x,
                                          const opmint_tensor *out) {
  opmint_cpu_copy(job->context, x, out);
  return OPMINT_OK;
}

static inline opmint_status KERNEL(cast)(const opmint_job *job, const opmint_tensor *x,
                                         const opmint_tensor *out) {
  opmint_cpu_cast(job->context, x, out);
  return OPMINT_OK;
}

static inline opmint_status KERNEL(full)(const opmint_job *job, opmint_scalar value,
                                         const opmint_tensor *out) {
  T element;
  OPMINT_TRY(opmint_scalar_convert(value, OF(dtype), &element));
  opmint_cpu_copy(job->context, &(opmint_tensor){.data = &element, .dtype = OF(dtype)}, out);
  return OPMINT_OK;
}
