# Where a generation does not list it, a formula op runs as a composite if the generation has the
# ops for that. Any other op falls back to the CPU.
kl2:
  manual_rms_norm: [float16, float32]

kl3:
  gemma_rms_norm: [float16, bfloat16, float32]
  gemma_rms_norm_grad: [float16, bfloat16, float32]
  glu: [float16, bfloat16, float32]
  manual_rms_norm: [float16, bfloat16, float32]
