# It overrides whichever sin a context has.
- op : sin
  args : (Tensor a)
  output : Tensor(out)
  formula : a + 200
  dtypes : [float32]
