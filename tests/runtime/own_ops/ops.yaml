- op : relu
  args : (Tensor x)
  output : Tensor(out)
  formula : maximum(x, x / 4)
  dtypes : [float32]

- op : square_plus_one
  legacy_name : old_square_plus_one
  args : (Tensor x)
  output : Tensor(out)
  formula : x * x + 1
  dtypes : [float32]
