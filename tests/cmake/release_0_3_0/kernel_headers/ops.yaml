- op : probe
  doc : "Twice the sums of `x` along `axis`. On the way, it tries every header."
  args : (Tensor x, IntArray axis={})
  output : Tensor(out)
  infer_meta :
    func : ProbeInferMeta
  kernel :
    func : probe
    accepts : [float]
  dtypes : [float16, float32]

- op : keep
  doc : "A copy of `x`."
  args : (Tensor x)
  output : Tensor(out)
  infer_meta :
    func : UnchangedInferMeta
  kernel :
    func : keep
  dtypes : [bool, int32, float16, float32, complex64]
