- op : rms_norm
  doc : "`x / sqrt(mean(x * x) + epsilon) * weight`, with the mean over the last dimension."
  args : (Tensor x, Tensor weight, double epsilon=1e-6)
  output : Tensor(out)
  infer_meta :
    func : RmsNormInferMeta
  kernel :
    func : rms_norm
    accepts : [float]
  dtypes : [floats]

- op : swiglu
  doc : "`silu(x) * y`."
  args : (Tensor x, Tensor y)
  output : Tensor(out)
  formula : x * sigmoid(x) * y
  dtypes : [floats]
  derive : 2
