# A row formula. It gets kernels for the CPU and the XPU, a composite, and two orders of gradients.
- op : gemma_rms_norm
  doc : The RMS norm of the Gemma models, whose weight is an offset from 1.
  args : (Tensor x, Tensor weight, double epsilon=1e-6, int axis=-1)
  output : Tensor(out)
  over : axis
  formula : |
    rms = sqrt(mean(x * x) + epsilon)
    out = x * (1 / rms) * (1 + weight)
  dtypes : [floats]
  derive : 2

# An elementwise formula.
- op : glu
  doc : Gates `y` by `sigmoid(x)`.
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : sigmoid(x) * y
  dtypes : [floats]
  derive : 2

# A handwritten op, whose code is in cpu/, shapes/ and xpu/. It has no gradients and no composite.
- op : manual_rms_norm
  doc : "`x / sqrt(mean(x * x) + epsilon) * weight`, with the mean over the last dimension."
  args : (Tensor x, Tensor weight, double epsilon=1e-6)
  output : Tensor(out)
  infer_meta :
    func : ManualRmsNormInferMeta
  kernel :
    func : manual_rms_norm
    accepts : [float]
  dtypes : [floats]
