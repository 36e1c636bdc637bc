# Ops whose shape rules, in shapes/picky.c, refuse 0-d inputs.
- op : needs_rows
  args : (Tensor x)
  output : Tensor(out)
  infer_meta :
    func : NeedsRowsInferMeta
  kernel :
    func : assign
    param : [x]
  dtypes : [float32]

- op : needs_pairs
  args : (Tensor x, Tensor like, int groups)
  output : Tensor(out)
  infer_meta :
    func : NeedsPairsInferMeta
  kernel :
    func : assign
    param : [x]
  no_need_buffer : like
  dtypes : [float32]

- op : needs_seven
  args : (Tensor x)
  output : Tensor(out)
  infer_meta :
    func : NeedsSevenInferMeta
  kernel :
    func : assign
    param : [x]
  dtypes : [float32]
