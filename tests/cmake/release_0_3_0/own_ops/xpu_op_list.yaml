# Where a generation has no row, swiglu runs as a composite and rms_norm falls back to the CPU.
kl2:
  rms_norm: [float16, float32]

kl3:
  rms_norm: [float16, bfloat16, float32]
  swiglu: [float16, bfloat16, float32]
  swiglu_grad: [float32]
